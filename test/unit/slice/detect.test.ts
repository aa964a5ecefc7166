import jpeg from 'jpeg-js';
import { describe, expect, test } from 'vitest';
import { clearEverywhere } from '../../../shared/image/color-key.ts';
import { createImage } from '../../../shared/image/image.ts';
import { cutSheet } from '../../../shared/slice/cut/cut-sheet.ts';
import { detectBackground } from '../../../shared/slice/detect/background.ts';
import { detectSheet, proposeSlicings } from '../../../shared/slice/detect/detect.ts';
import { BLUE, draw, fiveSprites, noise, type Patch, pixelAt, RED, type Rgba } from '../../support/images.ts';
import { byCount, bySize } from '../../support/projects.ts';

const BLACK: Rgba = [0, 0, 0, 255];
const MAGENTA: Rgba = [255, 0, 255, 255];

function repeated(columns: number, rows: number, patches: (column: number, row: number) => Patch[]): Patch[] {
  return Array.from({ length: columns * rows }, (_, n) => patches(n % columns, Math.floor(n / columns))).flat();
}

const figure = (x: number, y: number): Patch[] => [
  [x + 3, y, 6, 6, [200, 160, 90, 255]],
  [x, y + 6, 12, 14, [30, 90, 60, 255]],
];
const figures = repeated(4, 2, (column, row) => figure(column * 32 + 10, row * 32 + 9));

describe('the background', () => {
  test('is an opaque colour round the art, exactly', () => {
    expect(detectBackground(draw(128, 64, [0, 0, 128, 64, MAGENTA], ...figures))).toEqual({
      color: '#ff00ff',
      tolerance: 0,
    });
  });

  test('removing it does not eat black', () => {
    expect(detectBackground(draw(16, 16, [1, 0, 15, 16, BLACK], [4, 4, 8, 8, RED]))).toBeUndefined();
    const onBlack = draw(32, 32, [0, 0, 32, 32, BLACK], [8, 8, 16, 16, [3, 3, 3, 255]], [9, 9, 14, 14, RED]);
    expect(pixelAt(clearEverywhere(onBlack, detectBackground(onBlack)), 8, 8)).toEqual([3, 3, 3, 255]);
  });

  test('a picture has none, nor has a single colour', () => {
    expect([noise(40, 40), draw(8, 8, [0, 0, 8, 8, MAGENTA])].map(detectBackground)).toEqual([undefined, undefined]);
  });

  test('takes in the noise of a JPEG', () => {
    const clean = draw(128, 64, [0, 0, 128, 64, [255, 255, 255, 255]], ...figures);
    const image = jpeg.decode(jpeg.encode(clean, 80).data, { useTArray: true });
    const { key, proposals } = detectSheet(image);
    expect(key?.tolerance).toBeGreaterThan(4);
    expect(proposals[0]).toEqual(bySize(32, 32));
    expect(cutSheet(clearEverywhere(image, key), { by: 'islands', merge: 1 }).cells).toHaveLength(8);
  });
});

describe('the first proposal', () => {
  const tiles = repeated(5, 3, (column, row) => [[column * 16, row * 16, 16, 16, [50 * column, 100 * row, 90, 255]]]);
  const spaced = repeated(2, 1, (column) => [[column * 17, 0, 16, 16, RED]]);
  const fifths = repeated(5, 1, (column) => [[Math.round(column * 204.8) + 20, 20, 165, 165, RED]]);
  const effects = repeated(5, 2, (column, row) => [
    ...figure(column * 64 + 6, row * 32 + 10),
    [column * 64 + 40 + 3 * column, row * 32 + 16, 5, 5, BLUE],
  ]);
  const ruled = repeated(4, 3, (column, row) => [
    [1 + column * 25, 1 + row * 25, 24, 24, [0, 0, 0, 0]],
    ...figure(7 + column * 25, 4 + row * 25),
  ]);

  test.each([
    ['a part-filled grid', fiveSprites(), bySize(8, 8)],
    ['tiles that touch', draw(80, 48, ...tiles), bySize(16, 16)],
    ['spacing with none after the last cell', draw(33, 16, ...spaced), bySize(16, 16, { spacing: [1, 1] })],
    ['cells that do not divide the sheet', draw(1024, 205, ...fifths), byCount(5, 1)],
    ['wide cells with detached effects', draw(320, 64, ...effects), bySize(64, 32)],
    ['an unused area', draw(150, 100, ...figures), bySize(32, 32)],
    [
      'drawn lines',
      draw(101, 76, [0, 0, 101, 76, BLACK], ...ruled),
      bySize(24, 24, { margin: [1, 1], spacing: [1, 1] }),
    ],
    ['a single drawing', draw(40, 30, ...figure(9, 4)), bySize(40, 30)],
    ['a picture', noise(64, 64), bySize(64, 64)],
    ['a blank image', createImage(5, 7), bySize(5, 7)],
    ['one pixel', draw(1, 1, [0, 0, 1, 1, RED]), bySize(1, 1)],
  ])('for %s', (_, image, slicing) => {
    expect(detectSheet(image).proposals[0]).toEqual(slicing);
  });

  test('for an uneven sheet is islands, with the sword tip on its body', () => {
    const rows = [
      [4, 31, 50, 83],
      [2, 21, 44, 62, 86, 105, 131, 150],
      [7, 40, 61, 95, 114, 142],
    ];
    const bodies = rows.flatMap((row, index) => row.flatMap((x) => figure(x, 3 + index * 29)));
    const image = draw(170, 90, [0, 0, 170, 90, MAGENTA], ...bodies, [22, 70, 3, 2, BLUE]);
    const { key, proposals } = detectSheet(image);
    expect(proposals[0]).toEqual({ by: 'islands', merge: 3 });
    const { cells } = cutSheet(clearEverywhere(image, key), proposals[0]);
    expect(cells.map(({ x }) => x)).toEqual(rows.flat());
    expect(cells[12].width).toBe(18);
  });

  test('follows a size in the name where the pixels allow it, and only there', () => {
    const image = draw(150, 100, ...figures);
    expect(proposeSlicings(image, { fileName: 'hero_32x34.png' })[0]).toEqual(bySize(32, 34));
    expect(proposeSlicings(image, { fileName: 'hero_16x16.png' })[0]).toEqual(bySize(32, 32));
  });
});

test('the runners-up are distinct, and include islands', () => {
  const proposals = proposeSlicings(draw(128, 64, ...figures));
  expect(proposals.length).toBeLessThanOrEqual(5);
  expect(proposals).toContainEqual({ by: 'islands', merge: 0 });
  expect(new Set(proposals.map((slicing) => JSON.stringify(slicing))).size).toBe(proposals.length);
});
