/** The kinds of sheet whose grid is hard to see, and the pictures that have none. */
import { describe, expect, test } from 'vitest';
import { createImage, type Image, pixelsOf } from '../../../shared/image/image.ts';
import { proposeSlicings } from '../../../shared/slice/detect/detect.ts';
import type { SlicingHints } from '../../../shared/slice/detect/grid/hints.ts';
import { BLUE, draw, noise, type Patch, RED, type Rgba } from '../../support/images.ts';
import { bySize } from '../../support/projects.ts';

const SKIN: Rgba = [240, 200, 160, 255];
const GREY: Rgba = [120, 120, 120, 255];
const tint = (n: number): Rgba => [40 + ((n * 70) % 200), 40 + ((n * 110) % 200), 40 + ((n * 30) % 200), 255];
const first = (image: Image, hints?: SlicingHints) => proposeSlicings(image, hints)[0];

/** Draws `count` frames, `columns` to a row. `frame` gives its patches from its cell's corner. */
function frames(count: number, columns: number, [across, down]: number[], frame: (n: number) => Patch[]): Patch[] {
  return Array.from({ length: count }, (_, n) =>
    frame(n).map(([x, y, ...rest]): Patch => [x + (n % columns) * across, y + Math.floor(n / columns) * down, ...rest]),
  ).flat();
}

/** A figure as tall as a cell of 16. */
const walker = (n: number): Patch[] => [
  [7, 0, 3, 1, SKIN],
  [6, 1, 5, 4, SKIN],
  [6, 5, 5, 6, tint(n)],
  [6 - (n % 3), 11, 2, 5, BLUE],
  [9 + (n % 3), 11, 2, 5, BLUE],
];

const sparks = (radius: number, count: number, turn: number): Patch[] =>
  Array.from({ length: count }, (_, n) => {
    const angle = (2 * Math.PI * n) / count + turn;
    return [Math.round(23 + radius * Math.cos(angle)), Math.round(23 + radius * Math.sin(angle)), 2, 2, RED];
  });

/** A flash that shrinks and then scatters, in a cell of 48. */
const burst = (n: number): Patch[] =>
  n < 3 ? [[18 + n, 18 + n, 12 - 2 * n, 12 - 2 * n, SKIN]] : sparks(4 * n - 3, 11, n);

/** Repeats the outer pixels of each cell of 16 once. */
function extruded(sheet: Image): Image {
  const result = createImage((sheet.width / 16) * 18, (sheet.height / 16) * 18);
  const source = (at: number) => Math.floor(at / 18) * 16 + Math.min(15, Math.max(0, (at % 18) - 1));
  const [from, to] = [pixelsOf(sheet), pixelsOf(result)];
  for (let at = 0; at < to.length; at++) {
    to[at] = from[source(Math.floor(at / result.width)) * sheet.width + source(at % result.width)];
  }
  return result;
}

function enlarged(sheet: Image, scale: number): Image {
  const result = createImage(sheet.width * scale, sheet.height * scale);
  const [from, to] = [pixelsOf(sheet), pixelsOf(result)];
  for (let at = 0; at < to.length; at++) {
    to[at] = from[Math.floor(at / result.width / scale) * sheet.width + Math.floor((at % result.width) / scale)];
  }
  return result;
}

/** A guide box of 18, with the inside given. */
const box = (inside: Rgba = [0, 0, 0, 0]): Patch[] => [
  [0, 0, 18, 18, GREY],
  [1, 1, 16, 16, inside],
];
const boxedWalker = (n: number) => [...box(), ...walker(n).map(([x, y, ...rest]): Patch => [x + 1, y + 1, ...rest])];

describe('the first proposal', () => {
  const dying = frames(7, 7, [100, 100], (n) => [
    [44 - 3 * n, 36 + 3 * n, 12 + n, 28 - 3 * n, BLUE],
    [45 - 3 * n, 26 + 4 * n, 10, 10, SKIN],
  ]);
  const candles = frames(3, 3, [10, 20], (n) => [
    [3, 2 + 3 * n, 4, 10 - 3 * n, tint(n)],
    [2, 12, 6, 8, GREY],
    [0, 14, 10, 4, GREY],
  ]);
  const tiles = frames(12, 4, [16, 16], (n) => [
    [0, 0, 16, 16, tint(n)],
    [1 + (n % 5), 3 + (n % 3), 6, 5, tint(n + 3)],
  ]);
  const extrusion = bySize(16, 16, { margin: [1, 1], spacing: [2, 2] });

  test.each([
    ['a strip that runs down', draw(16, 64, ...frames(4, 1, [16, 16], walker)), bySize(16, 16)],
    ['a strip with blanks between its drawings', draw(80, 16, ...frames(3, 3, [32, 16], walker)), bySize(16, 16)],
    ['scattered particles', draw(336, 48, ...frames(7, 7, [48, 48], burst)), bySize(48, 48)],
    ['scattered particles that wrap', draw(144, 144, ...frames(7, 3, [48, 48], burst)), bySize(48, 48)],
    ['a few drawings that touch, on a larger canvas', draw(32, 32, ...candles), bySize(10, 20)],
    ['a figure that drifts', draw(700, 100, ...dying), bySize(100, 100)],
    ['odd cells on a larger canvas', draw(128, 64, ...frames(11, 6, [19, 23], walker)), bySize(19, 23)],
    ['extruded figures', extruded(draw(64, 32, ...frames(8, 4, [16, 16], walker))), extrusion],
    ['extruded tiles', extruded(draw(64, 48, ...tiles)), extrusion],
    [
      'spacing that follows the last column but not the last row',
      draw(136, 101, ...frames(48, 8, [17, 17], walker)),
      bySize(16, 16, { spacing: [1, 1] }),
    ],
    [
      'a guide box round each figure',
      draw(100, 40, ...frames(7, 5, [19, 19], boxedWalker)),
      bySize(16, 16, { margin: [1, 1], spacing: [3, 3] }),
    ],
  ])('for %s', (_, image, slicing) => {
    expect(first(image)).toEqual(slicing);
  });

  test('does not cut through dithered art', () => {
    const image = draw(
      184,
      30,
      ...frames(4, 4, [46, 30], (n) => [
        [4 + 3 * n, 10, 38 - 6 * n, 8, SKIN],
        [15, 2, 16, 28, BLUE],
      ]),
    );
    const pixels = pixelsOf(image);
    for (let at = 0; at < pixels.length; at++) if ((at + Math.floor(at / 184)) % 2) pixels[at] = 0;
    expect(first(image)).toEqual(bySize(46, 30));
  });

  test('does not take enlarged pixels for extrusion', () => {
    const doubled = frames(4, 4, [18, 18], (n) => [
      [6, 0, 6, 6, SKIN],
      [4, 6, 10, 12, tint(n)],
    ]);
    expect(first(draw(72, 18, ...doubled))).toEqual(bySize(18, 18));
  });

  test.each([
    ['empty boxes', box()],
    ['cards', box(RED)],
  ])('keeps the borders of %s', (_, patches) => {
    expect(first(draw(80, 20, ...frames(4, 4, [20, 20], () => patches)))).toEqual(bySize(20, 20));
  });

  test.each([2, 3, 5])('is the same for pixel art enlarged %i times', (scale) => {
    const spaced = draw(136, 101, ...frames(48, 8, [17, 17], walker));
    expect(first(enlarged(spaced, scale))).toEqual(bySize(16 * scale, 16 * scale, { spacing: [scale, scale] }));
    expect(first(enlarged(noise(24, 24), scale))).toEqual(bySize(24 * scale, 24 * scale));
  });

  test('follows drawn lines whose ends a caption covers', () => {
    const cells = frames(24, 8, [21, 21], (n) => [
      [1, 1, 20, 20, [0, 0, 0, 0]],
      [5, 4, 8 + (n % 4), 12, RED],
    ]);
    const image = draw(169, 64, [0, 0, 169, 64, GREY], ...cells, [148, 1, 20, 62, BLUE]);
    expect(first(image)).toEqual(bySize(20, 20, { margin: [1, 1], spacing: [1, 1] }));
  });

  test.each([
    ['a ring of sparks', draw(48, 48, ...sparks(17, 11, 1))],
    ['a figure and its shot', draw(48, 32, [8, 4, 12, 26, BLUE], [10, 0, 8, 4, SKIN], [34, 12, 9, 7, RED])],
    ['a figure above its shadow', draw(32, 48, [11, 4, 10, 22, BLUE], [8, 40, 16, 5, GREY])],
  ])('keeps %s whole', (_, image) => {
    expect(first(image)).toEqual(bySize(image.width, image.height));
  });

  test('for a packed sheet is islands', () => {
    const packed = [
      [30, 22, 27, 19, 25],
      [21, 29, 24, 31, 17],
    ].flatMap((widths, row) =>
      widths.map((width, n): Patch => {
        const x = widths.slice(0, n).reduce((sum, each) => sum + each + 1, 0);
        return [x, row * 32, width, 31 - n, tint(n + row)];
      }),
    );
    expect(first(draw(128, 64, ...packed))).toEqual({ by: 'islands', merge: 0 });
  });
});

describe('hints', () => {
  const pairs = draw(192, 16, ...frames(12, 12, [16, 16], walker));

  test.each([
    ['Run (32x16).png', bySize(32, 16)],
    ['spr_run_strip6.png', bySize(32, 16)],
    ['run_192x16.png', bySize(16, 16)],
    ['run_8x8.png', bySize(16, 16)],
    ['32x16/run.png', bySize(16, 16)],
  ])('the name %s', (fileName, slicing) => {
    expect(first(pairs, { fileName })).toEqual(slicing);
  });

  test('a size in the name is that of the enlarged cell', () => {
    expect(first(enlarged(pairs, 2), { fileName: 'Run (64x32).png' })).toEqual(bySize(64, 32));
  });

  test('a count in the name may wrap', () => {
    const image = draw(160, 32, ...frames(16, 10, [16, 16], walker));
    expect(first(image, { fileName: 'spr_dig_strip8.png' })).toEqual(bySize(32, 16));
    expect(first(image, { fileName: 'spr_dig_strip16.png' })).toEqual(bySize(16, 16));
  });

  test('a size in the name does not cut up a picture', () => {
    expect(first(noise(64, 64), { fileName: 'portrait_64x64.png' })).toEqual(bySize(64, 64));
  });

  test('siblings settle what the pixels leave open, and no more', () => {
    const unlike = draw(80, 30, [4, 4, 14, 26, BLUE], [46, 20, 30, 10, BLUE]);
    expect(first(unlike)).not.toEqual(bySize(40, 30));
    expect(first(unlike, { siblingCells: [{ width: 40, height: 44 }] })).toEqual(bySize(40, 30));
    expect(first(pairs, { siblingCells: [{ width: 48, height: 16 }] })).toEqual(bySize(16, 16));
  });
});
