import { expect, test } from 'vitest';
import { detectFramesBackground } from '../../../shared/slice/detect/frames-background.ts';
import { BLUE, draw, RED } from '../../support/images.ts';

const [PINK, WHITE, SKY] = [
  [255, 25, 215, 255],
  [255, 255, 255, 255],
  [90, 160, 240, 255],
];
const frames = (color, patchesOf) => [0, 1, 2].map((n) => draw(32, 32, [0, 0, 32, 32, color], ...patchesOf(n)));
const figure = (n) => [[8 + n, 8, 12, 20, RED]];
const specks = (n) => [
  [3 + n, 4, 2, 1, WHITE],
  [24, 9 + n, 2, 1, WHITE],
  [12, 27 - n, 2, 1, WHITE],
];

test.each([
  ['a figure on white', frames(WHITE, figure), '#ffffff'],
  ['sparks on magenta', frames(PINK, specks), '#ff19d7'],
  [
    'a burst on magenta, from nothing to the whole frame',
    frames(PINK, (n) => [[16 - 8 * n, 16 - 8 * n, 16 * n, 16 * n, RED]]),
    '#ff19d7',
  ],
  [
    'a backdrop with ground under its sky',
    frames(SKY, (n) => [
      [0, 26, 32, 6, RED],
      [5 + n, 5, 8, 4, WHITE],
    ]),
    undefined,
  ],
  ['a tile of water', frames(BLUE, specks), undefined],
  ['a night sky', frames([0, 0, 0, 255], specks), undefined],
  ['frames on different colours', [...frames(WHITE, figure), ...frames(SKY, figure)], undefined],
  ['frames of which one has transparency', [...frames(PINK, figure), draw(32, 32, ...figure(0))], undefined],
])('the background of %s', (_, images, color) => {
  expect(detectFramesBackground(images)?.color).toBe(color);
});
