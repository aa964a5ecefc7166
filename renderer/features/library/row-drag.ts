import { addEntry, moveEntries } from '../../../shared/project/edits/sets.ts';
import { currentSet, editor, select } from '../../core/document/editor.ts';
import { rangeOf, toggled } from '../../core/document/selection.ts';
import { editSet } from '../../core/document/set-edits.ts';
import { type Drag, edgeScroll, type Pointer } from '../../ui/drag.ts';
import { attempt } from '../../ui/notices.ts';
import { type LibraryRow, libraryRows } from './rows.ts';

export function selectRow({ animationId, entryId }: LibraryRow): void {
  select({ animationId, entryId, animationIds: [animationId] });
}

export function selectByClick(row: LibraryRow, { shift, mod }: Pick<Pointer, 'shift' | 'mod'>): void {
  const { animationId, animationIds } = editor().selection;
  if (shift) {
    const order = libraryRows().map((other) => other.animationId);
    select({ animationIds: rangeOf(order, animationId, row.animationId) });
  } else if (mod) {
    const chosen = toggled(animationIds, row.animationId);
    select({
      animationId: chosen.includes(animationId ?? '') ? animationId : (chosen[0] ?? animationId),
      animationIds: chosen,
    });
  } else selectRow(row);
}

/** A click selects the row. A drag puts it among the set's entries, adding it to the set if it was not there. */
export function rowDrag(row: LibraryRow, list: HTMLElement): Drag {
  /** Where a drop would land: before which entry (undefined for the end), and the position of the insertion bar. */
  function landing({ clientY }: Pointer) {
    const rows = [...list.querySelectorAll<HTMLElement>('[data-entry]')];
    const next = rows.find((element) => clientY < element.getBoundingClientRect().top + element.offsetHeight / 2);
    const last = rows.at(-1);
    return { beforeId: next?.dataset.entry, top: next?.offsetTop ?? (last ? last.offsetTop + last.offsetHeight : 0) };
  }

  return {
    cursor: 'grabbing',
    continuous: true,
    click: (pointer) => selectByClick(row, pointer),
    start: () => selectRow(row),
    move(pointer) {
      list.scrollTop += edgeScroll(pointer.y, list.clientHeight);
      list.style.setProperty('--insertion', `${landing(pointer).top}px`);
      list.dataset.inserting = '';
    },
    drop(pointer) {
      const entries = currentSet()?.entries ?? [];
      const found = entries.findIndex((entry) => entry.id === landing(pointer).beforeId);
      const index = found < 0 ? entries.length : found;
      void attempt(() =>
        editSet(row.entryId ? 'reorder set' : 'add to set', (set, project) => {
          if (row.entryId) moveEntries(set, [row.entryId], index);
          else addEntry(project, set.id, row.animationId, index);
        }),
      );
    },
    finish() {
      delete list.dataset.inserting;
    },
  };
}
