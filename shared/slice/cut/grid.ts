import { UserError } from '../../base/errors.ts';
import type { Rect, Size } from '../../base/geometry.ts';
import { plural } from '../../base/wording.ts';
import { type Image, inkBounds } from '../../image/image.ts';
import { MAX_SPRITES } from '../../project/limits.ts';
import type { GridSlicing } from '../../project/schema.ts';

/** One column or row of cells, in pixels. */
export interface Band {
  start: number;
  length: number;
}

export interface Grid {
  columns: Band[];
  rows: Band[];
}

/** More cells than this are certainly a mistake, and scanning them all would be slow. */
const MAX_CELLS = 1_000_000;

/** Each edge is rounded from its exact position, so fractional cells neither drift nor leave a gap. */
function bands(count: number, cell: number, margin: number, spacing: number): Band[] {
  // A cell's end is derived from the next cell's start. Rounded separately, an edge on a half pixel could go both ways.
  const startOf = (index: number) => margin + Math.round(index * (cell + spacing));
  return Array.from({ length: count }, (_, index) => ({
    start: startOf(index),
    length: Math.max(1, startOf(index + 1) - spacing - startOf(index)),
  }));
}

/** In a grid given by size, the margin comes only before the first cell. In one given by count, it is on both sides. */
export function layOutGrid(sheet: Size, slicing: GridSlicing): Grid {
  const { margin, spacing } = slicing;
  const along = (axis: 0 | 1): Band[] => {
    const extent = axis === 0 ? sheet.width : sheet.height;
    if (slicing.by === 'size') {
      const cell = axis === 0 ? slicing.width : slicing.height;
      // The last cell needs no spacing after it, and may overhang by less than the rounding of its edge.
      const count = Math.floor((extent - margin[axis] + spacing[axis] + 0.49) / (cell + spacing[axis]));
      return bands(Math.max(0, count), cell, margin[axis], spacing[axis]);
    }
    const count = axis === 0 ? slicing.columns : slicing.rows;
    const cell = (extent - 2 * margin[axis] - (count - 1) * spacing[axis]) / count;
    return cell < 1 ? [] : bands(count, cell, margin[axis], spacing[axis]);
  };

  const grid = { columns: along(0), rows: along(1) };
  const cells = grid.columns.length * grid.rows.length;
  if (cells === 0) {
    const wayOut = slicing.by === 'size' ? 'smaller cells' : 'fewer columns or rows';
    throw new UserError(
      `${describeGrid(slicing)} does not fit the ${sheet.width} × ${sheet.height} sheet; use ${wayOut}.`,
    );
  }
  if (cells > MAX_CELLS) throw new UserError(`${describeGrid(slicing)} makes ${cells} cells; use larger ones.`);
  return grid;
}

function describeGrid(slicing: GridSlicing): string {
  const cells =
    slicing.by === 'size'
      ? `${slicing.width} × ${slicing.height} cells`
      : `${plural(slicing.columns, 'column')} and ${plural(slicing.rows, 'row')}`;
  const gutters = (['margin', 'spacing'] as const)
    .filter((gutter) => slicing[gutter].some((pixels) => pixels > 0))
    .map((gutter) => `${gutter} ${slicing[gutter].join(',')}`);
  return `A grid of ${cells}${gutters.length > 0 ? ` with ${gutters.join(' and ')}` : ''}`;
}

export interface GridCut extends Grid {
  /** The cells that have visible pixels, in reading order. */
  cells: Rect[];
  /** Whether art lies right of the last column or below the last row, where no sprite will have it. */
  leavesArtOut: boolean;
}

export function cutGrid(image: Image, slicing: GridSlicing): GridCut {
  const grid = layOutGrid(image, slicing);
  const cells = grid.rows
    .flatMap((row) =>
      grid.columns.map((column) => ({ x: column.start, y: row.start, width: column.length, height: row.length })),
    )
    .filter((cell) => inkBounds(image, cell) !== null);
  if (cells.length === 0) throw new UserError('Every cell of the grid is empty; check the grid and the art.');
  if (cells.length > MAX_SPRITES) {
    throw new UserError(`The grid makes ${cells.length} sprites, and the limit is ${MAX_SPRITES}; use larger cells.`);
  }

  // The spacing after the last cell is no more art than that between cells: packers fill both with the cells' edges.
  const [right, bottom] = [grid.columns, grid.rows].map((all, axis) => {
    const { start, length } = all[all.length - 1];
    return Math.min(start + length + slicing.spacing[axis], axis === 0 ? image.width : image.height);
  });
  const beyond = [
    { x: right, y: 0, width: image.width - right, height: image.height },
    { x: 0, y: bottom, width: image.width, height: image.height - bottom },
  ];
  return { ...grid, cells, leavesArtOut: beyond.some((strip) => inkBounds(image, strip) !== null) };
}
