import { expect, test } from 'vitest';
import { feetOf } from '../../../shared/image/feet.ts';
import { draw, RED } from '../../support/images.ts';

const CELL = { x: 0, y: 0, width: 32, height: 32 };

test('feet are under the lowest pixel, midway between the legs', () => {
  expect(feetOf(draw(32, 32, [8, 4, 8, 16, RED], [6, 20, 2, 8, RED], [16, 20, 2, 7, RED]), CELL)).toEqual({
    x: 12,
    y: 28,
  });
});

test('a weapon held out does not pull them over', () => {
  expect(feetOf(draw(32, 32, [4, 4, 4, 24, RED], [8, 12, 24, 2, RED]), CELL)).toEqual({ x: 6, y: 28 });
});

test("they are measured from the cell's corner, and ignore its neighbours", () => {
  const sheet = draw(64, 96, [0, 0, 32, 96, RED], [32, 64, 32, 32, RED], [40, 50, 1, 1, RED]);
  expect(feetOf(sheet, { ...CELL, x: 32, y: 32 })).toEqual({ x: 8, y: 19 });
});

test('an empty cell has none', () => {
  expect(feetOf(draw(32, 32), CELL)).toBeNull();
});
