import { sheetCamera } from '../sheet/sheet-camera.ts';
import { stageCamera } from '../stage/stage-camera.ts';
import { view } from '../state/view.ts';
import { strip } from '../timeline/strip.ts';
import type { Zoomable } from '../ui/canvas/camera.ts';
import { type Action, defineActions } from './action.ts';

/** The canvas under the pointer, or else the one last used. */
function zoomTarget(): Zoomable {
  const canvases: Record<string, Zoomable> = { sheet: sheetCamera, stage: stageCamera, timeline: strip };
  return canvases[view().hoveredPanel ?? ''] ?? canvases[view().activePanel] ?? stageCamera;
}

const fixedZoom = (key: number): Action => ({
  label: `Zoom to ${2 ** (key - 1) * 100}%`,
  keys: [String(key)],
  run: () => zoomTarget().zoomTo(2 ** (key - 1)),
});

export const VIEW_ACTIONS = defineActions({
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
