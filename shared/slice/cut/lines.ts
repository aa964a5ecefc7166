import type { Rect } from '../../base/geometry.ts';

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
