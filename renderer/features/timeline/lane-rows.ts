import { effectIdsIn } from '../../../shared/project/effects.ts';
import { type Lane, lanesOf } from '../../../shared/project/lanes.ts';
import type { Animation } from '../../../shared/project/schema.ts';
import { sparring } from '../../core/playback/sparring.ts';

export const LANE_HEIGHT = 20;

/** A row under the frames: eased durations, markers, their effects, contact with the opponent, or one lane. */
export type LaneRow = 'eased' | 'markers' | 'effects' | 'contact' | Lane;

export function laneRows(animation: Animation | undefined): LaneRow[] {
  if (!animation?.frames.length) return [];
  return [
    ...(animation.easing === 'linear' ? [] : ['eased' as const]),
    'markers',
    ...(effectIdsIn([animation]).size > 0 ? ['effects' as const] : []),
    ...(sparring()?.strikes ? ['contact' as const] : []),
    ...lanesOf(animation),
  ];
}
