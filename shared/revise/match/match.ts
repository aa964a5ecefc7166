import type { Drawing, Measure } from './drawing.ts';
import { isRecolored, pairIdentical, pairRecolored, pairUnique, shareIdentical } from './exact.ts';
import { Pairing } from './pairing.ts';
import { pairGaps, pairNear } from './similar.ts';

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
