/** Files that the system has handed to the app, until the editor is ready to take them. */
export class Inbox {
  #paths: string[] = [];
  #wake: (() => void) | undefined;

  add(paths: readonly string[]): void {
    this.#paths.push(...paths);
    if (this.#paths.length > 0) this.#wake?.();
  }

  /** What is there now. Whoever was waiting is forgotten, as a page that has been closed or reloaded must be. */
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
