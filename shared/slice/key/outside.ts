/** Finds the background: the pixels of a key's colour that are connected to the outside of a drawing. */
import { UserError } from '../../base/errors.ts';
import { maxDifference } from '../../image/color.ts';
import type { KeyColor } from '../../image/color-key.ts';
import { type Image, LAST_TRANSPARENT, pixelsOf } from '../../image/image.ts';
import { isGrid, type Slicing } from '../../project/schema.ts';
import { type Band, type Grid, layOutGrid } from '../cut/grid.ts';
import { flood, type Mask, maskOf, PIXEL } from './mask.ts';

/** A drawn line has one colour along this share of the art; drawings may stray over it here and there. */
const LEAST_OF_LINE = 0.9;
const THICKEST_LINE = 10;
/** At least this share of the pixels on each side of a drawn line is not ink. That tells it from a stripe in a drawing. */
const LEAST_OPEN_BESIDE = 0.4;
/** Lines closer together than this are a pattern in a drawing. */
const SMALLEST_CELL = 6;

/** One direction of the image, as parallel lines of pixels: its columns, or its rows. */
interface Lines {
  count: number;
  length: number;
  indexOf(line: number, along: number): number;
}

/**
 * The outside is the image's edge, its transparent pixels, the edges of a grid's cells, and both sides of drawn grid
 * lines. So a pocket that lines or neighbouring drawings wall off is still background.
 */
export function findBackground(image: Image, key: KeyColor, slicing?: Slicing): Mask {
  const mask = maskOf(image, key);
  const { width, height } = image;
  const columns: Lines = { count: width, length: height, indexOf: (x, y) => y * width + x };
  const rows: Lines = { count: height, length: width, indexOf: (y, x) => y * width + x };
  const open = (at: number) => mask.kinds[at] === PIXEL.enclosed && flood(mask, at, PIXEL.background);
  const openLine = ({ length, indexOf }: Lines, line: number) => {
    for (let along = 0; along < length; along++) open(indexOf(line, along));
  };

  const grid = gridOn(image, slicing);
  for (const [lines, cells = []] of [
    [columns, grid?.columns],
    [rows, grid?.rows],
  ] as const) {
    for (const { start, length } of [{ start: 0, length: lines.count }, ...cells]) {
      openLine(lines, start);
      openLine(lines, Math.min(lines.count, start + length) - 1);
    }
  }
  const pixels = pixelsOf(image);
  for (let at = 0; at < pixels.length; at++) {
    if (pixels[at] > LAST_TRANSPARENT) continue;
    if (at % width > 0) open(at - 1);
    if (at % width < width - 1) open(at + 1);
    if (at >= width) open(at - width);
    if (at + width < pixels.length) open(at + width);
  }
  if (!mask.kinds.includes(PIXEL.enclosed)) return mask;

  const [across, down] = [inkedBand(mask, columns), inkedBand(mask, rows)];
  for (const [lines, extent, span] of [
    [columns, across, down],
    [rows, down, across],
  ] as const) {
    for (const line of besideDrawnLines(image, mask, lines, extent, span, key.tolerance)) openLine(lines, line);
  }
  return mask;
}

function gridOn(image: Image, slicing: Slicing | undefined): Grid | undefined {
  try {
    return isGrid(slicing) ? layOutGrid(image, slicing) : undefined;
  } catch (error) {
    // Cutting the sheet reports a grid that does not fit.
    if (error instanceof UserError) return undefined;
    throw error;
  }
}

/** From the first line that has ink to the last. */
function inkedBand({ kinds }: Mask, { count, length, indexOf }: Lines): Band {
  const isBlank = (line: number) => {
    for (let along = 0; along < length; along++) if (kinds[indexOf(line, along)] === PIXEL.ink) return false;
    return true;
  };
  let [start, end] = [0, count];
  while (start < end && isBlank(start)) start++;
  while (end > start && isBlank(end - 1)) end--;
  return { start, length: end - start };
}

/**
 * Returns the lines of pixels on both sides of each grid line that runs the length of the art. A frame round all of the
 * art does not count, because a single drawing's outline looks the same.
 */
function besideDrawnLines(image: Image, { kinds }: Mask, lines: Lines, extent: Band, span: Band, tolerance: number) {
  const pixels = pixelsOf(image);
  const holdsFor = (share: number, line: number, test: (at: number) => boolean) => {
    let allowance = span.length * (1 - share);
    for (let along = span.start; along < span.start + span.length && allowance >= 0; along++) {
      if (!test(lines.indexOf(line, along))) allowance--;
    }
    return allowance >= 0;
  };
  const isDrawn = (line: number) => {
    const color = pixels[lines.indexOf(line, span.start)];
    const isOfLine = (at: number) => kinds[at] === PIXEL.ink && maxDifference(pixels[at], color) <= tolerance;
    return holdsFor(LEAST_OF_LINE, line, isOfLine);
  };
  const isOpen = (line: number) => holdsFor(LEAST_OPEN_BESIDE, line, (at) => kinds[at] !== PIXEL.ink);

  const beside: number[] = [];
  const end = extent.start + extent.length - SMALLEST_CELL;
  for (let line = extent.start + SMALLEST_CELL; line < end; line++) {
    const first = line;
    while (line < end && isDrawn(line)) line++;
    if (line > first && line - first <= THICKEST_LINE && isOpen(first - 1) && isOpen(line))
      beside.push(first - 1, line);
  }
  return beside;
}
