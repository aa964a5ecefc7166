import { ChevronDown } from 'lucide-react';
import { Dropdown, type MenuLayout } from '../../core/actions/menus.tsx';
import { currentSet, editor, select, useEditor } from '../../core/document/editor.ts';
import { Button } from '../../ui/Button.tsx';
import type { MenuCommand } from '../../ui/menu-entries.ts';

function setEntries(): MenuCommand[] {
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

/** Names the current set and switches to another. `commands` go below the sets. */
export function SetMenu({ commands }: { commands?: MenuLayout }) {
  const name = useEditor((state) => currentSet(state)?.name);
  function layout(): MenuLayout {
    const sets = setEntries();
    if (!commands) return sets;
    return sets.length > 0 ? [...sets, '-', ...commands] : commands;
  }
  return (
    <Dropdown layout={layout}>
      <Button className="shrinks" disabled={name === undefined && !commands} aria-label={`Set: ${name ?? 'none'}`}>
        <span className="clipped">{name ?? 'No set'}</span>
        <ChevronDown />
      </Button>
    </Dropdown>
  );
}
