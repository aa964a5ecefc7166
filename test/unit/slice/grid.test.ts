import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Slicing } from '../../../shared/project/schema.ts';
import { cutGrid, layOutGrid } from '../../../shared/slice/cut/grid.ts';
import { draw, fiveSprites, noise, RED } from '../../support/images.ts';
import { byCount, bySize } from '../../support/projects.ts';

const columnsOf = (width: number, slicing: Slicing) =>
  layOutGrid({ width, height: 16 }, slicing).columns.map(({ start, length }) => [start, start + length]);

test('a part-filled grid leaves out its empty cell', () => {
  const { cells, leavesArtOut } = cutGrid(fiveSprites(), byCount(3, 2));
  expect(cells.map(({ x, y }) => `${x},${y}`)).toEqual(['0,0', '8,0', '16,0', '0,8', '8,8']);
  expect(leavesArtOut).toBe(false);
});

test('the last column needs no spacing after it', () => {
  expect(columnsOf(33, bySize(16, 16, { spacing: [1, 1] })).join(' ')).toBe('0,16 17,33');
});

test.each([byCount(5, 1), bySize(204.8, 16)])('five cells cover 1024 px with no creep, by $by', (slicing) => {
  expect(columnsOf(1024, slicing).join(' ')).toBe('0,205 205,410 410,614 614,819 819,1024');
});

test('the margin comes before the cells by size, and on both sides by count', () => {
  expect(columnsOf(22, bySize(10, 8, { margin: [2, 0] })).join(' ')).toBe('2,12 12,22');
  expect(columnsOf(22, byCount(2, 1, { margin: [2, 0], spacing: [2, 0] })).join(' ')).toBe('2,10 12,20');
});

test('any number of columns tiles any sheet, even where an edge falls on a half pixel', () => {
  const faulty = [];
  for (let width = 1; width <= 300; width++) {
    for (let count = 1; count <= Math.min(width, 32); count++) {
      const columns = columnsOf(width, byCount(count, 1));
      if (columns.some(([, end], at) => end !== (columns[at + 1]?.[0] ?? width))) faulty.push([width, count]);
    }
  }
  expect(faulty).toEqual([]);
});

test('cells of any size stay on the sheet, exactly their spacing apart', () => {
  const cells = fc.integer({ min: 10, max: 400 }).map((tenths) => tenths / 10);
  const property = fc.property(fc.integer({ min: 50, max: 900 }), cells, fc.nat(9), fc.nat(9), (width, cell, m, s) => {
    const columns = columnsOf(width, bySize(cell, 16, { margin: [m, 0], spacing: [s, 0] }));
    expect(columns[0][0]).toBe(m);
    expect(columns[columns.length - 1][1]).toBeLessThanOrEqual(width);
    expect(columns.slice(1).every(([start], at) => start - columns[at][1] === s)).toBe(true);
  });
  fc.assert(property, { seed: 4, numRuns: 500 });
});

test('art past the last column or row is reported', () => {
  expect(cutGrid(draw(10, 8, [0, 0, 9, 1, RED]), bySize(8, 8)).leavesArtOut).toBe(true);
  expect(cutGrid(draw(8, 10, [0, 0, 1, 9, RED]), bySize(8, 8)).leavesArtOut).toBe(true);
  const spaced = { ...bySize(8, 8), spacing: [2, 2] };
  expect([10, 11].map((side) => cutGrid(draw(side, 9, [0, 0, side, 9, RED]), spaced).leavesArtOut)).toEqual([
    false,
    true,
  ]);
  expect(cutGrid(draw(10, 10, [0, 0, 8, 8, RED]), bySize(8, 8)).leavesArtOut).toBe(false);
});

test.each([
  [bySize(32, 8), 'A grid of 32 × 8 cells does not fit the 24 × 16 sheet; use smaller cells.'],
  [bySize(8, 8, { margin: [20, 0] }), 'A grid of 8 × 8 cells with margin 20,0 does not fit'],
  [byCount(25, 1), 'A grid of 25 columns and 1 row does not fit the 24 × 16 sheet; use fewer columns or rows.'],
])('a grid that does not fit is refused (%#)', (slicing, message) => {
  expect(() => cutGrid(fiveSprites(), slicing)).toThrow(message);
});

test('a grid with no sprites, or too many, is refused', () => {
  expect(() => cutGrid(draw(8, 8), bySize(4, 4))).toThrow('Every cell of the grid is empty');
  expect(() => cutGrid(noise(256, 256), bySize(1, 1))).toThrow('makes 65536 sprites, and the limit is 65535');
  expect(() => layOutGrid({ width: 2000, height: 2000 }, bySize(1, 1))).toThrow('makes 4000000 cells');
});
