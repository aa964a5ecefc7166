import { formatBytes } from '../../shared/bake/summary.ts';
import type { Rect } from '../../shared/image/image.ts';
import { overlapArea } from '../../shared/image/rect.ts';
import { clamp } from '../../shared/runtime/time.ts';
import {
  faded,
  fill,
  fillAll,
  fillChecker,
  label,
  outline,
  outlineAll,
  sharpRect,
  textWidth,
} from '../ui/canvas/draw.ts';
import { drawPicture } from '../ui/canvas/pictures.ts';
import type { Painter } from '../ui/canvas/scene.ts';
import { colors } from '../ui/theme.ts';
import { atlasCamera, placeOfDrawing } from './atlas-camera.ts';
import { pointedDrawing, type ShownPage, shownAtlas, useAtlasPointing } from './atlas-state.ts';
import { percent } from './costs.ts';
import { describeDrawing } from './drawing-uses.ts';

/** Drawings smaller than this on screen get no border. */
const SMALLEST_OUTLINED = 12;
const CAPTION_HEIGHT = 20;

const grown = ({ x, y, width, height }: Rect): Rect => ({ x: x - 1, y: y - 1, width: width + 2, height: height + 2 });

export const describePage = ({ width, height, occupancy, fileBytes }: ShownPage) => [
  `${width} × ${height}`,
  `${percent(occupancy)} full`,
  formatBytes(fileBytes),
];

/** As much of it as fits over the page. */
function paintCaption(
  context: CanvasRenderingContext2D,
  page: ShownPage,
  title: string,
  area: Rect,
  room: number,
): void {
  const indent = textWidth(context, title, true) + 8;
  const facts = describePage(page);
  if (indent > room) return;
  while (facts.length > 0 && indent + textWidth(context, facts.join(' · ')) > room) facts.pop();
  label(context, title, area.x, area.y - 11, { color: colors().text, bold: true });
  label(context, facts.join(' · '), area.x + indent, area.y - 11, { color: colors().muted });
}

export const paintPages: Painter = (context, size) => {
  const { pages = [], drawings = [] } = shownAtlas() ?? {};
  const isInView = (area: Rect) => overlapArea(area, { x: 0, y: 0, ...size }) > 0;
  const areas = pages.map(({ place }) => atlasCamera.toCanvas(place));
  for (const [index, area] of areas.entries()) {
    if (!isInView(area)) continue;
    fillChecker(context, area, { ...area, zoom: atlasCamera.view.zoom }, 8);
    drawPicture(context, pages[index].image, area);
    outline(context, grown(area), colors().lineStrong);
    const next = areas[index + 1];
    const room = (next?.y === area.y ? next.x - 8 : size.width) - area.x;
    const strip = { x: area.x, y: area.y - CAPTION_HEIGHT, width: area.width, height: CAPTION_HEIGHT - 1 };
    if (areas.every((other) => overlapArea(other, strip) === 0))
      paintCaption(context, pages[index], `Page ${index + 1}`, area, room);
  }
  const frames = drawings
    .map((drawing) => atlasCamera.toCanvas(placeOfDrawing(drawing)))
    .filter((frame) => Math.max(frame.width, frame.height) >= SMALLEST_OUTLINED && isInView(frame));
  faded(context, 0.45, () => outlineAll(context, frames.map(grown), colors().lineStrong));
};

/** Veils all but one animation's drawings. Those that others show too have a colour of their own. */
export const paintLit: Painter = (context) => {
  const { hoveredId, chosenId } = useAtlasPointing.getState();
  const atlas = shownAtlas();
  const cost = atlas?.animations.find(({ animationId }) => animationId === (hoveredId ?? chosenId));
  if (!atlas || !cost) return;
  const { canvas, blue, purple } = colors();
  const pages = atlas.pages.map(({ place }) => atlasCamera.toCanvas(place));
  faded(context, 0.72, () => fillAll(context, pages, canvas));
  for (const drawing of cost.drawings.map((index) => atlas.drawings[index])) {
    const frame = grown(atlasCamera.toCanvas(placeOfDrawing(drawing)));
    context.clearRect(...sharpRect(frame));
    outline(context, frame, drawing.animationIds.length > 1 ? purple : blue, frame.width > 24 ? 2 : 1);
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
