import { clamp } from '../../../shared/base/math.ts';
import { faded, fill, fillAll, label, outline, sharpRect, textWidth } from '../../ui/canvas/draw.ts';
import type { Painter } from '../../ui/canvas/scene.ts';
import { colors } from '../../ui/theme.ts';
import { atlasCamera, placeOfDrawing } from './atlas-camera.ts';
import { listedCosts, pointedDrawing, shownAtlas, useAtlasPointing, usersOf } from './atlas-state.ts';
import { describeDrawing } from './drawing-uses.ts';
import { grown, paintLaidOutPages } from './paint-pages.ts';

export const paintPages: Painter = (context, size) => {
  const { pages = [], drawings = [] } = shownAtlas() ?? {};
  const titled = pages.map((page, index) => ({ ...page, title: `Page ${index + 1}` }));
  paintLaidOutPages(context, size, atlasCamera, titled, drawings.map(placeOfDrawing));
};

/** Dims all drawings but one cost's. Drawings that others share are outlined in another colour. */
export const paintLit: Painter = (context) => {
  const { hoveredId, chosenId } = useAtlasPointing.getState();
  const atlas = shownAtlas();
  const cost = listedCosts()?.find(({ id }) => id === (hoveredId ?? chosenId));
  if (!atlas || !cost) return;
  const { canvas, blue, purple } = colors();
  const pages = atlas.pages.map(({ place }) => atlasCamera.toCanvas(place));
  faded(context, 0.72, () => fillAll(context, pages, canvas));
  for (const drawing of cost.drawings.map((index) => atlas.drawings[index])) {
    const frame = grown(atlasCamera.toCanvas(placeOfDrawing(drawing)));
    context.clearRect(...sharpRect(frame));
    const isShared = usersOf(drawing).length > 1 || drawing.memberIds.length > 1;
    outline(context, frame, isShared ? purple : blue, frame.width > 24 ? 2 : 1);
  }
};

export const paintPointed: Painter = (context, size) => {
  const drawing = pointedDrawing();
  if (!drawing) return;
  const { accent, accentInk, onAccent } = colors();
  const frame = grown(atlasCamera.toCanvas(placeOfDrawing(drawing)));
  outline(context, frame, accentInk, 2);
  const text = describeDrawing(drawing);
  const width = textWidth(context, text, true) + 14;
  const x = clamp(frame.x, 4, Math.max(4, size.width - width - 4));
  const below = frame.y + frame.height + 4;
  const y = below + 24 <= size.height ? below : Math.max(4, frame.y - 24);
  fill(context, { x, y, width, height: 20 }, accent, 4);
  label(context, text, x + 7, y + 10, { color: onAccent, bold: true });
};
