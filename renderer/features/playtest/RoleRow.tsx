import { Row } from '../../ui/panel-layout.tsx';
import { EntrySelect } from './EntrySelect.tsx';
import { editPlaytest } from './edits.ts';
import type { Setup } from './playtest-state.ts';
import type { JumpPhase } from './rules/jump-controls.ts';

interface RoleRowProps {
  setup: Setup;
  name: 'standing' | 'moving' | JumpPhase;
  label: string;
  /** What happens with no animation. */
  none: string;
}

/** Chooses the animation for something that the character does by itself. */
export function RoleRow({ setup: { entries, controls }, name, label, none }: RoleRowProps) {
  return (
    <Row label={label}>
      <EntrySelect
        label={label}
        entries={entries}
        value={{ ...controls, ...controls.jump }[name]}
        none={none}
        onChange={(id) =>
          editPlaytest(`change ${name} animation`, (saved) => Object.assign(saved, { [name]: id ?? null }))
        }
      />
    </Row>
  );
}
