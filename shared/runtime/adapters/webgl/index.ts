import { grown } from '../../crowd/tracks.ts';
import { type Crowd, FlipbakeError, type SpriteSet } from '../../index.ts';
import { createResources, deleteResources, type Resources } from './resources.ts';

export { type FetchOptions, fetchSet, type LoadedSet } from '../fetch-set.ts';

export interface CrowdRendererOptions {
  /** Filter bilinearly. Left off, pixel art stays crisp. */
  smooth?: boolean;
  /**
   * Put an instance in front of those whose pivot is higher up, using the depth buffer, which you clear. Pixels that
   * are over half transparent are then left out.
   */
  sortByY?: boolean;
}

/** x, y and the scale of each. */
const PLACE_VALUES = 4;

function refuse(message: string): never {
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
  #looks = new Int32Array(0);
  #places = new Float32Array(0);
  #hasNewPlaces = true;

  /** `pages` has an image for each page of the crowd's set. They are kept, to recover from a lost context. */
  constructor(
    gl: WebGL2RenderingContext,
    crowd: Crowd,
    pages: readonly TexImageSource[],
    options: CrowdRendererOptions = {},
  ) {
    if (!gl?.drawArraysInstanced) refuse(`The context must be one from getContext('webgl2'), not ${gl}.`);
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
      refuse(`The number of pages must be ${set.pages.length}, not ${pages.length}.`);
    const longest = Math.max(...set.pages.flatMap(({ width, height }) => [width, height]));
    const limit = this.#gl.getParameter(this.#gl.MAX_TEXTURE_SIZE) ?? Infinity;
    if (longest > limit) refuse(`The set's page limit must be at most ${limit} on this device, not ${longest}.`);
    this.#set = set;
    this.#pages = pages;
    this.#freeResources();
  }

  /**
   * Puts an instance's pivot at (x, y). A negative scale mirrors it about the pivot. An index is not drawn until it
   * has been placed, and keeps its place when the crowd reuses it.
   */
  place(i: number, x: number, y: number, scaleX = 1, scaleY = Math.abs(scaleX)): void {
    if (!this.#crowd.has(i)) refuse(`The instance must be one that add gave, not ${i}.`);
    if (i >= this.#looks.length) this.#makeRoom();
    const at = i * PLACE_VALUES;
    this.#places[at] = x;
    this.#places[at + 1] = y;
    this.#places[at + 2] = scaleX;
    this.#places[at + 3] = scaleY;
    this.#hasNewPlaces = true;
  }

  /**
   * Draws over the whole canvas, with (left, top) at its corner and `zoom` of its pixels to each of the art's. It
   * clears nothing, and leaves the program, viewport, blending, tests and texture units 0 and 1 as it set them.
   */
  draw(left = 0, top = 0, zoom = 1): void {
    const gl = this.#gl;
    const count = this.#crowd.indexLimit;
    if (count === 0 || gl.isContextLost() || this.#listening.signal.aborted) return;
    if (count > this.#looks.length) this.#makeRoom();
    if (this.#set !== this.#crowd.set) this.setPages(this.#pages); // a hot update changes the array in place
    gl.activeTexture(gl.TEXTURE0);
    this.#hasNewPlaces ||= !this.#resources;
    this.#resources ??= createResources(gl, this.#crowd.set, this.#pages, this.#options.smooth ?? false);
    const { program, uniforms, vertexArray, poses, pages } = this.#resources;

    this.#upload(this.#resources, count);
    this.#setState();
    // biome-ignore lint/correctness/useHookAtTopLevel: this is WebGL's, and no React hook
    gl.useProgram(program);
    gl.uniform4f(uniforms.camera, left, top, gl.drawingBufferWidth / zoom, gl.drawingBufferHeight / zoom);
    gl.uniform1f(uniforms.leastAlpha, this.#options.sortByY ? 0.5 : 0);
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

  #makeRoom(): void {
    const capacity = this.#crowd.sprites.length;
    this.#looks = new Int32Array(capacity);
    this.#places = grown(this.#places, capacity * PLACE_VALUES);
    this.#hasNewPlaces = true;
  }

  #upload({ looks, places }: Resources, count: number): void {
    const gl = this.#gl;
    this.#crowd.writeLooks(this.#looks);
    gl.bindBuffer(gl.ARRAY_BUFFER, looks);
    gl.bufferData(gl.ARRAY_BUFFER, this.#looks, gl.STREAM_DRAW, 0, count);
    if (!this.#hasNewPlaces) return;
    gl.bindBuffer(gl.ARRAY_BUFFER, places);
    gl.bufferData(gl.ARRAY_BUFFER, this.#places, gl.DYNAMIC_DRAW);
    this.#hasNewPlaces = false;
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
