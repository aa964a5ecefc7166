/** Questions about a set's slots and parts. */
import type { Point, Rect } from '../base/geometry.ts';
import { findById } from './queries.ts';
import type { AnimationSet, Part, Slot, Source, Sprite } from './schema.ts';

export type PartSheet = Part['sheets'][number];

export const partsOf = ({ slots }: Pick<AnimationSet, 'slots'>): Part[] => slots.flatMap(({ parts }) => parts);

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

export interface PartCell {
  /** In the part's image of the sprite's number. Where it lies outside that image, the part draws nothing. */
  area: Rect;
  /** Of the cell's top left, from the sprite's. */
  shift: Point;
}

/** Where a part's sheet holds its drawing for one of the source's sprites. */
export function partCell(source: Source, { cells }: Pick<PartSheet, 'cells'>, sprite: Sprite): PartCell {
  if (!cells) {
    const { x, y, width, height } = sprite;
    return { area: { x, y, width, height }, shift: { x: 0, y: 0 } };
  }
  const { width, height, offset, anchor } = cells;
  const { margin = [0, 0], spacing = [0, 0] } = source.slicing && 'margin' in source.slicing ? source.slicing : {};
  const from = findById(source.sprites, anchor?.sprite) ?? { x: margin[0], y: margin[1] };
  const column = (anchor?.column ?? 0) + Math.round((sprite.x - from.x) / (sprite.width + spacing[0]));
  const row = (anchor?.row ?? 0) + Math.round((sprite.y - from.y) / (sprite.height + spacing[1]));
  return {
    area: { x: column * width, y: row * height, width, height },
    shift: {
      x: Math.floor((sprite.width - width) / 2) + offset[0],
      y: Math.floor((sprite.height - height) / 2) + offset[1],
    },
  };
}
