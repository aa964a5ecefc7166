/** Choosing what the editor shows the character wearing. */

import { flattenOutfit, showPart } from '../../../shared/project/edits/slots.ts';
import { findById, getById } from '../../../shared/project/queries.ts';
import { currentSet, currentSkin, editInRun } from '../../core/document/editor.ts';
import { editSet } from '../../core/document/set-edits.ts';

/** A flattened skin would hide a change of outfit, so such an edit leaves it for the set's own art. */
export const leavingFlattened = () => (currentSkin()?.outfit ? { skinId: undefined } : {});

/** Shows a part in a slot of the current set, or none. Trying several in a row is one undo step. */
export function wear(slotId: string, partId: string | null): void {
  const set = currentSet();
  if (!set || !findById(set.slots, slotId)) return;
  editInRun('change outfit', ({ sets }) => {
    showPart(getById(getById(sets, set.id).slots, slotId), partId);
    return leavingFlattened();
  });
}

/** Makes a skin of what is on show, and shows it. */
export function flattenShown(): void {
  editSet('flatten outfit', (set) => ({ skinId: flattenOutfit(set, 'outfit', currentSkin()) }));
}
