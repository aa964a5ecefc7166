import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  borrowDuration,
  fitDurations,
  scaleDurations,
  setRate,
  snapDurations,
  snapToRate,
} from '../../../../shared/project/edits/retime.ts';
import type { Animation } from '../../../../shared/project/schema.ts';
import { totalTicks } from '../../../../shared/project/timing.ts';
import { animationOf } from '../../../support/frame-data.ts';

const ALL = ['f1', 'f2', 'f3'];

function durationsAfter(before: number[], change: (animation: Animation) => void): number[] {
  const animation = animationOf(...before);
  change(animation);
  return animation.frames.map((frame) => frame.duration);
}

test.each([
  [149, 10, 100],
  [150, 10, 200],
  [1, 10, 100],
  [90, 25, 80],
])('%d ms snaps at %d fps to %d ms', (ms, rate, snapped) => {
  expect(snapToRate(ms, rate)).toBe(snapped);
});

test('snapping changes only the chosen frames', () => {
  expect(durationsAfter([90, 90, 5], (it) => snapDurations(it, ['f1', 'f3'], 12))).toEqual([83.333, 90, 83.333]);
});

test('fitting keeps the rhythm', () => {
  expect(durationsAfter([100, 200, 100], (it) => fitDurations(it, ALL, 600))).toEqual([150, 300, 150]);
});

test('fitting leaves other frames alone', () => {
  expect(durationsAfter([100, 70, 300], (it) => fitDurations(it, ['f3', 'f1'], 200))).toEqual([50, 70, 150]);
});

test('fitting at a rate gives each frame whole frames, and at least one', () => {
  expect(durationsAfter([1, 500, 500], (it) => fitDurations(it, ALL, 620, 10))).toEqual([100, 200, 300]);
});

test('fitted frames add up to the total to the tick', () => {
  const durations = fc.array(fc.integer({ min: 1, max: 5000 }), { minLength: 1, maxLength: 30 });
  const property = fc.property(durations, fc.integer({ min: 1, max: 100_000 }), (before, total) => {
    const animation = animationOf(...before);
    fitDurations(
      animation,
      animation.frames.map(({ id }) => id),
      total,
    );
    expect(totalTicks(animation.frames)).toBe(total * 504);
  });
  fc.assert(property, { seed: 3, numRuns: 200 });
});

test.each([
  [0, undefined, 'That is too short for 3 frames.'],
  [-5, undefined, 'That is too short for 3 frames.'],
  [200, 10, 'That is too short for 3 frames when each is snapped to 10 fps.'],
  [9_000_000, undefined, 'has a cycle of over two hours'],
])('a total of %d ms at the rate %s is refused', (total, rate, message) => {
  expect(() => fitDurations(animationOf(100, 100, 100), ALL, total, rate)).toThrow(message);
});

test('scaling multiplies each duration', () => {
  expect(durationsAfter([100, 50, 30], (it) => scaleDurations(it, ALL, 1.5))).toEqual([150, 75, 45]);
});

test.each([0, -1, Number.NaN])('a factor of %d is refused', (factor) => {
  expect(() => scaleDurations(animationOf(100), ['f1'], factor)).toThrow('The factor must be more than 0.');
});

test.each([
  ['takes from the next frame', [100, 100, 100], 0, 130, [130, 70, 100]],
  ['gives to the next frame', [100, 100, 100], 1, 40, [100, 40, 160]],
  ['leaves the next frame its least', [100, 100, 100], 0, 900, [190, 10, 100]],
  ['does not lengthen a next frame that is under the least', [100, 4], 0, 900, [100, 4]],
  ['just retimes the last frame', [100, 100], 1, 250, [100, 250]],
])('borrowing %s', (_, before, index, ms, after) => {
  expect(durationsAfter(before, (it) => borrowDuration(it, index, ms, 10))).toEqual(after);
});

test('the rate may be fractional, and one outside 1 to 1000 is refused', () => {
  const project = { rate: 60 };
  setRate(project, 29.97);
  for (const rate of [0, 1001, Number.NaN]) expect(() => setRate(project, rate)).toThrow(/^The rate must be/);
  expect(project.rate).toBe(29.97);
});
