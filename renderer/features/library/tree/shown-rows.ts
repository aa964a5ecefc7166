/** Searching and folding. Both are the window's own state, which undo ignores. */

import { create } from 'zustand';
import { searchable } from '../../../../shared/base/text.ts';
import { editor } from '../../../core/document/editor.ts';
import { allRows } from './all-rows.ts';
import { memoizeLast } from './memoize.ts';
import { type AnimationRow, canFold, ofKind, type Row } from './rows.ts';

/** Whether each row is open, by its key, where that has been chosen. */
type Folds = Readonly<Record<string, boolean>>;

interface LibraryView {
  search: string;
  folds: Folds;
  /** A search opens what it finds, and leaves the usual folds as they were. */
  searchFolds: Folds;
}

export const useLibraryView = create<LibraryView>(() => ({ search: '', folds: {}, searchFolds: {} }));

const isSearching = ({ search }: LibraryView) => search.trim() !== '';

export const setSearch = (search: string) => useLibraryView.setState({ search, searchFolds: {} });

export function setOpen(keys: readonly string[], isOpen: boolean): void {
  const view = useLibraryView.getState();
  const name = isSearching(view) ? 'searchFolds' : 'folds';
  if (keys.every((key) => view[name][key] === isOpen)) return;
  useLibraryView.setState({ [name]: { ...view[name], ...Object.fromEntries(keys.map((key) => [key, isOpen])) } });
}

/** The rows that have every word in their own terms or their set's name, and the rows that hold those. */
function searchRows(rows: Row[], search: string): Row[] {
  const words = searchable(search).match(/\S+/g);
  if (!words) return rows;
  const found = new Set<string>();
  let setTerms = '';
  for (const { key, parents, terms, setName = '' } of rows) {
    if (parents.length === 0) setTerms = searchable(setName);
    if (!words.every((word) => terms.includes(word) || setTerms.includes(word))) continue;
    for (const each of [...parents, key]) found.add(each);
  }
  return rows.filter(({ key }) => found.has(key));
}

const searchOnce = memoizeLast(searchRows);

/** The rows that pass the library's search, folded away or not. */
export const foundRows = (state = editor(), search = useLibraryView.getState().search) =>
  searchOnce(allRows(state), search);

/** The animations that a search for `text` finds, with those of the current set first. */
export function findAnimations(text: string): AnimationRow[] {
  const isCurrent = (row: Row) => Number(row.setId === editor().selection.setId);
  return ofKind('animation', searchRows(allRows(), text)).sort((a, b) => isCurrent(b) - isCurrent(a));
}

export interface ShownRow {
  row: Row;
  /** Undefined for a row that holds nothing. */
  isOpen?: boolean;
  /** Its place among the rows of its parent, from 1, and how many those are. */
  position: number;
  siblings: number;
}

const foldRows = memoizeLast((rows: Row[], folds: Folds, isSearch: boolean): ShownRow[] => {
  // A row's contents follow it, so a fold hides all until the next row that is no deeper.
  let foldedDepth = Infinity;
  const counts = new Map<string | undefined, number>();
  const shown: Omit<ShownRow, 'siblings'>[] = [];
  rows.forEach((row, index) => {
    if (row.parents.length > foldedDepth) return;
    const holdsAny = canFold(row) && rows[index + 1]?.parents.includes(row.key);
    // A strip is named after its animation, so a search that has found that leaves the set's sheets folded.
    const isEcho =
      row.kind === 'group' &&
      row.holds === 'sheet' &&
      rows[index - 1]?.parents[0] === row.parents[0] &&
      row.setId !== undefined;
    const isOpen = holdsAny ? (folds[row.key] ?? (isSearch ? !isEcho : row.isOpenAtFirst)) : undefined;
    foldedDepth = isOpen === false ? row.parents.length : Infinity;
    const position = (counts.get(row.parents.at(-1)) ?? 0) + 1;
    counts.set(row.parents.at(-1), position);
    shown.push({ row, isOpen, position });
  });
  return shown.map((each) => ({ ...each, siblings: counts.get(each.row.parents.at(-1)) ?? 0 }));
});

/** The rows of the tree, from top to bottom. */
export function shownRows(state = editor(), view = useLibraryView.getState()): ShownRow[] {
  const isSearch = isSearching(view);
  return foldRows(foundRows(state, view.search), isSearch ? view.searchFolds : view.folds, isSearch);
}

export const visibleRows = (): Row[] => shownRows().map(({ row }) => row);
