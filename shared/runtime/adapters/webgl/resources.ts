/** What a `CrowdRenderer` keeps on the graphics card. All of it is made anew after a lost context. */

import { readPlacement } from '../../blob/pose.ts';
import { FlipbakeError, type SpriteSet } from '../../index.ts';

/** The pose table has three texels a pose: where to draw, what to draw, and the page. */
const POSES_PER_ROW = 512;
const TEXELS_PER_POSE = 3;

const VERTEX_SHADER = `#version 300 es
layout(location = 0) in int poseKey; // 4 * the pose's row + its flips, or -1
layout(location = 1) in vec4 transform; // x, y, scaleX, scaleY
uniform highp sampler2D poses;
uniform float page;
uniform vec4 camera; // the top left of the view, and its size
out vec2 uv;

vec4 poseTexel(int texel) {
  int pose = max(poseKey, 0) >> 2;
  return texelFetch(poses, ivec2(pose % ${POSES_PER_ROW} * ${TEXELS_PER_POSE} + texel, pose / ${POSES_PER_ROW}), 0);
}

void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  vec4 area = poseTexel(0);
  vec4 source = poseTexel(1);
  vec2 mirror = 1.0 - 2.0 * vec2(poseKey & 1, (poseKey >> 1) & 1);
  vec2 inView = (transform.xy - camera.xy + (area.xy + corner * area.zw) * mirror * transform.zw) / camera.zw;
  // A lower pivot is nearer. The curve keeps the depth between -1 and 1, even for a pivot far outside the view.
  float below = (transform.y - camera.y) / camera.w - 0.5;
  float depth = -below / (1.0 + abs(below));
  uv = mix(source.xy, source.zw, corner);
  bool isDrawn = poseKey >= 0 && poseTexel(2).x == page;
  gl_Position = isDrawn ? vec4(2.0 * inView.x - 1.0, 1.0 - 2.0 * inView.y, depth, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
}`;

const FRAGMENT_SHADER = `#version 300 es
precision highp float;
uniform sampler2D image;
uniform float minAlpha;
in vec2 uv;
out vec4 color;

void main() {
  color = texture(image, uv);
  if (color.a < minAlpha) discard;
}`;

const UNIFORMS = ['poses', 'page', 'camera', 'image', 'minAlpha'] as const;

export interface Resources {
  program: WebGLProgram;
  uniforms: Record<(typeof UNIFORMS)[number], WebGLUniformLocation | null>;
  vertexArray: WebGLVertexArrayObject;
  poseKeys: WebGLBuffer;
  transforms: WebGLBuffer;
  poses: WebGLTexture;
  pages: WebGLTexture[];
}

export function createResources(
  gl: WebGL2RenderingContext,
  set: SpriteSet,
  images: readonly TexImageSource[],
  smooth: boolean,
): Resources {
  const program = linkProgram(gl);
  const uniforms = Object.fromEntries(UNIFORMS.map((name) => [name, gl.getUniformLocation(program, name)]));

  const vertexArray = gl.createVertexArray();
  gl.bindVertexArray(vertexArray);
  const poseKeys = createInstanceBuffer(gl, 0);
  gl.vertexAttribIPointer(0, 1, gl.INT, 0, 0);
  const transforms = createInstanceBuffer(gl, 1);
  gl.vertexAttribPointer(1, 4, gl.FLOAT, false, 0, 0);
  gl.bindVertexArray(null);

  gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, false);
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, !set.premultiplied);
  const pages = images.map((image) => {
    const texture = createTexture(gl, smooth ? gl.LINEAR : gl.NEAREST);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, image);
    return texture;
  });

  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
  const poses = createTexture(gl, gl.NEAREST);
  const table = poseTable(set);
  const width = POSES_PER_ROW * TEXELS_PER_POSE;
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA32F, width, table.length / 4 / width, 0, gl.RGBA, gl.FLOAT, table);
  return { program, uniforms: uniforms as Resources['uniforms'], vertexArray, poseKeys, transforms, poses, pages };
}

export function deleteResources(gl: WebGL2RenderingContext, resources: Resources): void {
  gl.deleteProgram(resources.program);
  gl.deleteVertexArray(resources.vertexArray);
  for (const buffer of [resources.poseKeys, resources.transforms]) gl.deleteBuffer(buffer);
  for (const texture of [resources.poses, ...resources.pages]) gl.deleteTexture(texture);
}

function linkProgram(gl: WebGL2RenderingContext): WebGLProgram {
  const program = gl.createProgram();
  for (const [type, source] of [
    [gl.VERTEX_SHADER, VERTEX_SHADER],
    [gl.FRAGMENT_SHADER, FRAGMENT_SHADER],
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

function poseTable(set: SpriteSet): Float32Array {
  const { sprite: sprites } = set.tables.pose;
  const table = new Float32Array(Math.ceil(sprites.length / POSES_PER_ROW) * POSES_PER_ROW * TEXELS_PER_POSE * 4);
  sprites.forEach((sprite, pose) => {
    const { page, x, y, width, height, flipX, flipY } = readPlacement(set, pose, 0, {});
    const { u0, v0, u1, v1 } = set.sprite(sprite);
    const source = [flipX ? u1 : u0, flipY ? v1 : v0, flipX ? u0 : u1, flipY ? v0 : v1];
    table.set([x, y, width, height, ...source, page], pose * TEXELS_PER_POSE * 4);
  });
  return table;
}
