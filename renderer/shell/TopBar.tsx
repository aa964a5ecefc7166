import { Keyboard, Menu, Redo2, Undo2 } from 'lucide-react';
import { showShortcut } from '../actions/keys.ts';
import { menuBar } from '../actions/menus.ts';
import { ACTIONS, type ActionId, runAction, useAction } from '../actions/table.ts';
import { useBake } from '../files/bake.ts';
import { documentName } from '../files/project-files.ts';
import { host } from '../host/host.ts';
import { isEdited, useEditor } from '../state/editor.ts';
import { useView } from '../state/view.ts';
import { ActionButton } from '../ui/ActionButton.tsx';
import { Button } from '../ui/Button.tsx';
import { Segments } from '../ui/choices.tsx';
import { Dropdown } from '../ui/Menu.tsx';
import { MODE_NAMES, MODES } from './modes.ts';

function Shortcut({ of }: { of: ActionId }) {
  return <kbd aria-hidden>{showShortcut(ACTIONS[of].keys?.[0] ?? '')}</kbd>;
}

const MODE_OPTIONS = MODE_NAMES.map((value) => {
  const { label, keys } = ACTIONS[`mode.${value}`];
  return { value, label: MODES[value].label, tip: label, shortcut: keys?.[0] };
});

function ModeSwitch() {
  const mode = useView((state) => state.mode);
  const { enabled } = useAction('mode.edit');
  return (
    <div className="mode-switch">
      <Segments
        label="View"
        value={mode}
        options={MODE_OPTIONS}
        disabled={!enabled}
        onChange={(chosen) => runAction(`mode.${chosen}`)}
      />
    </div>
  );
}

export function TopBar() {
  const name = useEditor(documentName);
  const condition = useEditor((state) => (isEdited(state) ? 'edited' : state.path ? 'saved' : ''));
  const baking = useBake((state) => state.baking);
  return (
    <header className="top-bar">
      <div className="top-bar-side">
        {!host.native && (
          <Dropdown layout={menuBar}>
            <Button look="quiet" className="icon" aria-label="Menu">
              <Menu />
            </Button>
          </Dropdown>
        )}
        <h1 className="clipped">{name}</h1>
        <span className="muted" data-testid="save-state">
          {condition}
        </span>
      </div>
      <ModeSwitch />
      <div className="top-bar-side">
        <ActionButton action="edit.undo" icon={Undo2} look="quiet" />
        <ActionButton action="edit.redo" icon={Redo2} look="quiet" />
        <ActionButton action="help.shortcuts" icon={Keyboard} look="quiet" />
        <ActionButton action="help.commands">
          Search commands <Shortcut of="help.commands" />
        </ActionButton>
        <ActionButton action="file.bake" look="primary">
          {baking ? 'Baking…' : 'Bake'} <Shortcut of="file.bake" />
        </ActionButton>
      </div>
    </header>
  );
}
