import { runIsolated } from '../notices.ts';

export type Paint = (ms: number) => void;

/** Paints many small canvases on one clock. Those out of view are skipped, so a long list costs no more than a short one. */
export class VisiblePainters {
  readonly #inView = new Set<Paint>();
  readonly #budgetMs: number;
  readonly #onChange: (count: number) => void;

  /** `onChange` is told how many canvases are in view, whenever one comes or goes. */
  constructor(budgetMs: number, onChange: (count: number) => void = () => {}) {
    this.#budgetMs = budgetMs;
    this.#onChange = onChange;
  }

  /** Includes `paint` whenever `canvas` is in view, until the returned function is called. */
  add(canvas: HTMLCanvasElement, paint: Paint): () => void {
    const setInView = (isInView: boolean) => {
      if (isInView) this.#inView.add(paint);
      else this.#inView.delete(paint);
      this.#onChange(this.#inView.size);
    };
    const observer = new IntersectionObserver((changes) => setInView(changes[changes.length - 1].isIntersecting));
    observer.observe(canvas);
    return () => {
      observer.disconnect();
      setInView(false);
    };
  }

  /** Stops when the budget is spent. First paints are slow, so this spreads them over several calls. */
  paint(ms: number): void {
    const began = performance.now();
    for (const paint of this.#inView) if (performance.now() - began < this.#budgetMs) runIsolated(() => paint(ms));
  }
}
