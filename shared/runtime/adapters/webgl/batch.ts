import type { Crowd, Names } from '../../index.ts';
import { type BatchedCrowd, failArgument, PlacedCrowd, TRANSFORM_VALUES } from './placed-crowd.ts';
import { PAGES_PER_CALL, poseCountOf, VERTICES_PER_LAYER } from './program.ts';
import { forgetUploads, Resources } from './resources.ts';

export interface CrowdRendererOptions {
  /** Filter bilinearly. Left off, pixel art stays crisp. */
  smooth?: boolean;
  /**
   * Draw an instance in front of those whose pivot is higher up. This uses the depth buffer, which you must clear, and
   * leaves out pixels that are over half transparent.
   */
  sortByY?: boolean;
}

const BYTES_PER_VALUE = 4;

const hasNewLayers = ({ crowd, loadedRevision }: PlacedCrowd) => crowd.revision !== loadedRevision;
const hasNewTransforms = ({ crowd, uploadedCount }: PlacedCrowd) => crowd.indexLimit !== uploadedCount;
const addInstances = (sum: number, { crowd }: PlacedCrowd) => sum + crowd.indexLimit;

/** Draws any number of crowds, of any sets and skins, with one instanced call while they have at most 16 pages. */
export class CrowdBatch {
  readonly #gl: WebGL2RenderingContext;
  readonly #options: CrowdRendererOptions;
  readonly #listening = new AbortController();
  #crowds: PlacedCrowd[] = [];
  #resources: Resources | undefined;

  constructor(gl: WebGL2RenderingContext, options: CrowdRendererOptions = {}) {
    if (!gl?.drawArraysInstanced) failArgument(`The context must be one from getContext('webgl2'), not ${gl}.`);
    this.#gl = gl;
    this.#options = options;
    const onLost = (event: Event) => {
      event.preventDefault(); // asks for the context back
      this.#resources = undefined;
      forgetUploads(gl);
    };
    gl.canvas.addEventListener('webglcontextlost', onLost, { signal: this.#listening.signal });
  }

  /** `pages` has an image for each page of the crowd's set. They are kept, to recover from a lost context. */
  add<N extends Names>(crowd: Crowd<N>, pages: readonly TexImageSource[]): BatchedCrowd<N> {
    const placed = new PlacedCrowd(this.#gl, crowd, pages);
    this.#crowds.push(placed);
    return placed;
  }

  /** Takes out what `add` gave. Pages that no other crowd uses leave the graphics card. */
  remove(batched: BatchedCrowd): void {
    this.#crowds = this.#crowds.filter((each) => each !== batched);
    if (this.#crowds.length === 0) this.#freeResources();
    else this.#crowds[0].loadedRevision = -1;
  }

  /** Updates every crowd. */
  update(ms: number): void {
    for (const { crowd } of this.#crowds) crowd.update(ms);
  }

  /**
   * Draws over the whole canvas, with (left, top) at its corner and `zoom` canvas pixels to a pixel of art. It clears
   * nothing. It changes the program, viewport, blending, tests and texture units, and does not restore them.
   */
  draw(left = 0, top = 0, zoom = 1): void {
    const gl = this.#gl;
    const count = this.#crowds.reduce(addInstances, 0);
    if (count === 0 || gl.isContextLost() || this.#listening.signal.aborted) return;
    gl.activeTexture(gl.TEXTURE0);
    const resources = this.#load();
    const { shader, pages, layerCount } = resources;
    if (!shader) return;
    const { program, uniforms, units } = shader;

    this.#upload(resources, count);
    this.#setState();
    // biome-ignore lint/correctness/useHookAtTopLevel: this is WebGL's, and no React hook
    gl.useProgram(program);
    gl.uniform4f(uniforms.camera, left, top, gl.drawingBufferWidth / zoom, gl.drawingBufferHeight / zoom);
    gl.uniform1f(uniforms.minAlpha, this.#options.sortByY ? 0.5 : 0);
    gl.uniform1i(uniforms.layerCount, layerCount);
    gl.uniform1i(uniforms.table, 0);
    gl.uniform1iv(uniforms.pages, units);
    gl.bindTexture(gl.TEXTURE_2D, resources.table);
    gl.bindVertexArray(resources.vertexArray);
    // When the pages need several calls, each layer is drawn in turn, so that a character's layers keep their order.
    const layersPerCall = pages.length > PAGES_PER_CALL ? 1 : layerCount;
    for (let layer = 0; layer < layerCount; layer += layersPerCall) {
      for (let firstPage = 0; firstPage < pages.length; firstPage += PAGES_PER_CALL) {
        for (let at = 0; at < units.length && firstPage + at < pages.length; at++) {
          gl.activeTexture(gl.TEXTURE0 + units[at]);
          gl.bindTexture(gl.TEXTURE_2D, pages[firstPage + at]);
        }
        gl.uniform1i(uniforms.firstPage, firstPage);
        gl.drawArraysInstanced(
          gl.TRIANGLE_STRIP,
          layer * VERTICES_PER_LAYER,
          layersPerCall * VERTICES_PER_LAYER - 2,
          count,
        );
      }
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
    this.#resources?.free();
    this.#resources = undefined;
  }

  #load(): Resources {
    if (this.#resources && !this.#crowds.some(hasNewLayers)) return this.#resources;
    // This checks the pages again, since a hot update changes their array in place.
    for (const placed of this.#crowds) placed.setPages(placed.pages);
    this.#resources ??= new Resources(this.#gl);
    this.#resources.load(this.#crowds, this.#options.smooth ?? false);
    for (const placed of this.#crowds)
      Object.assign(placed, { loadedRevision: placed.crowd.revision, uploadedCount: -1 });
    return this.#resources;
  }

  /** The crowds' instances lie end to end in each buffer. */
  #upload({ poseKeys, transforms }: Resources, count: number): void {
    const gl = this.#gl;
    let firstPose = 0;
    for (const placed of this.#crowds) {
      placed.writePoseKeys(firstPose);
      firstPose += poseCountOf(placed.crowd);
    }
    gl.bindBuffer(gl.ARRAY_BUFFER, poseKeys);
    this.#fillBuffer('poseKeys', 1, count, gl.STREAM_DRAW);
    if (!this.#crowds.some(hasNewTransforms)) return;
    gl.bindBuffer(gl.ARRAY_BUFFER, transforms);
    this.#fillBuffer('transforms', TRANSFORM_VALUES, count, gl.DYNAMIC_DRAW);
    for (const placed of this.#crowds) placed.uploadedCount = placed.crowd.indexLimit;
  }

  #fillBuffer(field: 'poseKeys' | 'transforms', valuesEach: number, count: number, usage: GLenum): void {
    const gl = this.#gl;
    gl.bufferData(gl.ARRAY_BUFFER, count * valuesEach * BYTES_PER_VALUE, usage);
    let at = 0;
    for (const placed of this.#crowds) {
      const length = placed.crowd.indexLimit * valuesEach;
      // To WebGL, a length of 0 means the whole array.
      if (length > 0) gl.bufferSubData(gl.ARRAY_BUFFER, at * BYTES_PER_VALUE, placed[field], 0, length);
      at += length;
    }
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
