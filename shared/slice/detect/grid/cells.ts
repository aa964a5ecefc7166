/** Measures how the islands fall into the cells of a grid, which neither axis can show alone. */
import type { Component } from '../../cut/components.ts';
import type { Measures } from '../score.ts';
import type { AxisLayout } from './axis-layouts.ts';

/** A cell with fewer pixels than this holds only specks. */
const SMALLEST_DRAWING = 40;

/** `islands` are sorted by ink, largest first. */
export function measureCells(islands: Component[], across: AxisLayout, down: AxisLayout): Measures {
  const cells = new Map<number, { largest: number; ink: number }>();
  let [total, straddling, spanning, crowded] = [0, 0, 0, 0];
  for (const { x, y, width, height, ink } of islands) {
    const [column, row] = [locate(across, x, width), locate(down, y, height)];
    total += ink;
    if (column.spans || row.spans) {
      spanning += ink;
      continue;
    }
    if (column.straddles || row.straddles) straddling += ink;
    const key = row.index * 65_536 + column.index;
    const cell = cells.get(key) ?? { largest: ink, ink: 0 };
    cells.set(key, cell);
    // An island as large as the cell's largest, and half as long as the cell, crowds it fully.
    const length = Math.min(1, 2 * Math.max(width / across.pitch, height / down.pitch));
    if (cell.ink > 0) crowded += ink * (ink / cell.largest) * length ** 2;
    cell.ink += ink;
  }
  const fullest = Math.max(spanning, ...Array.from(cells.values(), (cell) => cell.ink));
  return {
    crowded: crowded / total,
    straddling: Math.sqrt(straddling / total),
    spanning: spanning / total,
    onlySpecks: cells.size > 1 ? Math.max(0, Math.log(SMALLEST_DRAWING / fullest)) : 0,
  };
}

function locate({ pitch, margin }: AxisLayout, start: number, length: number) {
  const index = Math.floor((start + length / 2 - margin) / pitch);
  const overhang = Math.max(margin + index * pitch - start, start + length - margin - (index + 1) * pitch);
  return { index, spans: length > pitch * 1.2, straddles: overhang > Math.max(1, pitch * 0.02) };
}
