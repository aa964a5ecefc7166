import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BakeCache } from '../../../shared/bake/art/cache.ts';
import type { LoadArt } from '../../../shared/bake/art/follow-art.ts';
import { reportAtlas } from '../../../shared/bake/atlas-report.ts';
import { bakeFromArt } from '../../../shared/bake/bake-from-art.ts';
import { messageOf } from '../../../shared/base/errors.ts';
import type { Image } from '../../../shared/image/image.ts';
import type { LoadedArt } from '../../../shared/import/load-source.ts';
import { copyOf } from '../../../shared/project/edits/lists.ts';
import { addEntry, addSet } from '../../../shared/project/edits/sets.ts';
import type { Project } from '../../../shared/project/schema.ts';
import { BLUE, draw, fiveSprites, GREEN, RED } from '../../support/images.ts';
import { bySize, sheetProject } from '../../support/projects.ts';

const artOf = (image: Image): LoadedArt => ({ images: [image], files: [], notices: [] });

interface Studio {
  project: Project;
  art: Record<string, LoadedArt>;
}

function studio(): Studio & { load: LoadArt } {
  const project = sheetProject();
  project.sets[0].skins.push({
    id: 'k1',
    name: 'gold',
    sheets: [{ source: 'src1', path: '/game/gold.png', sequence: [] }],
  });
  addEntry(project, addSet(project, 'foe'), 'a2');
  const art: Studio['art'] = { '/game/hero.png': artOf(fiveSprites()), '/game/gold.png': artOf(fiveSprites()) };
  return { project, art, load: async ({ path }) => art[path] };
}

type Change = (studio: Studio, n: number) => unknown;

const frameAt = ({ animations }: Project, n: number) => animations.flatMap(({ frames }) => frames)[n % 5];

const TIMING_CHANGES: Change[] = [
  ({ project }, n) => Object.assign(frameAt(project, n), { duration: 1 + n }),
  ({ project }, n) => frameAt(project, n).markers.push({ name: `step ${n}` }),
  ({ project }, n) => Object.assign(frameAt(project, n).poses[0], { offset: [n, 1], flipX: n % 2 === 0 }),
  ({ project }, n) =>
    frameAt(project, n).poses[0].boxes.push({ name: `${n}`, x: 1, y: n, width: 2, height: 2, values: [] }),
  ({ project }, n) => Object.assign(project.animations[n % 2], { style: 'pingpong', delay: n }),
  ({ project }, n) => Object.assign(project.sources[0].sprites[n % 5], { pivot: [n, 3] }),
  ({ project }, n) => project.animations[n % 2].frames.reverse(),
  ({ project }) => project.sets[0].entries.reverse(),
];

function repaint({ art }: Studio, path: string, n: number): void {
  const [old] = art[path].images;
  const data = old.data.slice();
  data.set([n, 200, 30, 255], (n % 384) * 4);
  art[path] = artOf({ ...old, data });
}

const SETTINGS = [
  { scale: 0.5 },
  { scale: 1 },
  { pageLimit: 16 },
  { powerOfTwo: true },
  { padding: 3 },
  { extrusion: 0 },
  { trim: false },
  { bleed: false },
  { premultiply: true },
  { embed: true },
];

const PIXEL_CHANGES: Change[] = [
  (studio, n) => repaint(studio, '/game/hero.png', n),
  (studio, n) => repaint(studio, '/game/gold.png', n),
  ({ art }) => Object.assign(art, { '/game/hero.png': artOf(draw(32, 16, [2, 2, 4, 4, [0, 9, 9, 255]])) }),
  ({ project }, n) => Object.assign(project.sets[0].bake, SETTINGS[n % SETTINGS.length]),
  ({ project }, n) => Object.assign(frameAt(project, n).poses[0], { sprite: `s${1 + (n % 4)}` }),
  ({ project }, n) => Object.assign(project.sources[0].sprites[n % 5], { hash: '', x: 8 }),
  ({ project }) => Object.assign(project.sources[0], { slicing: bySize(12, 8) }),
  ({ project }, n) => Object.assign(project.sets[0], { name: `hero ${n}` }),
];

test('after any changes, a bake with a cache gives what a fresh one does', async () => {
  const step = fc.tuple(fc.constantFrom(...TIMING_CHANGES, ...PIXEL_CHANGES), fc.nat(999));
  const property = fc.asyncProperty(fc.array(step, { minLength: 3, maxLength: 8 }), async (steps) => {
    const now = studio();
    const cache = new BakeCache();
    await bakeFromArt(now.project, now.load, { cache });
    for (const [change, n] of steps) {
      change(now, n);
      const cached = await bakeFromArt(now.project, now.load, { cache }).catch(messageOf);
      expect(cached).toEqual(await bakeFromArt(now.project, now.load).catch(messageOf));
    }
  });
  await fc.assert(property, { seed: 5, numRuns: 25 });
});

test('a change of timing reads no pixel, and gives the very same pages', async () => {
  const now = studio();
  const cache = new BakeCache();
  let last = await bakeFromArt(now.project, now.load, { cache });
  for (const { images } of Object.values(now.art)) {
    Object.defineProperty(images[0], 'data', { get: () => expect.unreachable('Pixels were read.') });
  }
  for (const change of TIMING_CHANGES) {
    now.project = copyOf(now.project);
    change(now, 7);
    const next = await bakeFromArt(now.project, now.load, { cache });
    expect(next.sets[0].blob).not.toEqual(last.sets[0].blob);
    for (const [index, { pages }] of next.sets.entries()) expect(pages[0].bytes).toBe(last.sets[index].pages[0].bytes);
    last = next;
  }
});

test('a cache keeps only the latest pages, and none of a set that is gone', async () => {
  const { project, load } = studio();
  const cache = new BakeCache();
  const pagesOf = async (version: Project) =>
    (await bakeFromArt(version, load, { cache })).sets.map(({ pages }) => pages[0].bytes);
  const [hero, foe] = await pagesOf(project);
  await pagesOf({ ...project, sets: [{ ...project.sets[0], bake: { ...project.sets[0].bake, padding: 5 } }] });
  const [heroAgain, foeAgain] = await pagesOf(project);
  expect([heroAgain, foeAgain]).toEqual([hero, foe]);
  expect(heroAgain).not.toBe(hero);
  expect(foeAgain).not.toBe(foe);
});

test('a report says who uses each drawing and what each animation costs, and a bake reuses its pages', async () => {
  const image = draw(16, 16, [0, 0, 2, 2, RED], [8, 0, 4, 4, GREEN], [3, 9, 4, 4, GREEN], [8, 8, 5, 4, BLUE]);
  const project = sheetProject(image);
  const art = artOf(image);
  const cache = new BakeCache();
  const report = await reportAtlas(project, { setId: 'set1' }, async () => art, cache);
  expect(report.drawings).toMatchObject([
    { width: 2, height: 2, spriteIds: ['s1'], animationIds: ['a1'] },
    { width: 4, height: 4, spriteIds: ['s2', 's3'], animationIds: ['a1', 'a2'] },
    { width: 5, height: 4, spriteIds: ['s4'], animationIds: ['a2'] },
  ]);
  expect(report.animations).toMatchObject([
    { name: 'row 1', drawings: [0, 1], ownPixels: 4, sharedPixels: 16, share: expect.closeTo(0.3), duplicates: 0 },
    { name: 'row 2', drawings: [1, 2], ownPixels: 20, sharedPixels: 16, share: expect.closeTo(0.7), duplicates: 1 },
  ]);
  const [page] = report.pages;
  expect([report.duplicates, page.occupancy]).toEqual([1, 40 / (page.width * page.height)]);
  expect((await bakeFromArt(project, async () => art, { cache })).sets[0].pages[0].bytes).toBe(page.bytes);
});

test('a report is of one skin, and takes an empty set', async () => {
  const { project, art, load } = studio();
  art['/game/gold.png'] = artOf({ ...fiveSprites(), data: fiveSprites().data.map((byte, at) => (at % 4 ? byte : 0)) });
  expect(await reportAtlas(project, { setId: 'set1', skinId: 'k1' }, load)).toMatchObject({ duplicates: 4 });
  const setId = addSet(project, 'spare');
  expect(await reportAtlas(project, { setId }, load)).toMatchObject({ drawings: [], animations: [], occupancy: 0 });
});
