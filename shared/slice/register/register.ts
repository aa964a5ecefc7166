/** Puts a character in register: one ground line and one centre across its files. `docs/internals/detection.md` gives the rules. */

import type { Pair } from '../../project/edits/poses.ts';
import { pivotOf } from '../../project/queries.ts';
import { type Canvas, canvasesOf, type Drawings } from './canvases.ts';
import { GAITS } from './names.ts';
import { Character } from './placing.ts';
import { burstCentre, feetIn, standingAmong } from './stance.ts';

export type { Drawings };

/**
 * Returns a pivot for each cutout of each source in `added`. `standing` is what the set already has, with its pivots.
 * No given pivot moves, and the others fall in with them. If none is given, the pivot is at the feet.
 */
export function registerCharacter(added: readonly Drawings[], standing: readonly Drawings[] = []): Pair[][] {
  const bySource = added.map(canvasesOf);
  const canvases = [...standing.flatMap(canvasesOf).filter(({ pivot }) => pivot), ...bySource.flat()];
  placeAll(bestGuideFirst(canvases.filter(({ figures }) => figures.length > 0)));

  return added.map(({ cutouts, pivots }, source) => {
    const found: Pair[] = Array(cutouts.length);
    for (const { members, pivot } of bySource[source]) {
      for (const index of members) found[index] = [...(pivots?.[index] ?? pivot ?? pivotOf(cutouts[index]))];
    }
    return found;
  });
}

/** Those with a pivot come first, then those that stand or walk. Effects come last. */
function bestGuideFirst(canvases: Canvas[]): Canvas[] {
  const rankOf = (canvas: Canvas) =>
    (burstCentre(canvas, canvas.figures) ? GAITS.length : GAITS.indexOf(standingAmong(canvas.figures)[0].gait)) +
    (canvas.pivot ? 0 : GAITS.length + 1);
  const ranks = new Map(canvases.map((canvas) => [canvas, rankOf(canvas)]));
  return canvases.toSorted((a, b) => (ranks.get(a) ?? 0) - (ranks.get(b) ?? 0));
}

function placeAll([home, ...others]: Canvas[]): void {
  if (!home) return;
  home.pivot ??= burstCentre(home, home.figures) ?? feetIn(home, standingAmong(home.figures));
  const character = new Character(home, home.pivot);
  const place = (canvas: Canvas, pivot?: Pair) => {
    canvas.pivot = pivot;
    if (pivot) character.add(canvas, pivot);
  };
  // What is certain is placed first, so that a guess has more to go by.
  for (const canvas of others) place(canvas, canvas.pivot ?? character.certainPivot(canvas));
  for (const canvas of others.filter(({ pivot }) => !pivot)) {
    place(canvas, character.certainPivot(canvas) ?? character.likelyPivot(canvas));
  }
}
