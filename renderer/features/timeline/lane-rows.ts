import { type Lane, lanesOf } from '../../../shared/project/lanes.ts';
import type { Animation } from '../../../shared/project/schema.ts';

export const LANE_HEIGHT = 22;

/** A row under the frames: the durations that easing gives, the markers, or one box, point or window. */
export type LaneRow = 'eased' | 'markers' | Lane;

export function laneRows(animation: Animation | undefined): LaneRow[] {
  if (!animation?.frames.length) return [];
  return [...(animation.easing === 'linear' ? [] : ['eased' as const]), 'markers', ...lanesOf(animation)];
}
