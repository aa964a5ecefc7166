/** Repainted copies of a set's sheets: adding, checking and showing them. */

import { defineFeature } from '../../core/feature.ts';
import { SKIN_ACTIONS } from './actions.ts';
import { keepSkinsFitted } from './fitting.ts';

export { SKIN_MENU } from './menus.ts';
export { SkinOffer } from './offer-skins.ts';
export { SkinBanner } from './SkinBanner.tsx';
export { SkinBar } from './SkinBar.tsx';
export { SkinSelect } from './SkinSelect.tsx';

export const skinsFeature = defineFeature({
  actions: [{ heading: 'Skins', modes: ['edit'], actions: SKIN_ACTIONS }],
  start: keepSkinsFitted,
});
