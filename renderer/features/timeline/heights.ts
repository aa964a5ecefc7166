/** The heights of the timeline's rows. */

import { soundsOf } from '../../../shared/project/sounds.ts';
import { currentAnimation, editor } from '../../core/document/editor.ts';
import { LANE_HEIGHT, laneRows } from './lane-rows.ts';

export const UPPER_STRIP_HEIGHT = 64;
export const LEAST_UPPER_STRIP_HEIGHT = 44;
export const LEAST_FRAMES_HEIGHT = 84;
export const SOUND_HEIGHT = 26;
/** The transport and the scroll bar. */
const BARS_HEIGHT = 54;

/** The least at which every lane of the current animation shows, with the upper strip left out. */
export function heightForLanes(): number {
  const animation = currentAnimation();
  const hasSound = animation && soundsOf(editor().project, [animation]).length > 0;
  return BARS_HEIGHT + LEAST_FRAMES_HEIGHT + (hasSound ? SOUND_HEIGHT : 0) + LANE_HEIGHT * laneRows(animation).length;
}
