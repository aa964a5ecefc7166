import { runStart } from '../blob/format.ts';
import { type Layer, readLayer } from '../blob/pose.ts';
import type { SpriteSet } from '../blob/sprite-set.ts';
import { badArgument } from '../error.ts';
import { oneOf } from '../time/timeline.ts';

/** The part in each slot, by name; null for none. */
export type Choices = Record<string, string | null>;

/** What a player wears in one set. */
export class Outfit {
  declare readonly set: SpriteSet;
  /** It keeps slots and parts that this set lacks, so that they come back with a later swap. */
  declare readonly choices: Choices;
  /** For each slot, the index of its part; -1 for none. */
  readonly #parts: number[];
  readonly #slotNames: string[];

  /** A slot takes its initial part unless `choices` has one of its parts for it, or null. */
  constructor(set: SpriteSet, choices?: Choices) {
    const initials = set.slots.map(({ name, parts }, slot) => [name, parts[set.tables.slot.initial[slot] - 1] ?? null]);
    this.set = set;
    this.#slotNames = set.slots.map(({ name }) => name);
    this.choices = { ...Object.fromEntries(initials), ...choices };
    this.#parts = set.slots.map(({ name, parts }, slot) => {
      const part = parts.indexOf(this.choices[name] as string);
      return part < 0 && this.choices[name] !== null ? set.tables.slot.initial[slot] - 1 : part;
    });
  }

  /** The body, and each slot that has a part. */
  get layerCount(): number {
    let count = 1;
    for (const part of this.#parts) if (part >= 0) count++;
    return count;
  }

  wear(slotName: string, partName: string | null): void {
    const slot = this.#find(slotName);
    this.#parts[slot] = partName === null ? -1 : oneOf('part', this.set.slots[slot].parts, partName);
    this.choices[slotName] = partName;
  }

  wearing(slotName: string): string | null {
    const slot = this.#find(slotName);
    return this.set.slots[slot].parts[this.#parts[slot]] ?? null;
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
    const { tables } = this.set;
    const size = this.#parts.length + 1;
    for (let at = 0, count = 0; at < size; at++) {
      const slot = size > 1 ? tables.order.slot[tables.pose.order[pose] * size + at] - 1 : -1;
      if ((slot >= 0 && this.#parts[slot] < 0) || count++ !== index) continue;
      if (slot < 0) return readLayer(this.set, pose, flips, null, out);
      const part = runStart(tables.slot.parts, slot) + this.#parts[slot];
      return readLayer(this.set, part * tables.pose.sprite.length + pose, flips, this.set.slots[slot].name, out);
    }
    return badArgument('layer', `a whole number below ${this.layerCount}`, index);
  }

  #find(name: string): number {
    const slot = this.#slotNames.indexOf(name);
    return slot < 0 ? badArgument('slot', `one of ${this.set.name}'s (${this.#slotNames.join(', ')})`, name) : slot;
  }
}
