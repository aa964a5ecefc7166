/** Reads a set's slots, and the order of their layers. */
import { runStart, type Tables } from './format.ts';
import type { Names } from './names.ts';
import { corrupt } from './read-tables.ts';

/** A place to wear one part. */
export interface Slot<N extends Names = Names> {
  readonly name: SlotName<N>;
  readonly parts: readonly string[];
}

export type SlotName<N extends Names> = keyof PartsOf<N> & string;
export type PartsOf<N extends Names> = N extends { parts: infer Parts } ? Parts : Record<string, string>;

/** Checks the rules that the columns alone do not state. */
export function readSlots(tables: Tables, text: string[]): Slot[] {
  const { slot, part, pose } = tables;
  const slots = Array.from(slot.name, (name, row) => {
    const parts = Array.from(part.name.subarray(runStart(slot.parts, row), slot.parts[row]), (each) => text[each]);
    if (slot.initial[row] > parts.length || new Set(parts).size < parts.length) corrupt('slot');
    return { name: text[name], parts };
  });
  if (new Set(slots.map(({ name }) => name)).size < slots.length) corrupt('slot');
  const size = slots.length + 1;
  if (tables.layer.sprite.length < part.name.length * pose.sprite.length) corrupt('layer');
  for (const index of size > 1 ? new Set(pose.order) : []) {
    const layers = tables.order.slot.subarray(index * size, (index + 1) * size).filter((each) => each < size);
    if (new Set(layers).size < size) corrupt('order');
  }
  return slots;
}
