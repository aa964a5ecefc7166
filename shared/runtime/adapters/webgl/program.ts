/** The shaders that draw crowds, and the table of drawings that they read. */
import { type Crowd, FlipbakeError, type Layer } from '../../index.ts';
import { RADIANS_PER_DEGREE } from '../layer-bounds.ts';

/** Every WebGL 2 device lets a shader read this many textures. */
export const PAGES_PER_CALL = 16;

/** An instance is one strip. Each layer has four vertices, and two more join it to the next without covering a pixel. */
export const VERTICES_PER_LAYER = 6;

/** The table has three texels for each layer of each pose: where to draw, what to draw, and the page and the turn. */
const LAYERS_PER_ROW = 512;
const TEXELS_PER_LAYER = 3;
export const TABLE_WIDTH = LAYERS_PER_ROW * TEXELS_PER_LAYER;

const VERTEX_SHADER = `#version 300 es
layout(location = 0) in int poseKey; // 4 * the pose's row + its flips, or -1
layout(location = 1) in vec4 transform; // x, y, scaleX, scaleY
uniform highp sampler2D table;
uniform int layerCount;
uniform int firstPage;
uniform vec4 camera; // the top left of the view, and its size
out vec2 uv;
flat out int page;

vec4 tableTexel(int row, int texel) {
  return texelFetch(table, ivec2(row % ${LAYERS_PER_ROW} * ${TEXELS_PER_LAYER} + texel, row / ${LAYERS_PER_ROW}), 0);
}

void main() {
  int layer = (gl_VertexID + 1) / ${VERTICES_PER_LAYER};
  int vertex = clamp(gl_VertexID - layer * ${VERTICES_PER_LAYER}, 0, 3);
  int row = (max(poseKey, 0) >> 2) * layerCount + layer;
  vec2 corner = vec2(vertex & 1, vertex >> 1);
  vec4 area = tableTexel(row, 0); // the top left corner, and the size
  vec4 source = tableTexel(row, 1);
  vec4 rest = tableTexel(row, 2); // the page, and the cosine and sine of the turn about that corner
  vec2 fromPivot = area.xy + mat2(rest.y, rest.z, -rest.z, rest.y) * (corner * area.zw);
  vec2 mirror = 1.0 - 2.0 * vec2(poseKey & 1, (poseKey >> 1) & 1);
  vec2 inView = (transform.xy - camera.xy + fromPivot * mirror * transform.zw) / camera.zw;
  // A lower pivot is nearer. The curve keeps the depth between -1 and 1, even for a pivot far outside the view.
  float below = (transform.y - camera.y) / camera.w - 0.5;
  float depth = -below / (1.0 + abs(below));
  uv = mix(source.xy, source.zw, corner);
  page = int(rest.x) - firstPage;
  bool isDrawn = poseKey >= 0 && page >= 0 && page < ${PAGES_PER_CALL};
  gl_Position = isDrawn ? vec4(2.0 * inView.x - 1.0, 1.0 - 2.0 * inView.y, depth, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
}`;

/** GLSL takes only a constant as the index of a sampler, so each page has a branch. */
function fragmentShader(pageCount: number): string {
  const samples = Array.from({ length: pageCount }, (_, page) => `textureLod(pages[${page}], uv, 0.0)`);
  return `#version 300 es
precision highp float;
uniform sampler2D pages[${pageCount}];
uniform float minAlpha;
in vec2 uv;
flat in int page;
out vec4 color;

void main() {
  color = ${samples.reduce((others, sample, page) => `page == ${page} ? ${sample} : ${others}`)};
  if (color.a < minAlpha) discard;
}`;
}

/** `pageCount` is at most `PAGES_PER_CALL`. */
export function linkProgram(gl: WebGL2RenderingContext, pageCount: number): WebGLProgram {
  const program = gl.createProgram();
  for (const [type, source] of [
    [gl.VERTEX_SHADER, VERTEX_SHADER],
    [gl.FRAGMENT_SHADER, fragmentShader(pageCount)],
  ] as const) {
    const shader = gl.createShader(type);
    if (!shader) continue; // the context has been lost
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    gl.deleteShader(shader);
  }
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS) && !gl.isContextLost()) {
    throw new FlipbakeError('load-failed', `The crowd's shaders did not link (${gl.getProgramInfoLog(program)}).`);
  }
  return program;
}

export const poseCountOf = ({ set }: Crowd) => set.tables.pose.sprite.length;

/** The poses of all the crowds, end to end. `pages` has the number that the shaders use for each page of a crowd's set. */
export function layerTable(crowds: readonly { crowd: Crowd; pages: number[] }[], layerCount: number): Float32Array {
  const rows = layerCount * crowds.reduce((sum, { crowd }) => sum + poseCountOf(crowd), 0);
  const table = new Float32Array(Math.ceil(rows / LAYERS_PER_ROW) * TABLE_WIDTH * 4);
  const scratch: Partial<Layer> = {};
  let row = 0;
  for (const { crowd, pages } of crowds) {
    for (let pose = 0; pose < poseCountOf(crowd); pose++, row += layerCount) {
      for (let index = 0; index < crowd.layerCount; index++) {
        const layer = crowd.layerOfLook(4 * pose, index, scratch);
        const { x, y, width, height, flipX, flipY, originX, originY } = layer;
        const { u0, v0, u1, v1 } = crowd.set.sprite(layer.sprite);
        const [cos, sin] = [Math.cos(layer.angle * RADIANS_PER_DEGREE), Math.sin(layer.angle * RADIANS_PER_DEGREE)];
        const left = originX + (x - originX) * cos - (y - originY) * sin;
        const top = originY + (x - originX) * sin + (y - originY) * cos;
        const source = [flipX ? u1 : u0, flipY ? v1 : v0, flipX ? u0 : u1, flipY ? v0 : v1];
        table.set(
          [left, top, width, height, ...source, pages[layer.page], cos, sin],
          (row + index) * TEXELS_PER_LAYER * 4,
        );
      }
    }
  }
  return table;
}
