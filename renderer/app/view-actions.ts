import { type Action, defineActions } from '../core/actions/action.ts';
import { isEmptyProject } from '../core/document/editor.ts';
import { currentMode, type ProjectModeDefinition } from '../core/modes/modes.ts';
import { switchMode } from '../core/modes/switch-mode.ts';
import { type Preferences, preferences, setPreferences } from '../core/view/preferences.ts';
import { type PanelName, type ProjectMode, setView, view } from '../core/view/view.ts';
import { focusPanel } from '../ui/focus.ts';

const fixedZoom = (key: number): Action => ({
  label: `Zoom to ${2 ** (key - 1) * 100}%`,
  keys: [String(key)],
  run: () =>
    currentMode()
      .zoomTarget()
      .zoomTo(2 ** (key - 1)),
});

const theme = (name: Preferences['theme'], label: string): Action => ({
  label,
  checked: () => preferences().theme === name,
  run: () => setPreferences({ theme: name }),
});

const panelStep = (label: string, key: string, by: number): Action => ({
  label,
  keys: [key],
  whileTyping: true,
  run() {
    const isThere = (name: PanelName) => document.querySelector(`[data-panel="${name}"]:not([inert] *)`);
    const panels = currentMode().panels.filter(isThere);
    focusPanel(panels.at((panels.indexOf(view().activePanel) + by) % panels.length) ?? panels[0]);
  },
});

export const VIEW_ACTIONS = defineActions({
  'view.backOut': { label: 'Cancel slicing, or deselect', keys: ['Escape'], run: () => currentMode().backOut?.() },
  'help.commands': {
    label: 'Search commands',
    keys: ['Mod+K'],
    whileTyping: true,
    run: () => setView({ dialog: 'commands' }),
  },
  'help.shortcuts': { label: 'Keyboard shortcuts', keys: ['F1', '?'], run: () => setView({ dialog: 'shortcuts' }) },
  'view.nextPanel': panelStep('Go to the next panel', 'F6', 1),
  'view.previousPanel': panelStep('Go to the previous panel', 'Shift+F6', -1),
  'theme.dark': theme('dark', 'Dark theme'),
  'theme.light': theme('light', 'Light theme'),
  'theme.system': theme('system', 'The system’s theme'),
  'view.zoomIn': {
    label: 'Zoom in',
    keys: ['Mod+Plus', 'Plus'],
    repeats: true,
    run: () => currentMode().zoomTarget().zoomStep(1),
  },
  'view.zoomOut': {
    label: 'Zoom out',
    keys: ['Mod+Minus', 'Minus'],
    repeats: true,
    run: () => currentMode().zoomTarget().zoomStep(-1),
  },
  'view.fit': { label: 'Zoom to fit', keys: ['F', 'Mod+0'], run: () => currentMode().zoomTarget().fit() },
  'view.zoom1': fixedZoom(1),
  'view.zoom2': fixedZoom(2),
  'view.zoom3': fixedZoom(3),
  'view.zoom4': fixedZoom(4),
  'view.zoom5': fixedZoom(5),
  'view.zoom6': fixedZoom(6),
});

/** An action for each mode of the top bar's switch. */
export function modeActions(modes: ProjectModeDefinition[]): Record<`mode.${ProjectMode}`, Action> {
  const enabled = () => !isEmptyProject() && !modes.some((mode) => mode.blocksSwitching?.());
  const actionOf = ({ name, label, key }: ProjectModeDefinition): Action => ({
    label: `${label} view`,
    keys: [key],
    whileTyping: true,
    enabled,
    checked: () => view().mode === name,
    run: () => switchMode(name),
  });
  return Object.fromEntries(modes.map((mode) => [`mode.${mode.name}`, actionOf(mode)])) as ReturnType<
    typeof modeActions
  >;
}
