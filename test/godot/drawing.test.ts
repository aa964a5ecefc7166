/** What a `FlipbakeSprite2D` draws. `engines.browser.spec.ts` compares one with the editor's stage. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import type { Project } from '../../shared/project/schema.ts';
import { bakeDressed, drawLayers, SHOTS, stack } from '../e2e/support/dressed.ts';
import { fromPng, toPng } from '../support/images.ts';
import { bakeFighter } from './support/fighter.ts';
import { countDiffering, picturesInGodot } from './support/pictures.ts';
import { filesIn, godot } from './support/run-godot.ts';

const SETS = ['dressed', 'scattered'];
const TINTING = 'shader_type canvas_item; void fragment() { COLOR *= vec4(1.0, 0.6, 0.2, 0.6); }';

/** Godot skews the normals of anything that is both turned and stretched. */
const UNSTRETCHED = SHOTS.map((shot) => ({ ...shot, scale: shot.scale?.map(Math.sign) }));

/** Godot's importer gives clear pixels the colours of their neighbours, which makes a premultiplied page glow. */
function withClearPixelsColored(png: Uint8Array) {
  const image = fromPng(png);
  return toPng({ ...image, data: image.data.map((byte, at) => (at % 4 < 3 && !image.data[at | 3] ? 200 : byte)) });
}

function bakedDressed() {
  const folder = mkdtempSync(join(tmpdir(), 'flipbake-test-'));
  try {
    return { project: bakeDressed(folder), files: filesIn(join(folder, 'baked')) };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

const colorAt = (pixels: Uint8Array, x: number, y: number) =>
  pixels
    .subarray(4 * (80 * y + x))
    .slice(0, 3)
    .join();
const colorsIn = (pixels: Uint8Array) => new Set(Array.from({ length: 80 * 80 }, (_, at) => colorAt(pixels, at, 0)));

describe.skipIf(!godot.path)('a sprite in Godot', () => {
  let project: Project;
  let unstretchedLayers: ReturnType<typeof drawLayers>[];
  const drawn: Record<string, Uint8Array[]> = {};

  beforeAll(async () => {
    const dressed = bakedDressed();
    project = dressed.project;
    unstretchedLayers = UNSTRETCHED.map((shot) => drawLayers(project, shot));
    const files = { ...dressed.files, ...(await bakeFighter({ bake: { padding: 0, extrusion: 0, webp: true } })) };
    for (const name in files) if (/^scattered.*\.png$/.test(name)) files[name] = withClearPixelsColored(files[name]);
    function imageOf(layer, name: string) {
      for (const kind of ['colors', 'normals']) {
        files[`${name}-${kind}.png`] = toPng({ width: 80, height: 80, data: Uint8Array.from(layer[kind]) });
      }
      return name;
    }
    const idle = { set: 'hero', animation: 'idle', ms: 150 };
    const groups = {
      plain: SETS.flatMap((set) => SHOTS.map((shot, at) => ({ ...shot, set, ...(at === 0 && { outfit: {} }) }))),
      tinted: SETS.flatMap((set) => [
        { ...SHOTS[6], set, modulate: [1, 0.6, 0.2, 0.6] },
        { ...SHOTS[6], set, shader: TINTING },
      ]),
      lit: UNSTRETCHED.map((shot, at) => ({ ...shot, set: SETS[at % 2], isLit: true })),
      litImages: unstretchedLayers.map((layers, at) => ({
        images: layers.map((layer, index) => imageOf(layer, `${at}-${index}`)),
        isLit: true,
      })),
      smooth: [{ ...idle, scale: [2.7, 2.7], isSmooth: true }],
      sorted: [-1, 1].map((wallY) => ({ ...idle, wallY })),
      boxed: [{ ...idle, box: 'hurt' }],
    };
    const pictures = await picturesInGodot(files, Object.values(groups).flat());
    for (const [name, shots] of Object.entries(groups)) drawn[name] = pictures.splice(0, shots.length);
  }, 600_000);

  test('stacks its layers as an independent compositor does, from straight and premultiplied pages', () => {
    const stacked = SHOTS.map((shot) => stack(drawLayers(project, shot)));
    const differing = drawn.plain.map((pixels, at) => countDiffering(pixels, stacked[at % SHOTS.length], 3));
    expect(differing).toEqual(Array(22).fill(0));
  });

  test('takes a modulate and a material', () => {
    const faded = stack(drawLayers(project, SHOTS[6]), { tint: [1, 0.6, 0.2], alpha: 0.6 });
    expect(drawn.tinted.map((pixels) => countDiffering(pixels, faded, 3))).toEqual([0, 0, 0, 0]);
  });

  test('is lit as plain sprites with mirrored and turned normals are', () => {
    for (const [at, layers] of unstretchedLayers.entries()) {
      const unlit = stack(layers);
      const lit = unlit.map((value, index) => (Number.isNaN(value) ? value : drawn.litImages[at][index]));
      expect(countDiffering(lit, unlit, 20), `shot ${at} is lit`).toBeGreaterThan(100);
      expect(countDiffering(drawn.lit[at], lit, 6), `shot ${at}`).toBe(0);
    }
  });

  test('shows nothing of its neighbours when filtered, even with no padding', () => {
    expect([...colorsIn(drawn.smooth[0])]).toEqual(['128,128,128', '50,9,9']);
  });

  test('is y-sorted by its pivot', () => {
    expect(drawn.sorted.map((pixels) => colorAt(pixels, 48, 48))).toEqual(['50,9,9', '255,255,255']);
  });

  test('shows its boxes as collision shapes', () => {
    const isShaded = (x: number) => colorAt(drawn.boxed[0], x, 20) !== '128,128,128';
    expect([26, 29, 50, 53].map(isShaded)).toEqual([false, true, true, false]);
  });
});
