import { runStart } from '../blob/format.ts';
import { type Layer, readLayer } from '../blob/pose.ts';
import type { SpriteSet } from '../blob/sprite-set.ts';
import { badArgument } from '../error.ts';

/** The part in each slot, by name; null for none. */
export type Choices = Record<string, string | null>;

/** What a player wears in one set. */
export class Outfit {
  /** It keeps slots and parts that this set lacks, so that they come back with a later swap. */
  readonly choices: Choices;
  /** The body, and each slot that has a part. */
  layerCount = 1;
  /** For each slot, the index of its part; -1 for none. */
  readonly #parts: number[];

  /** A slot takes its initial part unless `choices` has one of its parts for it, or null. */
  constructor(
    readonly set: SpriteSet,
    choices?: Choices,
  ) {
    const { initial } = set.tables.slot;
    const initials = set.slots.map(({ name, parts }, slot) => [name, parts[initial[slot] - 1] ?? null]);
    this.choices = { ...Object.fromEntries(initials), ...choices };
    this.#parts = set.slots.map(({ name, parts }, slot) => {
      const chosen = this.choices[name];
      const part = chosen === null ? -1 : parts.includes(chosen) ? parts.indexOf(chosen) : initial[slot] - 1;
      if (part >= 0) this.layerCount++;
      return part;
    });
  }

  wear(slotName: string, partName: string | null): void {
    const slot = this.#find(slotName);
    const { parts } = this.set.slots[slot];
    const part = parts.indexOf(partName as string);
    if (part < 0 && partName !== null) badArgument('part', `null or one of ${parts.join(', ')}`, partName);
    this.layerCount += +(part >= 0) - +(this.#parts[slot] >= 0);
    this.#parts[slot] = part;
    this.choices[slotName] = partName;
  }

  wearing(slotName: string): string | null {
    const slot = this.#find(slotName);
    return this.#parts[slot] < 0 ? null : this.set.slots[slot].parts[this.#parts[slot]];
  }

  /** A copy of the choices. It reuses `out` if that has the same slots. */
  save(out: Choices | undefined): Choices {
    const { choices } = this;
    if (!out) return { ...choices };
    for (const slot in out) if (!Object.hasOwn(choices, slot)) return { ...choices };
    for (const slot in choices) {
      // Adding a slot named `__proto__` by assignment would set the prototype instead.
      if (!Object.hasOwn(out, slot)) return { ...choices };
      out[slot] = choices[slot];
    }
    return out;
  }

  /** Reads a pose's layer number `index`, counting from the back. */
  layer(pose: number, flips: number, index: number, out: Partial<Layer>): Layer {
    const { set } = this;
    const { tables, slots } = set;
    const size = slots.length + 1;
    for (let at = 0, count = 0; at < size; at++) {
      const slot = size > 1 ? tables.order.slot[tables.pose.order[pose] * size + at] - 1 : -1;
      if ((slot >= 0 && this.#parts[slot] < 0) || count++ !== index) continue;
      if (slot < 0) return readLayer(set, pose, flips, null, out);
      const part = runStart(tables.slot.parts, slot) + this.#parts[slot];
      return readLayer(set, part * tables.pose.sprite.length + pose, flips, slots[slot].name, out);
    }
    return badArgument('layer', `a whole number below ${this.layerCount}`, index);
  }

  #find(name: string): number {
    const { slots } = this.set;
    for (let slot = 0; slot < slots.length; slot++) if (slots[slot].name === name) return slot;
    return badArgument('slot', `one of ${this.set.name}'s (${slots.map((slot) => slot.name).join(', ')})`, name);
  }
}
