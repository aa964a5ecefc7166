/** Art with the file names of two bought packs: townspeople of one layout, and a body with things to wear. */
import { draw, type Patch, tiled } from './images.ts';

const SKIN = [240, 200, 160, 255] as const;
const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);
const across = (facing: string) => ({ left: -1, right: 1 })[facing] ?? 0;

/** In a 16 px cell: a coat of this width, a head with a face or hair, a nose and a bag at the sides, and a foot that moves. */
const person = (facing: string, frame: number, coat, width = 8): Patch[] => [
  [8 - width / 2, 7, width, 6, coat],
  [5, 2, 6, 5, facing === 'up' ? [110, 60, 20, 255] : SKIN],
  [7 + 4 * across(facing), 4, 2, 2, [250, 120, 120, 255]],
  [6 - 4 * across(facing), 8, 4, 4, [90, 60, 200, 255]],
  [6, 13, 4, 2 + (frame % 2), [30, 30, 60, 255]],
];

/** A column for each facing. The coats of some fill their cells, and `4.png` has too few rows. */
export function townspeople() {
  const sheet = (n: number) =>
    tiled(
      upTo(n === 4 ? 2 : 7).map((frame) =>
        ['down', 'up', 'left', 'right'].map((facing) =>
          draw(16, 16, ...person(facing, frame, [0, 200 - 8 * n, 10 * n, 255], n % 2 ? 8 : 16)),
        ),
      ),
    );
  return Object.fromEntries([1, 2, 3, 4, 5, 9, 13, 20, 21, 22].map((n) => [`${n}.png`, sheet(n)]));
}

/** Four rows of a walk of six frames, then four of a slash of five. The longsword has only the slash, in cells of 48 px. */
export function wardrobe() {
  const facings = ['up', 'left', 'down', 'right'];
  const sheet = (paint: (facing: string, frame: number) => Patch[]) =>
    tiled(
      [6, 5].flatMap((frames) =>
        facings.map((facing) => upTo(6).map((frame) => draw(16, 16, ...(frame < frames ? paint(facing, frame) : [])))),
      ),
    );
  return {
    'body.png': sheet((facing, frame) => person(facing, frame, SKIN)),
    'trousers.png': sheet(() => [[5, 11, 6, 3, [0, 110, 110, 255]]]),
    'armour-plate.png': sheet(() => [[5, 8, 6, 4, [130, 130, 140, 255]]]),
    'hair-long.png': sheet(() => [[4, 1, 8, 4, [200, 0, 0, 255]]]),
    'hair-plain.png': sheet(() => [[5, 1, 6, 2, [230, 200, 0, 255]]]),
    'weapon-dagger.png': sheet((_, frame) => [[9, 6 + frame, 5, 1, [255, 255, 255, 255]]]),
    'weapon-spear.png': sheet((_, frame) => [[1, 6 + frame, 14, 1, [120, 70, 0, 255]]]),
    'weapon-longsword-oversize.png': tiled(
      facings.map((_, row) => upTo(5).map((frame) => draw(48, 48, [6 + row, 20 + frame, 34, 2, [0, 200, 255, 255]]))),
    ),
  };
}
