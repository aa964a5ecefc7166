import { Keyboard, Menu, Redo2, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { ActionButton } from '../../core/actions/ActionButton.tsx';
import { runAction, useAction } from '../../core/actions/availability.ts';
import { Dropdown, type MenuLayout } from '../../core/actions/menus.tsx';
import { type ActionId, actionById } from '../../core/actions/registry.ts';
import { documentName, isEdited, useEditor } from '../../core/document/editor.ts';
import { host } from '../../core/host/host.ts';
import { currentMode, projectModes } from '../../core/modes/modes.ts';
import { type ProjectMode, useView } from '../../core/view/view.ts';
import { useBake } from '../../features/bake/index.ts';
import { Button } from '../../ui/Button.tsx';
import { Segments } from '../../ui/choices.tsx';
import { showShortcut } from '../../ui/keys.ts';

function Shortcut({ of }: { of: ActionId }) {
  return <kbd aria-hidden>{showShortcut(actionById(of).keys?.[0] ?? '')}</kbd>;
}

function ModeSwitch({ mode }: { mode: ProjectMode }) {
  const { enabled } = useAction('mode.edit');
  const options = projectModes().map(({ name, label, key }) => ({
    value: name,
    label,
    tip: actionById(`mode.${name}`).label,
    shortcut: key,
  }));
  return (
    <div className="mode-switch">
      <Segments
        label="View"
        value={mode}
        options={options}
        disabled={!enabled}
        onChange={(chosen) => runAction(`mode.${chosen}`)}
      />
    </div>
  );
}

function MenuButton({ layout }: { layout: () => MenuLayout }) {
  if (host.native) return null;
  return (
    <Dropdown layout={layout}>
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

function ProjectBar({ mode, menu }: { mode: ProjectMode; menu: ReactNode }) {
  const name = useEditor(documentName);
  const condition = useEditor((state) => (isEdited(state) ? 'edited' : state.path ? 'saved' : ''));
  const baking = useBake((state) => state.baking);
  return (
    <header className="top-bar">
      <div className="top-bar-side">
        {menu}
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

export function TopBar({ menuBar }: { menuBar: () => MenuLayout }) {
  const mode = useView(currentMode);
  const menu = <MenuButton layout={menuBar} />;
  return mode.showsProject ? <ProjectBar mode={mode.name} menu={menu} /> : <mode.TopBar menu={menu} help={<Help />} />;
}
