/** Edits of a set's slots and parts. */
import { newId } from '../ids.ts';
import { uniqueName } from '../names.ts';
import { type AnimationSet, type Part, partSchema, type Slot, slotSchema } from '../schema.ts';
import { checked } from './checks.ts';

/** The slot of this name. If there is none, it is added in front of the others. */
export function slotNamed(set: AnimationSet, name: string): Slot {
  const slot = checked('The slot', slotSchema, { id: newId(), name });
  if (!set.slots.some((each) => each.name === slot.name)) set.slots.push(slot);
  return set.slots.find((each) => each.name === slot.name) as Slot;
}

/** Adds a part, numbering its name if that is taken. Whether its sheets fit is for the caller to check. Returns its id. */
export function addPart(slot: Slot, wantedName: string, art: Partial<Pick<Part, 'sheets' | 'hung'>>): string {
  const taken = slot.parts.map(({ name }) => name);
  const part = checked('The part', partSchema, { id: newId(), name: uniqueName(wantedName, taken), ...art });
  slot.parts.push(part);
  return part.id;
}
