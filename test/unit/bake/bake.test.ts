import { expect, test } from 'vitest';
import { bakeProject } from '../../../shared/bake/bake.ts';
import { bakeFromArt } from '../../../shared/bake/bake-from-art.ts';
import { renameAnimation } from '../../../shared/project/edits/animations.ts';
import { addEntry, addSet, createProject } from '../../../shared/project/edits/sets.ts';
import { crc32 } from '../../../shared/runtime/blob/crc32.ts';
import { loadSet } from '../../../shared/runtime/index.ts';
import { bakeWith, expectFramesToMatch, fileNames } from '../../support/baked.ts';
import { draw, fiveSprites, noise, recolored } from '../../support/images.ts';
import { fullProject, sheetProject } from '../../support/projects.ts';

function skinned() {
  const project = sheetProject();
  project.sets[0].skins.push({
    id: 'k1',
    name: 'gold',
    sheets: [{ source: 'src1', path: '/game/gold.png', sequence: [] }],
  });
  return project;
}

test('two bakes give the same bytes', async () => {
  expect(await bakeWith(fullProject())).toEqual(await bakeWith(fullProject()));
});

test("the bytes do not depend on the sprites' ids, which are random", async () => {
  const image = noise(32, 8);
  const text = JSON.stringify(sheetProject(image));
  const withIds = (letters) => JSON.parse(text.replace(/"s(\d)"/g, (_, n) => `"${letters[n - 1].repeat(12)}"`));
  expect(await bakeWith(withIds('dcba'), image)).toEqual(await bakeWith(withIds('abcd'), image));
});

test("a blob holds its page's checksum", async () => {
  const [{ blob, pages }] = await bakeWith(sheetProject());
  expect(loadSet(blob.bytes).pages[0].checksum).toBe(crc32(pages[0].bytes) >>> 0);
});

test('each set holds only the sprites that it shows, and art is loaded once', async () => {
  const project = sheetProject();
  addEntry(project, addSet(project, 'foe'), 'a2');
  let loads = 0;
  const { sets } = await bakeFromArt(project, async () => {
    loads++;
    return { images: [fiveSprites()], files: [], notices: [] };
  });
  expect(sets.map(({ blob }) => loadSet(blob.bytes).spriteCount)).toEqual([5, 2]);
  expect(loads).toBe(1);
});

test('a skin bakes the same animations from its own art', async () => {
  const gold = recolored(fiveSprites());
  const { sets } = await bakeProject(skinned(), async ({ path }) => [path === '/game/gold.png' ? gold : fiveSprites()]);
  expect(fileNames(sets)).toEqual(['hero.flipbin', 'hero.png', 'hero-gold.flipbin', 'hero-gold.png']);
  expectFramesToMatch(sets[0], skinned(), fiveSprites());
  expectFramesToMatch(sets[1], skinned(), gold);
});

test('a skin of another size is told to match its sheet', async () => {
  const bake = bakeProject(skinned(), async ({ path }) => [path === '/game/gold.png' ? noise(8, 8) : fiveSprites()]);
  await expect(bake).rejects.toThrow(
    'gold.png is 8 × 8, but stands in for hero.png, which is 24 × 16; export it at that size.',
  );
});

test('an empty set is skipped with a notice, and a project of nothing else is refused', async () => {
  const project = sheetProject();
  addSet(project, 'spare');
  const { notices } = await bakeFromArt(project, async () => ({ images: [fiveSprites()], files: [], notices: [] }));
  expect(notices).toEqual(['The set "spare" has no animations, so it was not baked.']);
  await expect(bakeWith(createProject())).rejects.toThrow('There is nothing to bake');
});

test('two names with one id fail the bake', async () => {
  const project = sheetProject();
  renameAnimation(project, 'a1', 'plumless');
  renameAnimation(project, 'a2', 'buckeroo');
  await expect(bakeWith(project)).rejects.toThrow(
    '"plumless" and "buckeroo" in the set "hero" have the same id; rename one.',
  );
});

test('an animation with no frames fails the bake', async () => {
  const project = sheetProject();
  project.animations[1].frames = [];
  await expect(bakeWith(project)).rejects.toThrow('"row 2" in the set "hero" has no frames');
});

test('art that has changed size fails the bake', async () => {
  await expect(bakeWith(sheetProject(), draw(48, 32))).rejects.toThrow(
    'hero.png is 48 × 32, but was sliced at 24 × 16; slice it again in the editor.',
  );
});

test.each([{ x: 20 }, { y: 9 }, { image: 1 }])('a sprite outside its art (%j) fails the bake', async (change) => {
  const project = sheetProject();
  Object.assign(project.sources[0].sprites[0], change);
  await expect(bakeWith(project)).rejects.toThrow(
    'of hero.png (frame 1 of "row 1" in the set "hero") reaches outside the image',
  );
});
