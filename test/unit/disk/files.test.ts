import { chmodSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { writeAtomically } from '../../../electron/disk/atomic-write.ts';
import { isInside, readBytes } from '../../../electron/disk/files.ts';
import { UserSettings } from '../../../electron/disk/user-settings.ts';
import { contentsOf, tempFolder } from '../../support/folders.ts';

test('writing makes folders, keeps the mode of a replaced file and leaves nothing else', async () => {
  const folder = tempFolder({ a: 'old' });
  chmodSync(`${folder}/a`, 0o640);
  const { mode } = statSync(`${folder}/a`);
  await writeAtomically(['a', 'deep/b'].map((name) => ({ path: `${folder}/${name}`, content: 'new' })));
  expect(readdirSync(folder)).toEqual(['a', 'deep']);
  expect([readFileSync(`${folder}/a`, 'utf8'), statSync(`${folder}/a`).mode]).toEqual(['new', mode]);
});

test('if one file cannot be written, none is', async () => {
  const folder = tempFolder({ a: 'old', b: 'a file' });
  const before = contentsOf(folder);
  const writing = writeAtomically(['a', 'b/c'].map((name) => ({ path: `${folder}/${name}`, content: 'new' })));
  await expect(writing).rejects.toThrow(`Cannot write ${folder}/b/c: part of its path is a file, not a folder`);
  expect(contentsOf(folder)).toEqual(before);
});

test('a file that cannot be read says why', async () => {
  const folder = tempFolder();
  await expect(readBytes(`${folder}/a`)).rejects.toThrow(`Cannot read ${folder}/a: it does not exist`);
  await expect(readBytes(folder)).rejects.toThrow('it is a folder; name a file.');
});

test.each([
  ['game', true],
  ['game/new/deep.png', true],
  ['game/..dots', true],
  ['outside/back/a.png', true],
  ['game-2/a.png', false],
  ['game/../outside/a.png', false],
  ['game/out/a.png', false],
  ['game/out/new/deep.png', false],
  ['game/missing/../out/new.png', false],
])('whether %s is inside game/, once links are followed: %s', async (path, inside) => {
  const folder = tempFolder({ 'game/a.png': '', 'outside/a.png': '' });
  symlinkSync(`${folder}/outside`, `${folder}/game/out`, 'junction');
  symlinkSync(`${folder}/game`, `${folder}/outside/back`, 'junction');
  expect(await isInside(`${folder}/game`, `${folder}/${path}`)).toBe(inside);
});

test('broken settings read as none, and changes made at once are all kept', async () => {
  const settings = new UserSettings(tempFolder({ 'settings.json': '{ "recent": [' }));
  expect(await settings.read()).toEqual({ recent: [] });
  for (const path of ['/a', '/b']) void settings.update(({ recent }) => ({ recent: [...recent, path] }));
  expect(await settings.read()).toEqual({ recent: ['/a', '/b'] });
});
