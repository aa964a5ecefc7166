/** Chooses how near two parts must be to count as one drawing. */

import { findComponents, type Part } from '../cut/components.ts';
import type { InkRuns } from '../cut/ink-runs.ts';
import { islandsOf } from '../cut/islands.ts';

/** A part with less than this share of a typical drawing's ink may be a piece of one. */
const FRAGMENT = 0.15;
/** A piece lies within this share of a typical drawing's length from it. */
const FURTHEST_PIECE = 0.3;
const GREATEST_MERGE = 256;

/**
 * The least distance that joins as many fragments to drawings as can be joined without joining two drawings. It is 0
 * for a packed atlas, whose drawings all but touch. `islands` are those at distance 0, and must not be empty.
 */
export function chooseMerge(runs: InkRuns, islands: Part[]): number {
  const typical = typicalOf(islands);
  const isDrawing = (part: Part) => part.ink >= typical.ink * FRAGMENT;
  if (islands.every(isDrawing)) return 0;

  const { parts, partOfRun } = findComponents(runs, 0);
  const runOfPart = new Int32Array(parts.length);
  for (let run = 0; run < partOfRun.length; run++) runOfPart[partOfRun[run]] = run;
  const rectKey = ({ x, y, width, height }: Part) => [x, y, width, height].join();
  const places = new Set(islands.filter(isDrawing).map(rectKey));
  const drawingRuns = runOfPart.filter((_, index) => places.has(rectKey(parts[index])));
  const joinsDrawings = (merge: number) => {
    const merged = findComponents(runs, merge).partOfRun;
    return new Set(drawingRuns.map((run) => merged[run])).size < drawingRuns.length;
  };

  const furthest = Math.min(GREATEST_MERGE, Math.ceil(Math.max(typical.width, typical.height) * FURTHEST_PIECE));
  const safe = firstWhere(1, furthest + 1, joinsDrawings) - 1;
  if (safe === 0) return 0;
  const fewest = islandsOf(runs, safe).length;
  if (fewest === islands.length) return 0;
  return firstWhere(1, safe, (merge) => islandsOf(runs, merge).length <= fewest);
}

/** The part that the middle pixel of all the ink belongs to, so that specks count for little however many they are. */
function typicalOf(parts: Part[]): Part {
  const sorted = [...parts].sort((a, b) => a.ink - b.ink);
  let remaining = sorted.reduce((sum, part) => sum + part.ink, 0) / 2;
  for (const part of sorted) {
    remaining -= part.ink;
    if (remaining <= 0) return part;
  }
  return sorted[0];
}

/** The first number from `from` that passes a test which all later ones pass too; `limit` if none before it does. */
function firstWhere(from: number, limit: number, passes: (value: number) => boolean): number {
  let [low, high] = [from, limit];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
