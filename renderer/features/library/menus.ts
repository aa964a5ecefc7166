import { entryName } from '../../../shared/project/queries.ts';
import type { MenuLayout } from '../../core/actions/menus.tsx';
import { currentEntry, currentSet, editor } from '../../core/document/editor.ts';
import type { Submenu } from '../../ui/menu-entries.ts';
import { NEW_SKIN_MENU, skinSheetsMenu } from '../skins/index.ts';
import { ADD_PARTS_MENU, partMenu, slotMenu } from '../slots/index.ts';
import { atlasMenu } from './atlas-menu.ts';
import { chooseNext } from './choose-next.ts';
import { animationRows, animationsIn, putInSet } from './row-edits.ts';
import type { AnimationRow } from './tree/rows.ts';
import { selectedRows } from './tree/selected-rows.ts';

export const SET_MENU: MenuLayout = ['overview.toggle', 'set.new', 'set.rename', 'set.duplicate', 'set.delete'];

export const ADD_MENU: MenuLayout = [
  'file.import',
  'skin.add',
  'skin.recolor',
  '-',
  ...ADD_PARTS_MENU,
  '-',
  'set.new',
  'set.duplicate',
];

/** Two submenus of the sets that animations can go to. `rows` is read again when one is chosen. */
function setChoices(rows: () => AnimationRow[], [moveLabel, listLabel]: [string, string]): Submenu[] {
  const homes = new Set(rows().map(({ setId }) => setId));
  const sets = homes.size === 0 ? [] : editor().project.sets.filter(({ id }) => homes.size > 1 || !homes.has(id));
  const submenu = (label: string, how: 'move' | 'list') => ({
    label,
    entries: sets.map(({ id, name }) => ({
      id: `${how}:${id}`,
      label: name,
      run: () => putInSet(rows(), { setId: id }, how),
    })),
  });
  return [submenu(moveLabel, 'move'), submenu(listLabel, 'list')];
}

export const animationMenu = (): MenuLayout => [
  'animation.rename',
  'animation.duplicate',
  'animation.delete',
  'facing.combine',
  'box.everywhere',
  '-',
  'entry.initial',
  ...setChoices(animationRows, ['Move to', 'Also list in']),
  'entry.remove',
  'entry.up',
  'entry.down',
];

/** An animation's context menu, which starts with the choice of what plays after it. */
export function animationRowMenu(): MenuLayout {
  const [set, entry] = [currentSet(), currentEntry()];
  if (!set || !entry) return animationMenu();
  const choice = (label: string, nextId?: string) => ({
    id: `next:${nextId}`,
    label,
    checked: entry.next === nextId,
    run: () => chooseNext(nextId),
  });
  const others = set.entries.map((other) => choice(entryName(editor().project, other), other.id));
  return [{ label: 'Then play', entries: [choice('Nothing'), '-', ...others] }, '-', ...animationMenu()];
}

/** The context menu of the selected rows. */
export function rowMenu(): MenuLayout {
  const { cursor, rows } = selectedRows();
  const carrying = () =>
    setChoices(() => animationsIn(rows), ['Move the animations to', 'Also list the animations in']);
  switch (cursor?.kind) {
    case 'animation':
      return animationRowMenu();
    case 'set':
      return [
        'set.rename',
        'set.duplicate',
        'set.delete',
        '-',
        ...carrying(),
        'set.up',
        'set.down',
        '-',
        ...NEW_SKIN_MENU,
        ...ADD_PARTS_MENU,
        ...atlasMenu(),
      ];
    case 'skin':
      return [
        ...NEW_SKIN_MENU,
        'skin.browse',
        '-',
        'skin.rename',
        'skin.relink',
        'skin.maps',
        'library.removeSkins',
        ...skinSheetsMenu(),
        '-',
        ...atlasMenu(),
      ];
    case 'slot':
      return slotMenu();
    case 'part':
      return partMenu();
    case 'sheet':
      return [
        'sheet.slice',
        'sheet.key',
        'sheet.maps',
        'sheet.review',
        'sheet.relocate',
        'library.removeSheets',
        '-',
        ...carrying(),
      ];
    default:
      if (cursor?.holds === 'slot') return [...ADD_PARTS_MENU, '-', 'outfit.flatten'];
      return ADD_MENU;
  }
}
