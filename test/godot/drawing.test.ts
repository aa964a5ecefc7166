/** A dressed `FlipbakeSprite2D` against an independent compositor. `engines.browser.spec.ts` compares one with the stage. */
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bakeDressed, drawLayers, SHOTS, stack } from '../e2e/support/dressed.ts';
import { tempFolder } from '../support/folders.ts';
import { fromPng, toPng } from '../support/images.ts';
import { countDiffering, picturesInGodot } from './support/pictures.ts';
import { filesIn, godot } from './support/run-godot.ts';

/** Godot's importer gives clear pixels the colours of their neighbours, which makes a premultiplied page glow. */
function withClearPixelsColored(png: Uint8Array) {
  const image = fromPng(png);
  return toPng({ ...image, data: image.data.map((byte, at) => (at % 4 < 3 && !image.data[at | 3] ? 200 : byte)) });
}

test.skipIf(!godot.path)('a sprite draws its layers, through flips, facings, pages, tints and light', async () => {
  const folder = tempFolder();
  const project = bakeDressed(folder);
  const files = filesIn(join(folder, 'baked'));
  for (const name in files) {
    if (/^scattered.*\.png$/.test(name)) files[name] = withClearPixelsColored(files[name] as Uint8Array);
  }
  const layers = SHOTS.map((shot) => drawLayers(project, shot));
  // Godot skews the normals of anything that is both turned and stretched.
  const unstretched = SHOTS.map((shot) => ({ ...shot, scale: shot.scale?.map(Math.sign) }));
  const litLayers = unstretched.map((shot) => drawLayers(project, shot));
  const references = litLayers.map((ofShot, shot) => {
    const images = ofShot.map((layer, at) => {
      for (const kind of ['colors', 'normals']) {
        files[`${shot}-${at}-${kind}.png`] = toPng({ width: 80, height: 80, data: Uint8Array.from(layer[kind]) });
      }
      return `${shot}-${at}`;
    });
    return { images, isLit: true };
  });

  const faded = stack(layers[6], { tint: [1, 0.6, 0.2], alpha: 0.6 });
  const shader = 'shader_type canvas_item; void fragment() { COLOR *= vec4(1.0, 0.6, 0.2, 0.6); }';
  const cases = ['dressed', 'scattered'].flatMap((set) => [
    ...SHOTS.map((shot, at) => ({ shot: { ...shot, set, ...(at === 0 && { outfit: {} }) }, like: stack(layers[at]) })),
    { shot: { ...SHOTS[6], set, modulate: [1, 0.6, 0.2, 0.6] }, like: faded },
    { shot: { ...SHOTS[6], set, shader }, like: faded },
  ]);
  const litShots = unstretched.map((shot, at) => ({ ...shot, set: at % 2 ? 'scattered' : 'dressed', isLit: true }));
  const drawn = await picturesInGodot(files, [...references, ...litShots, ...cases.map(({ shot }) => shot)]);
  const [litImages, litSprites] = [drawn.splice(0, SHOTS.length), drawn.splice(0, SHOTS.length)];

  expect(cases.map(({ like }, at) => countDiffering(drawn[at], like, 3))).toEqual(cases.map(() => 0));
  for (const [at, ofShot] of litLayers.entries()) {
    const unlit = stack(ofShot);
    const lit = unlit.map((value, index) => litImages[at][index] + 0 * value);
    expect(countDiffering(lit, unlit, 20), `shot ${at} is lit`).toBeGreaterThan(100);
    expect.soft(countDiffering(litSprites[at], lit, 6), `shot ${at} in the light`).toBe(0);
  }
});
