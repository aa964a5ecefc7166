/** What a grid does to the drawings, which neither axis can tell alone. */

import type { Part } from '../../cut/components.ts';
import type { Layout } from './axis-layouts.ts';

/** Shares, from 0 to 1. */
export interface Census {
  /** Of the drawings, those that would fit a cell and yet lie across a cut. */
  straddling: number;
  /** Of the drawings, those longer than a cell, as several that touch are. */
  spanning: number;
  /** Of the drawings, those that share a cell with a larger one. */
  crowded: number;
  /** Of the cells in use, those with only a scrap beside a much fuller cell. */
  scraps: number;
}

/** A part with less than this share of the ink of the largest in its cell is a detail of that one. */
const DETAIL = 0.3;
const SCRAP = 0.25;

export function takeCensus(parts: Part[], across: Layout, down: Layout): Census {
  const rowStep = 65_536;
  const cells = new Map<number, { ink: number; largest: number; parts: Part[] }>();
  let straddlingInk = 0;
  let totalInk = 0;
  for (const part of parts) {
    totalInk += part.ink;
    const column = placeIn(across, part.x, part.width);
    const row = placeIn(down, part.y, part.height);
    if (column.spans || row.spans) continue;
    if (column.straddles || row.straddles) straddlingInk += part.ink;
    const key = row.index * rowStep + column.index;
    const cell = cells.get(key) ?? { ink: 0, largest: 0, parts: [] };
    cells.set(key, cell);
    cell.ink += part.ink;
    cell.largest = Math.max(cell.largest, part.ink);
    cell.parts.push(part);
  }

  let crowdedInk = 0;
  let scraps = 0;
  for (const [key, { ink, largest, parts: inside }] of cells) {
    for (const part of inside) if (part.ink >= largest * DETAIL) crowdedInk += part.ink;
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

function placeIn({ pitch, margin }: Layout, start: number, length: number) {
  const index = Math.floor((start + length / 2 - margin) / pitch);
  const overhang = Math.max(margin + index * pitch - start, start + length - margin - (index + 1) * pitch);
  return { index, spans: length > pitch * 1.2, straddles: overhang > Math.max(1, pitch * 0.02) };
}
