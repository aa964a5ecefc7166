import { deleteAnimation, duplicateAnimation } from '../../../shared/project/edits/animations.ts';
import {
  addEntries,
  addSet,
  deleteSet,
  moveEntries,
  removeEntries,
  setInitialEntry,
} from '../../../shared/project/edits/sets.ts';
import { splitAnimation } from '../../../shared/project/edits/split.ts';
import { initialEntry, setsUsing } from '../../../shared/project/queries.ts';
import type { AnimationSet } from '../../../shared/project/schema.ts';
import { type Action, defineActions } from '../../core/actions/action.ts';
import { currentAnimation, currentEntry, currentSet, edit, editor, select } from '../../core/document/editor.ts';
import { editSet } from '../../core/document/set-edits.ts';
import { setView } from '../../core/view/view.ts';
import { ask } from '../../ui/questions.ts';
import { isCurrentRow, libraryRows } from './rows.ts';

const hasAnimation = () => currentAnimation() !== undefined;
const hasEntry = () => currentEntry() !== undefined;
const hasSet = () => currentSet() !== undefined;
const selectedIds = () => editor().selection.animationIds;
const selectedNoun = () => (selectedIds().length > 1 ? 'animations' : 'animation');

/** Deleting can be undone, so this asks first only if other sets would lose the animation too. */
async function deleteSelected(): Promise<void> {
  const deletedIds = selectedIds();
  const otherSets = new Set(
    deletedIds.flatMap((id) => setsUsing(editor().project, id)).filter((set) => set !== currentSet()),
  );
  if (otherSets.size > 0) {
    const title =
      deletedIds.length > 1 ? `Delete ${deletedIds.length} animations?` : `Delete ${currentAnimation()?.name}?`;
    const names = [...otherSets].map((set) => set.name).join(', ');
    const choice = { label: 'Delete from every set', value: 'delete', look: 'danger' } as const;
    if (!(await ask(title, `This changes other sets too: ${names}.`, [choice]))) return;
  }
  const rows = libraryRows();
  const place = rows.findIndex((row) => isCurrentRow(row));
  const stays = ({ animationId }: { animationId: string }) => !deletedIds.includes(animationId);
  const successor = rows.slice(place).find(stays) ?? rows.findLast(stays);
  edit(`delete ${selectedNoun()}`, (project) => {
    for (const id of deletedIds) deleteAnimation(project, id);
    return { animationId: successor?.animationId, entryId: successor?.entryId };
  });
}

function duplicateSelected(): void {
  const setId = hasEntry() ? editor().selection.setId : undefined;
  edit(`duplicate ${selectedNoun()}`, (project) => {
    const animationIds = selectedIds().map((id) => duplicateAnimation(project, id, setId));
    return { animationId: animationIds[0], animationIds };
  });
}

function splitAtSelection(): void {
  const { animationId = '', frameIds } = editor().selection;
  edit('split into intro, loop and outro', (project) => ({
    animationId: splitAnimation(project, animationId, frameIds).loop,
  }));
}

const moveEntry = (way: 'Up' | 'Down'): Action => ({
  label: `Move ${way.toLowerCase()} in the set`,
  keys: [`Alt+${way}`],
  repeats: true,
  enabled: hasEntry,
  run: () =>
    editSet('reorder set', (set) => {
      const place = set.entries.findIndex((entry) => entry.id === editor().selection.entryId);
      moveEntries(set, [set.entries[place].id], way === 'Up' ? Math.max(0, place - 1) : place + 2);
    }),
});

/** With `extend`, the row that it reaches joins the selection. */
export function selectNeighbour(by: 1 | -1, extend = false): boolean {
  const rows = libraryRows();
  const row = rows[rows.findIndex((other) => isCurrentRow(other)) + by];
  if (!row) return false;
  const kept = selectedIds().includes(row.animationId)
    ? selectedIds().filter((id) => id !== currentAnimation()?.id)
    : selectedIds();
  const animationIds = [...new Set([...(extend ? kept : []), row.animationId])];
  select({ animationId: row.animationId, entryId: row.entryId, animationIds });
  return true;
}

const goTo = (label: string, key: string, by: 1 | -1, extend = false): Action => ({
  label,
  keys: [key],
  repeats: true,
  enabled: hasAnimation,
  run: () => selectNeighbour(by, extend),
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
    keys: ['Mod+D'],
    panels: ['library', 'overview'],
    enabled: hasAnimation,
    run: duplicateSelected,
  },
  'animation.delete': {
    label: 'Delete animation',
    liveLabel: () => `Delete ${selectedNoun()}`,
    keys: ['Delete', 'Backspace'],
    panels: ['library', 'overview'],
    enabled: hasAnimation,
    run: deleteSelected,
  },
  'animation.split': {
    label: 'Split into intro, loop and outro',
    enabled: () => (currentAnimation()?.frames.length ?? 0) > 1,
    run: splitAtSelection,
  },
  'animation.previous': goTo('Previous animation', 'Up', -1),
  'animation.next': goTo('Next animation', 'Down', 1),
  'animation.extendUp': { ...goTo('Select the animation above too', 'Shift+Up', -1, true), panels: ['library'] },
  'animation.extendDown': { ...goTo('Select the animation below too', 'Shift+Down', 1, true), panels: ['library'] },
  'animation.selectAll': {
    label: 'Select all animations',
    keys: ['Mod+A'],
    panels: ['library', 'overview'],
    enabled: hasAnimation,
    run() {
      const animationIds = [...new Set(libraryRows().map((row) => row.animationId))];
      const current = editor().selection.animationId ?? '';
      select({ animationIds, animationId: animationIds.includes(current) ? current : (animationIds[0] ?? current) });
    },
  },
  'animation.filter': {
    label: 'Filter animations',
    keys: ['Mod+F'],
    whileTyping: true,
    enabled: hasAnimation,
    run: () => document.querySelector<HTMLElement>('.library-filter input')?.focus(),
  },
  'entry.initial': {
    label: 'Start the set on this animation',
    enabled: hasEntry,
    checked: () => hasEntry() && currentEntry() === initialEntry(currentSet() as AnimationSet),
    run: () => editSet('choose initial animation', (set) => setInitialEntry(set, editor().selection.entryId ?? '')),
  },
  'entry.add': {
    label: 'Add to this set',
    enabled: () =>
      hasSet() && selectedIds().some((id) => !currentSet()?.entries.some((entry) => entry.animation === id)),
    run: () =>
      editSet('add to set', (set, project) => {
        const listed = new Set(set.entries.map((entry) => entry.animation));
        addEntries(
          project,
          set.id,
          selectedIds().filter((id) => !listed.has(id)),
        );
      }),
  },
  'entry.remove': {
    label: 'Remove from this set',
    enabled: hasEntry,
    run: () =>
      editSet('remove from set', (set) => removeEntries(set, (entry) => selectedIds().includes(entry.animation))),
  },
  'entry.up': moveEntry('Up'),
  'entry.down': moveEntry('Down'),
  'set.new': {
    label: 'New set',
    enabled: () => editor().project.sources.length + editor().project.animations.length > 0,
    run() {
      edit('new set', (project) => ({ setId: addSet(project, 'set') }));
      setView({ renaming: 'set' });
    },
  },
  'set.rename': { label: 'Rename set', enabled: hasSet, run: () => setView({ renaming: 'set' }) },
  'set.delete': {
    label: 'Delete set',
    enabled: hasSet,
    run: () => editSet('delete set', (set, project) => deleteSet(project, set.id)),
  },
});
