/** Choosing what the editor shows the character wearing. */

import { flattenOutfit, showPart } from '../../../shared/project/edits/slots.ts';
import { findById, getById } from '../../../shared/project/queries.ts';
import { currentSet, currentSkin, editInRun, editor } from '../../core/document/editor.ts';
import { editSet } from '../../core/document/set-edits.ts';
import { partOnShow } from '../../core/playback/dress.ts';

/** A flattened skin would hide a change of outfit, so such an edit leaves it for the set's own art. */
export const leavingFlattened = () => (currentSkin()?.outfit ? { skinId: undefined } : {});

/** The part on show in a slot. */
export function wornIn({ setId, slotId }: { setId?: string; slotId?: string }, state = editor()) {
  const [slot, isCurrent] = [
    findById(findById(state.project.sets, setId)?.slots ?? [], slotId),
    setId === state.selection.setId,
  ];
  return slot && partOnShow(slot, isCurrent ? currentSkin(state) : undefined);
}

/** Shows a part in a slot of the current set, or none. Trying several in a row is one undo step. */
export function wear(slotId: string, partId: string | null): void {
  const set = currentSet();
  if (!set || !findById(set.slots, slotId)) return;
  editInRun('change outfit', ({ sets }) => {
    // A flattened skin's other parts stay on.
    for (const slot of getById(sets, set.id).slots) {
      showPart(slot, slot.id === slotId ? partId : (partOnShow(slot, currentSkin())?.id ?? null));
    }
    return leavingFlattened();
  });
}

/** Makes a skin of what is on show, and shows it. */
export function flattenShown(): void {
  editSet('flatten outfit', (set) => ({ skinId: flattenOutfit(set, 'outfit', currentSkin()) }));
}
