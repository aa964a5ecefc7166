/** Holds the files that the system asks the app to open, until the editor is ready for them. */
export class FileQueue {
  #paths: string[] = [];
  #wake: (() => void) | undefined;

  add(paths: readonly string[]): void {
    this.#paths.push(...paths);
    if (this.#paths.length > 0) this.#wake?.();
  }

  /** Empties the queue. A pending `next` never resolves, since its page has been closed or reloaded. */
  take(): string[] {
    this.#wake = undefined;
    return this.#paths.splice(0);
  }

  /** Waits until there is something to take. */
  async next(): Promise<string[]> {
    if (this.#paths.length === 0) {
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
    return this.take();
  }
}
