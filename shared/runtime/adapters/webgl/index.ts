import { grown } from '../../crowd/tracks.ts';
import { type Crowd, FlipbakeError, type SpriteSet } from '../../index.ts';
import { createResources, deleteResources, type Resources } from './resources.ts';

export { type FetchOptions, fetchSet, type LoadedSet } from '../fetch-set.ts';

export interface CrowdRendererOptions {
  /** Filter bilinearly. Left off, pixel art stays crisp. */
  smooth?: boolean;
  /**
   * Draw an instance in front of those whose pivot is higher up. This uses the depth buffer, which you must clear, and
   * leaves out pixels that are over half transparent.
   */
  sortByY?: boolean;
}

/** An instance's transform is x, y, scaleX and scaleY. */
const TRANSFORM_VALUES = 4;

function failArgument(message: string): never {
  throw new FlipbakeError('bad-argument', message);
}

/** Draws a whole crowd with one instanced call for each page. */
export class CrowdRenderer {
  readonly #gl: WebGL2RenderingContext;
  readonly #crowd: Crowd;
  #set: SpriteSet;
  #pages: readonly TexImageSource[];
  readonly #options: CrowdRendererOptions;
  readonly #listening = new AbortController();
  #resources: Resources | undefined;
  /** Each instance's pose and flips as one number, from `Crowd.writeLooks`. */
  #poseKeys = new Int32Array(0);
  #transforms = new Float32Array(0);
  #hasNewTransforms = true;

  /** `pages` has an image for each page of the crowd's set. They are kept, to recover from a lost context. */
  constructor(
    gl: WebGL2RenderingContext,
    crowd: Crowd,
    pages: readonly TexImageSource[],
    options: CrowdRendererOptions = {},
  ) {
    if (!gl?.drawArraysInstanced) failArgument(`The context must be one from getContext('webgl2'), not ${gl}.`);
    this.#gl = gl;
    this.#crowd = crowd;
    this.#set = crowd.set;
    this.#pages = pages;
    this.setPages(pages);
    this.#options = options;
    const onLost = (event: Event) => {
      event.preventDefault(); // asks for the context back
      this.#resources = undefined;
    };
    gl.canvas.addEventListener('webglcontextlost', onLost, { signal: this.#listening.signal });
  }

  /** Call it after `crowd.swap`, with the new set's pages. */
  setPages(pages: readonly TexImageSource[]): void {
    const { set } = this.#crowd;
    if (pages.length !== set.pages.length)
      failArgument(`The number of pages must be ${set.pages.length}, not ${pages.length}.`);
    const longest = Math.max(...set.pages.flatMap(({ width, height }) => [width, height]));
    const limit = this.#gl.getParameter(this.#gl.MAX_TEXTURE_SIZE) ?? Infinity;
    if (longest > limit) failArgument(`The set's page limit must be at most ${limit} on this device, not ${longest}.`);
    this.#set = set;
    this.#pages = pages;
    this.#freeResources();
  }

  /**
   * Puts an instance's pivot at (x, y). A negative scale mirrors it about the pivot. An index is not drawn until it
   * has been placed, and keeps its place when the crowd reuses it.
   */
  place(i: number, x: number, y: number, scaleX = 1, scaleY = Math.abs(scaleX)): void {
    if (!this.#crowd.has(i)) failArgument(`The instance must be one that add gave, not ${i}.`);
    if (i >= this.#poseKeys.length) this.#grow();
    const at = i * TRANSFORM_VALUES;
    this.#transforms[at] = x;
    this.#transforms[at + 1] = y;
    this.#transforms[at + 2] = scaleX;
    this.#transforms[at + 3] = scaleY;
    this.#hasNewTransforms = true;
  }

  /**
   * Draws over the whole canvas, with (left, top) at its corner and `zoom` canvas pixels to a pixel of art. It clears
   * nothing. It changes the program, viewport, blending, tests and texture units 0 and 1, and does not restore them.
   */
  draw(left = 0, top = 0, zoom = 1): void {
    const gl = this.#gl;
    const count = this.#crowd.indexLimit;
    if (count === 0 || gl.isContextLost() || this.#listening.signal.aborted) return;
    if (count > this.#poseKeys.length) this.#grow();
    if (this.#set !== this.#crowd.set) this.setPages(this.#pages); // a hot update changes the array in place
    gl.activeTexture(gl.TEXTURE0);
    this.#hasNewTransforms ||= !this.#resources;
    this.#resources ??= createResources(gl, this.#crowd.set, this.#pages, this.#options.smooth ?? false);
    const { program, uniforms, vertexArray, poses, pages } = this.#resources;

    this.#upload(this.#resources, count);
    this.#setState();
    // biome-ignore lint/correctness/useHookAtTopLevel: this is WebGL's, and no React hook
    gl.useProgram(program);
    gl.uniform4f(uniforms.camera, left, top, gl.drawingBufferWidth / zoom, gl.drawingBufferHeight / zoom);
    gl.uniform1f(uniforms.minAlpha, this.#options.sortByY ? 0.5 : 0);
    gl.uniform1i(uniforms.poses, 0);
    gl.uniform1i(uniforms.image, 1);
    gl.bindTexture(gl.TEXTURE_2D, poses);
    gl.activeTexture(gl.TEXTURE1);
    gl.bindVertexArray(vertexArray);
    for (let page = 0; page < pages.length; page++) {
      gl.bindTexture(gl.TEXTURE_2D, pages[page]);
      gl.uniform1f(uniforms.page, page);
      gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, count);
    }
    gl.bindVertexArray(null);
    gl.activeTexture(gl.TEXTURE0);
  }

  /** Frees what it holds on the graphics card. It draws nothing after this. */
  destroy(): void {
    this.#listening.abort();
    this.#freeResources();
  }

  #freeResources(): void {
    if (this.#resources) deleteResources(this.#gl, this.#resources);
    this.#resources = undefined;
  }

  #grow(): void {
    const capacity = this.#crowd.sprites.length;
    this.#poseKeys = new Int32Array(capacity);
    this.#transforms = grown(this.#transforms, capacity * TRANSFORM_VALUES);
    this.#hasNewTransforms = true;
  }

  #upload({ poseKeys, transforms }: Resources, count: number): void {
    const gl = this.#gl;
    this.#crowd.writeLooks(this.#poseKeys);
    gl.bindBuffer(gl.ARRAY_BUFFER, poseKeys);
    gl.bufferData(gl.ARRAY_BUFFER, this.#poseKeys, gl.STREAM_DRAW, 0, count);
    if (!this.#hasNewTransforms) return;
    gl.bindBuffer(gl.ARRAY_BUFFER, transforms);
    gl.bufferData(gl.ARRAY_BUFFER, this.#transforms, gl.DYNAMIC_DRAW);
    this.#hasNewTransforms = false;
  }

  #setState(): void {
    const gl = this.#gl;
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    gl.disable(gl.CULL_FACE); // a mirrored sprite faces away
    gl.enable(gl.BLEND);
    gl.blendEquation(gl.FUNC_ADD);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    if (this.#options.sortByY) {
      gl.enable(gl.DEPTH_TEST);
      gl.depthFunc(gl.LEQUAL);
      gl.depthMask(true);
    } else {
      gl.disable(gl.DEPTH_TEST);
    }
  }
}
