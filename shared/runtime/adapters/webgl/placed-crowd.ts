import { grown } from '../../crowd/tracks.ts';
import { type Crowd, FlipbakeError, type Names } from '../../index.ts';

/** An instance's transform is x, y, scaleX and scaleY. */
export const TRANSFORM_VALUES = 4;

export function failArgument(message: string): never {
  throw new FlipbakeError('bad-argument', message);
}

/** One crowd of a `CrowdBatch`. */
export interface BatchedCrowd<N extends Names = Names> {
  readonly crowd: Crowd<N>;
  /**
   * Puts an instance's pivot at (x, y). A negative scale mirrors it about the pivot. An index is not drawn until it
   * has been placed, and keeps its place when the crowd reuses it.
   */
  place(i: number, x: number, y: number, scaleX?: number, scaleY?: number): void;
  /** Call it after `crowd.swap`, with the new set's pages. */
  setPages(pages: readonly TexImageSource[]): void;
}

/** A crowd with its pages and the places of its instances, and what of those the graphics card has yet to be told. */
export class PlacedCrowd<N extends Names = Names> implements BatchedCrowd<N> {
  readonly crowd: Crowd<N>;
  pages: readonly TexImageSource[] = [];
  /** Each instance's pose and flips as one number, from `Crowd.writeLooks`. */
  poseKeys = new Int32Array(0);
  transforms = new Float32Array(0);
  /** The crowd's `revision` when its layers were uploaded, and its `indexLimit` when its transforms were; or -1. */
  loadedRevision = -1;
  uploadedCount = -1;
  readonly #gl: WebGL2RenderingContext;

  constructor(gl: WebGL2RenderingContext, crowd: Crowd<N>, pages: readonly TexImageSource[]) {
    this.#gl = gl;
    this.crowd = crowd;
    this.setPages(pages);
  }

  setPages(pages: readonly TexImageSource[]): void {
    const { set } = this.crowd;
    if (pages.length !== set.pages.length)
      failArgument(`The number of pages must be ${set.pages.length}, not ${pages.length}.`);
    const longest = Math.max(...set.pages.flatMap(({ width, height }) => [width, height]));
    const limit = this.#gl.getParameter(this.#gl.MAX_TEXTURE_SIZE) ?? Infinity;
    if (longest > limit) failArgument(`The set's page limit must be at most ${limit} on this device, not ${longest}.`);
    this.pages = pages;
    this.loadedRevision = -1;
  }

  place(i: number, x: number, y: number, scaleX = 1, scaleY = Math.abs(scaleX)): void {
    if (!this.crowd.has(i)) failArgument(`The instance must be one that add gave, not ${i}.`);
    if (i >= this.poseKeys.length) this.#grow();
    const at = i * TRANSFORM_VALUES;
    this.transforms[at] = x;
    this.transforms[at + 1] = y;
    this.transforms[at + 2] = scaleX;
    this.transforms[at + 3] = scaleY;
    this.uploadedCount = -1;
  }

  /** Brings `poseKeys` up to date, for a table in which this crowd's poses start at `firstPose`. */
  writePoseKeys(firstPose: number): void {
    const count = this.crowd.indexLimit;
    if (count > this.poseKeys.length) this.#grow();
    const { poseKeys } = this;
    this.crowd.writeLooks(poseKeys);
    if (firstPose > 0) for (let i = 0; i < count; i++) if (poseKeys[i] >= 0) poseKeys[i] += 4 * firstPose;
  }

  #grow(): void {
    const capacity = this.crowd.sprites.length;
    this.poseKeys = new Int32Array(capacity);
    this.transforms = grown(this.transforms, capacity * TRANSFORM_VALUES);
  }
}
