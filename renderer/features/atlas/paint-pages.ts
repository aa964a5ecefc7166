/** Pages side by side, with captions and their drawings' outlines. */

import { formatBytes } from '../../../shared/bake/summary.ts';
import { overlapArea, type Rect, type Size } from '../../../shared/base/geometry.ts';
import type { Camera } from '../../ui/canvas/camera.ts';
import { faded, fill, fillChecker, label, outline, outlineAll, textWidth } from '../../ui/canvas/draw.ts';
import { drawPicture } from '../../ui/canvas/pictures.ts';
import { colors } from '../../ui/theme.ts';
import { type Caption, fittingCaption } from './caption.ts';
import { percent } from './costs.ts';

export interface LaidOutPage {
  title: string;
  place: Rect;
  occupancy: number;
  /** Both are left out for a page that could not be read. */
  image?: ImageBitmap;
  fileBytes?: number;
}

/** Drawings smaller than this on screen get no border. */
const SMALLEST_OUTLINED = 12;
const CAPTION_HEIGHT = 20;
const CAPTIONS_APART = 16;

export const grown = ({ x, y, width, height }: Rect): Rect => ({
  x: x - 1,
  y: y - 1,
  width: width + 2,
  height: height + 2,
});

export const describePage = ({ place, occupancy, fileBytes }: Omit<LaidOutPage, 'title'>) => [
  `${place.width} × ${place.height}`,
  `${percent(occupancy)} full`,
  fileBytes === undefined ? 'not read' : formatBytes(fileBytes),
];

function paintCaption(context: CanvasRenderingContext2D, page: LaidOutPage, number: number, strip: Rect): void {
  const indentOf = (title: string) => textWidth(context, title, true) + 8;
  const fits = ({ title, facts }: Caption) => indentOf(title) + textWidth(context, facts) <= strip.width;
  const { title, facts } = fittingCaption(page.title, number, describePage(page), fits);
  const middle = strip.y + strip.height / 2;
  label(context, title, strip.x, middle, { color: colors().text, bold: true });
  label(context, facts, strip.x + indentOf(title), middle, { color: colors().muted });
}

/** Labels a page with only its number, when the pages are too close together for captions. */
function paintNumber(context: CanvasRenderingContext2D, number: number, { x, y }: Rect): void {
  const width = textWidth(context, String(number), true) + 8;
  fill(context, { x, y, width, height: 16 }, colors().panel);
  label(context, String(number), x + 4, y + 8, { color: colors().text, bold: true });
}

/** `drawings` are in the same coordinates as the pages' places. */
export function paintLaidOutPages(
  context: CanvasRenderingContext2D,
  size: Size,
  camera: Camera,
  pages: LaidOutPage[],
  drawings: Rect[],
): void {
  const isInView = (area: Rect) => overlapArea(area, { x: 0, y: 0, ...size }) > 0;
  const areas = pages.map(({ place }) => camera.toCanvas(place));
  const columnWidth = areas.length > 1 ? areas[1].x - areas[0].x - CAPTIONS_APART : Infinity;
  for (const [index, area] of areas.entries()) {
    if (!isInView(area)) continue;
    const page = pages[index];
    fillChecker(context, area, { ...area, zoom: camera.view.zoom }, 8);
    if (page.image) drawPicture(context, page.image, area);
    outline(context, grown(area), colors().lineStrong);
    const width = Math.min(columnWidth, size.width - area.x);
    const strip = { x: area.x, y: area.y - CAPTION_HEIGHT, width, height: CAPTION_HEIGHT - 2 };
    if (areas.every((other) => overlapArea(other, strip) === 0)) paintCaption(context, page, index + 1, strip);
    else paintNumber(context, index + 1, area);
  }
  const frames = drawings
    .map((drawing) => camera.toCanvas(drawing))
    .filter((frame) => Math.max(frame.width, frame.height) >= SMALLEST_OUTLINED && isInView(frame));
  faded(context, 0.45, () => outlineAll(context, frames.map(grown), colors().lineStrong));
}
