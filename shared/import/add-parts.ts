/** Adds files that have been found to fit as parts. */
import { setUsualOrder } from '../project/edits/layer-order.ts';
import { addPart, setPartSheet, showPart, slotNamed } from '../project/edits/slots.ts';
import { usualOrder } from '../project/layer-order.ts';
import type { PartSheet } from '../project/parts.ts';
import type { AnimationSet, Part, Project, Slot } from '../project/schema.ts';
import { usualDepth } from './part-names.ts';

export interface NewPart {
  slot: string;
  name: string;
  sheet: PartSheet;
}

/** A new slot goes behind the first that usually lies in front of it. One whose name says nothing goes in front. */
function placeSlot(project: Project, set: AnimationSet, name: string): Slot {
  const order = usualOrder(set);
  const slot = slotNamed(set, name);
  const depth = usualDepth(name);
  if (order.includes(slot.name) || depth === undefined) return slot;
  const isInFront = (layer: string | null, index: number) =>
    (depth < 0 || index > order.indexOf(null)) && (layer === null ? 0 : (usualDepth(layer) ?? -Infinity)) > depth;
  const place = order.findIndex(isInFront);
  if (place >= 0) setUsualOrder(project, set, order.toSpliced(place, 0, slot.name));
  return slot;
}

/** The part of that name, if it has no file for the sheet's source yet. */
export function partToJoin({ slots }: AnimationSet, { slot, name, sheet }: NewPart): Part | undefined {
  const hasRoom = ({ hung, sheets }: Part) => !hung && sheets.every(({ source }) => source !== sheet.source);
  return slots.find((each) => each.name === slot)?.parts.find((part) => part.name === name && hasRoom(part));
}

/** Files of one name for different sources make one part. Each slot then shows the first that it was given. Returns their ids. */
export function addParts(project: Project, set: AnimationSet, parts: readonly NewPart[]): string[] {
  const dressed = new Set<string>();
  // A slot starts with its first part, which should not be one that covers only some animations.
  const isPartial = ({ sheet }: NewPart) => Number(sheet.cells?.anchor !== undefined);
  return parts
    .toSorted((a, b) => isPartial(a) - isPartial(b))
    .map((part) => {
      const [slot, joined] = [placeSlot(project, set, part.slot), partToJoin(set, part)];
      if (joined) setPartSheet(joined, part.sheet);
      const id = joined?.id ?? addPart(slot, part.name, { sheets: [part.sheet] });
      if (!dressed.has(slot.id)) showPart(slot, id);
      dressed.add(slot.id);
      return id;
    });
}
