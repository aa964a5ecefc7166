import { type Lane, lanesOf } from '../../shared/project/lanes.ts';
import type { Animation } from '../../shared/project/schema.ts';

export const LANE_HEIGHT = 22;

/** A row under the frames: the durations that easing gives, the markers, or one box or point. */
export type LaneRow = 'eased' | 'markers' | Lane;

export function laneRows(animation: Animation | undefined): LaneRow[] {
  if (!animation?.frames.length) return [];
  return [...(animation.easing === 'linear' ? [] : ['eased' as const]), 'markers', ...lanesOf(animation)];
}

const MARKER_INSET = 8;

/** A frame's markers share its card's width. Where one's diamond is, from the card's left, and how much room it has. */
export function markerSlot(cardWidth: number, count: number, index: number): { x: number; room: number } {
  const room = Math.min(110, (cardWidth - 2) / count);
  return { x: MARKER_INSET + index * room, room: index === count - 1 ? cardWidth - index * room : room };
}
