/** What a `CrowdBatch` keeps on the graphics card. All of it is made anew after a lost context. */
import { type Upload, Uploads } from '../uploads.ts';
import type { PlacedCrowd } from './placed-crowd.ts';
import { layerTable, linkProgram, PAGES_PER_CALL, TABLE_WIDTH } from './program.ts';

const UNIFORMS = ['table', 'layerCount', 'firstPage', 'camera', 'pages', 'minAlpha'] as const;

interface Shader {
  program: WebGLProgram;
  uniforms: Record<(typeof UNIFORMS)[number], WebGLUniformLocation | null>;
  /** The texture unit of each page in a call. Unit 0 is the table's. */
  units: number[];
}

/** All the batches on a context share its pages. */
const uploadsByContext = new WeakMap<WebGL2RenderingContext, Uploads<WebGLTexture>>();

/** Call it when the context is lost. */
export const forgetUploads = (gl: WebGL2RenderingContext) => uploadsByContext.delete(gl);

export class Resources {
  readonly vertexArray: WebGLVertexArrayObject;
  readonly poseKeys: WebGLBuffer;
  readonly transforms: WebGLBuffer;
  readonly table: WebGLTexture;
  /** These three are set by `load`. */
  shader: Shader | undefined;
  pages: WebGLTexture[] = [];
  layerCount = 1;

  readonly #gl: WebGL2RenderingContext;
  readonly #uploads: Uploads<WebGLTexture>;
  #taken: Upload<WebGLTexture>[] = [];

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
    this.#uploads = uploadsByContext.get(gl) ?? new Uploads((texture) => gl.deleteTexture(texture));
    uploadsByContext.set(gl, this.#uploads);
    this.vertexArray = gl.createVertexArray();
    gl.bindVertexArray(this.vertexArray);
    this.poseKeys = createInstanceBuffer(gl, 0);
    gl.vertexAttribIPointer(0, 1, gl.INT, 0, 0);
    this.transforms = createInstanceBuffer(gl, 1);
    gl.vertexAttribPointer(1, 4, gl.FLOAT, false, 0, 0);
    gl.bindVertexArray(null);
    this.table = createTexture(gl, gl.NEAREST);
  }

  /** Takes on these crowds, of which there must be one. A page that is already on the card stays there. */
  load(crowds: readonly PlacedCrowd[], smooth: boolean): void {
    const gl = this.#gl;
    gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, false);
    const taken = crowds.map(({ crowd, pages }) => pages.map((it) => this.#take(it, crowd.set.premultiplied, smooth)));
    this.#hold(taken.flat());
    this.pages = [...new Set(this.#taken.map(({ texture }) => texture))];
    this.layerCount = Math.max(...crowds.map(({ crowd }) => crowd.layerCount));

    const numbered = crowds.map(({ crowd }, at) => ({
      crowd,
      pages: taken[at].map(({ texture }) => this.pages.indexOf(texture)),
    }));
    const table = layerTable(numbered, this.layerCount);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    gl.bindTexture(gl.TEXTURE_2D, this.table);
    gl.texImage2D(
      gl.TEXTURE_2D,
      0,
      gl.RGBA32F,
      TABLE_WIDTH,
      table.length / 4 / TABLE_WIDTH,
      0,
      gl.RGBA,
      gl.FLOAT,
      table,
    );
    this.#link(Math.min(this.pages.length, PAGES_PER_CALL));
  }

  free(): void {
    const gl = this.#gl;
    this.#hold([]);
    if (this.shader) gl.deleteProgram(this.shader.program);
    gl.deleteVertexArray(this.vertexArray);
    for (const buffer of [this.poseKeys, this.transforms]) gl.deleteBuffer(buffer);
    gl.deleteTexture(this.table);
  }

  #take(image: TexImageSource, isPremultiplied: boolean, smooth: boolean): Upload<WebGLTexture> {
    const gl = this.#gl;
    return this.#uploads.take(image, `${isPremultiplied} ${smooth}`, () => {
      const texture = createTexture(gl, smooth ? gl.LINEAR : gl.NEAREST);
      gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, !isPremultiplied);
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, image);
      return texture;
    });
  }

  #hold(taken: Upload<WebGLTexture>[]): void {
    for (const upload of this.#taken) this.#uploads.release(upload);
    this.#taken = taken;
  }

  #link(pageCount: number): void {
    if (this.shader?.units.length === pageCount) return;
    const gl = this.#gl;
    const program = linkProgram(gl, pageCount);
    if (this.shader) gl.deleteProgram(this.shader.program);
    const uniforms = Object.fromEntries(UNIFORMS.map((name) => [name, gl.getUniformLocation(program, name)]));
    const units = Array.from({ length: pageCount }, (_, page) => page + 1);
    this.shader = { program, uniforms: uniforms as Shader['uniforms'], units };
  }
}

function createInstanceBuffer(gl: WebGL2RenderingContext, attribute: number): WebGLBuffer {
  const buffer = gl.createBuffer();
  gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
  gl.enableVertexAttribArray(attribute);
  gl.vertexAttribDivisor(attribute, 1);
  return buffer;
}

function createTexture(gl: WebGL2RenderingContext, filter: GLenum): WebGLTexture {
  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  for (const name of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER]) gl.texParameteri(gl.TEXTURE_2D, name, filter);
  for (const name of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) gl.texParameteri(gl.TEXTURE_2D, name, gl.CLAMP_TO_EDGE);
  return texture;
}
