import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bakeWith } from '../support/baked.ts';
import { expectRefusal, flipbake, heroFolder, heroText } from '../support/cli.ts';
import { contentsOf, tempFolder } from '../support/folders.ts';
import { fromPng, noise, toPng } from '../support/images.ts';
import { sheetProject } from '../support/projects.ts';

const BAKE = ['bake', 'hero.flipbake'];
const MEND = 'mend it in a text editor or restore an earlier copy.';

test('the command writes, into baked/, the bytes that the editor would', async () => {
  const folder = heroFolder();
  expect(flipbake(folder, ...BAKE)).toEqual({
    status: 0,
    stdout: expect.stringMatching(/^baked\/hero\.flipbin \d+ B · atlas \d+ × \d+, \d+% full\n$/),
    stderr: '',
  });
  const [{ blob, pages }] = await bakeWith(sheetProject());
  expect(readdirSync(`${folder}/baked`)).toEqual(['.hero.flipbin.json', 'hero.flipbin', 'hero.png']);
  for (const { name, bytes } of [blob, ...pages]) {
    expect(readFileSync(`${folder}/baked/${name}`)).toEqual(Buffer.from(bytes));
  }
});

test('a copied folder, baked from elsewhere, gives the same bytes', () => {
  const [folder, elsewhere] = [heroFolder(), tempFolder()];
  cpSync(folder, `${elsewhere}/cöpy 2`, { recursive: true });
  flipbake(folder, ...BAKE);
  flipbake(elsewhere, 'bake', 'cöpy 2/hero.flipbake');
  expect(contentsOf(`${elsewhere}/cöpy 2/baked`)).toEqual(contentsOf(`${folder}/baked`));
});

test('--check passes only while the output is fresh, and writes nothing', () => {
  const folder = heroFolder();
  const stale = (files: string) => `hero.flipbake has stale output (${files}); run "flipbake bake".`;
  expectRefusal(folder, [...BAKE, '--check'], stale('baked/hero.png, baked/hero.flipbin'));
  flipbake(folder, ...BAKE);
  expect(flipbake(folder, ...BAKE, '--check')).toEqual({
    status: 0,
    stdout: 'hero.flipbake: up to date\n',
    stderr: '',
  });
  writeFileSync(`${folder}/hero.flipbake`, heroText().replace('"duration": 100', '"duration": 90'));
  expectRefusal(folder, [...BAKE, '--check'], stale('baked/hero.flipbin'));
});

test("a renamed set's old files fail --check, and a bake says that it removes them", () => {
  const folder = heroFolder();
  flipbake(folder, ...BAKE);
  writeFileSync(`${folder}/hero.flipbake`, heroText().replace('"name": "hero"', '"name": "knight"'));
  expect(flipbake(folder, ...BAKE, '--check').stderr).toContain('baked/hero.flipbin, baked/hero.png');
  expect(flipbake(folder, ...BAKE).stdout).toContain('Removed hero.flipbin and hero.png,');
});

test.each([
  ['.', './hero.png'],
  ['link', './link/hero.png'],
])('hero.png is never replaced by the page of the set hero (-o %s)', (output, target) => {
  const folder = heroFolder();
  symlinkSync(folder, `${folder}/link`, 'junction');
  expectRefusal(
    folder,
    [...BAKE, '-o', output],
    `The bake would write over ${target}, which is the project's source art; bake into another folder or rename the set.`,
  );
});

test('a set named like a path bakes inside the output folder', () => {
  const folder = heroFolder({ 'hero.flipbake': heroText().replace('"name": "hero"', '"name": "../hero"') });
  expect(flipbake(folder, ...BAKE, '-o', 'out').status).toBe(0);
  expect(readdirSync(`${folder}/out`)).toEqual(['._._hero.flipbin.json', '_._hero.flipbin', '_._hero.png']);
});

test.each([
  [
    'a zero duration',
    { 'hero.flipbake': heroText().replace('"duration": 100', '"duration": 0') },
    `hero.flipbake is broken: animations["row 1"].frames[0].duration must be more than 0 ms; ${MEND}`,
  ],
  [
    'a duplicate name',
    { 'hero.flipbake': heroText().replace(/row \d/g, 'run') },
    `hero.flipbake is broken: the project has two animations with the name "run"; ${MEND}`,
  ],
  [
    'a cut-off project',
    { 'hero.flipbake': heroText().slice(0, 30) },
    `hero.flipbake is broken: it is cut off at line 3; ${MEND}`,
  ],
  [
    'missing art',
    { 'hero.flipbake': heroText().replace('hero.png', 'gone.png') },
    'hero.flipbake: Cannot read ./gone.png: it does not exist; check the path, or put the file back.',
  ],
  [
    'resized art',
    { 'hero.png': toPng(noise(8, 8)) },
    'hero.flipbake: hero.png has been rearranged (1 new, 5 missing), with 5 sprites in doubt; review it in the editor.',
  ],
  [
    'a file where the folder should be',
    { baked: '' },
    'Cannot write ./baked/hero.png: part of its path is a file, not a folder; check the path.',
  ],
])('%s is refused, and changes nothing', (_, files, message) => {
  expectRefusal(heroFolder(files), BAKE, message);
});

test('one bad project does not stop the others', () => {
  const folder = heroFolder({ 'bad.flipbake': '' });
  expect(flipbake(folder, 'bake', 'bad.flipbake', 'hero.flipbake')).toMatchObject({
    status: 1,
    stderr: 'bad.flipbake is empty; restore an earlier copy.\n',
  });
  expect(readdirSync(`${folder}/baked`)).toEqual(['.hero.flipbin.json', 'hero.flipbin', 'hero.png']);
});

test('two projects may not bake the same file', () => {
  expect(flipbake(heroFolder({ 'twin.flipbake': heroText() }), ...BAKE, 'twin.flipbake')).toMatchObject({
    status: 1,
    stderr: "twin.flipbake and hero.flipbake both bake baked/hero.png; rename one's set.\n",
  });
});

test('--json reports on every project in a folder, the failed and the stale too', () => {
  const folder = heroFolder({
    'foes/bat.flipbake': '{ "flipbake": 9 }',
    'node_modules/other/x.flipbake': '',
    '.hidden/y.flipbake': '',
  });
  const reportOf = (...flags: string[]) => {
    const { status, stdout } = flipbake(folder, 'bake', '--json', ...flags);
    return { status, ...JSON.parse(stdout) };
  };
  const failed = { project: 'foes/bat.flipbake', status: 'failed', error: expect.stringContaining('bat.flipbake') };
  const writes = ['baked/hero.png', 'baked/hero.flipbin'];
  expect(reportOf('.', '--check')).toMatchObject({
    status: 1,
    ok: false,
    projects: [failed, { status: 'stale', writes }],
  });

  const report = reportOf('hero.flipbake', '--types');
  const sizeOf = (file: string) => ({ file, bytes: readFileSync(`${folder}/${file}`).length });
  const { width, height } = fromPng(readFileSync(`${folder}/baked/hero.png`));
  const pages = [{ ...sizeOf('baked/hero.png'), width, height }];
  expect(report).toEqual({
    status: 0,
    ok: true,
    projects: [
      {
        project: 'hero.flipbake',
        status: 'baked',
        writes: [...writes, 'baked/hero.ts'],
        removals: [],
        sets: [
          { ...sizeOf('baked/hero.flipbin'), pages, types: 'baked/hero.ts', occupancy: (5 * 16) / (width * height) },
        ],
        notices: [],
        warnings: [],
      },
    ],
  });
  expect(reportOf('hero.flipbake', '--check')).toMatchObject({
    status: 0,
    ok: true,
    projects: [{ status: 'up-to-date' }],
  });
  expectRefusal(folder, ['bake', 'baked'], 'There is no .flipbake file in ./baked; name a project.');
  expect(JSON.parse(flipbake(folder, 'bake', 'baked', 'hero.flipbake', '--json').stdout)).toMatchObject({
    ok: false,
    projects: [{ project: 'baked', status: 'failed' }, { project: 'hero.flipbake' }],
  });
});
