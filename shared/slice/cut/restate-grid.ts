import type { Size } from '../../base/geometry.ts';
import type { GridSlicing } from '../../project/schema.ts';

/** Converts a grid between cell size and cell count, as closely as possible. */
export function restateGrid(slicing: GridSlicing, { width, height }: Size): GridSlicing {
  const { margin, spacing } = slicing;
  if (slicing.by === 'size') {
    const count = (extent: number, cell: number, axis: number) =>
      Math.max(1, Math.floor((extent - margin[axis] + spacing[axis] + 0.49) / (cell + spacing[axis])));
    return {
      by: 'count',
      columns: count(width, slicing.width, 0),
      rows: count(height, slicing.height, 1),
      margin,
      spacing,
    };
  }
  const cell = (extent: number, count: number, axis: number) =>
    Math.max(1, Math.floor(((extent - 2 * margin[axis] - (count - 1) * spacing[axis]) / count) * 1000) / 1000);
  return { by: 'size', width: cell(width, slicing.columns, 0), height: cell(height, slicing.rows, 1), margin, spacing };
}
