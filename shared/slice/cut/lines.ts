import type { Rect } from '../../base/geometry.ts';
import { isGrid, type Slicing } from '../../project/schema.ts';
import { layOutGrid } from './grid.ts';

export type LineKind = 'row' | 'column';

/**
 * Sorts rectangles into rows, from the top and each from the left, or likewise into columns. A rectangle starts a new
 * row when its middle is below the bottom of any in the current row, so rows need not be level.
 */
export function groupIntoLines<Item extends Rect>(items: readonly Item[], kind: LineKind): Item[][] {
  const [across, thickness, along] = kind === 'row' ? (['y', 'height', 'x'] as const) : (['x', 'width', 'y'] as const);
  const lines: Item[][] = [];
  let lineEnd = -Infinity;
  for (const item of [...items].sort((a, b) => a[across] - b[across])) {
    const end = item[across] + item[thickness];
    if (item[across] + item[thickness] / 2 >= lineEnd) {
      lines.push([]);
      lineEnd = end;
    }
    lines[lines.length - 1].push(item);
    lineEnd = Math.min(lineEnd, end);
  }
  return lines.map((line) => line.sort((a, b) => a[along] - b[along]));
}

/**
 * Puts undefined in for each blank cell of a grid that lies between two of `cells`. Those are a row, a column or a
 * wrapped strip, in reading order.
 */
export function withBlanks<Cell extends Rect>(
  cells: readonly Cell[],
  [width, height]: [number, number],
  slicing: Slicing | undefined,
): (Cell | undefined)[] {
  if (!isGrid(slicing) || cells.length === 0) return [...cells];
  const grid = layOutGrid({ width, height }, slicing);
  const [columnAt, rowAt] = [grid.columns, grid.rows].map(
    (bands) => new Map(bands.map(({ start }, at) => [start, at])),
  );
  const columns = cells.map(({ x }) => columnAt.get(x) ?? 0);
  const used = Math.max(...columns) - Math.min(...columns) + 1;
  const places = cells.map(({ y }, index) => (rowAt.get(y) ?? 0) * used + columns[index]);
  return cells.flatMap((cell, index) => {
    const blanks = index === 0 ? 0 : places[index] - places[index - 1] - 1;
    return [...Array<undefined>(Math.max(0, blanks)), cell];
  });
}
