/** Where the drawings of an import stand, from files on the disk to the project. */
import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import type { Image } from '../../../shared/image/image.ts';
import { pivotOf } from '../../../shared/project/queries.ts';
import { tempFolder } from '../../support/folders.ts';
import { BLUE, draw, GREEN, type Patch, RED, tiled, toPng } from '../../support/images.ts';
import { importFile } from '../../support/imported.ts';

/** A figure 6 wide and 14 high, with its top left at `x`, `y`. */
const figure = (x: number, y: number, shirt = RED): Patch[] => [
  [x + 1, y, 4, 4, [240, 200, 160, 255]],
  [x, y + 4, 6, 6, shirt],
  [x + 1, y + 10, 1, 4, BLUE],
  [x + 4, y + 10, 1, 4, BLUE],
];

/** The distinct places of the drawings' top left corners, from their pivots. */
async function cornersIn(files: Record<string, Image>) {
  const folder = tempFolder();
  for (const [name, image] of Object.entries(files)) writeFileSync(`${folder}/${name}`, toPng(image));
  const sprites = (await importFile(folder)).project.sources.flatMap((source) => source.sprites);
  return [
    ...new Set(
      sprites.map((sprite) =>
        pivotOf(sprite)
          .map((place, axis) => sprite.ink[axis] - place)
          .join(),
      ),
    ),
  ];
}

test('a figure that ends above the bottom of its cell has its pivot at the feet', async () => {
  const cells = [RED, GREEN, BLUE, RED, GREEN, BLUE].map((shirt) => draw(16, 16, ...figure(5, 1, shirt)));
  expect(await cornersIn({ 'walk.png': tiled([cells]) })).toEqual(['-3,-14']);
});

test('a figure does not jump between sequences on canvases of different sizes', async () => {
  const files = [RED, GREEN].flatMap((shirt, frame) => [
    [`Idle__00${frame}.png`, draw(16, 16, ...figure(5, 2, shirt))],
    [`Attack__00${frame}.png`, draw(40, 19, ...figure(5, 2, shirt), [11, 8, 29, 1, [255, 255, 255, 255]])],
  ]);
  expect(await cornersIn(Object.fromEntries(files))).toEqual(['-3,-14']);
});
