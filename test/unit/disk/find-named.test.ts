import { readdirSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findNamed } from '../../../electron/disk/art/find-named.ts';
import { join, relative } from '../../../shared/base/path.ts';
import { BMP_KINDS, toBmp } from '../../support/bmp-file.ts';
import { tempFolder } from '../../support/folders.ts';
import { draw, toPng } from '../../support/images.ts';

const PNG = toPng(draw(1, 1));

function folderWith(images: string[], others: Record<string, string> = {}): string {
  return tempFolder({ 'art/hero.json': '{}', ...Object.fromEntries(images.map((name) => [name, PNG])), ...others });
}

async function find(folder: string, named: string | undefined, kind: 'image' | 'description' = 'image') {
  const found = await findNamed(join(folder, 'art/hero.json'), named, kind);
  // A disk that ignores letter case or Unicode form answers with the spelling that it was asked for.
  return found && relative(folder, found).normalize('NFC').toLowerCase();
}

test.each([
  ['page.png', ['art/page.png', 'art/page.gif', 'art/hero.png'], 'art/page.png'],
  ['../images/page.png', ['images/page.png', 'art/page.png'], 'images/page.png'],
  ['..\\Images\\PAGE.png', ['images/page.png', 'art/page.png'], 'images/page.png'],
  ['C:\\Users\\Zoë\\out\\page.png', ['art/page.png', 'art/hero.png'], 'art/page.png'],
  ['/Users/zoe/out/page.png', ['art/out/page.png', 'art/page.png'], 'art/out/page.png'],
  ['examples/page.png', ['art/page.png'], 'art/page.png'],
  ['He\u0301ros 勇者.png', ['art/h\u00e9ros 勇者.png'], 'art/h\u00e9ros 勇者.png'],
  ['page.pvr', ['art/page.png', 'art/hero.png'], 'art/page.png'],
  ['images/page.png', ['art/images/page.webp', 'art/page.gif'], 'art/images/page.webp'],
  ['page.png?v=3', ['art/page.png'], 'art/page.png'],
  ['page', ['art/page.png'], 'art/page.png'],
  ['test.png', ['art/hero.png', 'art/other.png'], 'art/hero.png'],
  [undefined, ['art/Hero.dat'], 'art/hero.dat'],
  ['page.png', ['art/other.png', 'page.png'], undefined],
  ['nul\0.png', [], undefined],
])('%j among %j is %s', async (named, images, expected) => {
  expect(await find(folderWith(images), named)).toBe(expected);
});

test('a copied folder uses its own image, though the absolute path still exists', async () => {
  const folder = folderWith(['old/page.png', 'art/page.png', 'old/only.png']);
  expect(await find(folder, join(folder, 'old/page.png'))).toBe('art/page.png');
  expect(await find(folder, join(folder, 'old/only.png'))).toBe('old/only.png');
});

test('only content makes a file an image', async () => {
  const folder = folderWith(['art/page.bin'], { 'art/page.png': 'not an image', 'art/page.gif/inside': '' });
  expect(await find(folder, 'page.png')).toBe('art/page.bin');
});

test('a description is never stood in for by an image, or by the one that names it', async () => {
  const folder = folderWith(['art/pack-1.png'], { 'art/Pack-1.txt': '{"frames":{}}', 'art/hero.xml': '<a/>' });
  expect(await find(folder, 'pack-1.json', 'description')).toBe('art/pack-1.txt');
  expect(await find(folder, 'pack-2.json', 'description')).toBeUndefined();
});

test('equal candidates are refused', async () => {
  const folder = folderWith(['art/page.gif', 'art/page.webp']);
  await expect(find(folder, 'page.png')).rejects.toThrow(
    `hero.json could mean the image ${folder}/art/page.gif or ${folder}/art/page.webp; write the exact name`,
  );
});

test('a BMP is a page only if no other picture fits as well', async () => {
  const bmp = toBmp(BMP_KINDS['24 bits']);
  const folder = folderWith(['art/page.webp']);
  for (const name of ['page', 'lone']) writeFileSync(join(folder, `art/${name}.bmp`), bmp);
  const pageFor = (named) => findNamed(join(folder, 'art/hero.json'), named, 'image');
  expect(await pageFor('page.png')).toBe(join(folder, 'art/page.webp'));
  expect(await pageFor('lone.png')).toBe(join(folder, 'art/lone.bmp'));
});

test('two spellings are refused unless one is exact', async ({ skip }) => {
  const folder = folderWith(['art/Page.png', 'art/PAGE.png']);
  skip(readdirSync(join(folder, 'art')).length < 3, 'this disk ignores letter case');
  await expect(find(folder, 'page.png')).rejects.toThrow('could mean');
  expect(await findNamed(join(folder, 'art/hero.json'), 'Page.png', 'image')).toBe(join(folder, 'art/Page.png'));
});
