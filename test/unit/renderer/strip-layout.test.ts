import fc from 'fast-check';
import { expect, test } from 'vitest';
import { draggedLength, StripLayout, scaleToFit } from '../../../renderer/features/timeline/strip-layout.ts';

const layout = new StripLayout([200, 2, 100], 0.5);

test('cards are as wide as they are long, except that a very short one is widened', () => {
  expect(layout).toMatchObject({ edges: [0, 100, 130, 180], count: 3, width: 180 });
  expect([0, 1, 2].map((frame) => layout.isWidened(frame))).toEqual([false, true, false]);
});

test('an edge belongs to the frame after it, and beyond the ends lie the end frames', () => {
  expect([-9, 99, 100, 130, 999].map((x) => layout.frameAt(x))).toEqual([0, 0, 1, 2, 2]);
});

test('time crosses a widened card evenly', () => {
  expect([0, 100, 201, 302].map((ticks) => layout.xOfTime(ticks))).toEqual([0, 50, 115, 180]);
  expect([90, 115, 140].map((x) => layout.shareAt(1, x))).toEqual([0, 0.5, 1]);
});

test('an insertion goes to the nearest boundary, which is 0 on an empty strip', () => {
  expect([-9, 49, 51, 120, 999].map((x) => layout.boundaryNear(x))).toEqual([0, 0, 1, 2, 3]);
  expect(new StripLayout([], 1).boundaryNear(50)).toBe(0);
});

test("a dragged edge changes a frame at the strip's scale", () => {
  expect([draggedLength(100, 10, 2), draggedLength(100, -10, 2)]).toEqual([120, 80]);
});

test('a widened card grows gently from its own length until it fills the card', () => {
  expect([-22.5, 0, 11.25, 22.5, 30].map((pixels) => draggedLength(15, pixels, 2))).toEqual([3.75, 15, 30, 60, 75]);
});

test('fitted frames fill the room, widened ones included', () => {
  const property = fc.property(fc.array(fc.integer({ min: 1, max: 1e6 }), { minLength: 1, maxLength: 26 }), (ticks) => {
    expect(new StripLayout(ticks, scaleToFit(ticks, 1000)).width).toBeCloseTo(1000, 6);
  });
  fc.assert(property, { seed: 3, numRuns: 200 });
});

test('where frames cannot all fit, a typical one is 60 px wide', () => {
  expect(scaleToFit([1, 9000, ...Array(98).fill(120)], 1000)).toBe(0.5);
});
