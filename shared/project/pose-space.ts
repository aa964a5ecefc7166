/**
 * Between a pose's two coordinate spaces: the untrimmed sprite's pixels, in which boxes and points are stored, and
 * pixels from the pivot, in which they are baked and shown.
 */
import { FLIP_X, FLIP_Y } from '../runtime/format.ts';
import type { Pose } from './schema.ts';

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
