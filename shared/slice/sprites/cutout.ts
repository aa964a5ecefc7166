/**
 * Cutouts, and how a sprite's pivot, boxes and points move to the cutout that replaces it when the slicing or the art
 * changes.
 */

import { isEqual } from '../../base/equality.ts';
import type { Point, Rect } from '../../base/geometry.ts';
import { roundCoordinate } from '../../project/edits/checks.ts';
import { pivotOf } from '../../project/queries.ts';
import type { Sprite } from '../../project/schema.ts';

/** A rectangle of an image and the fingerprints of its drawing. It becomes a sprite when it is given an id. */
export type Cutout = Omit<Sprite, 'id' | 'pivot' | 'autoPivot' | 'stated'> & {
  /** The id of the sprite that the artist moved or resized into this one. */
  succeeds?: string;
};

/** The offset to add to a position in a sprite to get the same position in its replacement. */
export type Shift = [number, number];

/** Where the visible pixels are in the image. */
export function inkRect({ x, y, ink }: Cutout): Rect {
  return { x: x + ink[0], y: y + ink[1], width: ink[2], height: ink[3] };
}

/** Equal rectangles have equal keys. */
export const rectKey = ({ x, y, width, height }: Rect) => `${x},${y},${width},${height}`;

/** Returns the shift that keeps pivots, boxes and points at the same pixels of the image. */
export function shiftInPlace(sprite: Rect, cutout: Rect): Shift {
  return [sprite.x - cutout.x, sprite.y - cutout.y];
}

export function shiftedPivot(sprite: Sprite, [dx, dy]: Shift): [number, number] {
  const [x, y] = pivotOf(sprite);
  return [dx ? roundCoordinate(x + dx) : x, dy ? roundCoordinate(y + dy) : y];
}

/** The sprite stores `pivot` only if it differs from the default for its size. `isAuto` says that an import chose it. */
export function spriteFrom(id: string, cutout: Cutout, pivot?: [number, number], isAuto = false): Sprite {
  const { image, x, y, width, height, retired, ink, hash, signature } = cutout;
  const isCustom = pivot && pivot.join() !== pivotOf({ width, height }).join();
  return {
    id,
    image,
    x,
    y,
    width,
    height,
    ...(isCustom && { pivot: [...pivot] }),
    ...(isAuto && { autoPivot: true }),
    ...(retired && { retired }),
    ink: [...ink],
    hash,
    signature,
  };
}

/** A pose, or what a file states. */
export interface Shapes {
  boxes: Rect[];
  points?: Point[];
}

export function shiftShapes({ boxes, points = [] }: Shapes, [dx, dy]: Shift = [0, 0]): void {
  if (!dx && !dy) return;
  for (const shape of [...boxes, ...points]) {
    shape.x = roundCoordinate(shape.x + dx);
    shape.y = roundCoordinate(shape.y + dy);
  }
}

/**
 * Skips the assignment if the value is equal, so that an edit that changes nothing leaves no undo step. An undefined
 * value deletes the key.
 */
export function assignIfChanged<Owner, Key extends keyof Owner>(owner: Owner, key: Key, value: Owner[Key]): void {
  if (isEqual(owner[key], value)) return;
  if (value === undefined) delete owner[key];
  else owner[key] = value;
}
