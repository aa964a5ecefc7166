/** Edits of boxes, points and markers, which the stage, the timeline and the inspector share. */

import { editor } from '../../core/document/editor.ts';
import { defineFeature } from '../../core/feature.ts';
import { useTransport } from '../../core/playback/transport.ts';
import { LANE_ACTIONS } from './actions.ts';

export { abandonNewMarker, addMarkerTo, extendLane, switchLane } from './actions.ts';
export { editableLane, newLane, placing } from './lane-edits.ts';
export { LANE_MENU } from './menus.ts';

declare module '../../core/actions/action.ts' {
  interface KeyScopes {
    /** The timeline's lanes, with a box or point selected. */
    lanes: true;
    /** The timeline's lanes, with none selected. */
    markers: true;
  }
}

export const lanesFeature = defineFeature({
  actions: [
    { heading: 'Boxes, points and markers', modes: ['edit'], shownIn: ['stage', 'timeline'], actions: LANE_ACTIONS },
  ],
  stores: [useTransport],
  keys: {
    scopeOf(target) {
      if (!target.closest('.lanes-row')) return undefined;
      return editor().selection.lane ? 'lanes' : 'markers';
    },
  },
});
