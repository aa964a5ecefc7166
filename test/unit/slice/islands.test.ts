import { describe, expect, test } from 'vitest';
import { createImage, type Image, pixelsOf } from '../../../shared/image/image.ts';
import { findComponents } from '../../../shared/slice/cut/components.ts';
import { cutSheet } from '../../../shared/slice/cut/cut-sheet.ts';
import { inkRunsOf } from '../../../shared/slice/cut/ink-runs.ts';
import { islandAt } from '../../../shared/slice/cut/islands.ts';
import { Dice } from '../../support/generated-sheets-art.ts';
import { BLUE, draw, RED } from '../../support/images.ts';

const islands = (image: Image, merge: number) =>
  cutSheet(image, { by: 'islands', merge }).cells.map(({ x, y, width, height }) => [x, y, width, height]);

/** Two brackets whose boxes overlap, with 7 empty pixels between their ink. */
const brackets = draw(30, 30, [0, 0, 20, 2, RED], [0, 0, 2, 20, RED], [9, 27, 20, 2, BLUE], [27, 9, 2, 20, BLUE]);

describe('islands', () => {
  test('pixels that meet at a corner are one', () => {
    expect(islands(draw(8, 8, [0, 0, 2, 2, RED], [2, 2, 2, 2, RED]), 0)).toEqual([[0, 0, 4, 4]]);
  });

  test.each([
    ['beside', 7, 0],
    ['below', 0, 7],
    ['diagonally off', 7, 7],
  ])('a component 3 pixels %s another joins it at 3 and not at 2', (_, x, y) => {
    const image = draw(12, 12, [0, 0, 4, 4, RED], [x, y, 2, 2, RED]);
    expect([islands(image, 2).length, islands(image, 3).length]).toEqual([2, 1]);
  });

  test('distance is between ink, not boxes', () => {
    expect([islands(brackets, 6).length, islands(brackets, 7).length]).toEqual([2, 1]);
  });

  test("a small component inside a larger one's box joins it", () => {
    const image = draw(20, 20, [0, 0, 20, 2, RED], [0, 0, 2, 20, RED], [12, 12, 3, 3, BLUE]);
    expect(islands(image, 0)).toEqual([[0, 0, 20, 20]]);
    expect(islandAt(image, { x: 13, y: 13 }, 0)).toEqual({ x: 0, y: 0, width: 20, height: 20 });
  });

  test('come in reading order though a row is not level', () => {
    const image = draw(30, 30, [20, 0, 4, 10, RED], [0, 3, 4, 7, RED], [10, 1, 4, 9, RED], [5, 15, 4, 9, RED]);
    expect(islands(image, 0).map(([x]) => x)).toEqual([0, 10, 20, 5]);
  });

  test('a blank sheet, or one of too many specks, is refused', () => {
    expect(() => islands(createImage(4, 4), 0)).toThrow('nothing visible');
    const specks = createImage(520, 520);
    for (let y = 0; y < 520; y += 2) for (let x = 0; x < 520; x += 2) pixelsOf(specks)[y * 520 + x] = 0xff000000;
    expect(() => islands(specks, 0)).toThrow('67600 islands');
  });

  test.each([0, 1, 2, 5])('components at distance %i agree with comparing every pair of pixels', (merge) => {
    const dice = new Dice(merge);
    const dots = Array.from({ length: 600 / (merge + 1) ** 2 + 10 }, () => [dice.whole(0, 39), dice.whole(0, 39)]);
    let groups: number[][][] = [];
    for (const [x, y] of dots) {
      const near = groups.filter((group) =>
        group.some(([a, b]) => Math.max(Math.abs(a - x), Math.abs(b - y)) <= merge + 1),
      );
      groups = [...groups.filter((group) => !near.includes(group)), [[x, y], ...near.flat()]];
    }
    const { components } = findComponents(
      inkRunsOf(draw(40, 40, ...dots.map(([x, y]) => [x, y, 1, 1, RED] as const))),
      merge,
    );
    expect(components.map(({ ink }) => ink).sort()).toEqual(
      groups.map((group) => new Set(group.map(String)).size).sort(),
    );
  });
});

describe('clicking', () => {
  test('boxes the drawing whose ink is there, even inside the box of another', () => {
    expect(islandAt(brackets, { x: 27.5, y: 10.5 }, 0)).toEqual({ x: 9, y: 9, width: 20, height: 20 });
  });

  test('a hollow in a drawing boxes the drawing', () => {
    expect(islandAt(brackets, { x: 5, y: 5 }, 0)).toEqual({ x: 0, y: 0, width: 20, height: 20 });
  });

  test('on nothing, or off the sheet, boxes nothing', () => {
    expect([islandAt(brackets, { x: 25, y: 2 }, 0), islandAt(brackets, { x: -1, y: 99 }, 0)]).toEqual([null, null]);
  });
});
