import { currentSet, editor, select } from '../state/editor.ts';
import type { MenuCommand } from '../ui/menu-entries.ts';

/** A menu's entry for each set, which makes it the current one. */
export function setEntries(): MenuCommand[] {
  return editor().project.sets.map((set) => ({
    id: `set:${set.id}`,
    label: set.name,
    checked: set === currentSet(),
    run() {
      const hasCurrent = set.entries.some((entry) => entry.animation === editor().selection.animationId);
      select({ setId: set.id, ...(!hasCurrent && set.entries[0] && { animationId: set.entries[0].animation }) });
    },
  }));
}
