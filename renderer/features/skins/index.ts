/** Other art for a whole set: adding, recolouring, checking and browsing skins. */

import { useArt } from '../../core/art/art.ts';
import { defineFeature } from '../../core/feature.ts';
import { SKIN_ACTIONS } from './actions.ts';
import { keepSkinsFitted } from './fitting.ts';
import { SkinBrowser } from './SkinBrowser.tsx';

export { useSkinProblems } from './fitting.ts';
export { NEW_SKIN_MENU, SKIN_MENU, skinSheetsMenu } from './menus.ts';
export { SKIN_ROLE } from './role.ts';
export { SkinBanner } from './SkinBanner.tsx';
export { SkinPortrait } from './SkinPortrait.tsx';
export { SkinRows } from './SkinRows.tsx';
export { SkinSelect } from './SkinSelect.tsx';

declare module '../../core/actions/action.ts' {
  interface KeyScopes {
    /** A skin's row in the library. */
    skinRows: true;
  }
}

declare module '../../core/view/view.ts' {
  interface Dialogs {
    skins: true;
  }
}

export const skinsFeature = defineFeature({
  actions: [{ heading: 'Skins', modes: ['edit'], actions: SKIN_ACTIONS }],
  stores: [useArt],
  dialogs: { skins: SkinBrowser },
  start: keepSkinsFitted,
});
