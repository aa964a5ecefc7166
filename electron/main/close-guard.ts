/**
 * Keeping a window open to ask about unsaved work cancels a quit. This remembers whether to quit or only close
 * afterwards.
 */
export class CloseGuard {
  hasUnsavedWork = false;
  #isQuitting = false;
  #wasQuitCancelled = false;

  quitBegan(): void {
    this.#isQuitting = true;
  }

  /** Call it when the window is about to close. It is true if the artist must first be asked about unsaved work. */
  shouldStayOpen(): boolean {
    if (!this.hasUnsavedWork) return false;
    this.#wasQuitCancelled = this.#isQuitting;
    this.#isQuitting = false;
    return true;
  }

  /** Call it once the artist has saved or discarded the work. Returns the action that the question interrupted. */
  release(): 'quit' | 'close' {
    this.hasUnsavedWork = false;
    return this.#wasQuitCancelled ? 'quit' : 'close';
  }
}
