import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { withCountedIds } from '../../../examples/knight/draw/counted-ids.ts';
import { BakeCache } from '../../../shared/bake/art/cache.ts';
import { skinFitOf } from '../../../shared/bake/art/skin-fit.ts';
import type { SkinDrawings } from '../../../shared/bake/art/skin-order.ts';
import { bakeFromArt } from '../../../shared/bake/bake-from-art.ts';
import { setDismissed } from '../../../shared/check/dismissals.ts';
import { sentenceOf } from '../../../shared/check/problem.ts';
import { findWarnings } from '../../../shared/check/warnings/find-warnings.ts';
import { exportFromArt } from '../../../shared/export/export.ts';
import { packPixel, pixelToHex } from '../../../shared/image/color.ts';
import type { Image } from '../../../shared/image/image.ts';
import { colorsIn } from '../../../shared/image/recolor.ts';
import { linkTo, loadSource } from '../../../shared/import/load-source.ts';
import { describeImages } from '../../../shared/import/sheet.ts';
import { setWays } from '../../../shared/project/edits/facings.ts';
import { addSkin, setSkinSheet, suggestSkinName } from '../../../shared/project/edits/skins.ts';
import { addSource } from '../../../shared/project/edits/sources.ts';
import type { Project, Slicing } from '../../../shared/project/schema.ts';
import { loadSet, Player } from '../../../shared/runtime/index.ts';
import { addAnimatedArt } from '../../support/animated-art.ts';
import { asepriteFile } from '../../support/aseprite-file.ts';
import { expectFramesToMatch } from '../../support/baked.ts';
import { BLUE, draw, fromPng, GREEN, type Patch, pixelAt, RED, recolored, toPng } from '../../support/images.ts';
import { bySize, sheetProject } from '../../support/projects.ts';

/** Figure `n` stands on the bottom edge of a 16 px cell, with an arm at a height of its own. */
const figure = (n: number, cell = n, shift = 0): Patch[] => {
  const [x, y] = [(cell % 3) * 16 + shift, Math.floor(cell / 3) * 16];
  return [
    [x + 5, y + 4, 5, 12, RED],
    [x + 10, y + 5 + n, 3, 2, BLUE],
  ];
};
const SIX = [0, 1, 2, 3, 4, 5];
const sheetOf = (figures: Patch[][], ...more: Patch[]) => draw(48, 32, ...figures.flat(), ...more);
const FIGURES = SIX.map((n) => figure(n));
const HERO = sheetOf(FIGURES);

function skinned(slicing: Slicing = bySize(16, 16)): Project {
  const project = sheetProject(HERO, slicing);
  addSkin(project.sets[0], 'gold', { source: 'src1', path: '/game/gold.png', sequence: [] });
  return project;
}

const asGold = (source) => ({ ...source, path: '/game/gold.png' });

function diskOf(files: Record<string, Image | Uint8Array>) {
  const read = async (path: string) => {
    const file = files[path.replace('/game/', '')];
    return file instanceof Uint8Array ? file : toPng(file);
  };
  return { read, find: async () => undefined, siblings: async () => [] };
}

const bake = (project: Project, files: Record<string, Image | Uint8Array>, options = {}) =>
  bakeFromArt(project, (source) => loadSource(diskOf({ 'hero.png': HERO, ...files }), source), options);

test('a skin has the ids and timing of its set, and a player swaps to it in mid-cycle', async () => {
  const project = skinned();
  setWays(project.animations[1], 2);
  project.animations[1].frames[2].markers.push({ name: 'step' });
  // Two frames of this skin share a drawing, and all have a cape, so its atlas is laid out differently.
  const capes = SIX.map((n): Patch => [(n % 3) * 16 + 1, Math.floor(n / 3) * 16 + 6, 4, 9, GREEN]);
  const gold = sheetOf(FIGURES.with(1, figure(0, 1)), ...capes);
  const { sets } = await bake(project, { 'gold.png': gold });
  expectFramesToMatch(sets[1], project, gold);

  const [plain, skin] = sets.map(({ blob }) => loadSet(blob.bytes));
  expect(skin.animations).toEqual(plain.animations);
  const player = new Player(plain);
  const markers: string[] = [];
  player.on('marker', ({ name }) => markers.push(name));
  player.play('row 2');
  player.face('left');
  player.update(450);
  const width = plain.sprite(player.sprite).width;
  player.swap(skin);
  expect([player.animation, player.facing, player.elapsed, player.frame]).toEqual(['row 2', 'left', 450, 1]);
  expect(skin.sprite(player.sprite).width).toBe(width + 4);
  player.update(50);
  expect(markers).toEqual(['step', 'step']);
});

test.each<[string, Image]>([
  ['a hat that touches the feet above it', sheetOf(FIGURES, [5, 16, 5, 4, GREEN])],
  ['a cape up to the edge', sheetOf(FIGURES, [16, 6, 5, 8, GREEN])],
  ['drawings that fill their cells', sheetOf([[[0, 0, 48, 32, GREEN]], ...FIGURES])],
  ['two drawings that lean', sheetOf(SIX.map((n) => figure(n, n, n < 2 ? 1 : 0)))],
  ['one drawing for a whole row', sheetOf([0, 1, 2, 0, 0, 0].map((n, cell) => figure(n, cell)))],
])('a skin with %s fits', async (_, gold) => {
  expectFramesToMatch((await bake(skinned(), { 'gold.png': gold })).sets[1], skinned(), gold);
});

test.each<[Image, string]>([
  [draw(48, 48), 'gold.png is 48 × 48, but stands in for hero.png, which is 48 × 32; export it at that size.'],
  [
    sheetOf([0, 2, 1, 3, 4, 5].map((n, cell) => figure(n, cell))),
    'gold.png does not fit: the cell at 16,0 (frame 2 of "row 1") has the drawing that goes with the cell at 32,0 of hero.png; put both in one order.',
  ],
  [
    sheetOf(SIX.map((n) => figure(n, n, -2))),
    'gold.png does not fit: the cell at 0,0 (frame 1 of "row 1") has its drawing -2,0 px from where hero.png has it; line them up.',
  ],
])('a skin that does not fit is refused, saying where (%#)', async (gold, message) => {
  await expect(bake(skinned(), { 'gold.png': gold })).rejects.toThrow(message);
});

const warningsWith = async (project: Project, gold: Image, hero = HERO) =>
  (await findWarnings(project, async ({ path }) => [path.includes('hero') ? hero : gold])).open.filter(
    (it) => it.skinId,
  );

test.each<[Image, Slicing, string]>([
  [
    sheetOf(FIGURES.slice(0, 4)),
    bySize(16, 16),
    'Frames 2–3 of "row 2" are empty in gold.png, the skin "gold"; draw it there too.',
  ],
  [
    sheetOf(FIGURES, [26, 8, 9, 1, GREEN]),
    bySize(16, 16),
    'Frame 2 of "row 1" goes on for 3 px past the right edge of its cell in gold.png, the skin "gold"',
  ],
  [
    sheetOf(FIGURES, [5, 2, 5, 2, GREEN]),
    { by: 'islands', merge: 0 },
    'Frame 1 of "row 1" goes on for 2 px past the top edge of its cell in gold.png, the skin "gold"',
  ],
])('an empty or cut cell is baked, with a warning (%#)', async (gold, slicing, sentence) => {
  expect((await bake(skinned(slicing), { 'gold.png': gold })).sets).toHaveLength(2);
  expect((await warningsWith(skinned(slicing), gold)).map(sentenceOf)).toEqual([expect.stringContaining(sentence)]);
});

test("dismissing one skin's warning leaves another's", async () => {
  const [project, gold] = [skinned(), sheetOf(FIGURES.slice(1))];
  const ice = addSkin(project.sets[0], 'ice', { source: 'src1', path: '/game/ice.png', sequence: [] });
  setDismissed(project, (await warningsWith(project, gold)).slice(0, 1), true);
  expect(await warningsWith(project, gold)).toMatchObject([{ check: 'empty', skinId: ice }]);
});

test.each<Slicing>([bySize(16, 16), { by: 'islands', merge: 0 }])(
  'drawings that move to where the other file has none are out of step (%j)',
  async (slicing) => {
    const inCells = (cells: number[]) => draw(48, 48, ...cells.flatMap((cell, n) => figure(n, cell)));
    const [before, after] = [inCells(SIX), inCells([0, 1, 2, 6, 7, 8])];
    const project = sheetProject(before, slicing);
    addSkin(project.sets[0], 'gold', { source: 'src1', path: '/game/gold.png', sequence: [] });
    const bakeWith = (hero: Image, gold: Image) =>
      bake(project, { 'hero.png': hero, 'gold.png': recolored(gold) }, { acceptCertain: true });
    await expect(bakeWith(before, after)).rejects.toThrow('put both in one order');
    await expect(bakeWith(after, before)).rejects.toThrow('put both in one order');
    expect((await bakeWith(after, after)).sets).toHaveLength(2);
  },
);

const PACKS = `${process.env.FLIPBAKE_CORPUS}/packs`;

test.runIf(process.env.FLIPBAKE_CORPUS)(
  'every real townsperson is a skin of every other, with no warning',
  async () => {
    const read = (path: string) => fromPng(readFileSync(`${PACKS}/${path}`));
    const town = readdirSync(`${PACKS}/ninja/characters`)
      .map((file) => read(`ninja/characters/${file}`))
      .filter(({ height }) => height === 112);
    const pairs = town.flatMap((base) => town.map((skin) => ({ base, skin, side: 16 })));
    expect(pairs).toHaveLength(81);
    for (const { base, skin, side } of [
      ...pairs,
      { base: read('lpc/body.png'), skin: read('lpc/body-orc.png'), side: 64 },
    ]) {
      const project = sheetProject(base, bySize(side, side));
      const [source] = project.sources;
      addSkin(project.sets[0], 'gold', { source: source.id, path: '/game/gold.png', sequence: [] });
      expect(
        skinFitOf({ source, images: [base] }, { source: asGold(source), images: [skin] }, source.sprites).misfit,
      ).toBeUndefined();
      expect((await warningsWith(project, skin, base)).map(sentenceOf)).toEqual([]);
    }
  },
);

test('no bake gets through between the saves of a rearranged sheet and of its skin, whichever is first', async () => {
  const swapped = sheetOf([0, 2, 1, 3, 4, 5].map((n, cell) => figure(n, cell)));
  const [project, options] = [skinned(), { acceptCertain: true, cache: new BakeCache() }];
  const bakeWith = (hero: Image, gold: Image) =>
    bake(project, { 'hero.png': hero, 'gold.png': recolored(gold) }, options);
  const before = await bakeWith(HERO, HERO);
  await expect(bakeWith(swapped, HERO)).rejects.toThrow('put both in one order');
  await expect(bakeWith(HERO, swapped)).rejects.toThrow('put both in one order');
  const after = await bakeWith(swapped, swapped);
  expectFramesToMatch(after.sets[1], before.project, recolored(HERO));
});

const SWAPPED = [0, 2, 1, 3, 5, 4];
const ROTATED = [5, 0, 1, 2, 3, 4];
const heroIn = (order: number[]) => sheetOf(order.map((n, cell) => figure(n, cell)));

/** Bakes each way in which only one of a sheet and its skin can be in another order, and then both. */
async function expectRefusalsUntilBothAreIn(order: number[], project: Project, goldIn: (order: number[]) => Image) {
  const cache = new BakeCache();
  const bakeWith = (hero: number[], gold: number[], from = project, acceptCertain = true) =>
    bake(from, { 'hero.png': heroIn(hero), 'gold.png': goldIn(gold) }, { acceptCertain, cache });
  await bakeWith(SIX, SIX);
  await expect(bakeWith(order, SIX)).rejects.toThrow('put both in one order');
  await expect(bakeWith(SIX, order)).rejects.toThrow('put both in one order');
  await expect(bakeWith(SIX, order, project, false)).rejects.toThrow('put both in one order');
  const after = await bakeWith(order, order);
  expectFramesToMatch(after.sets[1], project, goldIn(SIX));
  await expect(bakeWith(order, SIX, after.project, false)).rejects.toThrow('put both in one order');
}

test.each([[SWAPPED], [ROTATED]])('a skin with outlines of its own is refused while out of step (%j)', (order) => {
  const plume = (cell: number): Patch => [(cell % 3) * 16 + 6, Math.floor(cell / 3) * 16 + 3, 1, 1, GREEN];
  return expectRefusalsUntilBothAreIn(order, skinned(), (each) =>
    sheetOf(each.map((n, cell) => [...figure(n, cell), plume(cell)])),
  );
});

/** Nothing in these drawings says which of the figures they go with. */
const blobsIn = (order: number[]) =>
  sheetOf(order.map((n, cell) => [[(cell % 3) * 16 + 4, Math.floor(cell / 3) * 16 + 6, 8, 8, [40 * n, 9, 9, 255]]]));

function fitOfBlobs(order: number[], drawings?: SkinDrawings) {
  const [source] = skinned().sources;
  return skinFitOf(
    { source, images: [HERO] },
    { source: asGold(source), images: [blobsIn(order)], drawings },
    source.sprites,
  );
}

test.each([[SWAPPED], [ROTATED]])('a skin that is unlike its sheet is held to the order that it had (%j)', (order) => {
  const project = skinned();
  project.sets[0].skins[0].sheets[0].drawings = fitOfBlobs(SIX).drawings;
  return expectRefusalsUntilBothAreIn(order, project, blobsIn);
});

test.each([
  ['no record, as in format 1', undefined],
  ['a record from before a repaint', Object.fromEntries(SIX.map((n) => [`s${n + 1}`, `old ${n}`]))],
])('an unlike skin with %s is refused once its sheet is rearranged', async (_, drawings) => {
  const project = skinned();
  project.sets[0].skins[0].sheets[0].drawings = drawings;
  const bakeWith = (order: number[]) =>
    bake(project, { 'hero.png': heroIn(order), 'gold.png': blobsIn(SIX) }, { acceptCertain: true });
  expectFramesToMatch((await bakeWith(SIX)).sets[1], project, blobsIn(SIX));
  await expect(bakeWith(SWAPPED)).rejects.toThrow('nothing shows that gold.png has too');
});

test('a bake that accepts a rearrangement records the order of the skins', async () => {
  const files = { 'hero.png': heroIn(SWAPPED), 'gold.png': recolored(heroIn(SWAPPED)) };
  const [sheet] = (await bake(skinned(), files, { acceptCertain: true })).project.sets[0].skins[0].sheets;
  expect([Object.keys(sheet.drawings).length, sheet.unconfirmed]).toEqual([6, undefined]);
});

test('a skin may repeat drawings, but a swap made over two saves is refused', () => {
  const halfway = fitOfBlobs([0, 1, 1, 3, 3, 5], fitOfBlobs(SIX).drawings);
  expect(halfway.misfit).toBeUndefined();
  expect(fitOfBlobs([0, 2, 1, 3, 3, 5], halfway.drawings)).toMatchObject({
    isReordered: true,
    misfit: expect.stringContaining('the cell at 16,0 has the drawing that goes with the cell at 32,0 of hero.png'),
  });
});

test('a swap is found even if the skin has one of its drawings twice', () => {
  const { drawings } = fitOfBlobs([0, 1, 0, 3, 4, 5]);
  expect(fitOfBlobs([0, 0, 1, 3, 4, 5], drawings).isReordered).toBe(true);
});

test("a skin takes its sheet's colour key, unless it has its own", async () => {
  const project = skinned();
  const onGround = (color: Patch[4]) => sheetOf([[[0, 0, 48, 32, color]], ...FIGURES]);
  project.sources[0].key = { color: '#ff00ff', tolerance: 0 };
  const hero = onGround([255, 0, 255, 255]);
  expectFramesToMatch((await bake(project, { 'hero.png': hero, 'gold.png': hero })).sets[1], project, HERO);
  const files = { 'hero.png': hero, 'gold.png': onGround(GREEN) };
  project.sets[0].skins[0].sheets[0].key = { color: '#00ff00', tolerance: 0 };
  expectFramesToMatch((await bake(project, files)).sets[1], project, HERO);
});

test("a skin with a transparent ground can draw in the colour of its sheet's key", async () => {
  const project = skinned();
  project.sources[0].key = { color: '#00ff00', tolerance: 0 };
  project.sets[0].skins[0].sheets[0].key = null;
  const gold = sheetOf(FIGURES, [6, 6, 2, 2, GREEN]);
  const files = { 'hero.png': sheetOf([[[0, 0, 48, 32, GREEN]], ...FIGURES]), 'gold.png': gold };
  expectFramesToMatch((await bake(project, files)).sets[1], project, gold);
});

test('a skin replaces a sequence and an .aseprite file, and leaves the other sheets of its set alone', async () => {
  const dot = (size: number, color = RED) => draw(8, 8, [1, 1, size, size, color]);
  const aseprite = (...images: Image[]) =>
    asepriteFile({ width: 8, height: 8, frames: images.map((image) => ({ image, duration: 100 })) });
  const files = {
    'fx1.png': dot(2),
    'fx2.png': dot(3),
    'ice1.png': dot(2, GREEN),
    'ice2.png': dot(3, GREEN),
    'orb.aseprite': aseprite(dot(4), dot(5)),
    'ice.aseprite': aseprite(dot(4, BLUE), dot(5, BLUE)),
  };
  const project = sheetProject(HERO, bySize(16, 16));
  for (const [fallbackName, link] of Object.entries({
    fx: linkTo('/game/fx1.png', ['/game/fx2.png']),
    orb: linkTo('/game/orb.aseprite'),
  })) {
    const { images, animated = expect.unreachable() } = await loadSource(diskOf(files), link);
    addAnimatedArt(project, 'set1', addSource(project, link, [8, 8]), animated, describeImages(images), {
      fallbackName,
    });
  }
  addSkin(withCountedIds(project).sets[0], 'ice', {
    source: 'src2',
    path: '/game/ice1.png',
    sequence: ['/game/ice2.png'],
  });
  setSkinSheet(project.sets[0].skins[0], { source: 'src3', path: '/game/ice.aseprite', sequence: [] });

  const { sets, artFiles } = await bake(project, files);
  const player = new Player(loadSet(sets[1].blob.bytes));
  const colors = ['row 1', 'fx', 'orb'].map((name) => {
    player.play(name);
    player.seekFrame(1);
    const { x, y } = player.set.sprite(player.sprite);
    return pixelAt(fromPng(sets[1].pages[0].bytes), x, y);
  });
  expect(colors).toEqual([RED, GREEN, BLUE]);
  expect(artFiles).toContain('/game/ice2.png');

  await expect(bake(project, { ...files, 'ice.aseprite': aseprite(dot(4)) })).rejects.toThrow(
    'ice.aseprite has 1 image, but stands in for orb.aseprite, which has 2',
  );
  await expect(bake(project, { ...files, 'ice2.png': draw(9, 9), 'ice.aseprite': aseprite(dot(4)) })).rejects.toThrow(
    /ice2.png is 9 × 9.* ice.aseprite has 1 image/,
  );
});

test.each([
  ['/a/hero_gold.png', '/a/hero.png', 'gold'],
  ['/a/HeroDarkRed.png', '/a/hero.png', 'Dark-Red'],
  ['/a/walk-blue-01.png', '/a/walk-red-01.png', 'blue'],
  ['/a/fx-ice/fx1.png', '/a/fx/fx1.png', 'ice'],
  ['/a/Old man2.png', '/a/hero.png', 'Old man2'],
  ['/a/ice/hero.png', '/a/hero.png', 'ice'],
])('%s in place of %s is called %s', (path, replaced, name) => {
  expect(suggestSkinName(path, replaced)).toBe(name);
});

test('colours change all at once, at any alpha, on top of a skin’s own file, and follow a repaint', async () => {
  const [project, cache] = [skinned(), new BakeCache()];
  project.sets[0].skins[0].colors = [
    { from: pixelToHex(packPixel(...RED)), to: pixelToHex(packPixel(...BLUE)) },
    { from: pixelToHex(packPixel(...BLUE)).toUpperCase(), to: pixelToHex(packPixel(...RED)) },
  ];
  const faint = (color: Patch[4]): Patch[4] => [color[0], color[1], color[2], 100];
  const painted = (body: Patch[4], arm: Patch[4], height: number) =>
    sheetOf(
      FIGURES.map((patches) => patches.map(([x, y, w, h, color]): Patch => [x, y, w, h, color === RED ? body : arm])),
      [1, 1, 2, height, faint(body)],
      [3, 1, 1, 1, GREEN],
    );
  for (const height of [2, 3]) {
    const { sets } = await bake(project, { 'gold.png': painted(RED, BLUE, height) }, { cache });
    expectFramesToMatch(sets[0], project, HERO);
    expectFramesToMatch(sets[1], project, painted(BLUE, RED, height));
  }
});

test('a skin of colours alone is baked and exported', async () => {
  const project = skinned();
  const colors = [{ from: pixelToHex(packPixel(...RED)), to: '#010203' }];
  Object.assign(project.sets[0].skins[0], { sheets: [], colors });
  const [, gold] = (await bake(project, {})).sets;
  const load = (source) => loadSource(diskOf({ 'hero.png': HERO }), source);
  const { files } = await exportFromArt(project, load, { format: 'strip', skin: 'gold', animation: 'row 1' });
  for (const { bytes } of [gold.pages[0], files.find(({ name }) => name.endsWith('.png'))]) {
    const image = fromPng(bytes);
    expect(colorsIn([{ image, area: { x: 0, y: 0, ...image } }])).toEqual(['#010203', pixelToHex(packPixel(...BLUE))]);
  }
});
