import type { Crowd } from '../../index.ts';
import { CrowdBatch, type CrowdRendererOptions } from './batch.ts';
import type { BatchedCrowd } from './placed-crowd.ts';

export { type FetchOptions, fetchSet, type LoadedSet } from '../fetch-set.ts';
export { freeSet } from '../shared-images.ts';
export { type BatchedCrowd, CrowdBatch, type CrowdRendererOptions };

/** A `CrowdBatch` of one crowd. */
export class CrowdRenderer {
  readonly #batch: CrowdBatch;
  readonly #batched: BatchedCrowd;

  constructor(
    gl: WebGL2RenderingContext,
    crowd: Crowd,
    pages: readonly TexImageSource[],
    options?: CrowdRendererOptions,
  ) {
    this.#batch = new CrowdBatch(gl, options);
    this.#batched = this.#batch.add(crowd, pages);
  }

  /** As `BatchedCrowd.setPages`. */
  setPages(pages: readonly TexImageSource[]): void {
    this.#batched.setPages(pages);
  }

  /** As `BatchedCrowd.place`. */
  place(i: number, x: number, y: number, scaleX?: number, scaleY?: number): void {
    this.#batched.place(i, x, y, scaleX, scaleY);
  }

  /** As `CrowdBatch.draw`. */
  draw(left?: number, top?: number, zoom?: number): void {
    this.#batch.draw(left, top, zoom);
  }

  /** Frees what it holds on the graphics card. It draws nothing after this. */
  destroy(): void {
    this.#batch.destroy();
  }
}
