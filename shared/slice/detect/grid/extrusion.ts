/** Recognises extruded cells, whose outer pixels are repeated round them so that filtering does not mix neighbours. */
import { type Image, LAST_TRANSPARENT, pixelsOf } from '../../../image/image.ts';
import { type Band, layOutGrid } from '../../cut/grid.ts';
import type { Axis } from './profile.ts';
import type { SizedGrid } from './ruled-grid.ts';

const DEPTHS = [1, 2, 3];
/** Art may repeat its outer pixels by chance, so what is left must be a multiple of this size. */
const ROUND_CELL = 8;

/** Returns the grid with any extrusion moved from its cells into its margin and spacing. */
export function withoutExtrusion(image: Image, grid: SizedGrid): SizedGrid {
  const { width, height, margin, spacing } = grid;
  const depth = DEPTHS.find((each) =>
    [width, height].every((side) => side > 2 * each && (side - 2 * each) % ROUND_CELL === 0),
  );
  if (!depth) return grid;
  const { columns, rows } = layOutGrid(image, grid);
  if (columns.length * rows.length === 1) return grid;
  const rims = [rimOf(image, 'x', columns, depth), rimOf(image, 'y', rows, depth)];
  if (rims.includes('art') || !rims.includes('extruded')) return grid;
  return {
    by: 'size',
    width: width - 2 * depth,
    height: height - 2 * depth,
    margin: [margin[0] + depth, margin[1] + depth],
    spacing: [spacing[0] + 2 * depth, spacing[1] + 2 * depth],
  };
}

/** Says what the outer `depth` lines of the bands hold. */
function rimOf(image: Image, axis: Axis, bands: Band[], depth: number): 'nothing' | 'extruded' | 'art' {
  let hasInk = false;
  for (const { start, length } of bands) {
    for (let inset = 0; inset < depth; inset++) {
      for (const line of [start + inset, start + length - 2 - inset]) {
        const pixels = lineOf(image, axis, line);
        if (!isSame(pixels, lineOf(image, axis, line + 1))) return 'art';
        hasInk ||= pixels.some((pixel) => pixel !== 0);
      }
    }
  }
  return hasInk ? 'extruded' : 'nothing';
}

/** Returns one column or row of pixels, with 0 for the transparent ones. */
function lineOf(image: Image, axis: Axis, line: number): Uint32Array {
  const pixels = pixelsOf(image);
  const [start, step, length] = axis === 'x' ? [line, image.width, image.height] : [line * image.width, 1, image.width];
  return new Uint32Array(length).map((_, at) =>
    pixels[start + at * step] > LAST_TRANSPARENT ? pixels[start + at * step] : 0,
  );
}

const isSame = (a: Uint32Array, b: Uint32Array) => a.every((pixel, at) => pixel === b[at]);
