/**
 * Converts between a pose's two coordinate spaces. Boxes and points are stored in the untrimmed sprite's pixels, but
 * baked and shown in pixels from the pivot.
 */
import { FLIP_X, FLIP_Y } from '../runtime/blob/format.ts';
import { flipAngle } from '../runtime/blob/pose.ts';
import type { AttachPoint, Box, Pose } from './schema.ts';

type Pair = readonly [number, number];
interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

export function flipsOf(pose: Pick<Pose, 'flipX' | 'flipY'>): number {
  return (pose.flipX ? FLIP_X : 0) | (pose.flipY ? FLIP_Y : 0);
}

/** A pose mirrors about the pivot first, then moves by its offset. A point is an area of size 0. */
export function toPivotSpace({ x, y, width, height }: Area, pose: Pose, pivot: Pair): Area {
  return {
    x: (pose.flipX ? pivot[0] - x - width : x - pivot[0]) + pose.offset[0],
    y: (pose.flipY ? pivot[1] - y - height : y - pivot[1]) + pose.offset[1],
    width,
    height,
  };
}

export function toSpriteSpace({ x, y, width, height }: Area, pose: Pose, pivot: Pair): Area {
  const [left, top] = [x - pose.offset[0], y - pose.offset[1]];
  return {
    x: pose.flipX ? pivot[0] - left - width : left + pivot[0],
    y: pose.flipY ? pivot[1] - top - height : top + pivot[1],
    width,
    height,
  };
}

/** How far a pose carries the character, as a game gets it. */
export function motionOf({ motion = [0, 0], flipX, flipY }: Pose): [x: number, y: number] {
  return [flipX ? 0 - motion[0] : motion[0], flipY ? 0 - motion[1] : motion[1]];
}

/** A box or a point as a game gets it, from the pivot. A point has no size, and a box no angle. */
export interface Geometry extends Area {
  angle: number;
}

/** Mirrors about the pivot, by the bits `FLIP_X` and `FLIP_Y`. */
export function mirrored({ x, y, width, height, angle }: Geometry, flips: number): Geometry {
  return {
    x: flips & FLIP_X ? -x - width : x,
    y: flips & FLIP_Y ? -y - height : y,
    width,
    height,
    angle: flipAngle(angle, flips),
  };
}

export function geometryOf(shape: Box | AttachPoint, pose: Pose, pivot: Pair): Geometry {
  const isBox = 'width' in shape;
  const { x, y, width, height } = toPivotSpace(
    isBox ? shape : { x: shape.x, y: shape.y, width: 0, height: 0 },
    pose,
    pivot,
  );
  return { x, y, width, height, angle: isBox ? 0 : flipAngle(shape.angle, flipsOf(pose)) };
}
