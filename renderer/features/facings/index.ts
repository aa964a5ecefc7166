/** Animations that look several ways: making, turning and mirroring them. */

import { useArt } from '../../core/art/art.ts';
import { defineFeature } from '../../core/feature.ts';
import { useSlicing } from '../sheet/index.ts';
import { FACING_ACTIONS } from './actions.ts';
import { CombineFacingsDialog, MapFacingsDialog } from './FacingDialogs.tsx';

export { Compass, FacingButton } from './Compass.tsx';
export { FacingMenu } from './FacingMenu.tsx';
export { FacingsRow } from './FacingsRow.tsx';
export { FACING_MENU } from './menus.ts';

declare module '../../core/view/view.ts' {
  interface Dialogs {
    mapFacings: true;
    combineFacings: true;
  }
}

export const facingsFeature = defineFeature({
  actions: [{ heading: 'Facings', modes: ['edit'], shownIn: ['stage', 'timeline'], actions: FACING_ACTIONS }],
  stores: [useArt, useSlicing],
  dialogs: { mapFacings: MapFacingsDialog, combineFacings: CombineFacingsDialog },
});
