import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { EXPORT_RECORD, exportFolder, planExport } from '../../../electron/disk/output/export-output.ts';
import { applyPlan } from '../../../electron/disk/output/plan.ts';
import { join } from '../../../shared/base/path.ts';
import { bakeWith } from '../../support/baked.ts';
import { contentsOf, tempFolder } from '../../support/folders.ts';
import { sheetProject } from '../../support/projects.ts';

/** A file's group is the first letter of its name. */
async function write(folder, texts, { force = false, ...options } = {}) {
  const files = Object.entries(texts).map(([name, text]) => ({ name, bytes: Buffer.from(text), group: name[0] }));
  const plan = await planExport(folder, { format: 'frames', files, groups: [], artFiles: [], ...options });
  if (plan.inTheWay.length > 0 && !force) throw new Error(plan.inTheWay.map((it) => `${it.name} ${it.reason}`).join());
  await applyPlan(plan);
  return plan;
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
  expect(await write(folder, { a1: 'new' })).toMatchObject({ writes: [], removals: [] });
  await write(folder, { b1: 'still known' });
  expect(textsIn(folder).b1).toBe('still known');
});

test("needs force for a file that is not an export's, has changed, or is another format's", async () => {
  const folder = tempFolder({ a: 'mine' });
  await write(folder, { b: 'exported' });
  await write(folder, { c: 'exported' }, { format: 'godot' });
  writeFileSync(join(folder, 'b'), 'retouched');
  const reasons = {
    a: 'a was not written by an export',
    b: 'b has been edited',
    c: 'c was exported in another format',
  };
  for (const [name, reason] of Object.entries(reasons)) {
    await expectRefusal(folder, () => write(folder, { z: 'first', [name]: 'new' }), reason);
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

test("two projects in one folder neither remove nor silently replace each other's files", async () => {
  const root = tempFolder({ 'hero.flipbake': '', 'bat.flipbake': '' });
  const folder = join(root, 'out');
  const [hero, bat] = ['hero', 'bat'].map((name) => ({ project: join(root, `${name}.flipbake`) }));
  await write(folder, { a1: 'hero', a2: 'hero', s: 'same' }, hero);
  await write(folder, { b: 'bat', a3: 'bat', s: 'same' }, bat);
  await expectRefusal(folder, () => write(folder, { a1: 'bat' }, bat), 'a1 was exported from hero.flipbake');
  await write(folder, { c: 'bat' }, bat);
  expect(textsIn(folder)).toEqual({ a1: 'hero', a2: 'hero', s: 'same', c: 'bat' });
});

test('line ends that git has changed are no edit', async () => {
  const folder = tempFolder();
  await write(folder, { a1: 'one\n', a2: 'two\n', a3: 'three\n' });
  for (const name of readdirSync(folder)) {
    writeFileSync(join(folder, name), readFileSync(join(folder, name), 'utf8').replaceAll('\n', '\r\n'));
  }
  await write(folder, { a1: 'one\n', a2: 'new\n' });
  expect(textsIn(folder)).toEqual({ a1: 'one\r\n', a2: 'new\n' });
});

test("a record that does not name its files' project lets them be replaced, and removes no other group", async () => {
  const sha256 = createHash('sha256').update('old').digest('hex');
  const files = ['a1', 'a2', 'b'].map((name) => ({ name, group: `frames/${name[0]}`, sha256 }));
  const folder = tempFolder({ a1: 'old', a2: 'old', b: 'old', [EXPORT_RECORD]: JSON.stringify({ files }) });
  await write(folder, { a1: 'new' }, { project: join(folder, '../hero.flipbake') });
  expect(textsIn(folder)).toEqual({ a1: 'new', b: 'old' });
});
