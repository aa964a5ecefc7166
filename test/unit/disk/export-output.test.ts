import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  EXPORT_RECORD,
  exportFolder,
  WouldOverwrite,
  writeExport,
} from '../../../electron/disk/output/export-output.ts';
import { join } from '../../../shared/base/path.ts';
import { bakeWith } from '../../support/baked.ts';
import { contentsOf, tempFolder } from '../../support/folders.ts';
import { sheetProject } from '../../support/projects.ts';

/** A file's group is the first letter of its name. */
function write(folder, texts, { format = 'frames', artFiles = [], force = false } = {}) {
  const files = Object.entries(texts).map(([name, text]) => ({ name, bytes: Buffer.from(text), group: name[0] }));
  return writeExport(folder, { format, files, artFiles }, { force });
}

const textsIn = (folder) =>
  Object.fromEntries(
    readdirSync(folder).flatMap((name) =>
      name === EXPORT_RECORD ? [] : [[name, `${readFileSync(join(folder, name))}`]],
    ),
  );

async function expectRefusal(folder, writing, reason) {
  const before = contentsOf(folder);
  await expect(writing()).rejects.toThrow(reason);
  expect(contentsOf(folder)).toEqual(before);
}

test("replaces an earlier export, and removes only its group's stale files that are untouched", async () => {
  const folder = tempFolder({ a9: 'mine' });
  await write(folder, { a1: 'one', a2: 'two', a3: 'three', b1: 'other' });
  writeFileSync(join(folder, 'a3'), 'retouched');
  await write(folder, { a1: 'new' });
  expect(textsIn(folder)).toEqual({ a1: 'new', a3: 'retouched', a9: 'mine', b1: 'other' });
  expect(await write(folder, { a1: 'new' })).toEqual({ writes: [], removals: [] });
  await write(folder, { b1: 'still known' });
  expect(textsIn(folder).b1).toBe('still known');
});

test("needs force for a file that is not an export's, has changed, or is another format's", async () => {
  const folder = tempFolder({ a: 'mine' });
  await write(folder, { b: 'exported' });
  await write(folder, { c: 'exported' }, { format: 'godot' });
  writeFileSync(join(folder, 'b'), 'retouched');
  for (const name of ['a', 'b', 'c']) {
    await expectRefusal(folder, () => write(folder, { z: 'first', [name]: 'new' }), WouldOverwrite);
    await write(folder, { [name]: 'new' }, { force: true });
  }
  expect(textsIn(folder)).toEqual({ a: 'new', b: 'new', c: 'new' });
});

test('even forced, never writes over art, a baked page, a folder or a link', async () => {
  const [{ pages }] = await bakeWith(sheetProject());
  const root = tempFolder({ 'out/art': 'art', 'out/page': pages[0].bytes, 'out/folder/file': '', precious: 'mine' });
  const folder = join(root, 'out');
  symlinkSync(join(root, 'precious'), join(folder, 'link'));
  symlinkSync(join(root, 'absent'), join(folder, 'dangling'));
  const options = { force: true, artFiles: [join(folder, 'art')] };
  const reasons = { art: 'source art', page: 'page of a bake', folder: 'a folder', link: 'a link', dangling: 'a link' };
  for (const [name, reason] of Object.entries({ ...reasons, '../precious': 'not a name', '..': 'not a name' })) {
    await expectRefusal(root, () => write(folder, { [name]: 'new' }, options), reason);
  }
  symlinkSync(join(root, 'precious'), join(folder, EXPORT_RECORD));
  await expectRefusal(root, () => write(folder, { fresh: 'new' }, options), 'a link');
});

test('keeps a stale frame that has since become art', async () => {
  const folder = tempFolder();
  await write(folder, { a1: 'one', a2: 'two' });
  await write(folder, { a1: 'one' }, { artFiles: [join(folder, 'a2')] });
  expect(textsIn(folder)).toEqual({ a1: 'one', a2: 'two' });
});

test('a record that names a file outside its folder removes nothing', async () => {
  const sha256 = createHash('sha256').update('mine').digest('hex');
  const record = JSON.stringify({ files: [{ name: '../precious', group: 'frames/a', sha256 }] });
  const root = tempFolder({ precious: 'mine', [`out/${EXPORT_RECORD}`]: record });
  await write(join(root, 'out'), { a: 'new' });
  expect(readdirSync(root)).toEqual(['out', 'precious']);
});

test('the default folder is beside the project, and is not reached through a link', async () => {
  const root = tempFolder({ 'game/hero.flipbake': '', 'elsewhere/file': '' });
  symlinkSync(join(root, 'game'), join(root, 'shortcut'));
  expect(await exportFolder(join(root, 'shortcut/hero.flipbake'), 'gif')).toBe(join(root, 'shortcut/exports/gif'));
  symlinkSync(join(root, 'elsewhere'), join(root, 'game/exports'));
  await expect(exportFolder(join(root, 'game/hero.flipbake'), 'gif')).rejects.toThrow('through a link');
});
