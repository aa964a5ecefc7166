/** How far frames carry the character: its path on the stage, pinning a foot, and its rows in the inspector. */

import { defineFeature } from '../../core/feature.ts';
import type { Pointer } from '../../ui/drag.ts';
import { MOTION_ACTIONS } from './actions.ts';
import { type Stage, shownPath } from './path.ts';
import { type Offer, pathOffer } from './path-handles.ts';
import { pinOffer, shownPins } from './pins.ts';

export { MOTION_MENU } from './actions.ts';
export { isMotionTool, isMoving } from './edits.ts';
export { MOTION_TOOLS, MotionRows } from './MotionRows.tsx';
export { paintMotion } from './paint-motion.ts';
export { shownPath, startOfNeighbour } from './path.ts';
export { usePins } from './pins.ts';

/** What a press on the stage would do with the Motion tool. */
export function motionOffer(stage: Stage, pointer: Pointer): Offer {
  const [path, feet] = [shownPath(stage), shownPins()];
  if (!path) return { begin: () => undefined };
  return feet ? pinOffer(stage, path, feet, pointer) : pathOffer(stage, path, pointer);
}

export const motionFeature = defineFeature({
  actions: [{ heading: 'Motion', modes: ['edit'], shownIn: ['stage', 'timeline'], actions: MOTION_ACTIONS }],
});
