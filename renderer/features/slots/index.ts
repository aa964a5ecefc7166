/** Making and arranging a set's slots and parts, and choosing the outfit on show. */

import { useArt } from '../../core/art/art.ts';
import { defineFeature } from '../../core/feature.ts';
import { SLOT_ACTIONS } from './actions.ts';
import { HangDialog, RehangDialog } from './HangDialog.tsx';
import { LayersDialog } from './LayersDialog.tsx';
import { PlaceDialog } from './PlaceDialog.tsx';

export { ADD_PARTS_MENU, partMenu, partsMenu, slotMenu } from './menus.ts';
export { moveLayerTo } from './order.ts';
export { wear, wornIn } from './outfit.ts';
export { PartPicture } from './PartPicture.tsx';
export { PART_ROLE } from './role.ts';
export { Wardrobe } from './Wardrobe.tsx';

declare module '../../core/actions/action.ts' {
  /** The library, while its cursor is on such a row. */
  interface KeyScopes {
    slotRows: true;
    partRows: true;
  }
}

declare module '../../core/view/view.ts' {
  interface Dialogs {
    hang: true;
    rehang: true;
    placePart: true;
    partLayers: true;
  }
}

export const slotsFeature = defineFeature({
  actions: [{ heading: 'Parts', modes: ['edit'], actions: SLOT_ACTIONS }],
  stores: [useArt],
  dialogs: { hang: HangDialog, rehang: RehangDialog, placePart: PlaceDialog, partLayers: LayersDialog },
});
export { PartBanner } from './PartBanner.tsx';
