/** Turns cut rectangles into a source's sprites. */

import { isEqual } from '../../base/equality.ts';
import { overlapArea, type Rect } from '../../base/geometry.ts';
import { contentHash, signature } from '../../image/fingerprint.ts';
import { cropInk, type Image, inkBounds } from '../../image/image.ts';
import { copyOf } from '../../project/edits/lists.ts';
import { followPartCells } from '../../project/edits/part-sheets.ts';
import { forgetMissingSprites } from '../../project/edits/sources.ts';
import { newId } from '../../project/ids.ts';
import { getById, posesOf, usedSpriteIds } from '../../project/queries.ts';
import { isGrid, type Project, type Slicing, type Source, type Sprite } from '../../project/schema.ts';
import {
  assignIfChanged,
  type Cutout,
  inkRect,
  rectKey,
  type Shift,
  shiftedPivot,
  shiftInPlace,
  shiftShapes,
  spriteFrom,
} from './cutout.ts';
import { newSpriteMaker } from './new-sprites.ts';
import { overlapFinder } from './overlaps.ts';

/** `signatures` holds the signatures of known drawings by hash. Reusing them saves most of the work. */
export function describeCutout(image: Image, area: Rect, signatures?: ReadonlyMap<string, string>): Cutout {
  const ink = inkBounds(image, area) ?? { ...area, width: 0, height: 0 };
  const hash = contentHash(image, ink);
  return {
    image: 0,
    x: area.x,
    y: area.y,
    width: area.width,
    height: area.height,
    ink: [ink.x - area.x, ink.y - area.y, ink.width, ink.height],
    hash,
    signature: signatures?.get(hash) ?? signature(cropInk(image, ink)),
  };
}

/** For when layers have left the art in which a source's sprites were found. */
export function describeSpritesAnew({ sprites }: Pick<Source, 'sprites'>, images: readonly Image[]): void {
  for (const sprite of sprites) {
    const { ink, hash, signature } = describeCutout(images[sprite.image], sprite);
    Object.assign(sprite, { ink, hash, signature });
  }
}

export interface Sliced {
  size: [number, number];
  slicing: Slicing;
  cutouts: Cutout[];
  /** From `registerCharacter`, one for each cutout. They go to new sprites that have no neighbour to follow. */
  pivots?: readonly [number, number][];
}

/**
 * Replaces a source's sprites without breaking any frame. A sprite passes its id to the cutout whose `succeeds` names
 * it, or else to one with mostly the same ink or area. Its pivot, boxes and points stay on the drawing. A sprite that a
 * frame shows but no cutout replaces is kept, and marked as retired. Returns the number of those.
 */
export function applySlicing(project: Project, sourceId: string, { size, slicing, cutouts, pivots }: Sliced): number {
  const source = getById(project.sources, sourceId);
  const before = copyOf(source);
  const old = before.sprites;
  const used = usedSpriteIds(project);
  const isEdited = (sprite: Sprite) => used.has(sprite.id) || (sprite.pivot !== undefined && !sprite.autoPivot);
  const isSameSlicing = isEqual(slicing, source.slicing);
  // A corrected grid also corrects the pivots that were found in the wrong cells.
  const startsAnew = pivots !== undefined && isGrid(slicing) && !isSameSlicing && !isPlacedByArtist(project, old);
  const matches = matchOldSprites(old, cutouts, isEdited);
  const shifts = new Map<string | undefined, Shift>();
  const settled = cutouts.map((cutout, index) => {
    const sprite = matches.get(index);
    if (!sprite) return undefined;
    // If the cutout no longer covers the old drawing, the pivot keeps its position within the cell.
    const shift: Shift = overlapArea(inkRect(sprite), cutout) > 0 ? shiftInPlace(sprite, cutout) : [0, 0];
    shifts.set(sprite.id, shift);
    if (startsAnew) return undefined;
    const keepsPivot = isEdited(sprite) || (isSameSlicing && rectKey(sprite) === rectKey(cutout));
    return keepsPivot ? spriteFrom(sprite.id, cutout, shiftedPivot(sprite, shift), sprite.autoPivot) : undefined;
  });
  const newSprite = newSpriteMaker(settled, slicing, pivots);
  const sprites = cutouts.map(
    (cutout, index) => settled[index] ?? newSprite(matches.get(index)?.id ?? newId(), cutout, index),
  );
  const kept = old.filter(({ id }) => used.has(id) && !shifts.has(id)).map((sprite) => ({ ...sprite, retired: true }));

  for (const pose of project.animations.flatMap(posesOf)) shiftShapes(pose, shifts.get(pose.sprite));
  assignIfChanged(source, 'size', size);
  assignIfChanged(source, 'slicing', slicing);
  assignIfChanged(source, 'sprites', [...sprites, ...kept]);
  followPartCells(project, before, source);
  if (shifts.size + kept.length < old.length) forgetMissingSprites(project);
  return kept.length;
}

/** Whether the artist has set a pivot of these sprites, or has placed anything relative to one. */
function isPlacedByArtist({ animations }: Project, sprites: Sprite[]): boolean {
  const ids = new Set<string | undefined>(sprites.map(({ id }) => id));
  const poses = animations.flatMap(posesOf).filter(({ sprite }) => ids.has(sprite));
  return (
    sprites.some(({ autoPivot }) => !autoPivot) ||
    poses.some(({ offset, boxes, points }) => offset.some(Boolean) || boxes.length + points.length > 0)
  );
}

/**
 * Pairs cutouts, by index, with old sprites, one to one. A sprite that the cutout names comes first, then one that is
 * in use or has a pivot, then the closest fit.
 */
function matchOldSprites(old: Sprite[], cutouts: Cutout[], isEdited: (sprite: Sprite) => boolean): Map<number, Sprite> {
  const named = new Map(cutouts.map(({ succeeds }, index) => [succeeds, index]));
  const [byInk, byArea] = [overlapFinder(cutouts.map(inkRect)), overlapFinder(cutouts)];
  const candidates = old.flatMap((sprite) => {
    const chosen = named.get(sprite.id);
    if (chosen !== undefined) return [{ sprite, index: chosen, rank: 2, fit: 0 }];
    const inkShares = new Map(byInk(inkRect(sprite)).map(({ index, share }) => [index, share]));
    return byArea(sprite).flatMap(({ index, share }) => {
      const inkShare = inkShares.get(index) ?? 0;
      const isSameArea = share === 1 || (share > 0.5 && inkShare > 0);
      return inkShare > 0.5 || isSameArea
        ? { sprite, index, rank: Number(isEdited(sprite)), fit: 2 * inkShare + share }
        : [];
    });
  });
  const matches = new Map<number, Sprite>();
  const matched = new Set<Sprite>();
  for (const { sprite, index } of candidates.sort((a, b) => b.rank - a.rank || b.fit - a.fit)) {
    if (matches.has(index) || matched.has(sprite)) continue;
    matches.set(index, sprite);
    matched.add(sprite);
  }
  return matches;
}
