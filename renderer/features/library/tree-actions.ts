/** Finding one's way in the library by keyboard. */

import { type Action, defineActions, type KeyScope } from '../../core/actions/action.ts';
import { currentAnimation, editor, isEmptyProject } from '../../core/document/editor.ts';
import { view } from '../../core/view/view.ts';
import { lastFocusCameFromPointer } from '../../ui/focus.ts';
import { allRows } from './tree/all-rows.ts';
import { ofKind, type Row } from './tree/rows.ts';
import { extendTo, fold, selectAll, selectedAnimations, selectedRows, selectRow } from './tree/selected-rows.ts';
import { foundRows, setOpen, shownRows, useLibraryView, visibleRows } from './tree/shown-rows.ts';

/** Keys such as Delete mean something else on each kind of row. */
const SCOPES: Record<Row['kind'], KeyScope> = {
  animation: 'library',
  set: 'setRows',
  skin: 'skinRows',
  slot: 'slotRows',
  part: 'partRows',
  sheet: 'sheetRows',
  group: 'groupRows',
};

export const LIBRARY_SCOPES = Object.values(SCOPES);

const cursor = () => selectedRows().cursor;

export const libraryScope = () =>
  view().activePanel === 'library' ? SCOPES[cursor()?.kind ?? 'animation'] : undefined;

function neighbourIn(rows: readonly Row[], from: Row | undefined, by: 1 | -1): Row | undefined {
  return rows[rows.findIndex(({ key }) => key === from?.key) + by];
}

/** Goes to the animation above or below, even in a folded set. Returns whether there is one. */
export function selectNeighbour(by: 1 | -1): boolean {
  const row = neighbourIn(ofKind('animation', foundRows()), selectedAnimations().anchor, by);
  if (row) selectRow(row);
  return row !== undefined;
}

const goToAnimation = (label: string, key: string, by: 1 | -1): Action => ({
  label,
  keys: [key],
  repeats: true,
  enabled: () => currentAnimation() !== undefined,
  run: () => selectNeighbour(by),
});

const inTree = (label: string, key: string, run: () => void, enabled = () => !isEmptyProject()): Action => ({
  label,
  keys: [key],
  panels: LIBRARY_SCOPES,
  repeats: true,
  enabled,
  run,
});

const goTo = (row: Row | undefined) => row && selectRow(row);

function extend(by: 1 | -1): void {
  const peers = visibleRows().filter(({ kind }) => kind === cursor()?.kind && kind !== 'group');
  const row = neighbourIn(peers, cursor(), by);
  if (row) extendTo(row);
}

/** After a click on an animation, Left, Right, Home and End still step through its frames. */
const hasSideKeys = () => cursor() !== undefined && (cursor()?.kind !== 'animation' || !lastFocusCameFromPointer());

const isCursorOpen = () => shownRows().find(({ row }) => row === cursor())?.isOpen;

function goOut(): void {
  const row = cursor();
  if (row && isCursorOpen()) fold([row]);
  else goTo(allRows().find(({ key }) => key === row?.parents.at(-1)));
}

function goIn(): void {
  const [row, isOpen] = [cursor(), isCursorOpen()];
  if (isOpen) goTo(neighbourIn(visibleRows(), row, 1));
  else if (row && isOpen === false) setOpen([row.key], true);
}

/** Selects the rows of the cursor's group. A second time, or in a search, it selects all of their kind that show. */
function selectGroup(): void {
  const { cursor: from, keys } = selectedRows();
  const kind = from?.kind === 'group' ? from.holds : from?.kind;
  const parent = from?.kind === 'group' ? from.key : from?.parents.at(-1);
  const peers = visibleRows().filter((row) => row.kind === kind);
  const siblings = peers.filter(({ parents }) => parents.at(-1) === parent);
  const widens = useLibraryView.getState().search !== '' || siblings.every(({ key }) => keys.has(key));
  selectAll(widens && from?.kind !== 'group' ? peers : siblings);
}

const topRows = () => shownRows().filter(({ row }) => row.parents.length === 0);
const isAnyOpen = () => topRows().some(({ isOpen }) => isOpen);

function foldAll(): void {
  const rows = topRows().map(({ row }) => row);
  const keys = rows.map(({ key }) => key);
  if (isAnyOpen()) fold(rows);
  else setOpen(keys, true);
}

export const TREE_ACTIONS = defineActions({
  'animation.previous': goToAnimation('Previous animation', 'Up', -1),
  'animation.next': goToAnimation('Next animation', 'Down', 1),
  'library.search': {
    label: 'Search the library',
    keys: ['Mod+F'],
    whileTyping: true,
    enabled: () => !isEmptyProject(),
    run: () => document.querySelector<HTMLInputElement>('.library-search input')?.select(),
  },
  'library.up': inTree('Go to the row above', 'Up', () => goTo(neighbourIn(visibleRows(), cursor(), -1))),
  'library.down': inTree('Go to the row below', 'Down', () => goTo(neighbourIn(visibleRows(), cursor(), 1))),
  'library.first': inTree('Go to the first row', 'Home', () => goTo(visibleRows()[0]), hasSideKeys),
  'library.last': inTree('Go to the last row', 'End', () => goTo(visibleRows().at(-1)), hasSideKeys),
  'library.out': inTree('Fold the row, or go to its group', 'Left', goOut, hasSideKeys),
  'library.in': inTree('Unfold the row, or go into it', 'Right', goIn, hasSideKeys),
  'library.extendUp': inTree('Select the row above too', 'Shift+Up', () => extend(-1)),
  'library.extendDown': inTree('Select the row below too', 'Shift+Down', () => extend(1)),
  'library.selectAll': { ...inTree('Select the whole group', 'Mod+A', selectGroup), repeats: false },
  'library.foldAll': {
    label: 'Fold or unfold every set',
    liveLabel: () => (isAnyOpen() ? 'Fold every set' : 'Unfold every set'),
    enabled: () => editor().project.sets.length > 1,
    run: foldAll,
  },
});
