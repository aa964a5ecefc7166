/** The tree of the project's sets, with their animations, skins and sheets. */

import { defineFeature } from '../../core/feature.ts';
import { LIBRARY_ACTIONS } from './actions.ts';
import { followEditor } from './tree/follow-editor.ts';
import { useChoice } from './tree/selected-rows.ts';
import { useLibraryView } from './tree/shown-rows.ts';
import { libraryScope, TREE_ACTIONS } from './tree-actions.ts';

export { atlasChoices, selectedMembers } from './atlas-menu.ts';
export { chooseNext, selectedEntries } from './choose-next.ts';
export { LibraryPanel } from './LibraryPanel.tsx';
export { animationMenu, animationRowMenu, SET_MENU } from './menus.ts';
export { RowText } from './RowText.tsx';
export { SetMenu } from './SetMenu.tsx';
export { fitThumbnail, THUMBNAIL_SIDE, Thumbnail } from './Thumbnail.tsx';
export { type AnimationRow, ofKind } from './tree/rows.ts';
export {
  enteringSet,
  selectAll,
  selectByClick,
  selectedAnimations,
  selectRow,
  useChoice,
} from './tree/selected-rows.ts';
export { findAnimations, foundRows, useLibraryView } from './tree/shown-rows.ts';
export { LIBRARY_SCOPES } from './tree-actions.ts';

declare module '../../core/actions/action.ts' {
  /** The library, while its cursor is on such a row. On an animation's, the scope is the panel itself. */
  interface KeyScopes {
    setRows: true;
    sheetRows: true;
    groupRows: true;
  }
}

export const libraryFeature = defineFeature({
  actions: [
    { heading: 'Library', modes: ['edit'], actions: LIBRARY_ACTIONS },
    { heading: 'Library', modes: ['edit'], actions: TREE_ACTIONS },
  ],
  stores: [useChoice, useLibraryView],
  start: followEditor,
  keys: { scopeOf: libraryScope },
});
