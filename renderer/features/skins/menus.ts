import { basename } from '../../../shared/base/path.ts';
import { removeSkinSheet } from '../../../shared/project/edits/skins.ts';
import type { MenuLayout } from '../../core/actions/menus.tsx';
import { currentSkin } from '../../core/document/editor.ts';
import { editSet } from '../../core/document/set-edits.ts';

export const NEW_SKIN_MENU: MenuLayout = ['skin.add', 'skin.recolor', 'skin.fromLayers'];

export const SKIN_MENU: MenuLayout = [
  ...NEW_SKIN_MENU,
  '-',
  'skin.browse',
  'skin.next',
  'skin.previous',
  '-',
  'skin.rename',
  'skin.relink',
  'skin.maps',
  'skin.remove',
];

/** For the shown skin, if it has several sheets: a separator, and the offer to remove each of them. */
export function skinSheetsMenu(): MenuLayout {
  const { id = '', sheets = [] } = currentSkin() ?? {};
  const removals = sheets.map(({ source, path }) => ({
    id: `skin-sheet:${source}`,
    label: `Take ${basename(path)} out of the skin`,
    run: () => editSet('remove skin’s sheet', (set) => removeSkinSheet(set, id, source)),
  }));
  return sheets.length > 1 ? ['-', ...removals] : [];
}
