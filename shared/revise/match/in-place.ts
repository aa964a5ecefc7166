/** Tells art that was repainted in place from art that was rearranged. */

import type { Rect } from '../../base/geometry.ts';
import type { Slicing } from '../../project/schema.ts';
import { inkRect, rectKey } from '../../slice/sprites/cutout.ts';
import { overlapFinder } from '../../slice/sprites/overlaps.ts';
import { type Drawing, distance, MEASURES, PLAUSIBLE } from './drawing.ts';
import type { Matching } from './match.ts';
import { learnMisfit } from './misfit.ts';
import { Pairing } from './pairing.ts';
import { findRivals } from './rivals.ts';
import { isTurned } from './turned.ts';

/**
 * Whether, on each axis, one rectangle lies within the other. That holds if an island grew or shrank, not if it slid.
 */
function isNested(a: Rect, b: Rect): boolean {
  const nests = (start: number, end: number) => start * end <= 0;
  return nests(a.x - b.x, a.x + a.width - b.x - b.width) && nests(a.y - b.y, a.y + a.height - b.y - b.height);
}

/** Pairs each old drawing with whatever is in its place now. */
export function pairInPlace(old: Drawing[], next: Drawing[], slicing: Slicing | undefined): Pairing {
  const pairing = new Pairing(old, next);
  const isSheet = slicing !== undefined;
  const cellOf = (drawing: Drawing) => `${drawing.image} ${rectKey(drawing)}`;
  const cells = new Map(next.map((drawing, to) => [cellOf(drawing), to]));
  old.forEach((drawing, from) => {
    const to = cells.get(cellOf(drawing));
    // A cell whose drawing was erased is still cut if a neighbour's outline reaches into it.
    if (to !== undefined) pairing.pair(from, to, !isSheet || next[to].ink[2] > 0 || drawing.ink[2] === 0);
  });
  if (slicing?.by !== 'islands') return pairing;
  const overlapsOf = overlapFinder(next);
  for (const from of pairing.unpairedOld()) {
    const [best, ...others] = overlapsOf(old[from]).map(({ index }) => index);
    if (best === undefined || !pairing.isUnpairedNext(best) || !isNested(old[from], next[best])) continue;
    // The pair is uncertain if the island split in two, since one piece would be lost without notice.
    const hasSplit = others.some((to) => pairing.isUnpairedNext(to) && isNested(old[from], next[to]));
    pairing.pair(from, best, !hasSplit);
  }
  return pairing;
}

export const isUntouched = (old: Drawing, next: Drawing) =>
  old.hash === next.hash && old.image === next.image && rectKey(inkRect(old)) === rectKey(inkRect(next));

/** Whether most drawings, and at least two, moved by the same amount. That means a new margin rather than a repaint. */
export function hasSlid({ old, next, successors }: Pairing): boolean {
  const slides = old.flatMap(({ silhouette, ink }, from) => {
    const drawing = next[successors[from] ?? -1];
    return drawing?.silhouette === silhouette ? `${drawing.ink[0] - ink[0]},${drawing.ink[1] - ink[1]}` : [];
  });
  return slides.length > Math.max(1, old.length / 2) && new Set(slides).size === 1 && slides[0] !== '0,0';
}

/** Whether some drawing, unchanged or repainted, fits another place better than its own. */
export function isRearranged(inPlace: Pairing, { pairing, measure }: Matching): boolean {
  const { old, next } = inPlace;
  // A drawing that was erased has no place to compare with, so it must be recognised in the other.
  return findRivals(inPlace, learnMisfit(inPlace, pairing), pairing).some(
    ([from, to]) => !inPlace.isUnpairedOld(from) || distance(old[from], next[to], measure) < PLAUSIBLE,
  );
}

/**
 * Whether a drawing was mirrored or turned, or several were redrawn beyond recognition. Those may have changed places
 * unseen.
 */
export function isRedrawn(inPlace: Pairing): boolean {
  const isStranger = (old: Drawing, next: Drawing) =>
    old.silhouette !== next.silhouette && MEASURES.every((measure) => distance(old, next, measure) > PLAUSIBLE);
  const pairs = inPlace.pairs().map(([from, to]) => [inPlace.old[from], inPlace.next[to]]);
  return (
    pairs.some(([old, next]) => isTurned(old, next)) || pairs.filter(([old, next]) => isStranger(old, next)).length > 1
  );
}
