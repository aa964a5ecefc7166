import { addSet, moveEntries, setInitialEntry } from '../../../shared/project/edits/sets.ts';
import { splitAnimation } from '../../../shared/project/edits/split.ts';
import { initialEntry } from '../../../shared/project/queries.ts';
import type { AnimationSet } from '../../../shared/project/schema.ts';
import { type Action, defineActions } from '../../core/actions/action.ts';
import {
  currentAnimation,
  currentEntry,
  currentSet,
  edit,
  editor,
  isEmptyProject,
} from '../../core/document/editor.ts';
import { editSet } from '../../core/document/set-edits.ts';
import { setView } from '../../core/view/view.ts';
import { selectedEntries } from './choose-next.ts';
import {
  animationRows,
  deleteSelectedAnimations,
  deleteSelectedParts,
  deleteSelectedSets,
  deleteSelectedSlots,
  duplicateSelectedAnimations,
  duplicateSelectedSets,
  moveSelectedSets,
  nounFor,
  removeFromSets,
  removeSelectedSheets,
  removeSelectedSkins,
  selectedSheets,
  setRows,
  skinRows,
  wardrobeRows,
} from './row-edits.ts';

const hasAnimation = () => currentAnimation() !== undefined;
const hasEntry = () => currentEntry() !== undefined;
const hasSet = () => currentSet() !== undefined;

const DELETE_KEYS = ['Delete', 'Backspace'];

function splitAtSelection(): void {
  const { animationId = '', frameIds } = editor().selection;
  edit('split into intro, loop and outro', (project) => ({
    animationId: splitAnimation(project, animationId, frameIds).loop,
  }));
}

type Way = 'Up' | 'Down';

/** The place to move `ids` to, so that they pass one more of `items`. */
function placePast(items: readonly { id: string }[], ids: string[], way: Way): number {
  const isMoving = ({ id }: { id: string }) => ids.includes(id);
  return way === 'Up' ? Math.max(0, items.findIndex(isMoving) - 1) : items.findLastIndex(isMoving) + 2;
}

const moveEntry = (way: Way): Action => ({
  label: `Move ${way.toLowerCase()} in the set`,
  keys: [`Alt+${way}`],
  repeats: true,
  enabled: hasEntry,
  run() {
    const ids = selectedEntries().map(({ id }) => id);
    editSet('reorder set', (set) => moveEntries(set, ids, placePast(set.entries, ids, way)));
  },
});

const moveSet = (way: Way): Action => ({
  label: `Move the set ${way.toLowerCase()}`,
  keys: [`Alt+${way}`],
  panels: ['setRows'],
  repeats: true,
  enabled: hasSet,
  run() {
    const ids = setRows().map(({ setId }) => setId);
    moveSelectedSets(placePast(editor().project.sets, ids, way));
  },
});

export const LIBRARY_ACTIONS = defineActions({
  'animation.rename': {
    label: 'Rename animation',
    keys: ['F2'],
    enabled: hasAnimation,
    run: () => setView({ renaming: 'animation' }),
  },
  'animation.duplicate': {
    label: 'Duplicate animation',
    liveLabel: () => `Duplicate ${nounFor('animation', editor().selection.animationIds)}`,
    keys: ['Mod+D'],
    panels: ['library', 'overview'],
    enabled: hasAnimation,
    run: duplicateSelectedAnimations,
  },
  'animation.delete': {
    label: 'Delete animation',
    liveLabel: () => `Delete ${nounFor('animation', editor().selection.animationIds)}`,
    keys: DELETE_KEYS,
    panels: ['library', 'overview'],
    enabled: hasAnimation,
    run: deleteSelectedAnimations,
  },
  'animation.split': {
    label: 'Split into intro, loop and outro',
    enabled: () => (currentAnimation()?.frames.length ?? 0) > 1,
    run: splitAtSelection,
  },
  'entry.initial': {
    label: 'Start the set on this animation',
    enabled: hasEntry,
    checked: () => hasEntry() && currentEntry() === initialEntry(currentSet() as AnimationSet),
    run: () => editSet('choose initial animation', (set) => setInitialEntry(set, editor().selection.entryId ?? '')),
  },
  'entry.remove': { label: 'Remove from this set', enabled: hasEntry, run: () => removeFromSets(animationRows()) },
  'entry.up': moveEntry('Up'),
  'entry.down': moveEntry('Down'),
  'set.new': {
    label: 'New set',
    enabled: () => !isEmptyProject(),
    run() {
      edit('new set', (project) => ({ setId: addSet(project, 'set') }));
      setView({ renaming: 'set' });
    },
  },
  'set.rename': {
    label: 'Rename set',
    keys: ['F2'],
    panels: ['setRows'],
    enabled: hasSet,
    run: () => setView({ renaming: 'set' }),
  },
  'set.duplicate': {
    label: 'Duplicate set',
    liveLabel: () => `Duplicate ${nounFor('set', setRows())}`,
    keys: ['Mod+D'],
    panels: ['setRows'],
    enabled: hasSet,
    run: duplicateSelectedSets,
  },
  'set.delete': {
    label: 'Delete set',
    liveLabel: () => `Delete ${nounFor('set', setRows())}`,
    keys: DELETE_KEYS,
    panels: ['setRows'],
    enabled: hasSet,
    run: deleteSelectedSets,
  },
  'set.up': moveSet('Up'),
  'set.down': moveSet('Down'),
  'library.removeSkins': {
    label: 'Remove the selected skins',
    liveLabel: () => `Remove the selected ${nounFor('skin', skinRows())}`,
    keys: DELETE_KEYS,
    panels: ['skinRows'],
    enabled: () => skinRows().length > 0,
    run: removeSelectedSkins,
  },
  'slot.delete': {
    label: 'Delete slot',
    liveLabel: () => `Delete ${nounFor('slot', wardrobeRows('slot'))}`,
    keys: DELETE_KEYS,
    panels: ['slotRows'],
    enabled: () => wardrobeRows('slot').length > 0,
    run: deleteSelectedSlots,
  },
  'part.delete': {
    label: 'Delete part',
    liveLabel: () => `Delete ${nounFor('part', wardrobeRows('part'))}`,
    keys: DELETE_KEYS,
    panels: ['partRows'],
    enabled: () => wardrobeRows('part').length > 0,
    run: deleteSelectedParts,
  },
  'library.removeSheets': {
    label: 'Remove the selected sheets',
    liveLabel: () => `Remove the selected ${nounFor('sheet', selectedSheets())}`,
    keys: DELETE_KEYS,
    panels: ['sheetRows'],
    enabled: () => selectedSheets().length > 0,
    run: removeSelectedSheets,
  },
});
