/** The current sheet: slicing it into sprites, and picking sprites for animations. */

import { useArt } from '../../core/art/art.ts';
import { useReviews } from '../../core/art/reviews.ts';
import { defineFeature } from '../../core/feature.ts';
import { SHEET_ACTIONS } from './actions.ts';
import { useKnownLayout } from './known-layout.ts';
import { useSheetLayout } from './layout/sheet-camera.ts';
import { SLICING_ACTIONS } from './slicing/actions.ts';
import { isCuttingByHand, useHandCutting } from './slicing/by-hand.ts';
import { slicingDraft, tieSlicingToItsSheet, useSlicing } from './slicing/slicing.ts';

export { homeSet, pickedOrAllSprites } from './actions.ts';
export { sheetCamera, sheetSprites } from './layout/sheet-camera.ts';
export { LAYER_READINGS } from './linking/layers.ts';
export { lostSourceOf } from './linking/locate.ts';
export { removeSheets } from './linking/remove.ts';
export { offerUnusedClips } from './linking/tags.ts';
export { SHEET_MENU } from './menus.ts';
export { SheetPanel } from './SheetPanel.tsx';
export { backOutOfSlicing } from './slicing/actions.ts';
export {
  hasHandWork,
  mayDropHandWork,
  slicingDraft,
  startSlicing,
  stepDraftHistory,
  useSlicing,
} from './slicing/slicing.ts';

declare module '../../core/actions/action.ts' {
  interface KeyScopes {
    /** The sheet, while it is being cut by hand. */
    cells: true;
  }
}

export const sheetFeature = defineFeature({
  actions: [
    { heading: 'Sheet', modes: ['edit'], shownIn: ['sheet'], actions: SHEET_ACTIONS },
    { heading: 'Slicing', modes: ['edit'], actions: SLICING_ACTIONS },
  ],
  stores: [useArt, useReviews, useSlicing, useHandCutting, useKnownLayout],
  start() {
    tieSlicingToItsSheet();
    useSlicing.subscribe(({ draft }) => useSheetLayout.setState({ showsFile: draft !== undefined }));
  },
  coveredPanels: () => (slicingDraft() ? ['stage', 'timeline'] : []),
  keys: { scopeOf: () => (isCuttingByHand() ? 'cells' : undefined) },
});
