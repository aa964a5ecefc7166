/** Normal, emission and other maps of sheets, skins and parts: adding and checking them. */

import { defineFeature } from '../../core/feature.ts';
import { MAP_ACTIONS } from './actions.ts';
import { keepMapsFitted } from './fitting.ts';
import { MapsDialog } from './MapsDialog.tsx';

export { checkOf as mapCheckOf, useMapChecks } from './fitting.ts';
export { MapBanner } from './MapBanner.tsx';
export { MAP_ROLE } from './role.ts';

declare module '../../core/view/view.ts' {
  interface Dialogs {
    maps: true;
  }
}

export const mapsFeature = defineFeature({
  actions: [{ heading: 'Maps', modes: ['edit'], actions: MAP_ACTIONS }],
  dialogs: { maps: MapsDialog },
  start: keepMapsFitted,
});
