/** Measures how the drawings fall into the cells of a grid, which neither axis can show alone. */

import type { Component } from '../../cut/components.ts';
import type { AxisLayout } from './axis-layouts.ts';

/** Each is a share from 0 to 1, weighted by ink. */
export interface CellStats {
  /** Drawings that would fit in a cell, but lie across a cut. */
  straddling: number;
  /** Drawings that are longer than a cell, as when several touch. */
  spanning: number;
  /** Drawings that share a cell with a larger one. */
  crowded: number;
  /** Cells that hold very little and lie next to a much fuller cell. */
  scraps: number;
}

/** A component with less than this share of the ink of its cell's largest is a detail, and does not crowd the cell. */
const DETAIL = 0.3;
const SCRAP = 0.25;

export function measureCells(components: Component[], across: AxisLayout, down: AxisLayout): CellStats {
  const rowStep = 65_536;
  const cells = new Map<number, { ink: number; largest: number; components: Component[] }>();
  let straddlingInk = 0;
  let totalInk = 0;
  for (const component of components) {
    totalInk += component.ink;
    const column = locateOnAxis(across, component.x, component.width);
    const row = locateOnAxis(down, component.y, component.height);
    if (column.spans || row.spans) continue;
    if (column.straddles || row.straddles) straddlingInk += component.ink;
    const key = row.index * rowStep + column.index;
    const cell = cells.get(key) ?? { ink: 0, largest: 0, components: [] };
    cells.set(key, cell);
    cell.ink += component.ink;
    cell.largest = Math.max(cell.largest, component.ink);
    cell.components.push(component);
  }

  let crowdedInk = 0;
  let scraps = 0;
  for (const [key, { ink, largest, components: inside }] of cells) {
    for (const component of inside) if (component.ink >= largest * DETAIL) crowdedInk += component.ink;
    crowdedInk -= largest;
    if ([-1, 1, -rowStep, rowStep].some((step) => ink < (cells.get(key + step)?.ink ?? 0) * SCRAP)) scraps++;
  }
  const inkInCells = [...cells.values()].reduce((sum, cell) => sum + cell.ink, 0);
  return {
    straddling: straddlingInk / totalInk,
    spanning: 1 - inkInCells / totalInk,
    crowded: crowdedInk / totalInk,
    scraps: ((scraps / (cells.size || 1)) * inkInCells) / totalInk,
  };
}

function locateOnAxis({ pitch, margin }: AxisLayout, start: number, length: number) {
  const index = Math.floor((start + length / 2 - margin) / pitch);
  const overhang = Math.max(margin + index * pitch - start, start + length - margin - (index + 1) * pitch);
  return { index, spans: length > pitch * 1.2, straddles: overhang > Math.max(1, pitch * 0.02) };
}
