import { readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { accessByChoice, grantChosen } from '../../../electron/disk/services/access.ts';
import { createDiskService } from '../../../electron/disk/services/disk-service.ts';
import { UserSettings } from '../../../electron/disk/user-settings.ts';
import { compile } from '../../../shared/bake/blob/compile.ts';
import { addSkin } from '../../../shared/project/edits/skins.ts';
import { serializeProject } from '../../../shared/project/file/serialize.ts';
import { bakeWith } from '../../support/baked.ts';
import { heroFolder, heroText } from '../../support/cli.ts';
import { contentsOf, tempFolder } from '../../support/folders.ts';
import { noise, toPng } from '../../support/images.ts';
import { sheetProject } from '../../support/projects.ts';

const NOT_CHOSEN = 'was not chosen in this window';
const PRIVATE = toPng(noise(2, 2));

/** The desktop app's service, started on hero.flipbake, which it has read. */
async function openHero() {
  const folder = heroFolder({
    'private.png': PRIVATE,
    'other.flipbake': heroText(),
    'a/b/keep': '',
    'a/hero.png': '',
  });
  const path = `${folder}/hero.flipbake`;
  const access = accessByChoice();
  const settings = new UserSettings(tempFolder());
  const options = { settings, open: [path], sample: { from: heroFolder(), to: `${folder}/sample` } };
  const disk = createDiskService({ ...options, access });
  await disk.startup({});
  await disk.readProject({ path });
  return { folder, path, access, disk, restart: () => createDiskService({ ...options, access: accessByChoice() }) };
}

test('opening a project allows reading its art, and nothing else', async () => {
  const { folder, disk } = await openHero();
  expect(await disk.readArt({ path: `${folder}/hero.png` })).toEqual(readFileSync(`${folder}/hero.png`));
  await expect(disk.readArt({ path: `${folder}/private.png` })).rejects.toThrow(NOT_CHOSEN);
  await expect(disk.readProject({ path: `${folder}/other.flipbake` })).rejects.toThrow(NOT_CHOSEN);
});

test('a path that only looks like a chosen one, by a link and "..", is refused', async () => {
  const { folder, disk } = await openHero();
  symlinkSync(`${folder}/a/b`, `${folder}/link`, 'junction');
  await expect(disk.readArt({ path: `${folder}/link/../hero.png` })).rejects.toThrow(NOT_CHOSEN);
});

test('saving writes the text, through a link if the project is one', async () => {
  const { folder, access, disk } = await openHero();
  symlinkSync(`${folder}/other.flipbake`, `${folder}/link.flipbake`);
  grantChosen(access, `${folder}/link.flipbake`);
  await disk.saveProject({ path: `${folder}/link.flipbake`, text: '{ "flipbake": 1 }' });
  expect(readFileSync(`${folder}/other.flipbake`, 'utf8')).toBe('{ "flipbake": 1 }');
});

test.each([
  ['a file that was not chosen', 'other.flipbake', heroText(), NOT_CHOSEN],
  ['art', 'hero.png', heroText(), NOT_CHOSEN],
  ['text that would not open again', 'hero.flipbake', '{ "flipbake": 1', 'is broken'],
  ['a link to a file that was not chosen', 'hero.flipbake', heroText().replace('hero.png', 'private.png'), NOT_CHOSEN],
])('saving refuses %s', async (_, name, text, message) => {
  const { folder, disk } = await openHero();
  const before = contentsOf(folder);
  await expect(disk.saveProject({ path: `${folder}/${name}`, text })).rejects.toThrow(message);
  expect(contentsOf(folder)).toEqual(before);
});

test("a skin's files are art like any other: linked only if chosen, and readable once their project is open", async () => {
  const { folder, path, access, disk, restart } = await openHero();
  const project = sheetProject(undefined, undefined, `${folder}/hero.png`);
  const [first, second] = [`${folder}/a/hero.png`, `${folder}/private.png`];
  addSkin(project.sets[0], 'gold', { source: 'src1', path: first, sequence: [second] });
  const save = () => disk.saveProject({ path, text: serializeProject(project, path) });
  grantChosen(access, first);
  await expect(save()).rejects.toThrow(NOT_CHOSEN);
  grantChosen(access, second);
  await save();

  const later = restart();
  await later.startup({});
  await expect(later.readArt({ path: second })).rejects.toThrow(NOT_CHOSEN);
  await later.readProject({ path });
  expect(await later.readArt({ path: second })).toEqual(PRIVATE);
});

test('a bake goes beside a chosen project, as blobs and pages only, and never over art', async () => {
  const { folder, path, disk } = await openHero();
  const sets = await bakeWith(sheetProject());
  const bake = { projectPath: path, output: 'baked', linked: [], sets };
  const script = { ...sets[0], pages: [{ name: 'run.sh', bytes: new Uint8Array(1) }] };
  await expect(disk.writeBake({ ...bake, projectPath: `${folder}/other.flipbake` })).rejects.toThrow(NOT_CHOSEN);
  await expect(disk.writeBake({ ...bake, sets: [script] })).rejects.toThrow('only .flipbin, .png and .webp');
  await expect(disk.writeBake({ ...bake, output: '.' })).rejects.toThrow('source art');
  expect(await disk.writeBake(bake)).toEqual({ folder: `${folder}/baked`, notices: [] });
  expect(readdirSync(`${folder}/baked`)).toEqual(['.hero.flipbin.json', 'hero.flipbin', 'hero.png']);
});

test('a page given by its checksum has to be in the folder, unchanged', async () => {
  const { folder, path, disk } = await openHero();
  const [{ blob, pages }] = await bakeWith(sheetProject());
  const where = { projectPath: path, output: 'baked', linked: [] };
  const brief = { ...where, sets: [{ blob, pages: pages.map(({ name, checksum }) => ({ name, checksum })) }] };
  const before = contentsOf(folder);
  expect(await disk.writeBake(brief)).toBeNull();
  expect(contentsOf(folder)).toEqual(before);

  await disk.writeBake({ ...where, sets: [{ blob, pages }] });
  rmSync(`${folder}/baked/hero.flipbin`);
  expect(await disk.writeBake(brief)).toEqual({ folder: `${folder}/baked`, notices: [] });
  expect(readdirSync(`${folder}/baked`)).toEqual(['.hero.flipbin.json', 'hero.flipbin', 'hero.png']);

  writeFileSync(`${folder}/baked/hero.png`, pages[0].bytes.subarray(1));
  expect(await disk.writeBake(brief)).toBeNull();
});

test('preferences and recent projects, newest first and still on disk, outlast a restart', async () => {
  const { folder, path, access, disk, restart } = await openHero();
  const other = `${folder}/other.flipbake`;
  grantChosen(access, other);
  await disk.readProject({ path: other });
  await disk.savePreferences({ preferences: { zoom: 2 } });
  const next = restart();
  expect(await next.startup({})).toEqual({ open: [path], preferences: { zoom: 2 } });
  expect(await next.recentProjects({})).toEqual([other, path]);
  await next.readProject({ path: other });
  rmSync(other);
  expect(await next.recentProjects({})).toEqual([path]);
});

test("copying the sample again keeps the user's changes and restores what is missing", async () => {
  const { folder, disk } = await openHero();
  const path = await disk.copySample({});
  writeFileSync(path, '{ "flipbake": 1 }');
  rmSync(`${folder}/sample/hero.png`);
  await disk.copySample({});
  expect(String(await disk.readProject({ path }))).toBe('{ "flipbake": 1 }');
  expect(readdirSync(`${folder}/sample`)).toEqual(['hero.flipbake', 'hero.png']);
});

test('opening a blob allows reading the PNG files that it names beside it, and nothing else', async () => {
  const { folder, access, disk } = await openHero();
  symlinkSync(`${folder}/private.png`, `${folder}/a/link.png`);
  const refused = ['../private.png', 'b/deep.png', 'notes.txt', 'link.png'];
  const pages = ['hero.png', ...refused].map((file) => ({ file, width: 1, height: 1, checksum: 0 }));
  const project = sheetProject();
  const path = `${folder}/a/hero.flipbin`;
  writeFileSync(path, compile(project, project.sets[0], { pages, sprites: new Map() }));
  await expect(disk.readBlob({ path })).rejects.toThrow(NOT_CHOSEN);
  grantChosen(access, path);
  await disk.readBlob({ path });
  expect(await access.allows(`${folder}/a/hero.png`, 'art')).toBe(true);
  for (const file of ['private.png', ...refused.slice(1).map((name) => `a/${name}`)]) {
    expect(await access.allows(`${folder}/${file}`, 'art'), file).toBe(false);
  }
  expect(await access.allows(path, 'write')).toBe(false);
});

test('an export goes only beside the open project, or into a folder chosen for it', async () => {
  const { folder, path, access, disk } = await openHero();
  const files = [{ name: 'walk.gif', bytes: new Uint8Array(1), group: 'walk' }];
  const exportTo = (to) =>
    disk.writeExport({ ...to, kind: 'gif', files, groups: [], baked: [], linked: [], keep: [], replace: [] });
  grantChosen(access, `${folder}/a`); // as a folder of art is
  await expect(exportTo({ folder: `${folder}/a` })).rejects.toThrow(NOT_CHOSEN);
  await expect(exportTo({ projectPath: `${folder}/other.flipbake` })).rejects.toThrow(NOT_CHOSEN);
  expect(await exportTo({ projectPath: path })).toMatchObject({ folder: `${folder}/exports/gif` });
});
