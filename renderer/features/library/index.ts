/** The list of the set's animations and the project's sheets. */

import { defineFeature } from '../../core/feature.ts';
import { LIBRARY_ACTIONS } from './actions.ts';

export { chooseNext, selectedEntries } from './choose-next.ts';
export { LibraryPanel } from './LibraryPanel.tsx';
export { ANIMATION_MENU, SET_MENU } from './menus.ts';
export { RowText } from './RowText.tsx';
export { selectByClick, selectRow } from './row-drag.ts';
export { rowMenu } from './row-menu.ts';
export { allRows, isCurrentRow, type LibraryRow, libraryRows, useLibraryFilter } from './rows.ts';
export { SetMenu } from './SetMenu.tsx';
export { fitThumbnail, THUMBNAIL_SIDE, Thumbnail } from './Thumbnail.tsx';

export const libraryFeature = defineFeature({
  actions: [{ heading: 'Animations', modes: ['edit'], actions: LIBRARY_ACTIONS }],
});
