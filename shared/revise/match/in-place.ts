/** Tells art that was repainted in place from art that was rearranged. */
import type { Rect } from '../../base/geometry.ts';
import { inkRect, rectKey } from '../../slice/sprites/cutout.ts';
import { overlapFinder } from '../../slice/sprites/overlaps.ts';
import { type Drawing, distance, PLAUSIBLE } from './drawing.ts';
import type { Matching } from './match.ts';
import { Pairing } from './pairing.ts';
import { NOISE } from './similar.ts';

/** A drawing has moved if its distance to a drawing elsewhere is at most this share of that to the one in its place. */
const BETTER_ELSEWHERE = 0.7;

/**
 * Whether, on each axis, one rectangle lies within the other. That holds if an island grew or shrank, not if it slid.
 */
function isNested(a: Rect, b: Rect): boolean {
  const nests = (start: number, end: number) => start * end <= 0;
  return nests(a.x - b.x, a.x + a.width - b.x - b.width) && nests(a.y - b.y, a.y + a.height - b.y - b.height);
}

/** Pairs each old drawing with whatever is in its place now. */
export function pairInPlace(old: Drawing[], next: Drawing[], { islands }: { islands: boolean }): Pairing {
  const pairing = new Pairing(old, next);
  const cellOf = (drawing: Drawing) => `${drawing.image} ${rectKey(drawing)}`;
  const cells = new Map(next.map((drawing, to) => [cellOf(drawing), to]));
  old.forEach((drawing, from) => {
    const to = cells.get(cellOf(drawing));
    if (to !== undefined) pairing.pair(from, to, true);
  });
  if (!islands) return pairing;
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

/** Whether some drawing, unchanged or touched up, is in a place where a different drawing was. */
export function isRearranged(inPlace: Pairing, { pairing, measure }: Matching): boolean {
  const { old, next } = inPlace;
  const formerly = new Map(inPlace.pairs().map(([from, to]) => [to, old[from]]));
  const arrivals = new Set(next.filter(({ hash }, to) => formerly.get(to)?.hash !== hash).map(({ hash }) => hash));
  return old.some((drawing, from) => {
    const [here, there] = [inPlace, pairing].map(
      ({ successors }) => next[successors[from] ?? -1] as Drawing | undefined,
    );
    if (here?.hash === drawing.hash) return false;
    if (arrivals.has(drawing.hash)) return true;
    if (!there || there.hash === here?.hash || !arrivals.has(there.hash)) return false;
    // Two copies of a drawing, each touched up in its own way, have not changed places.
    if (formerly.get(pairing.successors[from] ?? -1)?.hash === drawing.hash) return false;
    const keepsPattern = there.pattern === drawing.pattern && here?.silhouette !== drawing.silhouette;
    if (pairing.certain.has(from) || keepsPattern) return true;
    const limit = here ? BETTER_ELSEWHERE * distance(drawing, here, measure) - NOISE : PLAUSIBLE;
    return distance(drawing, there, measure) < limit;
  });
}
