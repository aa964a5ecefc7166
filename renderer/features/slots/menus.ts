import { movePart, slotNamed } from '../../../shared/project/edits/slots.ts';
import { uniqueName } from '../../../shared/project/names.ts';
import type { MenuLayout } from '../../core/actions/menus.tsx';
import { currentPart, currentSet, currentSlot } from '../../core/document/editor.ts';
import { editSet } from '../../core/document/set-edits.ts';
import { setView } from '../../core/view/view.ts';
import type { Submenu } from '../../ui/menu-entries.ts';

export const ADD_PARTS_MENU: MenuLayout = ['part.add', 'part.fromLayers', 'part.hang'];

const SLOT_ITEMS: MenuLayout = ['slot.rename', 'slot.startEmpty', 'slot.forward', 'slot.backward', 'slot.delete'];

/** The other slots that the chosen part can go to, and a new one. */
function slotChoices(): Submenu {
  const [part, slots = []] = [currentPart(), currentSet()?.slots];
  if (!part) return { label: 'Move to slot', entries: [] };
  const moveTo = (name: string) => editSet('move to slot', (set) => movePart(set, part.id, slotNamed(set, name).id));
  function moveToNew() {
    moveTo(
      uniqueName(
        part?.name ?? '',
        slots.map(({ name }) => name),
      ),
    );
    setView({ renaming: 'slot' });
  }
  const others = slots.filter((slot) => slot !== currentSlot()).reverse();
  return {
    label: 'Move to slot',
    entries: [
      ...others.map(({ id, name }) => ({ id: `slot:${id}`, label: name, run: () => moveTo(name) })),
      { id: 'new slot', label: 'A new slot', run: moveToNew },
    ],
  };
}

const partItems = (): MenuLayout => [
  'part.wear',
  'part.initial',
  '-',
  'part.rename',
  'part.relink',
  'part.place',
  'part.maps',
  slotChoices(),
  'part.delete',
];

export const partMenu = (): MenuLayout => [...partItems(), '-', 'outfit.flatten'];
export const slotMenu = (): MenuLayout => [...SLOT_ITEMS, '-', ...ADD_PARTS_MENU, '-', 'outfit.flatten'];

/** All of them, for the menu bar. */
export const partsMenu = (): MenuLayout => [
  ...ADD_PARTS_MENU,
  'outfit.flatten',
  '-',
  ...partItems(),
  '-',
  ...SLOT_ITEMS,
];
