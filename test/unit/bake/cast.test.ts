/** Recolours, parts, maps, flattened outfits, atlases and extra scales, all in one project. */
import { expect, test } from 'vitest';
import { BakeCache } from '../../../shared/bake/art/cache.ts';
import { bakeFromArt } from '../../../shared/bake/bake-from-art.ts';
import { UserError } from '../../../shared/base/errors.ts';
import { findErrors } from '../../../shared/check/errors.ts';
import { exportFromArt } from '../../../shared/export/export.ts';
import { cropInk } from '../../../shared/image/image.ts';
import { linkTo } from '../../../shared/import/load-source.ts';
import { sliceSheet } from '../../../shared/import/sheet.ts';
import { addAtlas, deleteAtlas, putOnAtlas } from '../../../shared/project/edits/atlases.ts';
import { addPart, deletePart, deleteSlot, flattenOutfit, slotNamed } from '../../../shared/project/edits/slots.ts';
import { addSource, removeSource } from '../../../shared/project/edits/sources.ts';
import { integrityProblem } from '../../../shared/project/file/integrity.ts';
import { loadSet } from '../../../shared/runtime/index.ts';
import { standingIn } from '../../../shared/slice/register/standing.ts';
import { applySlicing } from '../../../shared/slice/sprites/apply-slicing.ts';
import { BLUE, draw, fromPng, GREEN, RED } from '../../support/images.ts';
import { bySize, sheetProject } from '../../support/projects.ts';

const strip = (...shapes) => draw(16, 8, ...shapes);
const link = (name) => ({ path: `/game/${name}.png`, sequence: [] });

function cast() {
  const images = {
    hero: strip([2, 2, 3, 6, RED], [10, 3, 4, 5, RED]),
    normal: strip([2, 2, 3, 6, [200, 128, 230, 255]], [10, 3, 4, 5, [60, 128, 230, 255]]),
    hat: strip([1, 1, 5, 2, GREEN], [9, 2, 6, 2, GREEN]),
    glow: strip([0, 0, 7, 3, [250, 200, 0, 255]]),
    sword: draw(8, 8, [3, 1, 2, 7, BLUE]),
  };
  const project = sheetProject(images.hero);
  const [set] = project.sets;
  project.sources[0].maps = [{ name: 'normal', ...link('normal') }];
  applySlicing(project, addSource(project, linkTo('/game/sword.png'), [8, 8]), sliceSheet(images.sword, bySize(8, 8)));
  for (const { poses } of project.animations[0].frames) poses[0].points.push({ name: 'grip', x: 5, y: 5, angle: 0 });
  const hat = { source: 'src1', ...link('hat'), maps: [{ name: 'emission', ...link('glow') }] };
  addPart(slotNamed(set, 'head'), 'hat', { sheets: [hat] });
  addPart(slotNamed(set, 'hand'), 'sword', { hung: { point: 'grip', sprite: project.sources[1].sprites[0].id } });
  const [from, to] = [`#${Buffer.from(GREEN.slice(0, 3)).toString('hex')}`, '#123456'];
  set.skins.push({ id: 'k1', name: 'dark', sheets: [], colors: [{ from, to }] });
  flattenOutfit(set, 'flat', set.skins[0]);
  set.bake.extraScales = [2];

  const art = new WeakMap();
  async function load({ path }) {
    const image = images[path.slice('/game/'.length, -'.png'.length)];
    if (!image) throw new UserError(`${path} is missing.`);
    return art.get(image) ?? art.set(image, { images: [image], files: [path], notices: [] }).get(image);
  }
  const bake = async (cache?) => (await bakeFromArt(project, load, { cache })).sets;
  return { project, set, images, load, bake };
}

const share = ({ project }) => putOnAtlas(project, [{ setId: 'set1' }], addAtlas(project, 'town'));
const firstPose = ({ project }) => project.animations[0].frames[0].poses[0];

/** Each changes what is baked, when they are made in this order. */
const CHANGES = {
  'a colour': ({ set }) => Object.assign(set.skins[0].colors[0], { to: '#654321' }),
  "a flattened skin's colour": ({ set }) => Object.assign(set.skins[1].colors[0], { to: '#abcdef' }),
  "a part's art": ({ images }) => Object.assign(images, { hat: strip([1, 0, 5, 3, GREEN], [9, 2, 6, 2, GREEN]) }),
  "a part's map": ({ images }) => Object.assign(images, { glow: strip([0, 0, 7, 4, [9, 200, 0, 255]]) }),
  "the body's map": ({ images }) => Object.assign(images, { normal: strip([2, 2, 3, 6, [90, 90, 240, 255]]) }),
  'hung art': ({ images }) => Object.assign(images, { sword: draw(8, 8, [3, 1, 2, 7, [0, 0, 99, 255]]) }),
  "a map's name": ({ project }) => Object.assign(project.sources[0].maps[0], { name: 'mask' }),
  "a point's angle": (now) => Object.assign(firstPose(now).points[0], { angle: 90 }),
  'a hung pivot': ({ project }) => Object.assign(project.sources[1].sprites[0], { pivot: [4, 5] }),
  "a slot's side": ({ set }) => Object.assign(set.slots[0], { behind: true }),
  "a frame's order": (now) => Object.assign(firstPose(now), { layerOrder: ['hand', null, 'head'] }),
  "a part's cells": ({ set }) =>
    Object.assign(set.slots[0].parts[0].sheets[0], { cells: { width: 8, height: 8, offset: [1, 0] } }),
  'an outfit': ({ set }) => set.skins[1].outfit.pop(),
  'the extra scales': ({ set }) => Object.assign(set.bake, { extraScales: [3] }),
  padding: ({ project, set }) => Object.assign(project.atlases[0] ?? set.bake, { padding: 4, multipleOfFour: true }),
  premultiplying: ({ project, set }) => Object.assign(project.atlases[0] ?? set.bake, { premultiply: true }),
  'a deleted part': ({ set }) => deletePart(set, set.slots[0].parts[0].id),
  'a deleted slot': ({ project, set }) => deleteSlot(project, set.id, set.slots[0].id),
  'a deleted source': ({ project }) => removeSource(project, project.sources[1].id),
  sharing: (now) => (now.set.atlas ? deleteAtlas(now.project, now.set.atlas) : share(now)),
};

test.each([false, true])('a cache gives no stale pages after any change (on an atlas: %s)', async (isShared) => {
  const [now, cache] = [cast(), new BakeCache()];
  if (isShared) share(now);
  // A blob holds the checksums of its pages and maps.
  const blobsOf = async (kept?) => (await now.bake(kept)).map(({ blob }) => blob.bytes.join());
  let last = await blobsOf(cache);
  for (const [what, change] of Object.entries(CHANGES)) {
    change(now);
    expect(integrityProblem(now.project), what).toBeUndefined();
    const cached = await blobsOf(cache);
    expect(cached, what).not.toEqual(last);
    expect(cached, what).toEqual(await blobsOf());
    last = cached;
  }
});

test("a cache keeps a skin's recoloured art, until the skin is gone", () => {
  const [{ project, set, images }, cache] = [cast(), new BakeCache()];
  const [skin] = set.skins;
  const copy = cache.recolorerOf(set, skin)(images.hat);
  cache.keepOnly(project);
  expect(cache.recolorerOf(set, skin)(images.hat)).toBe(copy);
  set.skins.shift();
  cache.keepOnly(project);
  expect(cache.recolorerOf(set, skin)(images.hat)).not.toBe(copy);
});

/** The pixels of every sprite of every blob, in its colours and in each map. */
function drawingsIn(sets) {
  return sets.map(({ blob, pages }) => {
    const set = loadSet(blob.bytes);
    const decode = ({ file, bytes }) => fromPng(bytes ?? pages.find(({ name }) => name === file).bytes);
    const sprites = Array.from({ length: set.spriteCount }, (_, index) => set.sprite(index));
    const drawings = sprites.map(({ page, x, y, u0, u1, v0, v1, ...rest }) => {
      const { maps } = set.pages[page];
      const images = rest.width > 0 ? [set.pages[page], maps.normal, maps.emission] : [];
      return [rest, images.map((image) => cropInk(decode(image), { x, y, ...rest }).data.join())];
    });
    return [blob.name, drawings];
  });
}

test('every drawing and map is the same on its own pages, embedded, and on small shared pages', async () => {
  const now = cast();
  const own = drawingsIn(await now.bake());
  expect(own.map(([name]) => name)).toEqual(
    ['', '@2x'].flatMap((scale) => ['hero', 'hero-dark', 'hero-flat'].map((stem) => `${stem}${scale}.flipbin`)),
  );
  now.set.bake.embed = true;
  expect(drawingsIn(await now.bake())).toEqual(own);
  share(now);
  now.project.atlases[0].pageLimit = 32;
  expect(drawingsIn(await now.bake())).toEqual(own);
});

test('missing art that is only hung on a point is named with its part', async () => {
  const { images, bake } = cast();
  delete images.sword;
  await expect(bake()).rejects.toThrow(
    'Delete the part "sword" of the set "hero", or mend the art that it hangs: /game/sword.png is missing.',
  );
});

test('an export does not need the art of a part that it does not wear', async () => {
  const { project, set, images, load } = cast();
  delete images.sword;
  set.slots[1].initial = null;
  expect((await exportFromArt(project, load, { format: 'gif' })).files).toHaveLength(1);
});

test('new art is not put in register with what a set only hangs on a point', () => {
  const { project, set } = cast();
  expect(standingIn(project, set).map(({ source }) => source.path)).toEqual(['/game/hero.png']);
});

test('a glow that makes a small drawing too large for a page is an error before the bake', async () => {
  const [colors, glow] = [draw(64, 32, [2, 2, 9, 9, RED], [40, 9, 3, 3, RED]), draw(64, 32, [34, 2, 24, 24, GREEN])];
  const project = sheetProject(colors, bySize(32, 32));
  project.sources[0].maps = [{ name: 'emission', ...link('glow') }];
  project.sets[0].bake.pageLimit = 16;
  const errors = await findErrors(project, async ({ path }) => [path.includes('glow') ? glow : colors]);
  expect(errors.map(({ fault }) => fault)).toEqual([expect.stringContaining('is 24 × 24, too large')]);
});
