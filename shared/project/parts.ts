/** Questions about a set's slots and parts. */
import type { Point, Rect } from '../base/geometry.ts';
import { findById } from './queries.ts';
import type { AnimationSet, Part, Skin, Slot, Source, Sprite } from './schema.ts';

export type PartSheet = Part['sheets'][number];

/** What a player wears in the slot until the game says otherwise. */
export function initialPart({ parts, initial }: Slot): Part | undefined {
  return initial === null ? undefined : (findById(parts, initial) ?? parts[0]);
}

/** What the editor shows in the slot. */
export function shownPart(slot: Slot): Part | undefined {
  return slot.shown === null ? undefined : (findById(slot.parts, slot.shown) ?? initialPart(slot));
}

/** Names a part's drawing for a sprite, wherever drawings are listed by sprite id. */
export const partSpriteId = (part: Pick<Part, 'id'>, spriteId: string) => JSON.stringify([part.id, spriteId]);

export type PartCells = NonNullable<PartSheet['cells']>;

export interface PartCell {
  /** Which of the part's images. Where it has no such image, or `area` lies outside it, the part draws nothing. */
  image: number;
  area: Rect;
  /** Of the cell's top left, from the sprite's. */
  shift: Point;
}

/** A sprite's column and row in its source's grid. The images of a source with frames make one row. */
export function gridPlace({ slicing, size }: Pick<Source, 'slicing' | 'size'>, sprite: Sprite): Point {
  if (!slicing || !('margin' in slicing)) return { x: sprite.image, y: 0 };
  const { margin, spacing } = slicing;
  const along = (axis: 0 | 1, start: number) => {
    const step =
      slicing.by === 'size'
        ? [slicing.width, slicing.height][axis] + spacing[axis]
        : (size[axis] - 2 * margin[axis] + spacing[axis]) / [slicing.columns, slicing.rows][axis];
    return Math.round((start - margin[axis]) / step);
  };
  return { x: along(0, sprite.x), y: along(1, sprite.y) };
}

/** The column and row of the part's cell for a sprite. Either is negative if the sprite comes before the part's cells. */
export function partPlace(source: Source, { anchor }: Pick<PartCells, 'anchor'>, sprite: Sprite): Point {
  const place = gridPlace(source, sprite);
  const anchored = findById(source.sprites, anchor?.sprite);
  if (!anchor || !anchored) return place;
  const from = gridPlace(source, anchored);
  return { x: anchor.column + place.x - from.x, y: anchor.row + place.y - from.y };
}

/** Where a part's sheet holds its drawing for one of the source's sprites. */
export function partCell(source: Source, { cells }: Pick<PartSheet, 'cells'>, sprite: Sprite): PartCell {
  if (!cells) {
    const { image, x, y, width, height } = sprite;
    return { image, area: { x, y, width, height }, shift: { x: 0, y: 0 } };
  }
  const { width, height, offset } = cells;
  const { x, y } = partPlace(source, cells, sprite);
  const shift = {
    x: Math.floor((sprite.width - width) / 2) + offset[0],
    y: Math.floor((sprite.height - height) / 2) + offset[1],
  };
  return source.slicing
    ? { image: 0, area: { x: x * width, y: y * height, width, height }, shift }
    : { image: x, area: { x: 0, y: 0, width, height }, shift };
}

export type Outfit = NonNullable<Skin['outfit']>;

export const initialOutfit = ({ slots }: Pick<AnimationSet, 'slots'>): Outfit =>
  slots.flatMap((slot) => {
    const part = initialPart(slot);
    return part ? { slot: slot.id, part: part.id } : [];
  });

/** A copy of the set with no parts but an outfit's. */
export function wearingOnly(set: AnimationSet, outfit: Outfit): AnimationSet {
  const worn = new Set(outfit.map(({ part }) => part));
  return { ...set, slots: set.slots.map((slot) => ({ ...slot, parts: slot.parts.filter(({ id }) => worn.has(id)) })) };
}
