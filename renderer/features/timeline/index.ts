/** The frames of the current animation, their timing, and the lanes under them. */

import { useClipboard } from '../../core/document/clipboard.ts';
import { defineFeature } from '../../core/feature.ts';
import { FRAME_ACTIONS, STRIP_ACTIONS } from './actions.ts';
import { RetimeDialog } from './RetimeDialog.tsx';

export { fitCards, placeInCard } from './card-picture.ts';
export { heightForLanes, LEAST_UPPER_STRIP_HEIGHT, UPPER_STRIP_HEIGHT } from './heights.ts';
export { CLIPBOARD_MENU, ORDER_MENU, TIMING_MENU } from './menus.ts';
export { CARD_RADIUS, paintCaption } from './paint-frames.ts';
export { paintPlayhead } from './paint-ruler.ts';
export { scrubDrag } from './scrub.ts';
export { dropSprites, frameUnder, spriteLandingAt } from './sprite-drop.ts';
export { LEAD_IN, LEAD_OUT, strip } from './strip.ts';
export { StripLayout, scaleToFit } from './strip-layout.ts';
export { pointAt } from './strip-pointing.ts';
export { OverviewRow, TimelinePanel } from './TimelinePanel.tsx';
export { Transport } from './Transport.tsx';

declare module '../../core/view/view.ts' {
  interface Dialogs {
    retime: true;
  }
}

export const timelineFeature = defineFeature({
  actions: [
    { heading: 'Frames', modes: ['edit'], shownIn: ['stage', 'timeline'], actions: FRAME_ACTIONS },
    { heading: 'View', modes: ['edit'], shownIn: ['timeline'], actions: STRIP_ACTIONS },
  ],
  stores: [useClipboard],
  dialogs: { retime: RetimeDialog },
});
