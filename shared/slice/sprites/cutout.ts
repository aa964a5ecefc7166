/** Passing a sprite's work on to the cutout that succeeds it, whether the slicing changed or the art did. */

import { isEqual } from '../../base/equality.ts';
import type { Rect } from '../../base/geometry.ts';
import { roundCoordinate } from '../../project/edits/checks.ts';
import { pivotOf } from '../../project/queries.ts';
import type { Pose, Sprite } from '../../project/schema.ts';

/** A sprite to be: a rectangle of an image, and what is drawn there. */
export type Cutout = Omit<Sprite, 'id' | 'pivot'> & {
  /** The id of the sprite that the artist moved or resized into this one. */
  succeeds?: string;
};

/** What to add to a place in a sprite to reach the same place in its successor. */
export type Shift = [number, number];

/** Where the visible pixels are in the image. */
export function inkRect({ x, y, ink }: Cutout): Rect {
  return { x: x + ink[0], y: y + ink[1], width: ink[2], height: ink[3] };
}

export const rectKey = ({ x, y, width, height }: Rect) => `${x},${y},${width},${height}`;

/** The shift that leaves everything where it is in the image. */
export function shiftInPlace(sprite: Rect, cutout: Rect): Shift {
  return [sprite.x - cutout.x, sprite.y - cutout.y];
}

export function shiftedPivot(sprite: Sprite, [dx, dy]: Shift): [number, number] {
  const [x, y] = pivotOf(sprite);
  return [dx ? roundCoordinate(x + dx) : x, dy ? roundCoordinate(y + dy) : y];
}

/** A pivot that is the cutout's default is left out. */
export function spriteFrom(id: string, cutout: Cutout, pivot?: [number, number]): Sprite {
  const { image, x, y, width, height, retired, ink, hash, signature } = cutout;
  const isOwn = pivot && pivot.join() !== pivotOf({ width, height }).join();
  return {
    id,
    image,
    x,
    y,
    width,
    height,
    ...(isOwn && { pivot }),
    ...(retired && { retired }),
    ink: [...ink],
    hash,
    signature,
  };
}

export function shiftShapes(pose: Pose, [dx, dy]: Shift = [0, 0]): void {
  if (!dx && !dy) return;
  for (const shape of [...pose.boxes, ...pose.points]) {
    shape.x = roundCoordinate(shape.x + dx);
    shape.y = roundCoordinate(shape.y + dy);
  }
}

/** Leaves an equal value alone, so that an edit that changes nothing leaves no undo step. Undefined deletes. */
export function assignIfChanged<Owner, Key extends keyof Owner>(owner: Owner, key: Key, value: Owner[Key]): void {
  if (isEqual(owner[key], value)) return;
  if (value === undefined) delete owner[key];
  else owner[key] = value;
}
