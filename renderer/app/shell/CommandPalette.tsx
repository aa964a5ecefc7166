import './commands.css';
import { Command, useCommandState } from 'cmdk';
import { flushSync } from 'react-dom';
import { runAction, stateOf } from '../../core/actions/availability.ts';
import { actionsByHeading } from '../../core/actions/registry.ts';
import { switchMode } from '../../core/modes/switch-mode.ts';
import { setView } from '../../core/view/view.ts';
import { type AnimationRow, findAnimations, selectRow } from '../../features/library/index.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { showShortcut } from '../../ui/keys.ts';

const close = () => setView({ dialog: undefined });

/** The dialog closes first, so that the command is free to take the focus or open another. */
function closeThen(run: () => void): void {
  flushSync(close);
  setTimeout(run);
}

function goTo(row: AnimationRow): void {
  selectRow(row);
  switchMode('edit');
}

/** Each typed word must match the start of a word in the command. Matches on earlier words score higher. */
function score(_value: string, search: string, [label = '', group = '']: string[] = []): number {
  const words = `${label} ${group}`.toLowerCase().split(/[^\p{L}\p{N}]+/u);
  const places = search
    .toLowerCase()
    .split(/[^\p{L}\p{N}]+/u)
    .map((typed) => words.findIndex((word) => word.startsWith(typed)));
  return places.includes(-1) ? 0 : 1 / (1 + places.reduce((a, b) => a + b, 0) + words.length / 100);
}

/** A game has thousands, and typing more finds the rest. */
const MOST_ANIMATIONS = 50;

function AnimationItems() {
  const found = findAnimations(useCommandState(({ search }) => search));
  return found.slice(0, MOST_ANIMATIONS).map((row) => (
    <Command.Item
      key={row.key}
      value={row.key}
      keywords={[row.name, row.setName ?? '']}
      onSelect={() => closeThen(() => goTo(row))}
    >
      <span className="clipped">{row.name}</span>
      <span className="muted spacer">{row.setName ? `Animation of ${row.setName}` : 'Animation in no set'}</span>
    </Command.Item>
  ));
}

/** Runs any action, or goes to an animation, by typing part of its name. */
export function CommandPalette() {
  const actions = actionsByHeading()
    .flatMap(([group, members]) => members.map(({ id }) => ({ id, group, ...stateOf(id) })))
    .filter(({ id, enabled }) => enabled && id !== 'help.commands');
  return (
    <Dialog title="Search commands" className="palette" onClose={close}>
      <Command label="Search commands" filter={score} loop>
        <Command.Input className="input" placeholder="Type a command, or an animation’s name" />
        <Command.List label="Commands">
          <Command.Empty className="hint">Nothing by that name can be done right now.</Command.Empty>
          {actions.map(({ id, group, label, shortcut, checked }) => (
            <Command.Item key={id} value={id} keywords={[label, group]} onSelect={() => closeThen(() => runAction(id))}>
              <span className="clipped">{label}</span>
              <span className="muted spacer">{checked ? `${group} · on` : group}</span>
              {shortcut && <kbd>{showShortcut(shortcut)}</kbd>}
            </Command.Item>
          ))}
          <AnimationItems />
        </Command.List>
      </Command>
    </Dialog>
  );
}
