/** `Flipbake.MonoGame` in a real MonoGame. `engines.browser.spec.ts` compares it with the stage. */
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { monoGameNeed } from '../../build/scripts/test-needs.ts';
import { STRINGS, smallBlob } from '../conformance/small-blob.ts';
import { bakeDressed, bakeTown, drawLayers, SHOTS, stack } from '../e2e/support/dressed.ts';
import { bakeHero } from '../e2e/support/engines.ts';
import { countDiffering } from '../godot/support/pictures.ts';
import { flipbake } from '../support/cli.ts';
import { copySampleInto } from '../support/doc-samples.ts';
import { tempFolder } from '../support/folders.ts';
import { fromPng, noise, pixelAt, toPng } from '../support/images.ts';
import { runMonoGame } from './support/monogame.ts';
import { bakeSpeck, rewrite, SOUNDS, toIndexed } from './support/monogame-files.ts';

const SPECK = { animation: 'row 1', ms: 0 };
const FOREIGN = 'рыцарь 騎士 #1 100%';

const copy = (from: string, ...to: string[]) => {
  cpSync(from, join(...to), { recursive: true });
  return join(...to);
};

function bakeInto<T>(to: string, bake: (folder: string) => T): T {
  const folder = tempFolder();
  const result = bake(folder);
  copy(join(folder, 'baked'), to);
  return result;
}

/** A quarter turn clockwise of a picture of 80 × 80. */
const turned = (pixels: number[]) =>
  pixels.map((_, at) => pixels[4 * ((79 - ((at >> 2) % 80)) * 80 + Math.floor(at / 320)) + (at % 4)]);

/** Shots of a dressed character, each with the picture of an independent compositor. */
function dressedCases(project) {
  // A batch cannot skew, so the shot that stretches a part hung askew is scaled evenly.
  const shots = SHOTS.with(3, { ...SHOTS[3], scale: [1.5, 1.5] });
  const layers = shots.map((shot) => drawLayers(project, shot));
  const pictures = layers.map((it) => stack(it));
  const stretched = { ...SHOTS[1], scale: [-1.5, 1] };
  const cases = [
    ...shots.map((shot, at) => ({ shot: { ...shot, ...(at === 0 && { outfit: {} }) }, like: pictures[at] })),
    { shot: stretched, like: stack(drawLayers(project, stretched)) },
    { shot: { ...SHOTS[6], color: [1, 0.6, 0.2, 0.6] }, like: stack(layers[6], { tint: [1, 0.6, 0.2], alpha: 0.6 }) },
    { shot: { ...SHOTS[2], rotation: Math.PI / 2 }, like: turned(pictures[2]) },
    { shot: { ...SHOTS[10], rotation: Math.PI / 2 }, like: turned(pictures[10]) },
    { shot: { ...SHOTS[7], isEntity: true }, like: pictures[7] },
    ...['Immediate', 'FrontToBack', 'BackToFront'].flatMap((sort) =>
      [0, 0.5, 1].map((depth) => ({ shot: { ...SHOTS[6], sort, depth }, like: pictures[6] })),
    ),
  ];
  // A map is not premultiplied, so a soft pixel adds its whole colour.
  const [body] = drawLayers(project, { ...SHOTS[0], outfit: {} });
  const normals = body.normals.map((it, at) =>
    at % 4 === 3 ? 255 : Math.min(255, (body.colors[at | 3] && it) + 128 * (1 - body.colors[at | 3] / 255)),
  );
  cases.push({ shot: { ...SHOTS[0], outfit: SHOTS[7].outfit, map: 'normal' }, like: normals });
  return ['dressed', 'scattered'].flatMap((set) => cases.map(({ shot, like }) => ({ shot: { ...shot, set }, like })));
}

/** Pairs of sets that must look the same: one as it was baked, and one whose page an optimiser rewrote. */
function optimisedPairs(content: string): string[] {
  const glowing = (png) => {
    const image = fromPng(png);
    return toPng({ ...image, data: image.data.map((byte, at) => (at % 4 < 3 && !image.data[at | 3] ? 200 : byte)) });
  };
  const kinds = [
    { colors: 2, change: (png) => toIndexed(png, 1) },
    { colors: 3, change: (png) => toIndexed(png, 2), name: 'рыцарь 騎士' },
    { colors: 11, change: (png) => toIndexed(png, 4), premultiply: true },
    { colors: 200, change: (png) => toIndexed(png, 8), name: '𠮷田' },
    { colors: 5, change: glowing, premultiply: true },
  ];
  return kinds.flatMap(({ change, name = 'speck', ...options }, at) => {
    const baked = copy(bakeSpeck({ name, ...options }), content, `${at} baked`);
    rewrite(copy(baked, content, `${at} ${FOREIGN}`), '.png', change);
    return [`${at} baked/${name}`, `${at} ${FOREIGN}/${name}`];
  });
}

/** Writes folders that must be refused, and returns the message for each blob. */
function spoiledFolders(game: string): Record<string, unknown> {
  const sound = copy(bakeSpeck({ sounds: SOUNDS }), game, 'sound');
  const otherPage = readFileSync(join(bakeSpeck({ seed: 2 }), 'speck.png'));
  const missing = "It is missing. Copy every baked file to the game's output folder.";
  const stale = 'It is from another bake than its blob. Copy all the files of one bake.';
  const spoilers = [
    ['speck.png', () => undefined, missing],
    ['speck.png', () => toPng(noise(5, 7)), 'It is 5 × 7, and was baked as '],
    ['speck.png', () => otherPage, stale],
    ['speck.png', () => toPng(fromPng(otherPage)), stale],
    ['speck.png', (png) => png.subarray(0, 60), ''],
    ['speck.flipbin', () => undefined, missing],
    ['speck.tone.ogg', () => undefined, missing],
    ['speck.byte.wav', (wav) => wav.subarray(0, 20), 'It is cut off.'],
  ];
  const refusals = spoilers.map(([file, change, cause], at) => {
    rewrite(copy(sound, game, `spoiled ${at}`), file, change);
    const message = `LoadFailed: Could not load spoiled ${at}/${file}. ${cause}`;
    return [`spoiled ${at}/speck.flipbin`, expect.stringContaining(message)];
  });
  writeFileSync(join(game, 'climber.flipbin'), smallBlob({ text: STRINGS.with(2, 'sound/speck.png') }));
  copy(bakeSpeck({ webp: true }), game, 'webp');
  return {
    ...Object.fromEntries(refusals),
    'webp/speck.flipbin': expect.stringContaining('Could not load webp/speck.webp. MonoGame cannot read WebP.'),
    'climber.flipbin': 'Corrupt: The blob names sound/speck.png, which is not beside it. Bake it again.',
  };
}

describe.skipIf(monoGameNeed().missing)('MonoGame', () => {
  it('loads, shares, refuses and draws', () => {
    const game = tempFolder();
    const content = join(game, 'Content');
    const cases = dressedCases(bakeInto(content, bakeDressed));
    bakeInto(content, bakeHero);
    bakeInto(join(game, 'town'), bakeTown);
    const pairs = optimisedPairs(content);
    const refusals = spoiledFolders(game);
    const hidden = [false, true].map((isEntity) => ({ set: 'hero', animation: 'row 3', ms: 80, isEntity }));
    const { pictures, loads, probes } = runMonoGame(game, {
      shots: [...cases.map(({ shot }) => shot), ...hidden, ...pairs.map((set) => ({ ...SPECK, set }))],
      loads: ['sound/speck.flipbin', ...Object.keys(refusals)],
      probes: true,
    });

    const grey = stack([]);
    for (const { shot, like } of [...cases, ...hidden.map((shot) => ({ shot, like: grey }))])
      expect.soft(countDiffering(pictures.shift(), like, 3), JSON.stringify(shot)).toBe(0);
    for (let at = 0; at < pairs.length; at += 2) {
      expect.soft(countDiffering(pictures[at], grey), pairs[at]).toBeGreaterThan(500);
      expect.soft(countDiffering(pictures[at], pictures[at + 1], 0), pairs[at + 1]).toBe(0);
    }

    const half = { plays: true, ms: 100, peak: 0.5 };
    expect.soft(loads).toEqual({
      ...refusals,
      'sound/speck.flipbin': {
        ...Object.fromEntries(Object.keys(SOUNDS).map((file) => [`speck.${file}`, half])),
        'speck.tagged.wav': { ...half, peak: 0.9 },
        'speck.silence.mp3': { plays: true, ms: 261, peak: 0 },
      },
    });
    expect(probes).toEqual({
      sharing: {
        opened: ['town/hero.flipbin', 'town/town.png', 'town/hero-1.flipbin'],
        isShared: true,
        withOtherPages: expect.stringMatching(/^BadArgument: These pages were loaded with another set/),
        unknownMap: 'BadArgument: town.png has no map "glow".',
        afterDispose: [true, 'disposed', 'disposed'],
      },
      streams: { embedded: 3, plain: 3, isOpen: true },
      allocatedBytes: 0,
      conversions: { box: [4, -11, 4, 4], placed: [105, -62, 4, 4], hand: [5, -4, expect.closeTo(Math.PI / 2)] },
    });
  });

  it('plays the example, with no audio device', () => {
    const game = tempFolder();
    bakeInto(join(game, 'Content'), (folder) => {
      copySampleInto(folder);
      expect(flipbake(folder, 'bake', 'knight.flipbake')).toMatchObject({ status: 0 });
    });
    const steps = [
      { keys: ['Space', 'C'], ticks: 30 },
      { keys: [], ticks: 200 },
      { keys: ['Left'], ticks: 50 },
      { keys: ['Space'], ticks: 200 },
    ];
    const { yard } = runMonoGame(game, { keys: steps, hasAudio: false });

    // He lunges 12 px and strikes once, runs 40 px back, and lunges at nothing.
    expect(yard.slice(1).map(({ x, damage }) => [Math.round(x), damage])).toEqual([
      [112, 12],
      [72, 12],
      [60, 12],
    ]);
    const read = (png: string) => fromPng(Buffer.from(png, 'base64'));
    const isKnightAt = (x: number, { picture }) =>
      String(pixelAt(read(picture), 4 * x, 4 * 100)) !== String(pixelAt(read(picture), 0, 4 * 100));
    expect([112, 60].flatMap((x) => [isKnightAt(x, yard[1]), isKnightAt(x, yard[3])])).toEqual([
      true,
      false,
      false,
      true,
    ]);
  });
});
