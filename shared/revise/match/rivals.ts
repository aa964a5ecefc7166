/** Tests a pairing: would some of its drawings fit better if they were paired otherwise? */
import { indicesBy } from '../../base/groups.ts';
import { BY_COLOR, type Drawing, MEASURES, NOISE, roughDistance } from './drawing.ts';
import type { Misfit } from './misfit.ts';
import { nearestFinder } from './nearest.ts';
import type { Pairing } from './pairing.ts';

const NEAREST = 3;
/** A rival must have at most this share of the misfit. */
const BETTER = 0.95;
/** Recoloured twins are rivals unless exchanging them multiplies the misfit by this. */
const TWINS_LEAD = 4;

/** Equal for copies of a drawing that have the same place in their cells. */
const copyKey = ({ hash, ink }: Drawing) => `${hash} ${ink}`;

/** Whether two drawings differ only in colour, and visibly so. */
const areTwins = (a: Drawing, b: Drawing) => a.pattern === b.pattern && roughDistance(a, b, BY_COLOR) > NOISE;

/**
 * Finds old and new drawings that are not paired, but should be: they fit each other better than either fits its
 * partner, or exchanging partners fits better in sum. `guess` is another pairing, whose pairs are tried too.
 */
export function findRivals(pairing: Pairing, misfit: Misfit, guess = pairing): [from: number, to: number][] {
  const { old, next, successors } = pairing;
  const owners = new Map(pairing.pairs().map(([from, to]) => [to, from]));
  const known = new Map<number, number>();
  const misfitOf = (from: number | undefined, to: number | undefined) => {
    if (from === undefined || to === undefined) return Infinity;
    const key = from * next.length + to;
    if (!known.has(key)) known.set(key, misfit(old[from], next[to]));
    return known.get(key) as number;
  };

  // A drawing can find no better partner than itself, in its own colours or, if none shares its pattern, in others.
  const patterns = indicesBy(old, ({ pattern }) => pattern);
  const isExact = (from = -1, to = -1) => {
    const [a, b] = [old[from], next[to]];
    if (!a || !b || String(a.ink) !== String(b.ink)) return false;
    return a.hash === b.hash || (a.pattern === b.pattern && patterns.get(a.pattern)?.length === 1);
  };
  const open = new Map([...next.entries()].filter(([to]) => !isExact(owners.get(to), to)).map(([to, it]) => [it, to]));
  const finders = MEASURES.map((measure) => nearestFinder([...open.keys()], measure));
  const silhouettes = indicesBy(next, ({ silhouette }) => silhouette);

  return old.flatMap((drawing, from) => {
    const here = successors[from];
    if (isExact(from, here)) return [];
    const candidates = [
      ...finders.flatMap((nearest) => nearest(drawing, NEAREST)).map((other) => open.get(other)),
      ...(silhouettes.get(drawing.silhouette) ?? []).slice(0, NEAREST),
      ...(here === undefined ? [] : [here - 1, here + 1]),
      guess.successors[from],
    ];
    return [...new Set(candidates)].flatMap((to = -1): [number, number][] => {
      const owner = owners.get(to);
      if (to === here || !open.has(next[to])) return [];
      // Two copies of a drawing, each touched up in its own way, have not changed places.
      if (owner !== undefined && copyKey(old[owner]) === copyKey(drawing)) return [];
      const [own, theirs, crossed] = [misfitOf(from, here), misfitOf(owner, to), misfitOf(from, to)];
      const isPreferred = crossed < BETTER * Math.min(own, theirs);
      const isTwin = owner !== undefined && next[to].pattern === drawing.pattern && areTwins(drawing, old[owner]);
      const limit = isTwin ? TWINS_LEAD : BETTER;
      const isExchanged = () => crossed < limit * own && crossed + misfitOf(owner, here) < limit * (own + theirs);
      return isPreferred || isExchanged() ? [[from, to]] : [];
    });
  });
}
