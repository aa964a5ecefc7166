import { expect, test } from 'vitest';
import { BLUE, draw, GREEN, type Patch, RED } from '../../support/images.ts';
import { bySize, sheetProject } from '../../support/projects.ts';
import { faultsOf } from './support.ts';

const outlined = (x: number, y: number, width: number, height: number): Patch[] => [
  [x, y, width, height, BLUE],
  [x + 1, y + 1, width - 2, height - 2, RED],
];

function cutsIn(...patches: Patch[]) {
  const image = draw(32, 32, ...patches);
  return faultsOf(sheetProject(image, bySize(16, 16)), image);
}

test('a sword that reaches into the next cell is one problem, of the frame that loses it', async () => {
  expect(await cutsIn([4, 3, 8, 10, RED], [12, 6, 7, 1, GREEN], [22, 3, 8, 10, RED])).toEqual([
    'Frame 1 of "row 1" goes on for 3 px past the right edge of its cell in hero.png',
  ]);
});

test('a figure whose outline is open at the edge has been sliced off', async () => {
  expect(await cutsIn(...outlined(0, 3, 10, 10), [0, 4, 1, 8, RED])).toEqual([
    'Frame 1 of "row 1" is sliced off at the left edge of its cell in hero.png',
  ]);
});

test.each([
  ['a whole figure against the edge', outlined(0, 0, 10, 10)],
  ['bare feet on the bottom edge', [...outlined(3, 6, 10, 10), [4, 15, 8, 1, RED]]],
  ['feet on the head of the figure below', [...outlined(3, 4, 10, 12), ...outlined(3, 16, 10, 12)]],
  ['tiles', [[0, 0, 32, 32, GREEN]]],
  [
    'a faint glow',
    [
      [4, 3, 8, 10, RED],
      [12, 6, 7, 3, [255, 255, 0, 30]],
    ],
  ],
])('%s is not cut', async (_, patches) => {
  expect(await cutsIn(...patches)).toEqual([]);
});

test('an edge that a packer has repeated in the gutter is not cut, but a sword there is', async () => {
  const cutsWith = (patch: Patch) => {
    const image = draw(18, 18, [4, 3, 8, 13, RED], patch);
    return faultsOf(sheetProject(image, { ...bySize(16, 16), spacing: [2, 2] }), image);
  };
  expect(await cutsWith([4, 16, 8, 1, RED])).toEqual([]);
  expect(await cutsWith([6, 16, 1, 2, GREEN])).toEqual([
    'Frame 1 of "row 1" goes on for 2 px past the bottom edge of its cell in hero.png',
  ]);
});
