import { editor, useEditor } from '../../../core/document/editor.ts';
import { useView } from '../../../core/view/view.ts';
import { allRows } from './all-rows.ts';
import { ofKind, type Row } from './rows.ts';
import { markRows, selectedAnimations, useChoice } from './selected-rows.ts';
import { foundRows, setSearch, useLibraryView } from './shown-rows.ts';

/** Puts the cursor on a row, and ends a search that would hide it. */
function goTo(row: Row | undefined): void {
  if (!row) return;
  if (!foundRows().includes(row)) setSearch('');
  markRows([row]);
}

/** Keeps in sight whatever has just been made, opened or offered for renaming. */
export function followEditor(): void {
  useEditor.subscribe(({ project, selection, generation }, before) => {
    const hasMore = (list: 'sets' | 'animations' | 'sources') => project[list].length > before.project[list].length;
    if (generation !== before.generation) {
      useLibraryView.setState(useLibraryView.getInitialState());
      useChoice.setState({ choice: undefined });
    } else if (hasMore('animations')) setSearch('');
    else if (hasMore('sources')) goTo(ofKind('sheet', allRows()).find((row) => row.sourceId === selection.sourceId));
    else if (selection.partId && project !== before.project) {
      // A part that was added or moved has a new row.
      const row = ofKind('part', allRows()).find(({ partId }) => partId === selection.partId);
      if (row?.partId !== before.selection.partId || row?.slotId !== before.selection.slotId) goTo(row);
    }
  });

  useView.subscribe(({ renaming }, before) => {
    if (renaming === before.renaming) return;
    const { setId, skinId, slotId, partId } = editor().selection;
    const own = allRows().filter((row) => row.setId === setId);
    if (renaming === 'animation') goTo(selectedAnimations().anchor);
    else if (renaming === 'set') goTo(ofKind('set', own)[0]);
    else if (renaming === 'skin') goTo(ofKind('skin', own).find((row) => row.skinId === skinId));
    else if (renaming === 'slot') goTo(ofKind('slot', own).find((row) => row.slotId === slotId));
    else if (renaming === 'part') goTo(ofKind('part', own).find((row) => row.partId === partId));
  });
}
