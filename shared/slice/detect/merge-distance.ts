/** Chooses how near two components must be to count as one drawing. */

import { type Component, findComponents } from '../cut/components.ts';
import type { InkRuns } from '../cut/ink-runs.ts';
import { islandsOf } from '../cut/islands.ts';
import { rectKey } from '../sprites/cutout.ts';

/** A component with less than this share of a typical drawing's ink may be a fragment of one. */
const FRAGMENT = 0.15;
/** A fragment lies at most this far from its drawing, as a share of a typical drawing's longer side. */
const FURTHEST_FRAGMENT = 0.3;
export const GREATEST_MERGE = 256;

/**
 * Returns the least distance that attaches as many fragments as possible without joining two drawings. It is 0 for a
 * packed atlas, whose drawings nearly touch. `islands` are the islands at distance 0, and there must be at least one.
 */
export function chooseMerge(runs: InkRuns, islands: Component[]): number {
  const typical = typicalOf(islands);
  const isDrawing = (component: Component) => component.ink >= typical.ink * FRAGMENT;
  if (islands.every(isDrawing)) return 0;

  const { components, componentOfRun } = findComponents(runs, 0);
  const runOfComponent = new Int32Array(components.length);
  for (let run = 0; run < componentOfRun.length; run++) runOfComponent[componentOfRun[run]] = run;
  const drawingKeys = new Set(islands.filter(isDrawing).map(rectKey));
  const drawingRuns = runOfComponent.filter((_, index) => drawingKeys.has(rectKey(components[index])));
  const joinsDrawings = (merge: number) => {
    const merged = findComponents(runs, merge).componentOfRun;
    return new Set(drawingRuns.map((run) => merged[run])).size < drawingRuns.length;
  };

  const furthest = Math.min(GREATEST_MERGE, Math.ceil(Math.max(typical.width, typical.height) * FURTHEST_FRAGMENT));
  const safe = firstWhere(1, furthest + 1, joinsDrawings) - 1;
  if (safe === 0) return 0;
  const fewest = islandsOf(runs, safe).length;
  if (fewest === islands.length) return 0;
  return firstWhere(1, safe, (merge) => islandsOf(runs, merge).length <= fewest);
}

/** Returns the median component, weighted by ink, so that many specks do not outweigh a few drawings. */
function typicalOf(components: Component[]): Component {
  const sorted = [...components].sort((a, b) => a.ink - b.ink);
  let remaining = sorted.reduce((sum, component) => sum + component.ink, 0) / 2;
  for (const component of sorted) {
    remaining -= component.ink;
    if (remaining <= 0) return component;
  }
  return sorted[0];
}

/**
 * Bisects for the first number from `from` that passes, or returns `limit`. Every number after one that passes must
 * pass too.
 */
function firstWhere(from: number, limit: number, passes: (value: number) => boolean): number {
  let [low, high] = [from, limit];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
