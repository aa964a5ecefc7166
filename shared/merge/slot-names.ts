/** An order of layers names its slots, so one branch's new order would lose a slot that the other branch has renamed. */
import { renameInOrders } from '../project/edits/layer-order.ts';
import { findById } from '../project/queries.ts';
import type { Project } from '../project/schema.ts';
import type { Versions } from './versions.ts';

/** Gives a slot that was renamed its new name in every version, unless the branches disagree or that name is taken. */
export function shareSlotNames(versions: Versions<Project>): void {
  for (const { id: setId, slots } of versions.base.sets) {
    for (const { id, name: from } of slots) {
      const copies = Object.values(versions).flatMap((project) => {
        const set = findById(project.sets, setId);
        const slot = set && findById(set.slots, id);
        return slot ? { project, set, slot } : [];
      });
      const [to, rival] = new Set(copies.map(({ slot }) => slot.name).filter((name) => name !== from));
      const behind = copies.filter(({ slot }) => slot.name === from);
      if (!to || rival || behind.some(({ set }) => set.slots.some(({ name }) => name === to))) continue;
      for (const { project, set, slot } of behind) {
        slot.name = to;
        renameInOrders(project, set, from, to);
      }
    }
  }
}
