/** Edits of boxes, points, windows and markers, which the stage, the timeline and the inspector share. */

import { editor } from '../../core/document/editor.ts';
import { defineFeature } from '../../core/feature.ts';
import { useTransport } from '../../core/playback/transport.ts';
import { view } from '../../core/view/view.ts';
import { LANE_ACTIONS } from './actions.ts';
import { MARKER_ACTIONS } from './marker-actions.ts';

export { switchLane } from './actions.ts';
export {
  editableShape,
  extendLane,
  furtherBox,
  giveName,
  newLane,
  onLane,
  placing,
  selectedPresence,
  takeLaneOff,
  titleOf,
  USUAL_NAMES,
} from './lane-edits.ts';
export { abandonNewMarker, addMarkerTo, nameMarker } from './marker-actions.ts';
export { ADD_LANE_MENU, LANE_CLIPBOARD_MENU, laneMenu, MARKER_CLIPBOARD_MENU, MARKER_MENU } from './menus.ts';

declare module '../../core/actions/action.ts' {
  interface KeyScopes {
    /** The timeline's lanes, with a box, point or window selected. */
    lanes: true;
    /** The timeline's lanes, with none selected. */
    markers: true;
    /** The timeline, the stage or the inspector, with a marker selected. */
    marker: true;
  }
}

export const lanesFeature = defineFeature({
  actions: [
    {
      heading: 'Boxes, points and markers',
      modes: ['edit'],
      shownIn: ['stage', 'timeline'],
      actions: { ...MARKER_ACTIONS, ...LANE_ACTIONS },
    },
  ],
  stores: [useTransport],
  keys: {
    scopeOf(target) {
      const showsMarkers = ['timeline', 'stage', 'inspector'].includes(view().activePanel);
      if (showsMarkers && editor().selection.marker !== undefined) return 'marker';
      if (!target?.closest('.lanes-row')) return undefined;
      return editor().selection.lane ? 'lanes' : 'markers';
    },
  },
});
