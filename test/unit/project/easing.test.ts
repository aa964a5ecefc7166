import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyEasing, redistribute } from '../../../shared/project/easing.ts';
import { EASING_NAMES, type Easing } from '../../../shared/project/schema.ts';
import { frameEnds, snapToTick } from '../../../shared/project/timing.ts';
import { sheetProject } from '../../support/projects.ts';

const sum = (values: readonly number[]) => values.reduce((a, b) => a + b, 0);

test('linear easing changes nothing', () => {
  expect(applyEasing([1, 500, 7], 'linear')).toEqual([1, 500, 7]);
  expect(applyEasing([100, 200, 300], [0, 0, 1, 1])).toEqual([100, 200, 300]);
});

test('a curve moves each frame boundary to the time at which the curve reaches it', () => {
  // With x linear, these curves are y = x³ and y = x².
  expect(applyEasing([100, 700], [1 / 3, 0, 2 / 3, 0])).toEqual([400, 400]);
  expect(applyEasing([100, 300, 500], [1 / 3, 0, 2 / 3, 1 / 3])).toEqual([300, 300, 300]);
});

test('ease-in lingers on the first frames, and ease-out is its mirror image', () => {
  const slowStart = applyEasing([1000, 1000, 1000, 1000], 'ease-in');
  expect(slowStart).toEqual(slowStart.toSorted((a, b) => b - a));
  expect(slowStart[0]).toBeGreaterThan(1500);
  expect(applyEasing([1000, 1000, 1000, 1000], 'ease-out')).toEqual(slowStart.toReversed());
});

test('any easing keeps the total, and leaves every frame a whole tick or more', () => {
  const share = fc.double({ min: 0, max: 1, noNaN: true });
  const easings = fc.oneof(fc.constantFrom(...EASING_NAMES), fc.tuple(share, share, share, share));
  const lengths = fc.array(fc.oneof(fc.constant(1), fc.integer({ min: 1, max: 3e6 })), { maxLength: 30 });
  const property = fc.property(lengths, easings, (ticks, easing: Easing) => {
    const eased = applyEasing(ticks, easing);
    expect([eased.length, sum(eased)]).toEqual([ticks.length, sum(ticks)]);
    expect(eased.every((length) => Number.isInteger(length) && length >= 1)).toBe(true);
  });
  fc.assert(property, { seed: 2, numRuns: 300 });
});

test('rounding does not add up along a stretched animation', () => {
  expect(redistribute([1, 1, 1], 100)).toEqual([33, 34, 33]);
  expect(redistribute([1, 1000, 1], 3)).toEqual([1, 1, 1]);
});

test('frames of 83.333 ms are exactly a twelfth of a second', () => {
  const [animation] = sheetProject().animations;
  for (const frame of animation.frames) frame.duration = snapToTick(1000 / 12);
  expect(animation.frames[0].duration).toBe(83.333);
  expect(frameEnds(animation)).toEqual([42_000, 84_000, 126_000]);
});
