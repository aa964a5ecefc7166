import { ChevronDown } from 'lucide-react';
import { Dropdown } from '../../core/actions/menus.tsx';
import { currentSet, editor, select, useEditor } from '../../core/document/editor.ts';
import { Button } from '../../ui/Button.tsx';
import type { MenuCommand } from '../../ui/menu-entries.ts';
import { enteringSet } from './tree/selected-rows.ts';

function setEntries(): MenuCommand[] {
  return editor().project.sets.map((set) => ({
    id: `set:${set.id}`,
    label: set.name,
    checked: set === currentSet(),
    run: () => select(enteringSet(set.id)),
  }));
}

/** Names the current set and switches to another, in the modes that have no library. */
export function SetMenu() {
  const name = useEditor((state) => currentSet(state)?.name);
  return (
    <Dropdown layout={setEntries}>
      <Button className="shrinks" disabled={name === undefined} aria-label={`Set: ${name ?? 'none'}`}>
        <span className="clipped">{name ?? 'No set'}</span>
        <ChevronDown />
      </Button>
    </Dropdown>
  );
}
