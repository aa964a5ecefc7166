import type { Image } from '../../image/image.ts';
import { MAX_SPRITES } from '../../project/limits.ts';
import type { Component } from '../cut/components.ts';
import type { InkRuns } from '../cut/ink-runs.ts';
import { islandsOf } from '../cut/islands.ts';
import { findGrids } from './grid/find-grids.ts';
import type { HintReader } from './grid/hints.ts';
import { measureLooseSheet } from './loose-sheet.ts';
import { chooseMerge } from './merge-distance.ts';
import { type Candidate, scoreOf } from './score.ts';

/**
 * Scores the whole picture, its islands and its likely grids, and returns them best first. `islands` are those at
 * distance 0, and there must be at least one.
 */
export function rankSlicings(
  image: Image,
  runs: InkRuns,
  islands: Component[],
  hints: HintReader,
): (Candidate & { score: number })[] {
  const candidates = findGrids(image, islands, hints);
  const merge = islands.length > MAX_SPRITES ? 0 : chooseMerge(runs, islands);
  const drawings = merge === 0 ? islands : islandsOf(runs, merge);
  if (drawings.length > 1 && drawings.length <= MAX_SPRITES) {
    candidates.push({ slicing: { by: 'islands', merge }, evidence: [measureLooseSheet(drawings)] });
  }
  return candidates
    .map((candidate) => ({ ...candidate, score: scoreOf(candidate.evidence) }))
    .sort((a, b) => b.score - a.score);
}
