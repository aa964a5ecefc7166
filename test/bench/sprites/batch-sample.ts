/** Draws a crowd of many skins that share a page, and counts the draw calls. */
import { Application } from 'pixi.js';
import { FlipbakeCrowd } from '../../../shared/runtime/adapters/pixi/index.ts';
import { CrowdBatch } from '../../../shared/runtime/adapters/webgl/index.ts';
import { Crowd, loadSet } from '../../../shared/runtime/index.ts';
import { STEP_MS } from './workload.ts';

export interface BatchInput {
  /** One for each skin. */
  blobs: number[][];
  count: number;
}

const SIZE = 256;

/** Each skin's part of the page has a red of its own. */
const redOf = (skin: number) => 10 * (skin + 1);

/** The calls that `draw` makes. Throws unless every skin shows. */
function countCalls(gl: WebGL2RenderingContext, skins: number, draw: () => void): number {
  let calls = 0;
  for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
    const original = gl[name].bind(gl);
    gl[name] = (...given) => {
      calls++;
      original(...given);
    };
  }
  draw();
  const pixels = new Uint8Array(4 * SIZE * SIZE);
  gl.readPixels(0, 0, SIZE, SIZE, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  const reds = new Set(pixels.filter((_, at) => at % 4 === 0));
  for (let skin = 0; skin < skins; skin++) if (!reds.has(redOf(skin))) throw new Error(`Skin ${skin} is not drawn.`);
  return calls;
}

export default async function sample({ blobs, count }: BatchInput) {
  const sets = blobs.map((blob) => loadSet(Uint8Array.from(blob)));
  const [{ width, height }] = sets[0].pages;
  const context = new OffscreenCanvas(width, height).getContext('2d');
  for (const [skin, set] of sets.entries()) {
    context.fillStyle = `rgb(${redOf(skin)} 0 0)`;
    for (let at = 0; at < set.spriteCount; at++) context.fillRect(set.sprite(at).x, set.sprite(at).y, 32, 32);
  }
  const pages = [context.canvas.transferToImageBitmap()];
  const people = Array.from({ length: count }, (_, at) => ({
    skin: at % sets.length,
    x: (at * 37) % SIZE,
    y: 32 + ((at * 53) % 223),
  }));

  const gl = new OffscreenCanvas(SIZE, SIZE).getContext('webgl2');
  const batch = new CrowdBatch(gl, { sortByY: true });
  const crowds = sets.map((set) => batch.add(new Crowd(set), pages));
  for (const { skin, x, y } of people) crowds[skin].place(crowds[skin].crowd.add(), x, y);
  batch.update(STEP_MS);

  const app = new Application();
  await app.init({ preference: 'webgl', width: SIZE, height: SIZE, autoStart: false });
  const armies = sets.map((set) => new FlipbakeCrowd({ set, pages }));
  for (const { skin, x, y } of people) Object.assign(app.stage.addChild(armies[skin].add()), { x, y, zIndex: y });

  return {
    webgl: countCalls(gl, sets.length, () => batch.draw()),
    pixi: countCalls(app.renderer.gl, sets.length, () => app.render()),
  };
}
