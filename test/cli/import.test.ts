import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseProject } from '../../shared/project/file/parse.ts';
import { expectFramesToMatch } from '../support/baked.ts';
import { expectRefusal, flipbake, heroFolder } from '../support/cli.ts';
import { tempFolder } from '../support/folders.ts';
import { BLUE, draw, fiveSprites, RED, recolored, toPng } from '../support/images.ts';
import { strip } from '../support/packs.ts';

const open = (path: string) => parseProject(readFileSync(path), path);
const outline = (path: string) =>
  open(path).animations.map(({ name, frames }) => `${name}: ${frames.map((frame) => frame.duration).join(' ')}`);

test('a sheet becomes a set named after the project, with an animation a row', () => {
  const folder = heroFolder();
  expect(flipbake(folder, 'import', 'hero.png', '--grid', '8x8', '-o', 'new/my knight.flipbake')).toEqual({
    status: 0,
    stdout: 'new/my knight.flipbake: 5 sprites in 2 animations\n  my knight: row 1 (3) and row 2 (2)\n',
    stderr: '',
  });
  const path = `${folder}/new/my knight.flipbake`;
  expect(outline(path)).toEqual(['row 1: 83.333 83.333 83.333', 'row 2: 83.333 83.333']);
  expect(JSON.parse(readFileSync(path, 'utf8'))).toMatchObject({
    sources: [{ path: '../hero.png' }],
    sets: [{ name: 'my knight' }],
  });
});

test('--atlas puts every set on shared pages', () => {
  const folder = heroFolder({ 'foe.png': toPng(draw(8, 8, [0, 0, 3, 3, RED])) });
  flipbake(folder, 'import', 'hero.png', 'foe.png', '--grid', '8x8', '--atlas', 'town', '-o', 'a.flipbake');
  const { atlases, sets } = open(`${folder}/a.flipbake`);
  expect(sets.map(({ atlas }) => atlas)).toEqual(sets.map(() => atlases[0].id));
  expect(flipbake(folder, 'bake', 'a.flipbake').stdout).toContain('shared as town');
  expectRefusal(folder, ['import', 'hero.png', '--atlas', ' ', '-o', 'b.flipbake'], 'A name cannot be empty.');
});

test('--skin adds files and folders, and names what does not fit', () => {
  const gold = toPng(recolored(fiveSprites()));
  const folder = heroFolder({
    'hero-gold.png': gold,
    'town/2.png': gold,
    'town/3.png': gold,
    'town/4.png': toPng(draw(8, 8)),
  });
  const importWith = (...skins: string[]) =>
    flipbake(folder, 'import', 'hero.png', '--grid', '8', ...skins.flatMap((it) => ['--skin', it]), '-o', 'a.flipbake');
  const refusal = {
    status: 1,
    stderr: expect.stringContaining('4.png is 8 × 8, but stands in for hero.png, which is'),
  };
  expect(importWith('hero-gold.png', 'town/4.png')).toMatchObject(refusal);
  expect(existsSync(`${folder}/a.flipbake`)).toBe(false);
  expect(importWith('hero-gold.png', 'town')).toMatchObject(refusal);
  expect(
    open(`${folder}/a.flipbake`)
      .sets[0].skins.map(({ name }) => name)
      .sort(),
  ).toEqual(['2', '3', 'hero-gold']);
  expect(flipbake(folder, 'bake', 'a.flipbake').stdout).toContain('a-hero-gold.flipbin');
});

test('several sheets share a project, by column and at another rate', () => {
  const folder = heroFolder({ 'foe.png': toPng(draw(3, 2, [0, 0, 1, 1, RED])) });
  flipbake(folder, ...'import hero.png foe.png --cells 3x2 --by column --fps 20 -o all.flipbake'.split(' '));
  expect(outline(`${folder}/all.flipbake`)).toEqual([
    'hero column 1: 50 50',
    'hero column 2: 50 50',
    'hero column 3: 50',
    'foe column 1: 50',
  ]);
});

test('a pack gives a set for each character, and --set and --by give one set of rows', () => {
  const folder = tempFolder({
    'pack/hero/hero-idle.png': strip(4),
    'pack/hero/hero-hit.png': strip(3, 4),
    'pack/rat/run.png': strip(3, 7),
  });
  expect(flipbake(folder, 'import', 'pack', '-o', 'a.flipbake')).toEqual({
    status: 0,
    stdout: 'a.flipbake: 10 sprites in 3 animations\n  hero: hit (3) and idle (4)\n  rat: run (3)\n',
    stderr: '3 sheets were sliced as 32 × 32 cells; if that is wrong, give --grid, --cells or --islands.\n',
  });
  expect(flipbake(folder, ...'import pack --set all --by row -o b.flipbake'.split(' ')).stdout).toContain(
    '  all: hero-hit row 1 (3), hero-idle row 1 (4) and run row 1 (3)\n',
  );
});

test('margin, spacing and a colour key hold through to the baked pixels', () => {
  const art = [[2, 2, 2, 2, RED] as const, [8, 1, 3, 4, BLUE] as const];
  const folder = heroFolder({ 'pink.png': toPng(draw(17, 5, [0, 0, 17, 5, [255, 0, 255, 255]], ...art)) });
  flipbake(folder, ...'import pink.png --grid 4x4 --margin 1,1 --spacing 2,0 --key FF00FF -o p.flipbake'.split(' '));
  expect(flipbake(folder, 'bake', 'p.flipbake').status).toBe(0);
  const project = open(`${folder}/p.flipbake`);
  expect(project.sources[0].sprites.map(({ x }) => x)).toEqual([1, 7]);
  const [blob, page] = ['p.flipbin', 'p.png'].map((name) => ({ bytes: readFileSync(`${folder}/baked/${name}`) }));
  expectFramesToMatch({ blob, pages: [page] }, project, draw(17, 5, ...art));
});

test.each([[[]], [['--grid', '16', '--key', 'ffffff']]])(
  'a white background leaves the eyes, with flags %j',
  (flags) => {
    const white = [255, 255, 255, 255];
    const art = [0, 16].flatMap((x) => [
      [x + 3, 3, 10, 11, RED],
      [x + 6, 5, 2, 2, white],
    ]);
    const folder = heroFolder({ 'white.png': toPng(draw(32, 16, [0, 0, 32, 16, white], ...art)) });
    flipbake(folder, 'import', 'white.png', ...flags, '-o', 'p.flipbake');
    expect(flipbake(folder, 'bake', 'p.flipbake')).toMatchObject({ status: 0, stderr: '' });
    const [blob, page] = ['p.flipbin', 'p.png'].map((name) => ({ bytes: readFileSync(`${folder}/baked/${name}`) }));
    expectFramesToMatch({ blob, pages: [page] }, open(`${folder}/p.flipbake`), draw(32, 16, ...art));
  },
);

test('a guessed grid, and art that a grid leaves out, are reported', () => {
  const folder = heroFolder();
  expect(flipbake(folder, 'import', 'hero.png', '-o', 'a.flipbake')).toMatchObject({
    status: 0,
    stderr: 'hero.png: It was sliced as 8 × 8 cells; if that is wrong, give --grid, --cells or --islands.\n',
  });
  expect(flipbake(folder, 'import', 'hero.png', '--grid', '16', '-o', 'b.flipbake')).toMatchObject({
    status: 0,
    stderr: 'hero.png: Some art lies past the last column or row of the grid, and is left out.\n',
  });
});

test('a project is replaced only with --force', () => {
  const folder = heroFolder();
  const args = ['import', 'hero.png', '--cells', '1x1', '-o', 'hero.flipbake'];
  expectRefusal(folder, args, 'hero.flipbake already exists; add --force to replace it, or choose another name.');
  expect(flipbake(folder, ...args, '--force').status).toBe(0);
  expect(outline(`${folder}/hero.flipbake`)).toEqual(['hero: 83.333']);
});

test.each([
  [
    'text.png --grid 8x8',
    'text.png is not an image that Flipbake reads; use PNG, JPEG, WebP, GIF, BMP, PSD, .aseprite, or an atlas.',
  ],
  ['cut.png', 'cut.png is cut off; export or copy it again.'],
  ['gone.png', 'Cannot read ./gone.png: it does not exist; check the path, or put the file back.'],
  ['blank.png', 'blank.png: Every cell of the grid is empty; check the grid and the art.'],
  ['hero.png --grid 32x32', 'hero.png: A grid of 32 × 32 cells does not fit the 24 × 16 sheet; use smaller cells.'],
])('importing %s is refused, and changes nothing even with --force', (line, message) => {
  const cut = toPng(fiveSprites()).subarray(0, 60);
  const folder = heroFolder({ 'text.png': 'hello', 'cut.png': cut, 'blank.png': toPng(draw(16, 16)) });
  expectRefusal(folder, ['import', ...line.split(' '), '-o', 'hero.flipbake', '--force'], message);
});
