import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pivotOf } from '../../../shared/project/queries.ts';
import { bySize, sheetProject } from '../../support/projects.ts';
import { accept, compare, figures, sheetOf, successors, touchedUp } from './support.ts';

const COUNT = 12;
const ALL = [...Array(COUNT).keys()];
const layout = fc.record({
  first: fc.nat(10_000),
  order: fc.shuffledSubarray(ALL, { minLength: COUNT }),
  columns: fc.integer({ min: 2, max: 7 }),
  cell: fc.integer({ min: 32, max: 50 }),
  inset: fc.tuple(fc.integer({ min: 2, max: 8 }), fc.integer({ min: 2, max: 4 })),
});

test('any new layout of distinct drawings is matched exactly and certainly, with pivots on the same pixels', () => {
  const property = fc.property(layout, ({ first, order, columns, cell, inset }) => {
    const drawings = figures(COUNT, first);
    const project = sheetProject(sheetOf(drawings, 4), bySize(32, 32));
    const shuffled = order.map((n) => drawings[n]);
    const revision = compare(project, sheetOf(shuffled, columns, cell, inset));
    expect(successors(revision)).toEqual(ALL.map((n) => order.indexOf(n)));
    expect(revision.matches.every(({ certain }) => certain)).toBe(true);
    for (const sprite of accept(project, revision).sources[0].sprites) {
      const [x, y] = pivotOf(sprite);
      expect([x - sprite.ink[0], y - sprite.ink[1]]).toEqual([10, 28]);
    }
  });
  fc.assert(property, { seed: 4, numRuns: 40 });
});

const dots = fc.array(fc.tuple(fc.nat(21), fc.nat(25)), { minLength: COUNT, maxLength: COUNT });

test('with touch-ups, losses and strangers, no wrong match is certain', () => {
  const property = fc.property(layout, dots, fc.nat(3), ({ first, order, columns }, spots, replaced) => {
    const drawings = figures(COUNT + replaced, first);
    const project = sheetProject(sheetOf(drawings.slice(0, COUNT), 4), bySize(32, 32));
    const now = order.map((n) => (n < replaced ? COUNT + n : n));
    const touched = now.map((n, at) => touchedUp(drawings[n], ...spots[at]));
    const { matches, needsReview } = compare(project, sheetOf(touched, columns));
    if (!needsReview) return expect(now.every((n, at) => n === at || n >= COUNT)).toBe(true);
    for (const [n, { certain, cutout }] of matches.entries()) if (certain) expect(cutout).toBe(now.indexOf(n));
  });
  fc.assert(property, { seed: 4, numRuns: 60 });
});

test('touch-ups in place never need a review', () => {
  const property = fc.property(fc.nat(10_000), dots, (first, spots) => {
    const drawings = figures(COUNT, first);
    const touched = drawings.map((drawing, n) => touchedUp(drawing, ...spots[n]));
    const revision = compare(sheetProject(sheetOf(drawings, 4), bySize(32, 32)), sheetOf(touched, 4));
    expect([revision.needsReview, successors(revision)]).toEqual([false, ALL]);
  });
  fc.assert(property, { seed: 4, numRuns: 40 });
});
