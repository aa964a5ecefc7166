import { expect, test } from 'vitest';
import { placeSprites } from '../../../renderer/features/sheet/layout/place-sprites.ts';
import { neighbourOf, spriteAt, spritesInMarquee } from '../../../renderer/features/sheet/picking.ts';
import { findById } from '../../../shared/project/queries.ts';
import { sheetProject } from '../../support/projects.ts';

// s1 s2 s3
// s4 s5
const { sprites } = sheetProject().sources[0];

test('a pixel belongs to one cell, and an empty cell has no sprite', () => {
  expect([7.9, 8, 16].map((x) => spriteAt(sprites, { x, y: 8 })?.id)).toEqual(['s4', 's5', undefined]);
});

test.each([
  [1, 1, 9, 9, 's1 s2 s4 s5'],
  [9, 1, 1, 9, 's2 s1 s5 s4'],
  [1, 9, 9, 1, 's4 s5 s1 s2'],
  [20, 4, 1, 4, 's3 s2 s1'],
  [0, 0, 8, 8, 's1'],
  [17, 9, 30, 30, ''],
])('a marquee from %d, %d to %d, %d picks "%s"', (x1, y1, x2, y2, picked) => {
  expect(
    spritesInMarquee(sprites, { x: x1, y: y1 }, { x: x2, y: y2 })
      .map(({ id }) => id)
      .join(' '),
  ).toBe(picked);
});

test.each([
  [undefined, 0, 1, 's1'],
  ['s3', 1, 0, 's4'],
  ['s1', -1, 0, 's1'],
  ['s3', 0, 1, 's5'],
  ['s5', 0, -1, 's2'],
  ['s5', 0, 1, 's5'],
])('from %s a step of %d, %d reaches %s', (from, dx, dy, to) => {
  expect(neighbourOf(sprites, findById(sprites, from), dx, dy)?.id).toBe(to);
});

test('sprites lie where their images are shown, and retired ones cannot be picked', () => {
  const [first, second, third] = sprites;
  const placed = placeSprites(
    [first, { ...second, retired: true }, { ...third, image: 1 }],
    [
      { x: 0, y: 0 },
      { x: 24, y: 16 },
    ],
  );
  expect(placed.map(({ id, x, y }) => [id, x, y])).toEqual([
    ['s1', 0, 0],
    ['s3', 40, 16],
  ]);
});
