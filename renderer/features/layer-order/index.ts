/** The order of a dressed character's layers, and its overrides for a facing or a frame. */

import { defineFeature } from '../../core/feature.ts';
import { LAYER_ACTIONS } from './actions.ts';
import { useOrdering } from './ordering.ts';

export { LayerOrderRows } from './LayerOrderRows.tsx';
export { setToOrder } from './ordering.ts';

declare module '../../core/actions/action.ts' {
  interface KeyScopes {
    /** The inspector's list of layers. */
    layerRows: true;
  }
}

export const layerOrderFeature = defineFeature({
  actions: [{ heading: 'Layer order', modes: ['edit'], shownIn: ['inspector'], actions: LAYER_ACTIONS }],
  stores: [useOrdering],
  keys: { scopeOf: (target) => (target?.closest('.layer-list') ? 'layerRows' : undefined) },
});
