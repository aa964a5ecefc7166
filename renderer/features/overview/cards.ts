import { editor } from '../../core/document/editor.ts';
import { view } from '../../core/view/view.ts';
import { type AnimationRow, foundRows, ofKind, useLibraryView } from '../library/index.ts';

/** The animations that have a card: those of the sets on show that pass the library's search. */
export function cardRows(
  state = editor(),
  search = useLibraryView.getState().search,
  isOneSet = view().isOverviewOfOneSet,
): AnimationRow[] {
  const rows = ofKind('animation', foundRows(state, search));
  return rows.filter(({ setId }) => setId !== undefined && (!isOneSet || setId === state.selection.setId));
}
