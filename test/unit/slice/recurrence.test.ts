import { expect, test } from 'vitest';
import { recurrenceAlong } from '../../../shared/slice/detect/grid/recurrence.ts';
import { draw, type Patch, RED } from '../../support/images.ts';

const recurrenceOfPostsAt = (...places: number[]) =>
  recurrenceAlong(draw(82, 20, ...places.map((x): Patch => [x, 4, 6, 12, RED])), 'x', Math.max(...places) + 6);

test('edges recur at the true pitch, and not a pixel away', () => {
  const recurrence = recurrenceOfPostsAt(5, 25, 45, 65);
  expect(recurrence(20)).toBeGreaterThan(0.9);
  expect([19, 21].map(recurrence)).toEqual([0, 0]);
});

test('fractional cells are compared where they start once rounded', () => {
  const recurrence = recurrenceOfPostsAt(5, 26, 46, 67);
  expect(recurrence(20.5)).toBeGreaterThan(0.9);
  expect(recurrence(20)).toBeLessThan(0.5);
});
