import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { writeAtomically } from '../../../electron/disk/atomic-write.ts';
import { ProjectBaker } from '../../../electron/disk/bake/bake-project.ts';
import { planBake, withKnownPages } from '../../../electron/disk/output/bake-output.ts';
import { flipbake } from '../../../electron/vite/plugin.ts';
import { addAtlas, putOnAtlas } from '../../../shared/project/edits/atlases.ts';
import { crc32 } from '../../../shared/runtime/blob/crc32.ts';
import { loadSet } from '../../../shared/runtime/index.ts';
import { bakeOnDisk, outputIn, saveProject, staleIn } from '../../support/baked-folders.ts';
import { tempFolder } from '../../support/folders.ts';
import { fiveSprites, noise, toPng } from '../../support/images.ts';
import { townOf } from '../../support/town.ts';

/** Puts the named sets, or all, on an atlas. */
const sharing =
  (atlas: string, ...names: string[]) =>
  (project) => {
    const sets = project.sets.filter(({ name }) => names.length === 0 || names.includes(name));
    putOnAtlas(
      project,
      sets.map(({ id }) => ({ setId: id })),
      addAtlas(project, atlas),
    );
  };

test('the folder follows sets that join and leave an atlas, and its name, with nothing left over', async () => {
  const folder = tempFolder();
  async function bake(sets: string[], change?) {
    const path = saveProject(`${folder}/a.flipbake`, sets, change);
    const { plan } = await bakeOnDisk(path);
    const changed = [...plan.writes.map((write) => write.path), ...plan.removals];
    expect(new Set(changed).size).toBe(changed.length);
    expect(await staleIn(path)).toEqual([]);
    return outputIn(`${folder}/baked`).replaceAll('.flipbin', '');
  }
  expect(await bake(['a red', 'b'])).toBe('a-red a-red.png a a.png b b.png');
  expect(await bake(['a red', 'b'], sharing('town'))).toBe('a-red a b town.png');
  expect(await bake(['a red', 'b'], sharing('town', 'b'))).toBe('a-red a-red.png a a.png b town.png');
  expect(await bake(['a red', 'b'], sharing('a'))).toBe('a-red a a.png b');
  expect(await bake(['b'], sharing('a'))).toBe('a.png b');
  expect(await bake(['b', 'c'], sharing('city'))).toBe('b c city.png');
  expect(await bake(['d'])).toBe('d d.png');
});

test('a missing shared page is stale once, and a removed scale takes its files along', async () => {
  const folder = tempFolder();
  const path = saveProject(`${folder}/a.flipbake`, ['a', 'b'], (project) => {
    sharing('town')(project);
    project.sets[0].bake.extraScales = [2];
  });
  await bakeOnDisk(path);
  rmSync(`${folder}/baked/town.png`);
  expect(await staleIn(path)).toEqual(['town.png']);
  await bakeOnDisk(path);
  expect(await staleIn(saveProject(path, ['a', 'b'], sharing('town')))).toEqual(['a@2x.flipbin', 'town@2x.png']);
});

test("an extra scale or an atlas does not write over an artist's file", async () => {
  const art = toPng(noise(4, 4));
  const folder = tempFolder({ 'baked/hero@2x.png': art, 'baked/town.png': art });
  const doubled = saveProject(`${folder}/a.flipbake`, ['hero'], ({ sets }) => sets[0].bake.extraScales.push(2));
  await expect(bakeOnDisk(doubled)).rejects.toThrow(/hero@2x.png, which no bake wrote.*rename the set/);
  const shared = saveProject(doubled, ['hero'], sharing('town'));
  await expect(bakeOnDisk(shared)).rejects.toThrow(/town.png, which no bake wrote.*rename the atlas/);
  expect(outputIn(`${folder}/baked`)).toBe('hero@2x.png town.png');
});

test.each([
  [['a'], 'embedded'],
  [['a', 'b'], 'interim'],
])('while only a map of %j is replaced, it is %s, and it goes with the atlas', async (sets, where) => {
  const { width, height } = fiveSprites();
  const folder = tempFolder({ 'glow.png': toPng(noise(width, height, 1)) });
  const path = saveProject(`${folder}/a.flipbake`, sets, (project) => {
    sharing('town')(project);
    project.sources[0].maps = [{ name: 'emission', path: `${folder}/glow.png`, sequence: [] }];
  });
  await bakeOnDisk(path);
  writeFileSync(`${folder}/glow.png`, toPng(noise(width, height, 2)));
  await writeAtomically((await bakeOnDisk(path, { check: true })).plan.interim());

  const [page] = loadSet(readFileSync(`${folder}/baked/a.flipbin`)).pages;
  const { file, bytes, checksum } = page.maps.emission;
  expect([page.file, bytes ? 'embedded' : file.split('-')[0]]).toEqual(['town.png', where]);
  expect(crc32(bytes ?? readFileSync(`${folder}/baked/${file}`)) >>> 0).toBe(checksum);
  await bakeOnDisk(saveProject(path, sets));
  expect(outputIn(`${folder}/baked`)).toBe(sets.map((name) => `${name}.flipbin ${name}.png`).join(' '));
});

test('two projects cannot have one atlas in one folder', async () => {
  const folder = tempFolder();
  await bakeOnDisk(saveProject(`${folder}/a.flipbake`, ['a'], sharing('town')));
  const other = saveProject(`${folder}/b.flipbake`, ['b'], sharing('town'));
  await expect(bakeOnDisk(other)).rejects.toThrow("town.png; rename one's atlas");
  const baker = new ProjectBaker({ check: true });
  await baker.bake(`${folder}/a.flipbake`);
  await expect(baker.bake(other)).rejects.toThrow("town.png; rename one's atlas");
});

test("a page in the way is called the atlas's, though its set has that name too", async () => {
  const folder = tempFolder({ 'baked/a.png': toPng(noise(4, 4)) });
  const path = saveProject(`${folder}/a.flipbake`, ['a red'], sharing('a'));
  await expect(bakeOnDisk(path)).rejects.toThrow('rename the atlas');
});

test('a shared page stays for a blob that someone has replaced', async () => {
  const folder = tempFolder();
  await bakeOnDisk(saveProject(`${folder}/a.flipbake`, ['a', 'b'], sharing('town')));
  writeFileSync(`${folder}/baked/b.flipbin`, readFileSync(`${folder}/baked/a.flipbin`));
  await bakeOnDisk(saveProject(`${folder}/a.flipbake`, ['c']));
  expect(outputIn(`${folder}/baked`)).toBe('b.flipbin c.flipbin c.png town.png');
});

test('writing only some sets neither removes nor changes a page that the others need', async () => {
  const folder = tempFolder();
  const project = saveProject(`${folder}/a.flipbake`, ['a', 'b'], sharing('town'));
  await bakeOnDisk(project);
  const town = townOf({ a: noise(8, 8) });
  const plan = async () =>
    planBake(`${folder}/baked`, { project, sets: await town.bake(), otherSets: ['b'], artFiles: [] });
  await expect(plan()).rejects.toThrow('town.png from "b"');
  town.project.atlases = [];
  expect((await plan()).removals).toEqual([]);
});

test('the editor sends a shared page once', async () => {
  const [a, b] = await townOf({ a: noise(8, 8, 1), b: noise(8, 8, 2) }).bake();
  const [{ name, checksum, bytes }] = b.pages;
  const whole = await withKnownPages(tempFolder(), [a, { ...b, pages: [{ name, checksum }] }]);
  expect(whole[1].pages).toEqual([{ name, bytes }]);
});

test('a Vite build holds a shared page once, beside all of its blobs', async () => {
  const root = tempFolder();
  const path = saveProject(`${root}/a.flipbake`, ['a red', 'b'], sharing('town', 'a'));
  const plugin = flipbake({ types: false });
  plugin.configResolved({ root, logger: console, build: { assetsDir: 'assets' } });
  const emitted = [];
  await plugin.transform.call({ emitFile: ({ fileName }) => emitted.push(fileName.split('/')) }, '', path);
  const folders = [...new Set(emitted.map(([, folder]) => folder))];
  expect(folders.map((folder) => emitted.flatMap((file) => (file[1] === folder ? file[2] : [])))).toEqual([
    ['town.png', 'set.flipbin', 'set1.flipbin'],
    ['b.png', 'set.flipbin'],
  ]);
});
