/** Reads a grid off the lines that the artist drew between the cells. */

import { areaOf, type Size } from '../../../base/geometry.ts';
import { type Image, LAST_TRANSPARENT, pixelsOf } from '../../../image/image.ts';
import type { GridSlicing } from '../../../project/schema.ts';
import type { Band } from '../../cut/grid.ts';
import { SMALLEST_PITCH } from './axis-layouts.ts';
import type { Axis } from './profile.ts';

export type SizedGrid = Extract<GridSlicing, { by: 'size' }>;

/** The share of a line that must be its colour, if art strays over it here and there, or if a caption covers its end. */
const LEAST_OF_LINE = [0.97, 0.8];
/** The thickest that a line can be, in pixels and as a share of a cell. Anything thicker is art. */
const THICKEST_LINE = 10;
const THICKEST_LINE_SHARE = 0.3;

/** `used` is the size of the area from the sheet's top left to the end of its ink. */
export function findRuledGrid(image: Image, used: Size): SizedGrid | undefined {
  const grids = LEAST_OF_LINE.flatMap(
    (share) => gridOfLines(image, lineColors(image, used, 'x', share), lineColors(image, used, 'y', share)) ?? [],
  );
  return grids.sort((a, b) => areaOf(a) - areaOf(b))[0];
}

function gridOfLines(image: Image, columns: number[], rows: number[]): SizedGrid | undefined {
  for (const color of new Set([...columns, ...rows].filter((color) => color > 0))) {
    const [across, down] = [regularCells(columns, color, image.width), regularCells(rows, color, image.height)];
    if (!across || !down || across.count * down.count < 2) continue;
    // A single line may well be art, such as the ground that a few touching figures share.
    if (across.count * down.count === 2 && !(across.margin > 0 && down.margin > 0)) continue;
    return {
      by: 'size',
      width: across.cell,
      height: down.cell,
      margin: [across.margin, down.margin],
      spacing: [across.spacing ?? down.spacing ?? 0, down.spacing ?? across.spacing ?? 0],
    };
  }
  return undefined;
}

/** For each line of pixels along the axis, the visible colour that it has from end to end, or 0. */
function lineColors(image: Image, used: Size, axis: Axis, leastShare: number): number[] {
  const pixels = pixelsOf(image);
  const [count, length, lineStep, pixelStep] =
    axis === 'x' ? [used.width, used.height, 1, image.width] : [used.height, used.width, image.width, 1];
  return Array.from({ length: count }, (_, line) => {
    const color = pixels[line * lineStep];
    if (color <= LAST_TRANSPARENT) return 0;
    let allowance = length * (1 - leastShare);
    for (let at = 0; at < length && allowance >= 0; at++) {
      if (pixels[line * lineStep + at * pixelStep] !== color) allowance--;
    }
    return allowance >= 0 ? color : 0;
  });
}

/** Returns the cells between the lines of one colour, if they are equal and evenly spaced. */
function regularCells(colors: number[], color: number, extent: number) {
  const cells: Band[] = [];
  for (const [line, lineColor] of colors.entries()) {
    if (lineColor === color) continue;
    if (line === 0 || colors[line - 1] === color) cells.push({ start: line, length: 0 });
    cells[cells.length - 1].length++;
  }
  if (cells.length === 0) return undefined;
  // If no line follows the last cell, that cell may extend beyond its ink.
  const last = cells[cells.length - 1];
  if (colors.at(-1) !== color) {
    const room = extent - last.start;
    last.length = cells.length > 1 ? Math.max(last.length, Math.min(room, cells[0].length)) : room;
  }
  const [{ start: margin, length: cell }, second] = cells;
  const spacing = second ? second.start - margin - cell : undefined;
  const pitch = cell + (spacing ?? 0);
  const even = cells.every(({ start, length }, index) => length === cell && start === margin + index * pitch);
  const thin = Math.max(margin, spacing ?? 0) <= Math.min(THICKEST_LINE, cell * THICKEST_LINE_SHARE);
  return even && thin && cell >= SMALLEST_PITCH ? { count: cells.length, cell, margin, spacing } : undefined;
}
