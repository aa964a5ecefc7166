/** Whether a skin's art is laid out as the art that it replaces. Its drawings may have other outlines. */

import { containsPoint, type Point } from '../../base/geometry.ts';
import { plural } from '../../base/wording.ts';
import { type Image, inkBounds, LAST_TRANSPARENT, pixelsOf } from '../../image/image.ts';
import { fileNameOf } from '../../project/queries.ts';
import type { Source, Sprite } from '../../project/schema.ts';

export interface SourceArt {
  source: Source;
  images: readonly Image[];
}

export interface Fit {
  /** The first place where it does not fit, as a sentence with the way out. */
  misfit?: string;
  /** How much of what either draws is drawn by both: 1 for a recolour, and 0 for another size. */
  overlap: number;
}

/** Where a frame shows a sprite, such as `frame 2 of "run"`. */
export type FrameOf = (sprite: Sprite) => string | undefined;

const fileOf = ({ source }: SourceArt, image = 0) => fileNameOf(source, image);
const isSheet = ({ source }: SourceArt) => source.slicing !== undefined;

function isDrawn({ data, width, height }: Image, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < width && y < height && data[4 * (y * width + x) + 3] > 0;
}

function sizeMisfit(base: SourceArt, skin: SourceArt): string | undefined {
  const [wanted, count] = [base.images.length, skin.images.length];
  if (count !== wanted) {
    return `${fileOf(skin)} has ${plural(count, 'image')}, but stands in for ${fileOf(base)}, which has ${wanted}; export the same frames.`;
  }
  const sizeOf = ({ images }: SourceArt, index: number) => `${images[index].width} × ${images[index].height}`;
  const odd = skin.images.findIndex((_, index) => sizeOf(skin, index) !== sizeOf(base, index));
  if (odd < 0) return undefined;
  const subject =
    odd > 0 && skin.source.sequence.length === 0 ? `Image ${odd + 1} of ${fileOf(skin)}` : fileOf(skin, odd);
  return `${subject} is ${sizeOf(skin, odd)}, but stands in for ${fileOf(base, odd)}, which is ${sizeOf(base, odd)}; export it at that size.`;
}

/** How many pixels of a cell each image draws, and how many both do. */
function countInk(base: Image, skin: Image, { x, y, width, height }: Sprite) {
  const [ours, theirs] = [pixelsOf(base), pixelsOf(skin)];
  let [inBase, inSkin, inBoth] = [0, 0, 0];
  for (let row = y; row < y + height; row++) {
    for (let at = row * base.width + x, end = at + width; at < end; at++) {
      if (ours[at] > LAST_TRANSPARENT) inBase++;
      if (theirs[at] <= LAST_TRANSPARENT) continue;
      inSkin++;
      if (ours[at] > LAST_TRANSPARENT) inBoth++;
    }
  }
  return { inBase, inSkin, inBoth };
}

/** Each pixel along a cell's edge, with the one beyond it. */
function* edgeOf({ x, y, width, height }: Sprite): Generator<[side: string, inside: Point, outside: Point]> {
  for (let at = x; at < x + width; at++) {
    yield ['top', { x: at, y }, { x: at, y: y - 1 }];
    yield ['bottom', { x: at, y: y + height - 1 }, { x: at, y: y + height }];
  }
  for (let at = y; at < y + height; at++) {
    yield ['left', { x, y: at }, { x: x - 1, y: at }];
    yield ['right', { x: x + width - 1, y: at }, { x: x + width, y: at }];
  }
}

/**
 * Where the skin draws across a cell's edge and the base does not. Neighbours may touch, as a tall hat does the feet
 * above it, so between two cells both pixels must be new.
 */
function crossingOf(base: Image, skin: Image, sprite: Sprite, cells: readonly Sprite[]) {
  const isInACell = (point: Point) => cells.some((cell) => containsPoint(cell, point));
  for (const [side, inside, outside] of edgeOf(sprite)) {
    const isNewBeyond = isDrawn(skin, outside.x, outside.y) && !isDrawn(base, outside.x, outside.y);
    if (!isNewBeyond || !isDrawn(skin, inside.x, inside.y)) continue;
    if (!isDrawn(base, inside.x, inside.y) || !isInACell(outside)) return { side, ...inside };
  }
  return undefined;
}

/** Where a drawing is in its cell, and a `shape` that is equal for the same visible pixels, whatever their colours. */
function outlineOf({ images }: SourceArt, cell: Sprite) {
  const image = images[cell.image];
  const ink = inkBounds(image, cell) ?? { ...cell, width: 0, height: 0 };
  let hash = 0;
  for (let y = ink.y; y < ink.y + ink.height; y++) {
    for (let x = ink.x; x < ink.x + ink.width; x++) hash = Math.imul(hash ^ (isDrawn(image, x, y) ? 1 : 2), 0x01000193);
  }
  return { x: ink.x - cell.x, y: ink.y - cell.y, shape: [ink.width, ink.height, hash].join() };
}

const placeOf = ({ source }: SourceArt, { x, y, image }: Sprite) =>
  source.slicing ? `the cell at ${x},${y}` : `image ${image + 1}`;

/** Cells in which the skin has the very outline that the base has somewhere else, each with that fault in words. */
function strays(base: SourceArt, skin: SourceArt, reshaped: Sprite[], cells: Sprite[]): [Sprite, string][] {
  if (reshaped.length === 0) return [];
  const homes = new Map(cells.map((cell) => [outlineOf(base, cell).shape, cell]));
  return reshaped.flatMap((sprite): [Sprite, string][] => {
    const [ours, theirs] = [outlineOf(base, sprite), outlineOf(skin, sprite)];
    const home = homes.get(theirs.shape);
    if (!home) return [];
    const fault =
      ours.shape === theirs.shape
        ? `has its drawing ${theirs.x - ours.x},${theirs.y - ours.y} px from where ${fileOf(base, sprite.image)} has it; line them up`
        : `has the drawing that ${fileOf(base)} has in ${placeOf(base, home)}; put both in one order`;
    return [[sprite, fault]];
  });
}

/** One such cell may be a drawing that the skin uses twice. */
const LEAST_STRAYS = 2;

/** Only `sprites`, those that frames show, have to fit. */
export function skinFitOf(base: SourceArt, skin: SourceArt, sprites: readonly Sprite[], frameOf?: FrameOf): Fit {
  const wrongSize = sizeMisfit(base, skin);
  if (wrongSize) return { misfit: wrongSize, overlap: 0 };

  const isInImage = ({ image, x, y, width, height }: Sprite) =>
    x + width <= base.images[image]?.width && y + height <= base.images[image].height;
  const cells = base.source.sprites.filter((sprite) => !sprite.retired && isInImage(sprite));
  const refusal = (sprite: Sprite, fault: string) => {
    const use = frameOf?.(sprite);
    return `${fileOf(skin, sprite.image)} does not fit: ${placeOf(base, sprite)}${use ? ` (${use})` : ''} ${fault}.`;
  };

  let misfit: string | undefined;
  let [common, either] = [0, 0];
  const reshaped: Sprite[] = [];
  for (const sprite of sprites.filter(isInImage)) {
    const [ours, theirs] = [base.images[sprite.image], skin.images[sprite.image]];
    const { inBase, inSkin, inBoth } = countInk(ours, theirs, sprite);
    common += inBoth;
    either += inBase + inSkin - inBoth;
    if (inSkin > 0 && inBase + inSkin > 2 * inBoth) reshaped.push(sprite);
    if (misfit) continue;
    const crossing = isSheet(base) && crossingOf(ours, theirs, sprite, cells);
    if (inSkin === 0 && inBase > 0) {
      misfit = refusal(sprite, `is empty, but drawn in ${fileOf(base, sprite.image)}; draw it there too`);
    } else if (crossing) {
      const wayOut = `keep it inside, or slice ${fileOf(base)} into larger cells`;
      misfit = refusal(sprite, `has art across its ${crossing.side} edge, at ${crossing.x},${crossing.y}; ${wayOut}`);
    }
  }

  const moved = misfit ? [] : strays(base, skin, reshaped, cells);
  if (moved.length >= LEAST_STRAYS) misfit = refusal(...moved[0]);
  return { misfit, overlap: either > 0 ? common / either : 0 };
}
