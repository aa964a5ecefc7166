import { containsPoint } from '../../../shared/base/geometry.ts';
import { cameraControls, panDrag, type Scene } from '../../ui/canvas/scene.ts';
import type { Pointer } from '../../ui/drag.ts';
import { atlasCamera, placeOfDrawing } from './atlas-camera.ts';
import { listedMembers, pointedDrawing, shownAtlas, useAtlas, useAtlasPointing, usersOf } from './atlas-state.ts';
import { editDrawing } from './drawing-uses.ts';
import { paintLit, paintPages, paintPointed } from './paint-atlas.ts';

function pointAt(pointer: Pointer | undefined) {
  const place = pointer && atlasCamera.toArt(pointer);
  const index = place && shownAtlas()?.drawings.findIndex((drawing) => containsPoint(placeOfDrawing(drawing), place));
  const drawing = index === -1 ? undefined : index;
  if (drawing !== useAtlasPointing.getState().drawing) useAtlasPointing.setState({ drawing });
  return pointedDrawing();
}

/** Clicking a drawing chooses a cost that shows it. Clicking elsewhere clears the choice. */
function choose(pointer: Pointer): void {
  const drawing = pointAt(pointer);
  const users = drawing ? usersOf(drawing) : [];
  useAtlasPointing.setState(({ chosenId = '' }) => ({ chosenId: users.includes(chosenId) ? chosenId : users[0] }));
}

export const atlasScene: Scene = {
  layers: { pages: paintPages, lit: paintLit, pointed: paintPointed },

  connect: (redraw, element) => [
    atlasCamera.connect(redraw, element),
    useAtlas.subscribe(({ atlas }, before) => {
      if (atlas === before.atlas) return;
      if (before.atlas) atlasCamera.refit();
      else atlasCamera.fit();
      redraw();
    }),
    useAtlasPointing.subscribe(({ hoveredId, chosenId }, before) => {
      if (hoveredId !== before.hoveredId || chosenId !== before.chosenId) redraw('lit');
      redraw('pointed');
    }),
  ],

  ...cameraControls(atlasCamera),
  press: (pointer) => ({ ...panDrag(atlasScene, pointer), immediate: false, click: choose }),

  hover(pointer) {
    if (pointAt(pointer) && listedMembers()) return { hint: 'Click to light up its set or skin.' };
    if (pointAt(pointer)) return { hint: 'Click to light up its animation. Double-click to edit its frame.' };
    return pointer ? { hint: 'These are the pages that a bake writes. The wheel zooms; a drag pans.' } : {};
  },

  doubleClick(pointer) {
    const drawing = pointAt(pointer);
    if (drawing) editDrawing(drawing);
  },
};
