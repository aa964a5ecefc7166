import { expect, test, vi } from 'vitest';
import { extentOf, pictureScale } from '../../../renderer/ui/canvas/picture-scale.ts';

vi.stubGlobal('devicePixelRatio', 1);

test.each([
  ['a pixel apart are shown alike', [26, 27], [1, 1]],
  ['that are all small are enlarged', [12, 17], [3, 3]],
  ['do not shrink with a huge neighbour', [26, 208], [1, 0.25]],
])('drawings %s', (_, heights, scales) => {
  const sprites = heights.map((height) => ({ ink: [0, 0, 10, height] }));
  expect(sprites.map((sprite) => pictureScale(sprite, 52, extentOf(sprites)))).toEqual(scales);
});
