/** Edits of a set's slots and parts. */

import { UserError } from '../../base/errors.ts';
import { newId } from '../ids.ts';
import { checkedName, uniqueName } from '../names.ts';
import { initialPart, type PartSheet, shownPart } from '../parts.ts';
import { findById, getById } from '../queries.ts';
import { removeReferences } from '../references.ts';
import { type AnimationSet, type Part, type Project, partSchema, type Skin, type Slot, slotSchema } from '../schema.ts';
import { checked } from './checks.ts';
import { forgetInOrders, renameInOrders } from './layer-order.ts';
import { copyOf, moveBefore, removeWhere } from './lists.ts';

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

export function renameSlot(project: Project, setId: string, slotId: string, typed: string): void {
  const set = getById(project.sets, setId);
  const slot = getById(set.slots, slotId);
  const taken = set.slots.filter(({ id }) => id !== slotId).map(({ name }) => name);
  const oldName = slot.name;
  slot.name = checkedName(typed, taken, (name) => `The set "${set.name}" already has a slot named "${name}".`);
  renameInOrders(project, set, oldName, slot.name);
}

/** Its parts go with it, also from the skins that they were flattened into. */
export function deleteSlot(project: Project, setId: string, slotId: string): void {
  const set = getById(project.sets, setId);
  const { name } = getById(set.slots, slotId);
  removeWhere(set.slots, ({ id }) => id === slotId);
  removeReferences(set, 'slot', (id) => id === slotId);
  forgetInOrders(project, set, name);
}

function locate({ slots }: AnimationSet, partId: string): { slot: Slot; part: Part } {
  const slot = slots.find(({ parts }) => findById(parts, partId));
  return { slot: slot as Slot, part: getById(slot?.parts ?? [], partId) };
}

export function renamePart(set: AnimationSet, partId: string, typed: string): void {
  const { slot, part } = locate(set, partId);
  const taken = slot.parts.filter(({ id }) => id !== partId).map(({ name }) => name);
  part.name = checkedName(typed, taken, (name) => `The slot "${slot.name}" already has a part named "${name}".`);
}

export function deletePart(set: AnimationSet, partId: string): void {
  removeWhere(locate(set, partId).slot.parts, ({ id }) => id === partId);
  removeReferences(set, 'part', (id) => id === partId);
}

/** Chooses what the editor shows in a slot: a part, or null for none. */
export function showPart(slot: Slot, partId: string | null): void {
  if (partId === (initialPart(slot)?.id ?? null)) delete slot.shown;
  else slot.shown = partId;
}

/** Chooses what a game starts with: a part, or null for none. The editor goes on showing what it did. */
export function setInitialPart(slot: Slot, partId: string | null): void {
  const shown = shownPart(slot)?.id ?? null;
  if (partId === slot.parts[0]?.id) delete slot.initial;
  else slot.initial = partId;
  showPart(slot, shown);
}

/**
 * Moves a part within its slot or to another, before `beforeId` or else to the end. A worn part stays worn, and a
 * flattened skin keeps it.
 */
export function movePart(set: AnimationSet, partId: string, slotId: string, beforeId?: string): void {
  const { slot: from, part } = locate(set, partId);
  const to = getById(set.slots, slotId);
  const [initial, isWorn] = [initialPart(to), shownPart(from) === part];
  if (from !== to) {
    for (const skin of set.skins) moveInOutfit(skin, part, to);
    const taken = to.parts.map(({ name }) => name);
    to.parts.push({ ...copyOf(part), name: uniqueName(part.name, taken) });
    removeWhere(from.parts, ({ id }) => id === partId);
    if (from.initial === partId) delete from.initial;
    if (isWorn) showPart(from, null);
    if (isWorn) showPart(to, partId);
    if (from.parts.length === 0) delete from.shown;
  }
  const place = to.parts.findIndex(({ id }) => id === beforeId);
  moveBefore(to.parts, [partId], place < 0 ? to.parts.length : place);
  if (initial && initialPart(to)?.id !== initial.id) to.initial = initial.id;
}

function moveInOutfit({ name, outfit = [] }: Skin, part: Part, to: Slot): void {
  const worn = outfit.find((each) => each.part === part.id);
  if (!worn) return;
  if (outfit.some(({ slot }) => slot === to.id)) {
    throw new UserError(
      `The skin "${name}" wears both "${part.name}" and a part of "${to.name}", so they cannot share a slot. Remove that skin first.`,
    );
  }
  worn.slot = to.id;
}

/** Gives a part a file for one more source, or another file for a source that it covers already. */
export function setPartSheet({ sheets }: Part, sheet: PartSheet): void {
  const place = sheets.findIndex(({ source }) => source === sheet.source);
  sheets[place < 0 ? sheets.length : place] = sheet;
}

/** Adds a skin of the parts on show, over the set's own art or that of `base`. Returns its id. */
export function flattenOutfit(set: AnimationSet, wantedName: string, base?: Skin): string {
  const outfit = set.slots.flatMap((slot) => {
    const part = shownPart(slot);
    return part ? { slot: slot.id, part: part.id } : [];
  });
  const taken = set.skins.map(({ name }) => name);
  const skin = { sheets: [], ...(base && copyOf(base)), id: newId(), name: uniqueName(wantedName, taken), outfit };
  set.skins.push(skin);
  return skin.id;
}
