import type { Drawing, Measure } from './drawing.ts';
import { isRecolored, pairIdentical, pairRecolored, pairUnique, shareIdentical } from './exact.ts';
import { learnMisfit } from './misfit.ts';
import { Pairing } from './pairing.ts';
import { findRivals } from './rivals.ts';
import { pairGaps, pairNear } from './similar.ts';
import { isTurned } from './turned.ts';

export interface Matching {
  pairing: Pairing;
  /** By shape if the art was recoloured, otherwise by colour. */
  measure: Measure;
}

/** Pairs old drawings with new by content, from the strongest evidence to the weakest. */
export function matchDrawings(old: Drawing[], next: Drawing[], { mayShare }: { mayShare: boolean }): Matching {
  const pairing = new Pairing(old, next);
  pairUnique(pairing, ({ hash }) => hash);
  pairIdentical(pairing);
  if (isRecolored(pairing)) pairRecolored(pairing, true);
  const measure = pairNear(pairing);
  pairGaps(pairing);
  if (mayShare) shareIdentical(pairing);
  return { pairing, measure };
}

/** A pair with this misfit differs several times as much as the repaint explains. */
const UNEXPLAINED = 8;

/**
 * Takes the certainty from each pair that has a rival, or was turned. It also takes it from a drawing that both left its neighbours
 * and changed more than the others: it may have been deleted, and a similar one added.
 */
export function doubtWeakPairs(pairing: Pairing): void {
  const misfit = learnMisfit(pairing);
  for (const [from, to] of pairing.pairs()) {
    const [old, next] = [pairing.old[from], pairing.next[to]];
    if (!pairing.certain.has(from) || old.hash === next.hash) continue;
    const isAlone = pairing.support(from, to) === 0;
    if (isTurned(old, next) || (isAlone && misfit(old, next) > UNEXPLAINED)) pairing.certain.delete(from);
  }
  const owners = new Map(pairing.pairs().map(([from, to]) => [to, from]));
  for (const [from, to] of findRivals(pairing, misfit)) {
    pairing.certain.delete(from);
    pairing.certain.delete(owners.get(to) ?? -1);
    pairing.likely.set(from, [to, ...(pairing.likely.get(from) ?? [])]);
  }
}
