import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BakeCache } from '../../../shared/bake/art/cache.ts';
import { reportAtlas } from '../../../shared/bake/atlas-report.ts';
import { findErrors } from '../../../shared/check/errors.ts';
import { skinSchema } from '../../../shared/project/schema.ts';
import { loadSet } from '../../../shared/runtime/index.ts';
import { fileNames } from '../../support/baked.ts';
import { draw, fromPng, noise, RED, tiled, visiblePixels } from '../../support/images.ts';
import { townOf } from '../../support/town.ts';

const strip = (side: number, ...seeds: number[]) => tiled([seeds.map((seed) => noise(side, side, seed))]);
const pagesOf = (sets) => sets.map(({ pages }) => pages.map(({ name }) => name).join(' '));
const spritesOf = ({ blob }) => {
  const set = loadSet(blob.bytes);
  return Array.from(set.tables.pose.sprite, (row) => set.sprite(row));
};

function expectPixels(baked, sheet) {
  const pages = loadSet(baked.blob.bytes).pages.map(({ file }) => baked.pages.find(({ name }) => name === file));
  for (const [index, sprite] of spritesOf(baked).entries()) {
    const drawn = { ...sprite, x: index * sheet.height + sprite.offsetX, y: sprite.offsetY };
    expect(visiblePixels(fromPng(pages[sprite.page].bytes), sprite).equals(visiblePixels(sheet, drawn))).toBe(true);
  }
}

describe('an atlas', () => {
  test('stores equal drawings once, on pages that are named after it and never embedded', async () => {
    const town = townOf({ smith: strip(8, 1, 2), baker: strip(8, 2, 3) }, { padding: 0, extrusion: 0 });
    town.project.sets[0].bake.embed = true;
    const [smith, baker] = await town.bake();
    expect(fileNames([smith, baker])).toEqual(['smith.flipbin', 'town.png', 'baker.flipbin', 'town.png']);
    expect(smith.pageSizes[0].width * smith.pageSizes[0].height).toBe(3 * 64);
    expect(spritesOf(baker)[0]).toEqual(spritesOf(smith)[1]);
  });

  test('leaves each set its scale and trim, and takes a skin along unless it says otherwise', async () => {
    const dot = draw(8, 8, [2, 2, 3, 3, RED]);
    const town = townOf({ smith: dot, baker: dot });
    const [smith, baker] = town.project.sets;
    smith.bake.scale = 2;
    baker.bake.trim = false;
    baker.skins = [
      { id: 'k1', name: 'red' },
      { id: 'k2', name: 'own', atlas: null },
    ].map((it) => skinSchema.parse(it));
    const sets = await town.bake();
    expect(sets.map((set) => spritesOf(set)[0].width)).toEqual([6, 8, 8, 8]);
    expect(pagesOf(sets)).toEqual(['town.png', 'town.png', 'town.png', 'baker-own.png']);
  });

  test('keeps a set on one page where it can, and a blob lists only its own', async () => {
    const sheets = { a: strip(8, 1, 2, 3), b: strip(8, 4, 5, 6), c: strip(8, 7), d: strip(8, 4, 8) };
    const sets = await townOf(sheets, { pageLimit: 16, padding: 0, extrusion: 0 }).bake();
    expect(pagesOf(sets)).toEqual(['town.png', 'town-2.png', 'town.png', 'town-2.png']);
  });

  test('gives every set its own pixels, on pages within the rules', async () => {
    const sheet = fc.tuple(fc.integer({ min: 3, max: 12 }), fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 1 }));
    const rules = fc.record({
      pageLimit: fc.integer({ min: 16, max: 50 }),
      multipleOfFour: fc.boolean(),
      powerOfTwo: fc.boolean(),
    });
    const property = fc.asyncProperty(fc.array(sheet, { minLength: 1, maxLength: 5 }), rules, async (specs, rule) => {
      const images = specs.map(([side, seeds]) => strip(side, ...seeds));
      const sets = await townOf(Object.fromEntries(images.map((image, at) => [`s${at}`, image])), rule).bake();
      for (const [at, set] of sets.entries()) {
        expectPixels(set, images[at]);
        expect(new Set(spritesOf(set).map(({ page }) => page)).size).toBe(set.pages.length);
        const sides = set.pageSizes.flatMap(({ width, height }) => [width, height]);
        expect(sides.filter((side) => side > rule.pageLimit || (rule.multipleOfFour && side % 4))).toEqual([]);
      }
    });
    await fc.assert(property, { numRuns: 40, seed: 1 });
  });

  test('is packed again only when a member changes', async () => {
    const [town, cache] = [townOf({ smith: strip(8, 1), baker: strip(8, 2) }), new BakeCache()];
    const page = async () => (await town.bake(cache))[0].pages[0].bytes;
    const first = await page();
    town.project.animations[1].frames[0].duration = 40;
    cache.keepOnly(town.project);
    expect(await page()).toBe(first);
    town.project.sets[1].bake.scale = 2;
    expect(await page()).toEqual((await town.bake())[0].pages[0].bytes);
    expect(await page()).not.toEqual(first);
  });

  test('is reported with what each member costs, and a bake reuses those pages', async () => {
    const [town, cache] = [townOf({ smith: strip(8, 1, 2, 3), baker: strip(8, 3, 4) }), new BakeCache()];
    const load = async (source) => ({ images: await town.load(source), files: [] });
    const report = await reportAtlas(town.project, { setId: 'baker' }, load, cache);
    expect(report.shared.members).toMatchObject([
      { name: 'smith', ownPixels: 128, sharedCount: 1, share: 0.625 },
      { name: 'baker', ownPixels: 64, sharedCount: 1, share: 0.375 },
    ]);
    expect(report.animations).toMatchObject([{ share: 0.375 }]);
    expect((await town.bake(cache))[0].pages[0].bytes).toBe(report.pages[0].bytes);
  });

  test('may have the name of a set that is on it, but not of one that has its own pages', async () => {
    const town = townOf({ Town: strip(8, 1), baker: strip(8, 2) });
    expect(pagesOf(await town.bake())).toEqual(['town.png', 'town.png']);
    town.project.sets[0].atlas = undefined;
    const fault = 'The set "Town" and the atlas "town" would both write town.png; rename one of them.';
    await expect(town.bake()).rejects.toThrow(fault);
    expect(await findErrors(town.project, town.load)).toMatchObject([{ fault }]);
  });

  test("keeps its name from another set's second page", async () => {
    const town = townOf({ hero: strip(12, 1, 2), baker: strip(8, 2) }, { name: 'hero-2' });
    town.project.sets[0].atlas = undefined;
    town.project.sets[0].bake.pageLimit = 16;
    expect(pagesOf(await town.bake())).toEqual(['hero.png hero-2_2.png', 'hero-2.png']);
  });
});

describe('extra scales', () => {
  test('give files of their own, and leave the plain ones as they were', async () => {
    const town = townOf({ smith: strip(8, 1), baker: strip(8, 2), hero: strip(8, 3) });
    town.project.types = true;
    town.project.sets[2].atlas = undefined;
    const plain = await town.bake();
    town.project.sets[0].bake.extraScales = [2, 1, 2];
    town.project.sets[2].bake.extraScales = [2, 0.5];
    const sets = await town.bake();
    expect(sets.slice(0, 3)).toEqual(plain);
    const extra = sets.slice(3);
    expect(fileNames(extra).join(' ')).toBe(
      'smith@2x.flipbin town@2x.png hero@2x.flipbin hero@2x.png hero@0.5x.flipbin hero@0.5x.png',
    );
    expect(extra.map((set) => [loadSet(set.blob.bytes).scale, spritesOf(set)[0].width, set.names])).toEqual([
      [2, 16, undefined],
      [2, 16, undefined],
      [0.5, 4, undefined],
    ]);
  });

  test.each([
    [{ extraScales: [2] }, 'The set "hero@2x" and the set "hero" at 2× would both be "hero@2x"; rename one of them.'],
    [{ extraScales: [4] }, "raise the atlas's page limit to 36 or lower the set's scale to 0.78."],
    [{ extraScales: [16], scale: 2 }, 'The extra scale 16 makes a scale of 32, which is not between'],
  ])('%j is refused, by the bake and the checks', async (settings, fault) => {
    const town = townOf({ hero: strip(8, 1), 'hero@2x': strip(8, 2) }, { pageLimit: 31, multipleOfFour: true });
    Object.assign(town.project.sets[0].bake, settings);
    await expect(town.bake()).rejects.toThrow(fault);
    expect((await findErrors(town.project, town.load))[0].fault).toContain(fault);
  });
});

test('an alpha threshold trims faint edges, but keeps a sprite that is faint all over', async () => {
  const faint = [255, 0, 0, 8] as const;
  const town = townOf({ glow: draw(16, 8, [0, 0, 8, 8, faint], [2, 3, 4, 2, [255, 0, 0, 9]], [9, 1, 5, 6, faint]) });
  town.project.sets[0].bake.alphaThreshold = 8;
  expect(spritesOf((await town.bake())[0])).toMatchObject([
    { offsetX: 2, offsetY: 3, width: 4, height: 2 },
    { offsetX: 1, offsetY: 1, width: 5, height: 6 },
  ]);
});
