/** A project, with its folder and the links in that, may come from anyone; and the editor's page may be got at. */
import { symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { accessByChoice, accessToFolder, grantChosen } from '../../../electron/disk/services/access.ts';
import { createDiskService } from '../../../electron/disk/services/disk-service.ts';
import { UserSettings } from '../../../electron/disk/user-settings.ts';
import { contentsOf, tempFolder } from '../../support/folders.ts';
import { linking } from '../../support/home.ts';
import { noise, toPng } from '../../support/images.ts';
import { heroText } from '../../support/projects.ts';

const NOT_CHOSEN = 'was not chosen in this window';
const PICTURE = toPng(noise(2, 2));

/** The desktop app's service, with gift/hero.flipbake open, in a home that has things to hide. */
async function openGift(link = 'hero.png') {
  const home = tempFolder({
    'gift/hero.flipbake': linking(link),
    'gift/atlas.xml': '<TextureAtlas imagePath="page.png"></TextureAtlas>',
    'gift/page.png': PICTURE,
    'gift/other.png': PICTURE,
    'photos/me.png': PICTURE,
    'mine.flipbake': heroText(),
    key: 'a secret',
    'gift/key': 'a secret',
    'gift/login.json': '{ "token": "a secret" }',
    'gift/login.xml': '<login token="a secret"/>',
  });
  const path = `${home}/gift/hero.flipbake`;
  const settings = new UserSettings(tempFolder());
  const start = (access) => createDiskService({ access, settings, open: [] });
  const access = accessByChoice();
  const disk = start(access);
  grantChosen(access, path);
  await disk.readProject({ path });
  return { home, path, access, disk, start };
}

test.each(['key', 'login.json', 'login.xml'])('a project that links %s does not get it read', async (name) => {
  const { home, disk } = await openGift(name);
  const message = await disk.readArt({ path: `${home}/gift/${name}` }).catch((error) => error.message);
  expect(message).toMatch(/is not an (image|atlas)/);
  expect(message).not.toContain('secret');
});

test('a link is to art only: it lets no folder be listed, and no project or blob be opened', async () => {
  const photos = await openGift('../photos');
  await expect(photos.disk.surveyArt({ paths: [`${photos.home}/photos`] })).rejects.toThrow(NOT_CHOSEN);
  const { home, disk } = await openGift('../mine.flipbake');
  await expect(disk.readProject({ path: `${home}/mine.flipbake` })).rejects.toThrow(NOT_CHOSEN);
  await expect(disk.readBlob({ path: `${home}/mine.flipbake` })).rejects.toThrow(NOT_CHOSEN);
});

test('an atlas leads only to the pages that it names, and only while its project is open', async () => {
  const { home, path, disk } = await openGift('atlas.xml');
  const description = `${home}/gift/atlas.xml`;
  await expect(disk.findArt({ description, named: 'other.png', kind: 'image' })).rejects.toThrow('does not name');
  const page = await disk.findArt({ description, named: 'page.png', kind: 'image' });
  expect(await disk.readArt({ path: page })).toEqual(PICTURE);
  await disk.closeProject({ path });
  for (const path of [description, page]) await expect(disk.readArt({ path })).rejects.toThrow(NOT_CHOSEN);
});

test('a recent project can be saved only once it has been opened', async () => {
  const { path, start } = await openGift();
  const disk = start(accessByChoice());
  const save = () => disk.saveProject({ path, text: '{ "flipbake": 1 }' });
  expect(await disk.recentProjects({})).toEqual([path]);
  await expect(save()).rejects.toThrow(NOT_CHOSEN);
  await disk.readProject({ path });
  await save();
});

test.each(['../key', '../mine.flipbake', 'page.png'])('a save does not follow a link to %s', async (target) => {
  const { home, access, disk } = await openGift();
  const path = `${home}/gift/copy.flipbake`;
  symlinkSync(target, path);
  grantChosen(access, path);
  const before = contentsOf(home);
  await expect(disk.saveProject({ path, text: heroText() })).rejects.toThrow('not a project in its folder');
  expect(contentsOf(home)).toEqual(before);
});

test('the browser host refuses a network path by its text, before the disk is asked', async () => {
  const root = tempFolder({ 'a.png': '' });
  expect(await accessToFolder(root).allows(`${root}/a.png`, 'art')).toBe(true);
  expect(await accessToFolder(root).allows(`/${root}/a.png`, 'art')).toBe(false);
});
