import { atlasCamera } from '../atlas/atlas-camera.ts';
import { useAtlasPointing } from '../atlas/atlas-state.ts';
import { sceneCamera } from '../playtest/scene-camera.ts';
import { sheetCamera } from '../sheet/sheet-camera.ts';
import { MODE_ACTIONS } from '../shell/modes.ts';
import { isCuttingByHand, useHandCutting } from '../slicing/by-hand.ts';
import { changeDraft, slicingDraft, stopSlicing } from '../slicing/slicing.ts';
import { stageCamera } from '../stage/stage-camera.ts';
import { editor, select } from '../state/editor.ts';
import { type Preferences, preferences, setPreferences } from '../state/preferences.ts';
import { PANELS, type PanelName, setView, view } from '../state/view.ts';
import { strip } from '../timeline/strip.ts';
import type { Zoomable } from '../ui/canvas/camera.ts';
import { focusPanel } from '../ui/focus.ts';
import { blobPagesCamera, blobStageCamera } from '../viewer/cameras.ts';
import { closeBlob } from '../viewer/open-blob.ts';
import { type Action, defineActions } from './action.ts';

/** The canvas under the pointer, or else the one last used. */
function zoomTarget(): Zoomable {
  if (view().mode === 'atlas') return atlasCamera;
  if (view().mode === 'playtest') return sceneCamera;
  if (view().mode === 'blob') {
    return (view().hoveredPanel ?? view().activePanel) === 'blob-pages' ? blobPagesCamera : blobStageCamera;
  }
  const canvases: Record<string, Zoomable> = { sheet: sheetCamera, stage: stageCamera, timeline: strip };
  return canvases[view().hoveredPanel ?? ''] ?? canvases[view().activePanel] ?? stageCamera;
}

const fixedZoom = (key: number): Action => ({
  label: `Zoom to ${2 ** (key - 1) * 100}%`,
  keys: [String(key)],
  run: () => zoomTarget().zoomTo(2 ** (key - 1)),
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
    const panels = PANELS[view().mode].filter(isThere);
    focusPanel(panels.at((panels.indexOf(view().activePanel) + by) % panels.length) ?? panels[0]);
  },
});

/** One thing at a time, the most recent kind first. */
function backOut(): void {
  const { spriteIds, lane } = editor().selection;
  if (view().mode === 'playtest') return;
  if (view().mode === 'blob') closeBlob();
  else if (view().mode === 'atlas') useAtlasPointing.setState({}, true);
  else if (slicingDraft()?.isEyedropping) changeDraft({ isEyedropping: false });
  // Cells cut by hand are too much work to lose to a stray key: only the Cancel button drops them.
  else if (isCuttingByHand()) useHandCutting.setState({ chosen: [] });
  else if (slicingDraft()) stopSlicing();
  else if (spriteIds.length > 0) select({ spriteIds: [] });
  else if (lane) select({ lane: undefined });
  else setView({ tool: 'select' });
}

export const VIEW_ACTIONS = defineActions({
  ...MODE_ACTIONS,
  'view.backOut': { label: 'Cancel slicing, or deselect', keys: ['Escape'], run: backOut },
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
  'view.zoomIn': { label: 'Zoom in', keys: ['Mod+Plus', 'Plus'], repeats: true, run: () => zoomTarget().zoomStep(1) },
  'view.zoomOut': {
    label: 'Zoom out',
    keys: ['Mod+Minus', 'Minus'],
    repeats: true,
    run: () => zoomTarget().zoomStep(-1),
  },
  'view.fit': { label: 'Zoom to fit', keys: ['F', 'Mod+0'], run: () => zoomTarget().fit() },
  'view.zoom1': fixedZoom(1),
  'view.zoom2': fixedZoom(2),
  'view.zoom3': fixedZoom(3),
  'view.zoom4': fixedZoom(4),
  'view.zoom5': fixedZoom(5),
  'view.zoom6': fixedZoom(6),
});
