/**
 * Checks that a skin's art is laid out like the base art that it replaces. Only what cannot work is a misfit: another
 * size or number of images, or drawings that are out of step. Empty and cut cells are warnings, in `shared/check/`.
 */

import { liesWithin } from '../../base/geometry.ts';
import { basename, dirname } from '../../base/path.ts';
import { plural } from '../../base/wording.ts';
import { type Image, LAST_TRANSPARENT, pixelsOf } from '../../image/image.ts';
import { fileNameOf } from '../../project/queries.ts';
import { isGrid, type Source, type Sprite } from '../../project/schema.ts';
import type { SkinSheet } from '../../project/skins.ts';
import { describeCell, describeSize } from './fit-wording.ts';
import {
  drawingsToRemember,
  hashDrawings,
  isInStepByPose,
  type Move,
  movesByPose,
  movesSince,
  type SkinDrawings,
} from './skin-order.ts';
import { compareOutlines, strayCells } from './skin-outlines.ts';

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
  /** How many of the cells that the base draws it leaves empty. */
  emptyCells: number;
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

/** A skin's file is named with its folder if the base's has the same name. */
function skinFileOf(base: SourceArt, skin: SourceArt, image = 0): string {
  const file = fileOf(skin, image);
  return file === fileOf(base, image) ? `${basename(dirname(skin.source.path))}/${file}` : file;
}

function sizeMisfit(base: SourceArt, skin: SourceArt): string | undefined {
  const [wanted, count] = [base.images.length, skin.images.length];
  if (count !== wanted) {
    return `${skinFileOf(base, skin)} has ${plural(count, 'image')}, but stands in for ${fileOf(base)}, which has ${wanted}; export the same frames.`;
  }
  const sizeOf = ({ images }: SourceArt, index: number) => describeSize(images[index]);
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

function likenessOf(base: SourceArt, skin: SourceArt, sprites: readonly Sprite[]) {
  let [common, ours, theirs, emptyCells] = [0, 0, 0, 0];
  for (const sprite of sprites) {
    const { inBase, inSkin, inBoth } = countInk(base.images[sprite.image], skin.images[sprite.image], sprite);
    common += inBoth;
    ours += inBase;
    theirs += inSkin;
    if (inBase > 0 && inSkin === 0) emptyCells++;
  }
  return { overlap: common / (ours + theirs - common || 1), inkShare: theirs / (ours || 1), emptyCells };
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
  if (wrongSize) return { misfit: wrongSize, overlap: 0, inkShare: 0, emptyCells: 0, isOtherSize: true };

  const isInImage = (sprite: Sprite) =>
    sprite.image < base.images.length && liesWithin(sprite, base.images[sprite.image]);
  const cells = base.source.sprites.filter((sprite) => !sprite.retired && isInImage(sprite));
  const describeMisfit = (sprite: Sprite, fault: string) => {
    const use = describeUse?.(sprite);
    return `${skinFileOf(base, skin, sprite.image)} does not fit: ${describeCell(base, sprite)}${use ? ` (${use})` : ''} ${fault}.`;
  };

  const likeness = likenessOf(base, skin, sprites.filter(isInImage));
  const [seen, now] = [skin.drawings ?? {}, hashDrawings(skin.images, cells)];
  // Other layers of the base's own file cannot be out of step with it.
  if (skin.source.path === base.source.path) return { ...likeness, drawings: now };
  const inDoubt = (misfit: string): SkinFit => ({ ...likeness, misfit, isReordered: true, drawings: now });

  const shown = new Set(sprites.map(({ id }) => id));
  const describeMoves = (moves: Move[]) => {
    const move = moves.find(({ found }) => shown.has(found.id)) ?? moves.find(({ home }) => shown.has(home.id));
    if (!move || moves.length < LEAST_MISPLACED) return undefined;
    const home = `${describeCell(base, move.home)} of ${fileOf(base, move.home.image)}`;
    return describeMisfit(move.found, `has the drawing that goes with ${home}; put both in one order`);
  };
  const mayHaveStrays = isGrid(base.source.slicing) ? likeness.emptyCells > 0 : likeness.overlap < 1;
  const strays = mayHaveStrays ? strayCells(base.source, skin.images[0], cells) : [];
  const drawn = cells.filter(({ id }) => now[id]);

  const { moves, shift } =
    likeness.overlap < 1 ? compareOutlines(base.images, skin.images, cells, strays) : { moves: [] };
  if (shift) {
    const fault = `has its drawing ${shift.by.x},${shift.by.y} px from where ${fileOf(base, shift.cell.image)} has it`;
    return { ...likeness, misfit: describeMisfit(shift.cell, `${fault}; line them up`) };
  }
  const byLook = describeMoves(moves) ?? describeMoves(movesByPose(base.images, skin.images, drawn));
  if (byLook) return { ...likeness, misfit: byLook };
  const everywhere = { ...now, ...hashDrawings(skin.images, strays) };
  const byRecord = describeMoves(movesSince(seen, everywhere, [...cells, ...strays]));
  if (byRecord) return inDoubt(byRecord);

  // A sprite that the base has gained was never seen, and lies wherever the others leave room.
  const unknown = cells.filter(({ id }) => !skin.drawings || (id in seen && seen[id] !== now[id]));
  const hasLostOne = unknown.some(({ id, ink }) => shown.has(id) && ink[2] > 0 && !now[id]);
  const isUnproven = () =>
    unknown.length >= LEAST_MISPLACED &&
    ((strays.length > 0 && !isGrid(base.source.slicing)) || !isInStepByPose(base.images, skin.images, drawn));
  if (skin.unconfirmed && (hasLostOne || isUnproven())) {
    return inDoubt(
      `${fileOf(base)} has been rearranged, and nothing shows that ${skinFileOf(base, skin)} has too; put both in one order, and confirm it in the editor.`,
    );
  }
  return { ...likeness, drawings: drawingsToRemember(seen, now) };
}
