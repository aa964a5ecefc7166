import { expect, test } from 'vitest';
import { mapColors, mappingsFor } from '../../../shared/import/palettes/map-colors.ts';
import { readPalette } from '../../../shared/import/palettes/read-palette.ts';
import { draw, toPng } from '../../support/images.ts';
import { PALETTE_FILES } from '../../support/palettes.ts';

test.each(Object.entries(PALETTE_FILES))('%s is read by its content', async (_, bytes) => {
  expect(await readPalette(bytes, 'any')).toEqual({ colors: ['#102030', '#ff8000', '#ffffff'] });
});

test('a colour’s name may be in any encoding', async () => {
  const bytes = Buffer.from('GIMP Palette\n1 2 3 Crème', 'latin1');
  expect((await readPalette(bytes, 'a.gpl')).colors).toEqual(['#010203']);
});

test.each([
  ['\0\0\0', 'a.pal is not a palette that Flipbake reads'],
  ['GIMP Palette\n\n1 2 300', 'Line 3 of a.pal is "1 2 300"; write a colour such as 255 128 0.'],
  ['102030\nred', 'Line 2 of a.pal is "red"; write a colour such as ff8000.'],
  ['JASC-PAL\n0100\n3\n1 2 3', 'a.pal promises 3 colours, and has 1; save it again.'],
  ['RIFF....PAL data', 'a.pal ends before its colours do; save it again.'],
  ['', 'a.pal has no colours'],
])('%j is refused', async (text, message) => {
  await expect(readPalette(Buffer.from(text), 'a.pal')).rejects.toThrow(message);
});

const OWN = ['#000000', '#00a000', '#005000', '#ffe0c0'];

function mapped(palette) {
  const [mapping] = mappingsFor(OWN, palette);
  return [mapping, ...mapColors(OWN, palette, mapping).map(({ from, to }) => `${from}>${to}`)];
}

test.each([
  [
    'a copy with one ramp changed',
    ['#000000', '#500000', '#e02020', '#ffe0c0'],
    ['lightness', '#00a000>#e02020', '#005000>#500000'],
  ],
  [
    'two shades',
    ['#ccccff', '#000040'],
    ['lightness', '#000000>#000040', '#00a000>#ccccff', '#005000>#000040', '#ffe0c0>#ccccff'],
  ],
  [
    'colours to spare',
    ['#000000', '#ff0000', '#10b010', '#104010', '#0000ff', '#ffffff'],
    ['nearest', '#00a000>#10b010', '#005000>#104010', '#ffe0c0>#ffffff'],
  ],
])('a palette of %s', (_, colors, expected) => {
  expect(mapped({ colors })).toEqual(expected);
});

test.each([
  ['rows', (line, place) => [2 * place, 2 * line]],
  ['rows, the new one first', (line, place) => [2 * place, 2 - 2 * line]],
  ['columns', (line, place) => [2 * line, 2 * place]],
])('an enlarged strip of two %s gives each colour its neighbour', async (name, placeOf) => {
  const lines = [
    [
      [0, 160, 0, 255],
      [0, 80, 0, 255],
      [0, 0, 0, 255],
    ],
    [
      [0, 0, 80, 255],
      [0, 0, 250, 255],
      [0, 0, 0, 255],
    ],
  ];
  const patches = lines.flatMap((colors, line) => colors.map((color, place) => [...placeOf(line, place), 2, 2, color]));
  const strip = name === 'columns' ? draw(4, 6, ...patches) : draw(6, 4, ...patches);
  expect(mapped(await readPalette(toPng(strip), 'a.png'))).toEqual(['pairs', '#00a000>#000050', '#005000>#0000fa']);
});
