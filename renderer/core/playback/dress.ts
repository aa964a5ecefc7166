/** What the editor shows a character wearing. */

import { shownPart } from '../../../shared/project/parts.ts';
import { findById } from '../../../shared/project/queries.ts';
import type { AnimationSet, Part, Skin, Slot } from '../../../shared/project/schema.ts';
import { currentEntry, currentSet, currentSkin, editor } from '../document/editor.ts';

/** A set's slots, each with only the part on show. */
export type Dress = Pick<AnimationSet, 'slots' | 'facingOrders'>;

/** A skin with an outfit shows that outfit. */
export function partOnShow(slot: Slot, skin: Skin | undefined): Part | undefined {
  if (!skin?.outfit) return shownPart(slot);
  return findById(slot.parts, skin.outfit.find((worn) => worn.slot === slot.id)?.part);
}

export function dressIn({ slots, facingOrders }: AnimationSet, skin: Skin | undefined): Dress {
  return { slots: slots.map((slot) => ({ ...slot, parts: [partOnShow(slot, skin) ?? []].flat() })), facingOrders };
}

const dresses = new WeakMap<AnimationSet, { skin: Skin | undefined; dress: Dress }>();

/** Undefined for a set with no slots. */
export function dressOf(set: AnimationSet | undefined, state = editor()): Dress | undefined {
  if (!set?.slots.length) return undefined;
  const skin = set.id === state.selection.setId ? currentSkin(state) : undefined;
  const known = dresses.get(set);
  if (known && known.skin === skin) return known.dress;
  const dress = dressIn(set, skin);
  dresses.set(set, { skin, dress });
  return dress;
}

/** The set that dresses the current animation: the current set, if that lists it. */
export const setOnStage = (state = editor()) => currentEntry(state) && currentSet(state);
