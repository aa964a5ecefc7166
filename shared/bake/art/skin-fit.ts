/**
 * Checks that a skin's art is laid out like the base art that it replaces. Its drawings may have different outlines.
 */

import { containsPoint, liesWithin, type Point } from '../../base/geometry.ts';
import { basename, dirname } from '../../base/path.ts';
import { plural } from '../../base/wording.ts';
import { type Image, inkBounds, LAST_TRANSPARENT, pixelsOf } from '../../image/image.ts';
import { fileNameOf } from '../../project/queries.ts';
import type { Source, Sprite } from '../../project/schema.ts';
import type { SkinSheet } from '../../project/skins.ts';
import {
  drawingsToRemember,
  hashDrawings,
  isInStepByPose,
  type Move,
  movesByPose,
  movesSince,
  type SkinDrawings,
} from './skin-order.ts';

export interface SourceArt {
  source: Source;
  images: readonly Image[];
}

export interface SkinArt extends SourceArt, Pick<SkinSheet, 'drawings' | 'unconfirmed'> {}

export interface SkinFit {
  /** Describes the first place where the skin does not fit, and how to mend it. Undefined if the skin fits. */
  misfit?: string;
  /** The share of the visible pixels that both images have. It is 1 for a recolour, and 0 if their sizes differ. */
  overlap: number;
  /** Its visible pixels as a share of the base's. */
  inkShare: number;
  /** It has another size or number of images. */
  isOtherSize?: boolean;
  /** True if only its order is in doubt, and the artist may know better. */
  isReordered?: boolean;
  /** What to remember of it if it fits, or if the artist keeps its order. */
  drawings?: SkinDrawings;
}

/** Describes a frame that shows the sprite, such as `frame 2 of "run"`. */
type DescribeUse = (sprite: Sprite) => string | undefined;

const fileOf = ({ source }: SourceArt, image = 0) => fileNameOf(source, image);
const isSheet = ({ source }: SourceArt) => source.slicing !== undefined;

/** A skin's file is named with its folder if the base's has the same name. */
function skinFileOf(base: SourceArt, skin: SourceArt, image = 0): string {
  const file = fileOf(skin, image);
  return file === fileOf(base, image) ? `${basename(dirname(skin.source.path))}/${file}` : file;
}

function isDrawn({ data, width, height }: Image, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < width && y < height && data[4 * (y * width + x) + 3] > 0;
}

function sizeMisfit(base: SourceArt, skin: SourceArt): string | undefined {
  const [wanted, count] = [base.images.length, skin.images.length];
  if (count !== wanted) {
    return `${skinFileOf(base, skin)} has ${plural(count, 'image')}, but stands in for ${fileOf(base)}, which has ${wanted}; export the same frames.`;
  }
  const sizeOf = ({ images }: SourceArt, index: number) => `${images[index].width} × ${images[index].height}`;
  const odd = skin.images.findIndex((_, index) => sizeOf(skin, index) !== sizeOf(base, index));
  if (odd < 0) return undefined;
  const file = skinFileOf(base, skin, odd);
  const subject = odd > 0 && skin.source.sequence.length === 0 ? `Image ${odd + 1} of ${file}` : file;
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

/** Yields each pixel along a cell's edge, with its neighbour just outside the cell. */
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
 * Finds a place where the skin's drawing crosses the cell's edge and the base's does not. Drawings in neighbouring
 * cells may touch, as a tall hat touches the feet above it. So on an edge between two cells, the pixels on both sides
 * must be new.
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

/**
 * Returns a drawing's position in its cell, and a `shape` that is equal for equal silhouettes, whatever their colours.
 */
function silhouetteOf({ images }: SourceArt, cell: Sprite) {
  const image = images[cell.image];
  const ink = inkBounds(image, cell) ?? { ...cell, width: 0, height: 0 };
  let hash = 0;
  for (let y = ink.y; y < ink.y + ink.height; y++) {
    for (let x = ink.x; x < ink.x + ink.width; x++) hash = Math.imul(hash ^ (isDrawn(image, x, y) ? 1 : 2), 0x01000193);
  }
  return { x: ink.x - cell.x, y: ink.y - cell.y, shape: [ink.width, ink.height, hash].join() };
}

const describeCell = ({ source }: SourceArt, { x, y, image }: Sprite) =>
  source.slicing ? `the cell at ${x},${y}` : `image ${image + 1}`;

/**
 * Finds the cells in which the skin has exactly a silhouette that the base has at another position. Each comes with a
 * description of the fault.
 */
function findMisplaced(base: SourceArt, skin: SourceArt, reshaped: Sprite[], cells: Sprite[]): [Sprite, string][] {
  if (reshaped.length === 0) return [];
  const baseCellsByShape = new Map(cells.map((cell) => [silhouetteOf(base, cell).shape, cell]));
  return reshaped.flatMap((sprite): [Sprite, string][] => {
    const [ours, theirs] = [silhouetteOf(base, sprite), silhouetteOf(skin, sprite)];
    const baseCell = baseCellsByShape.get(theirs.shape);
    if (!baseCell) return [];
    const fault =
      ours.shape === theirs.shape
        ? `has its drawing ${theirs.x - ours.x},${theirs.y - ours.y} px from where ${fileOf(base, sprite.image)} has it; line them up`
        : `has the drawing that ${fileOf(base)} has in ${describeCell(base, baseCell)}; put both in one order`;
    return [[sprite, fault]];
  });
}

/** A single misplaced drawing is allowed, because the skin may simply use one drawing twice. */
const LEAST_MISPLACED = 2;

/** Only `sprites`, which are the ones that frames show, have to fit. */
export function skinFitOf(
  base: SourceArt,
  skin: SkinArt,
  sprites: readonly Sprite[],
  describeUse?: DescribeUse,
): SkinFit {
  const wrongSize = sizeMisfit(base, skin);
  if (wrongSize) return { misfit: wrongSize, overlap: 0, inkShare: 0, isOtherSize: true };

  const isInImage = (sprite: Sprite) =>
    sprite.image < base.images.length && liesWithin(sprite, base.images[sprite.image]);
  const cells = base.source.sprites.filter((sprite) => !sprite.retired && isInImage(sprite));
  const describeMisfit = (sprite: Sprite, fault: string) => {
    const use = describeUse?.(sprite);
    return `${skinFileOf(base, skin, sprite.image)} does not fit: ${describeCell(base, sprite)}${use ? ` (${use})` : ''} ${fault}.`;
  };

  let misfit: string | undefined;
  let [common, either, baseInk] = [0, 0, 0];
  const reshaped: Sprite[] = [];
  for (const sprite of sprites.filter(isInImage)) {
    const [ours, theirs] = [base.images[sprite.image], skin.images[sprite.image]];
    const { inBase, inSkin, inBoth } = countInk(ours, theirs, sprite);
    common += inBoth;
    baseInk += inBase;
    either += inBase + inSkin - inBoth;
    if (inSkin > 0 && inBase + inSkin > 2 * inBoth) reshaped.push(sprite);
    if (misfit) continue;
    const crossing = isSheet(base) && crossingOf(ours, theirs, sprite, cells);
    if (inSkin === 0 && inBase > 0) {
      misfit = describeMisfit(sprite, `is empty, but drawn in ${fileOf(base, sprite.image)}; draw it there too`);
    } else if (crossing) {
      const wayOut = `keep it inside, or slice ${fileOf(base)} into larger cells`;
      misfit = describeMisfit(
        sprite,
        `has art across its ${crossing.side} edge, at ${crossing.x},${crossing.y}; ${wayOut}`,
      );
    }
  }

  const likeness = { overlap: common / (either || 1), inkShare: (either + common - baseInk) / (baseInk || 1) };
  const misplaced = misfit ? [] : findMisplaced(base, skin, reshaped, cells);
  if (misplaced.length >= LEAST_MISPLACED) misfit = describeMisfit(...misplaced[0]);
  if (misfit) return { misfit, ...likeness };

  const shown = new Set(sprites.map(({ id }) => id));
  const describeMoves = (moves: Move[]) => {
    const move = moves.find(({ found }) => shown.has(found.id));
    if (!move || moves.length < LEAST_MISPLACED) return undefined;
    const home = `${describeCell(base, move.home)} of ${fileOf(base, move.home.image)}`;
    return describeMisfit(move.found, `has the drawing that goes with ${home}; put both in one order`);
  };
  const [seen, now] = [skin.drawings ?? {}, hashDrawings(skin.images, cells)];
  const drawn = cells.filter(({ id }) => now[id]);
  misfit = describeMoves(movesByPose(base.images, skin.images, drawn));
  if (misfit) return { misfit, ...likeness };
  misfit = describeMoves(movesSince(seen, now, cells));
  if (misfit) return { misfit, ...likeness, isReordered: true, drawings: now };

  // A sprite that the base has gained was never seen, and lies wherever the others leave room.
  const unknown = drawn.filter(({ id }) => !skin.drawings || (id in seen && seen[id] !== now[id]));
  if (skin.unconfirmed && unknown.length >= LEAST_MISPLACED && !isInStepByPose(base.images, skin.images, drawn)) {
    misfit = `${fileOf(base)} has been rearranged, and nothing shows that ${skinFileOf(base, skin)} has too; put both in one order, and confirm it in the editor.`;
    return { misfit, ...likeness, isReordered: true, drawings: now };
  }
  return { ...likeness, drawings: drawingsToRemember(seen, now) };
}
