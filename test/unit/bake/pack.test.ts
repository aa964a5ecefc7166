import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pack } from '../../../shared/bake/atlas/pack.ts';
import type { Size } from '../../../shared/base/geometry.ts';
import { totalArea } from '../../../shared/base/geometry.ts';

const squares = (count: number, side: number) => Array.from({ length: count }, () => ({ width: side, height: side }));

function faultsOf(sizes: Size[], limit: number, padding: number): string[] {
  const { pages, positions } = pack(sizes, { pageLimit: limit, padding });
  const boxes = sizes.map(({ width, height }, at) => {
    const spot = positions[at];
    return { ...spot, right: spot.x + width, bottom: spot.y + height };
  });
  const faults: string[] = [];
  pages.forEach(({ width, height }, page) => {
    const own = boxes.filter((box) => box.page === page);
    if (width > limit || height > limit) faults.push(`page ${page} is over the limit`);
    if (width !== Math.max(...own.map((box) => box.right)) || height !== Math.max(...own.map((box) => box.bottom))) {
      faults.push(`page ${page} is not the size of what it holds`);
    }
  });
  boxes.forEach((a, at) => {
    if (!pages[a.page] || a.x < 0 || a.y < 0) faults.push(`${at} is on no page`);
    for (const b of boxes.slice(0, at)) {
      const apart = Math.max(a.x - b.right, b.x - a.right, a.y - b.bottom, b.y - a.bottom);
      if (a.page === b.page && apart < padding) faults.push(`${at} is ${apart} px from another`);
    }
  });
  return faults;
}

test('rectangles keep their padding, on pages within the limit and no larger than needed', () => {
  const side = fc.oneof(fc.integer({ min: 1, max: 8 }), fc.integer({ min: 1, max: 32 }));
  const sizes = fc.array(fc.record({ width: side, height: side }), { maxLength: 80, size: 'max' });
  const property = fc.property(sizes, fc.integer({ min: 32, max: 200 }), fc.nat(5), (all, limit, padding) => {
    expect(faultsOf(all, limit, padding)).toEqual([]);
  });
  fc.assert(property, { seed: 6, numRuns: 300 });
});

test('padding is not needed at the edge of a page', () => {
  expect(pack(squares(1, 16), { pageLimit: 16, padding: 4 }).pages).toEqual([{ width: 16, height: 16 }]);
  expect(pack(squares(4, 8), { pageLimit: 17, padding: 1 }).pages).toEqual([{ width: 17, height: 17 }]);
});

test('there are as many pages as it takes, and the last shrinks', () => {
  const { pages } = pack(squares(1201, 8), { pageLimit: 16, padding: 0 });
  expect(pages).toHaveLength(301);
  expect(pages.slice(-2)).toEqual([
    { width: 16, height: 16 },
    { width: 8, height: 8 },
  ]);
});

test('a rectangle larger than the page is an error, not an endless loop', () => {
  expect(() => pack(squares(1, 17), { pageLimit: 16, padding: 0 })).toThrow(RangeError);
});

test('200 mixed sizes fill over 95% of their page', () => {
  const sizes = Array.from({ length: 200 }, (_, n) => ({
    width: 16 + ((n * 37) % 113),
    height: 16 + ((n * 53) % 109),
  }));
  expect(totalArea(sizes) / totalArea(pack(sizes, { pageLimit: 4096, padding: 0 }).pages)).toBeGreaterThan(0.95);
});

test.each([
  [squares(1, 5), 4096, 0, [[8, 8]]],
  [squares(8, 16), 4096, 0, [[64, 32]]],
  [squares(4, 15), 4096, 2, [[32, 32]]],
  [[{ width: 100, height: 3 }], 4096, 1, [[128, 4]]],
  [
    squares(5, 16),
    63,
    0,
    [
      [32, 32],
      [16, 16],
    ],
  ],
])('power-of-two pages are the smallest that the limit allows (%#)', (sizes, pageLimit, padding, expected) => {
  const { pages } = pack(sizes, { pageLimit, padding, powerOfTwo: true });
  expect(pages.map(({ width, height }) => [width, height])).toEqual(expected);
});
