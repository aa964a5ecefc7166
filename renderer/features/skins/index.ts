/** Repainted copies of a set's sheets: adding, checking and showing them. */

import { defineFeature } from '../../core/feature.ts';
import { SKIN_ACTIONS } from './actions.ts';
import { keepSkinsFitted } from './fitting.ts';

export { useSkinProblems } from './fitting.ts';
export { SKIN_MENU, skinSheetsMenu } from './menus.ts';
export { SKIN_ROLE } from './role.ts';
export { SkinBanner } from './SkinBanner.tsx';
export { SkinPortrait } from './SkinPortrait.tsx';
export { SkinSelect } from './SkinSelect.tsx';

declare module '../../core/actions/action.ts' {
  interface KeyScopes {
    /** A skin's row in the library. */
    skinRows: true;
  }
}

export const skinsFeature = defineFeature({
  actions: [{ heading: 'Skins', modes: ['edit'], actions: SKIN_ACTIONS }],
  start: keepSkinsFitted,
});
