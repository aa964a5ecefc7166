/** Output on a disk that ignores letter case, and keeps a file's old spelling when it is replaced. */
import { readdirSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { planExport } from '../../../electron/disk/output/export-output.ts';
import { applyPlan } from '../../../electron/disk/output/plan.ts';
import { bakeOnDisk, outputIn, saveProject, staleIn } from '../../support/baked-folders.ts';
import { tempFolder } from '../../support/folders.ts';

vi.mock('node:fs/promises', async (original) => {
  const [real, fs, { basename, dirname, join }] = [
    await original(),
    await import('node:fs'),
    await import('node:path'),
  ];
  function onDisk(path) {
    const names = fs.existsSync(dirname(path)) ? fs.readdirSync(dirname(path)) : [];
    return join(
      dirname(path),
      names.find((name) => name.toLowerCase() === basename(path).toLowerCase()) ?? basename(path),
    );
  }
  const byPath = ['stat', 'lstat', 'readFile', 'realpath', 'rm'].map((name) => [
    name,
    (path, ...rest) => real[name](onDisk(path), ...rest),
  ]);
  return { ...real, ...Object.fromEntries(byPath), rename: (from, to) => real.rename(onDisk(from), onDisk(to)) };
});

test("renaming Hero to hero renames a bake's files", async () => {
  const root = tempFolder();
  await bakeOnDisk(saveProject(`${root}/hero.flipbake`, ['Hero']), { types: true });
  const project = saveProject(`${root}/hero.flipbake`, ['hero']);
  expect(await staleIn(project, { types: true })).toEqual(['hero.png', 'hero.flipbin', 'hero.ts']);
  await bakeOnDisk(project, { types: true });
  expect(readdirSync(`${root}/baked`)).toEqual(['.hero.flipbin.json', 'hero.flipbin', 'hero.png', 'hero.ts']);
  expect(await staleIn(project, { types: true })).toEqual([]);
});

test("renaming Hero to hero renames an export's files", async () => {
  const folder = tempFolder();
  for (const group of ['Hero', 'hero']) {
    const files = [
      { name: `${group}.png`, bytes: Buffer.from('the same'), group },
      { name: `${group}.json`, bytes: Buffer.from(group), group },
    ];
    const project = `${folder}/hero.flipbake`;
    const plan = await planExport(folder, { project, format: 'pixi', files, groups: [group], artFiles: [] });
    expect(plan.inTheWay).toEqual([]);
    await applyPlan(plan);
  }
  expect(outputIn(folder)).toBe('hero.json hero.png');
});
