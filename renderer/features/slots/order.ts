/** Ordering the current set's slots. The body has no id. */

import { setUsualOrder } from '../../../shared/project/edits/layer-order.ts';
import { usualOrder } from '../../../shared/project/layer-order.ts';
import { findById } from '../../../shared/project/queries.ts';
import { currentSet, currentSlot } from '../../core/document/editor.ts';
import { editSet } from '../../core/document/set-edits.ts';

export type Side = 'front' | 'behind';

/** Puts a slot, or the body, just in front of another or just behind it. */
export function moveLayerTo(slotId: string | undefined, side: Side, otherId: string | undefined): void {
  editSet('reorder slots', (set, project) => {
    const [moved, other] = [slotId, otherId].map((id) => findById(set.slots, id)?.name ?? null);
    const order = usualOrder(set).filter((layer) => layer !== moved);
    setUsualOrder(project, set, order.toSpliced(order.indexOf(other) + Number(side === 'front'), 0, moved));
  });
}

/** The layer next to the chosen slot. Undefined if that is the last on its side. */
export function neighbourOfSlot(side: Side): { id?: string } | undefined {
  const [set, slot] = [currentSet(), currentSlot()];
  if (!set || !slot) return undefined;
  const order = usualOrder(set);
  const layer = order[order.indexOf(slot.name) + (side === 'front' ? 1 : -1)];
  return layer === null ? {} : set.slots.find(({ name }) => name === layer);
}
