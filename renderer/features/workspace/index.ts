/** The Edit mode, which lays out the panels of other features. */

import { editor, select } from '../../core/document/editor.ts';
import { defineFeature } from '../../core/feature.ts';
import { isFolded } from '../../core/view/folding.ts';
import { setView, view } from '../../core/view/view.ts';
import type { Zoomable } from '../../ui/canvas/camera.ts';
import { backOutOfSlicing, sheetCamera, slicingDraft, useSlicing } from '../sheet/index.ts';
import { stageCamera } from '../stage/index.ts';
import { strip } from '../timeline/index.ts';
import { SHEET_FOLDING_ACTIONS, unfoldSheetWhenNeeded } from './sheet-folding.ts';
import { Workspace } from './Workspace.tsx';

declare module '../../core/view/view.ts' {
  interface ProjectModes {
    edit: 'library' | 'overview' | 'sheet' | 'stage' | 'inspector' | 'timeline' | 'problems';
  }
}

/** The canvas under the pointer, or else the one last used. */
function zoomTarget(): Zoomable {
  const canvases: Record<string, Zoomable> = { sheet: sheetCamera, stage: stageCamera, timeline: strip };
  return canvases[view().hoveredPanel ?? ''] ?? canvases[view().activePanel] ?? stageCamera;
}

/** Each press of Escape ends one thing: slicing, then the pick on the sheet, the selected lane and the tool. */
function backOut(): void {
  const { spriteIds, lane, marker } = editor().selection;
  if (slicingDraft()) backOutOfSlicing();
  else if (spriteIds.length > 0) select({ spriteIds: [] });
  else if (lane || marker !== undefined) select({ lane: undefined, marker: undefined });
  else setView({ tool: 'select' });
}

export const workspaceFeature = defineFeature({
  mode: {
    name: 'edit',
    showsProject: true,
    label: 'Edit',
    key: 'Mod+1',
    View: Workspace,
    viewName: 'The workspace',
    panels: ['library', 'overview', 'sheet', 'stage', 'inspector', 'timeline', 'problems'],
    mainPanel: 'timeline',
    zoomTarget,
    backOut,
    blocksSwitching: () => slicingDraft() !== undefined,
  },
  actions: [{ heading: 'View', modes: ['edit'], actions: SHEET_FOLDING_ACTIONS }],
  stores: [useSlicing],
  start: unfoldSheetWhenNeeded,
  coveredPanels: () => (isFolded('sheet') ? ['sheet'] : []),
});
