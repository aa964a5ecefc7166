import { shownPart } from '../../../../shared/project/parts.ts';
import type { Slot } from '../../../../shared/project/schema.ts';
import type { Player } from '../../../../shared/runtime/index.ts';

/** Wears what the editor shows. A slot or a part that is not baked yet waits for the next bake. */
export function dress(player: Player, slots: readonly Slot[]): void {
  for (const { name, parts } of player.set.slots) {
    const slot = slots.find((each) => each.name === name);
    const part = slot && (shownPart(slot)?.name ?? null);
    if (part === null || (part && parts.includes(part))) player.wear(name, part);
  }
}
