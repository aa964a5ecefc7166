/**
 * Which rows are selected. They are always of one kind. Choosing rows changes the editor's selection, and when
 * anything else changes that, the selected rows are its animations' again.
 */

import { create } from 'zustand';
import { shallow } from 'zustand/shallow';
import { editor, select } from '../../../core/document/editor.ts';
import { rangeOf, type Selection, toggled } from '../../../core/document/selection.ts';
import type { Pointer } from '../../../ui/drag.ts';
import { allRows } from './all-rows.ts';
import { memoizeLast } from './memoize.ts';
import { ofKind, type Row } from './rows.ts';
import { setOpen, visibleRows } from './shown-rows.ts';

export interface RowSelection {
  /** In the library's order. */
  rows: Row[];
  keys: ReadonlySet<string>;
  /** The row that has the focus. Both are undefined only if nothing is selected. */
  cursor?: Row;
  /** The row that the editor shows, and that a range starts from. */
  anchor?: Row;
}

interface Choice {
  keys: string[];
  cursor: Row;
  anchor: Row;
  /** The editor's selection when the rows were chosen. */
  selection: Selection;
}

export const useChoice = create<{ choice?: Choice }>(() => ({}));

/** The part of the editor's selection that a choice of such a row stands for. */
function partFor({ kind }: Row, selection: Selection) {
  const { setId, animationId, animationIds, entryId, sourceId, skinId, slotId, partId } = selection;
  const own: Partial<Record<Row['kind'], string>> = { sheet: sourceId, skin: skinId, slot: slotId, part: partId };
  return [setId, animationId, animationIds, entryId, own[kind]];
}

const rowsOfChoice = memoizeLast((all: Row[], choice: Choice): RowSelection | undefined => {
  const keys = new Set(choice.keys);
  const rows = all.filter(({ key }) => keys.has(key));
  const [cursor, anchor] = [choice.cursor, choice.anchor].map((row) => rows.find(({ key }) => key === row.key));
  return cursor && anchor && { rows, keys, cursor, anchor };
});

/** Each animation's row in the current set, or else its first. */
const rowsOfAnimations = memoizeLast(
  (all: Row[], animationIds: string[], animationId?: string, setId?: string, entryId?: string): RowSelection => {
    const wanted = new Set(animationIds);
    const candidates = ofKind('animation', all).filter((row) => wanted.has(row.animationId));
    const rank = (row: (typeof candidates)[0]) => (row.setId !== setId ? 0 : row.entryId === entryId ? 2 : 1);
    const best = new Map<string | undefined, (typeof candidates)[0]>();
    for (const row of candidates) {
      const rival = best.get(row.animationId);
      if (!rival || rank(row) > rank(rival)) best.set(row.animationId, row);
    }
    const rows = candidates.filter((row) => best.get(row.animationId) === row);
    const cursor = best.get(animationId);
    return { rows, keys: new Set(rows.map(({ key }) => key)), cursor, anchor: cursor };
  },
);

/** The rows of the editor's animations, even while a set, a skin or a sheet is chosen in the library. */
export function selectedAnimations(state = editor(), { choice } = useChoice.getState()): RowSelection {
  return selectedRows(state, choice?.anchor.kind === 'animation' ? { choice } : {});
}

/** The same object until it changes. */
export function selectedRows(state = editor(), { choice } = useChoice.getState()): RowSelection {
  const { selection } = state;
  const holds = choice && shallow(partFor(choice.anchor, choice.selection), partFor(choice.anchor, selection));
  return (
    (holds && rowsOfChoice(allRows(state), choice)) ||
    rowsOfAnimations(allRows(state), selection.animationIds, selection.animationId, selection.setId, selection.entryId)
  );
}

/** What makes a set the current one. The animation stays if the set lists it, and is otherwise the initial one. */
export function enteringSet(setId: string | undefined): Partial<Selection> {
  if (setId === undefined) return {};
  const listed = ofKind('animation', allRows()).filter((row) => row.setId === setId);
  const stays = listed.some(({ animationId }) => animationId === editor().selection.animationId);
  const initial = listed.find(({ isInitial }) => isInitial);
  return stays || !initial ? { setId } : { setId, animationId: initial.animationId };
}

function selectionFor(anchor: Row, rows: readonly Row[]): Partial<Selection> {
  switch (anchor.kind) {
    case 'animation': {
      const { animationId, entryId, setId = editor().selection.setId } = anchor;
      const animationIds = [...new Set([animationId, ...ofKind('animation', rows).map((row) => row.animationId)])];
      return { setId, animationId, entryId, animationIds };
    }
    case 'skin':
      return { ...enteringSet(anchor.setId), skinId: anchor.skinId };
    case 'slot':
      return { ...enteringSet(anchor.setId), slotId: anchor.slotId, partId: undefined };
    case 'part':
      return { ...enteringSet(anchor.setId), partId: anchor.partId };
    case 'sheet':
      return { ...enteringSet(anchor.setId), sourceId: anchor.sourceId };
    default:
      return enteringSet(anchor.setId);
  }
}

/** Selects rows in the library alone, for a row that the editor already shows. */
export function markRows(rows: readonly Row[], anchor = rows[0], cursor = anchor): void {
  useChoice.setState({ choice: { keys: rows.map(({ key }) => key), anchor, cursor, selection: editor().selection } });
}

/** `rows` must be of one kind, and include `anchor` and `cursor`. */
export function selectRows(rows: readonly Row[], anchor = rows[0], cursor = anchor): void {
  if (rows.length === 0) return;
  select(selectionFor(anchor, rows));
  markRows(rows, anchor, cursor);
}

export const selectRow = (row: Row) => selectRows([row]);

/** Selects from the anchor to `row`, skipping rows of other kinds. `among` gives the order. */
export function extendTo(row: Row, among = visibleRows(), { anchor } = selectedRows()): void {
  const peers = among.filter(({ kind }) => kind === row.kind);
  const order = peers.map(({ key }) => key);
  const keys = new Set(rangeOf(order, anchor?.key, row.key));
  const rows = peers.filter(({ key }) => keys.has(key));
  selectRows(rows, anchor && keys.has(anchor.key) ? anchor : row, row);
}

/** Shift selects a range, and Ctrl adds a row or takes it out. */
export function selectByClick(
  row: Row,
  { shift, mod }: Pick<Pointer, 'shift' | 'mod'>,
  among = visibleRows(),
  selected = selectedRows(),
): void {
  const { anchor } = selected;
  if (anchor?.kind !== row.kind || row.kind === 'group' || !(shift || mod)) selectRow(row);
  else if (shift) extendTo(row, among, selected);
  else {
    const keys = new Set(toggled([...selected.keys], row.key));
    const rows = allRows().filter(({ key }) => keys.has(key));
    const kept = keys.has(anchor.key) ? anchor : rows[0];
    selectRows(rows, kept, keys.has(row.key) ? row : kept);
  }
}

/** Selects all of `rows`, and keeps the anchor if it is among them. */
export function selectAll(rows: readonly Row[], { anchor } = selectedRows()): void {
  selectRows(
    rows,
    rows.find(({ key }) => key === anchor?.key),
  );
}

/** Folds rows. One that hides the cursor is selected in its place, so that no key acts on what cannot be seen. */
export function fold(rows: readonly Row[]): void {
  const { cursor } = selectedRows();
  const holder = rows.find(({ key }) => cursor?.parents.includes(key));
  if (holder) selectRow(holder);
  const keys = rows.map(({ key }) => key);
  setOpen(keys, false);
}
