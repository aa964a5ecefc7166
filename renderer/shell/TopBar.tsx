import { Keyboard, Lock, Menu, Redo2, Undo2 } from 'lucide-react';
import { basename } from 'pathe';
import { showShortcut } from '../actions/keys.ts';
import { menuBar } from '../actions/menus.ts';
import { ACTIONS, type ActionId, runAction, useAction } from '../actions/table.ts';
import { useBake } from '../files/bake.ts';
import { documentName } from '../files/project-files.ts';
import { host } from '../host/host.ts';
import { isEdited, useEditor } from '../state/editor.ts';
import { type ProjectMode, useView } from '../state/view.ts';
import { ActionButton } from '../ui/ActionButton.tsx';
import { Button } from '../ui/Button.tsx';
import { Segments } from '../ui/choices.tsx';
import { Dropdown } from '../ui/Menu.tsx';
import { useViewer } from '../viewer/viewer-state.ts';
import { isEmptyProject, MODE_NAMES, MODES } from './modes.ts';

function Shortcut({ of }: { of: ActionId }) {
  return <kbd aria-hidden>{showShortcut(ACTIONS[of].keys?.[0] ?? '')}</kbd>;
}

const MODE_OPTIONS = MODE_NAMES.map((value) => {
  const { label, keys } = ACTIONS[`mode.${value}`];
  return { value, label: MODES[value].label, tip: label, shortcut: keys?.[0] };
});

function ModeSwitch({ mode }: { mode: ProjectMode }) {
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

function MenuButton() {
  if (host.native) return null;
  return (
    <Dropdown layout={menuBar}>
      <Button look="quiet" className="icon" aria-label="Menu">
        <Menu />
      </Button>
    </Dropdown>
  );
}

function Help() {
  return (
    <>
      <ActionButton action="help.shortcuts" icon={Keyboard} look="quiet" />
      <ActionButton action="help.commands">
        Search commands <Shortcut of="help.commands" />
      </ActionButton>
    </>
  );
}

function BlobBar() {
  const path = useViewer((state) => state.blob?.path ?? '');
  const wayBack = useEditor((state) => (isEmptyProject(state) ? 'Close' : `Back to ${documentName(state)}`));
  return (
    <header className="top-bar">
      <div className="top-bar-side">
        <MenuButton />
        <h1 className="clipped" title={path}>
          {basename(path)}
        </h1>
      </div>
      <p className="read-only-mark">
        <Lock /> Read-only
      </p>
      <div className="top-bar-side">
        <Help />
        <ActionButton action="blob.close" look="primary" className="way-back" shortcut="Escape">
          <span className="clipped">{wayBack}</span>
        </ActionButton>
      </div>
    </header>
  );
}

function ProjectBar({ mode }: { mode: ProjectMode }) {
  const name = useEditor(documentName);
  const condition = useEditor((state) => (isEdited(state) ? 'edited' : state.path ? 'saved' : ''));
  const baking = useBake((state) => state.baking);
  return (
    <header className="top-bar">
      <div className="top-bar-side">
        <MenuButton />
        <h1 className="clipped">{name}</h1>
        <span className="muted" data-testid="save-state">
          {condition}
        </span>
      </div>
      <ModeSwitch mode={mode} />
      <div className="top-bar-side">
        <ActionButton action="edit.undo" icon={Undo2} look="quiet" />
        <ActionButton action="edit.redo" icon={Redo2} look="quiet" />
        <Help />
        <ActionButton action="export.open" />
        <ActionButton action="file.bake" look="primary">
          {baking ? 'Baking…' : 'Bake'} <Shortcut of="file.bake" />
        </ActionButton>
      </div>
    </header>
  );
}

export function TopBar() {
  const mode = useView((state) => state.mode);
  return mode === 'blob' ? <BlobBar /> : <ProjectBar mode={mode} />;
}
