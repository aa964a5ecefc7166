/** The window's modes, in the order of the top bar's switch. `App` has each one's view, and `table.ts` its actions. */
import type { Action } from '../actions/action.ts';
import { activePlayhead } from '../playback/active-playhead.ts';
import { slicingDraft } from '../slicing/slicing.ts';
import { editor, useEditor } from '../state/editor.ts';
import { type Mode, type PanelName, type ProjectMode, setView, view } from '../state/view.ts';
import { focusPanel } from '../ui/focus.ts';

export const MODES: Record<ProjectMode, { label: string; key: string; mainPanel: PanelName }> = {
  edit: { label: 'Edit', key: 'Mod+1', mainPanel: 'timeline' },
  playtest: { label: 'Play-test', key: 'Mod+2', mainPanel: 'scene' },
  atlas: { label: 'Atlas', key: 'Mod+3', mainPanel: 'pages' },
};

export const MODE_NAMES = Object.keys(MODES) as ProjectMode[];

export const isEmptyProject = ({ project } = editor()) => project.sources.length + project.animations.length === 0;

export function switchMode(mode: Mode): void {
  if (mode === view().mode) return;
  const mainPanel = mode === 'blob' ? 'blob-stage' : MODES[mode].mainPanel;
  const staysOnSwitch = document.activeElement?.closest('.mode-switch');
  activePlayhead().pause();
  setView({ mode, activePanel: mainPanel, hoveredPanel: undefined, hint: '', showsOverview: false });
  if (!staysOnSwitch) setTimeout(() => focusPanel(mainPanel));
}

/** Another document, or one that undo has emptied, starts in Edit. */
export function startDocumentsInEdit(): void {
  useEditor.subscribe((state, before) => {
    if (state.generation !== before.generation || isEmptyProject(state)) switchMode('edit');
  });
}

const modeAction = (mode: ProjectMode): Action => ({
  label: `${MODES[mode].label} view`,
  keys: [MODES[mode].key],
  whileTyping: true,
  enabled: () => !isEmptyProject() && !slicingDraft(),
  checked: () => view().mode === mode,
  run: () => switchMode(mode),
});

export const MODE_ACTION_IDS = MODE_NAMES.map((mode) => `mode.${mode}` as const);

export const MODE_ACTIONS = Object.fromEntries(MODE_NAMES.map((mode) => [`mode.${mode}`, modeAction(mode)])) as Record<
  `mode.${ProjectMode}`,
  Action
>;
