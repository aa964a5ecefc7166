import type { Facing } from '../../../shared/runtime/index.ts';
import { focusPanel } from '../../ui/focus.ts';
import { isEmptyProject, select, useEditor } from '../document/editor.ts';
import { type Mode, setView, view } from '../view/view.ts';
import { activePlayhead } from './active-playhead.ts';
import { modeNamed } from './modes.ts';

export function switchMode(mode: Mode): void {
  if (mode === view().mode) return;
  const { mainPanel } = modeNamed(mode);
  const staysOnSwitch = document.activeElement?.closest('.mode-switch');
  activePlayhead().pause();
  setView({ mode, activePanel: mainPanel, hoveredPanel: undefined, hint: '', showsOverview: false });
  if (!staysOnSwitch) setTimeout(() => focusPanel(mainPanel));
}

/** Switches to Edit when another document is opened, or when undo empties this one. */
export function startDocumentsInEdit(): void {
  useEditor.subscribe((state, before) => {
    if (state.generation !== before.generation || isEmptyProject(state)) switchMode('edit');
  });
}

export function goToEdit(animationId: string, frameId?: string, facing?: Facing): void {
  select({
    animationId,
    animationIds: [animationId],
    ...(frameId && { frameIds: [frameId] }),
    ...(facing && { facing }),
  });
  switchMode('edit');
}
