/** Fits a sheet in a small picture. A long strip is folded into several lines, so that its cells stay large. */

import type { Rect, Size } from '../../../../shared/base/geometry.ts';
import { sharpScale } from '../../../ui/canvas/camera.ts';

const GAP = 6;
const MOST_PIECES = 8;

export interface Folding {
  scale: number;
  /** Each part of the sheet, and where it is drawn. */
  pieces: { area: Rect; place: Rect }[];
}

/** Cuts the sheet along its length into `count` pieces, each at the start of the nearest cell. */
function piecesOf(sheet: Size, cells: Rect[], count: number, isTall: boolean): Rect[] {
  const [start, length] = isTall ? (['y', 'height'] as const) : (['x', 'width'] as const);
  const starts = [0, ...cells.map((cell) => cell[start])];
  const nearest = (wanted: number) => starts.reduce((a, b) => (Math.abs(b - wanted) < Math.abs(a - wanted) ? b : a));
  const cuts = [...new Set(Array.from({ length: count }, (_, index) => nearest((index * sheet[length]) / count)))];
  return cuts.map((cut, index) => ({
    x: 0,
    y: 0,
    ...sheet,
    [start]: cut,
    [length]: (cuts[index + 1] ?? sheet[length]) - cut,
  }));
}

/** Uses the fewest pieces that show the sheet at its own size, or else as many as show it largest. */
export function foldSheet(sheet: Size, cells: Rect[], room: Size): Folding {
  const isTall = sheet.height > sheet.width;
  const [along, across] = isTall ? (['height', 'width'] as const) : (['width', 'height'] as const);
  const isStrip = cells.every((cell) => (isTall ? cell.x === cells[0].x : cell.y === cells[0].y));
  const { areas, longest, scale } = Array.from({ length: isStrip ? MOST_PIECES : 1 }, (_, index) => {
    const areas = piecesOf(sheet, cells, index + 1, isTall);
    const longest = Math.max(...areas.map((area) => area[along]));
    const share = (room[across] + GAP) / areas.length - GAP;
    return { areas, longest, scale: sharpScale(Math.min(room[along] / longest, share / sheet[across])) };
  }).reduce((best, other) => (best.scale < 1 && other.scale > best.scale ? other : best));

  const pitch = sheet[across] * scale + GAP;
  const start = Math.round((room[along] - longest * scale) / 2);
  const pieces = areas.map((area, index) => {
    const line = Math.round((room[across] + GAP - areas.length * pitch) / 2 + index * pitch);
    const [x, y] = isTall ? [line, start] : [start, line];
    return { area, place: { x, y, width: area.width * scale, height: area.height * scale } };
  });
  return { scale, pieces };
}
