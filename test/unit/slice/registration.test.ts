import { expect, test } from 'vitest';
import { wholeAxis } from '../../../shared/slice/detect/grid/axis-layouts.ts';
import { registrationAlong } from '../../../shared/slice/detect/grid/registration.ts';
import { draw, type Patch, RED } from '../../support/images.ts';

const postsAt = (...places: number[]) => draw(82, 20, ...places.map((x): Patch => [x, 4, 6, 12, RED]));

test('edges recur at the true pitch, and not a pixel away', () => {
  const registration = registrationAlong(postsAt(5, 25, 45, 65), 'x');
  expect([19, 20, 21].map((pitch) => registration(wholeAxis(pitch)))).toEqual([0, 1, 0]);
});

test('fractional cells are compared where they start once rounded', () => {
  const registration = registrationAlong(postsAt(5, 26, 46, 67), 'x');
  expect(registration(wholeAxis(20.5))).toBe(1);
  expect(registration(wholeAxis(20))).toBeLessThan(0.5);
});
