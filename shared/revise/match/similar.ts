/** Pairing drawings that were touched up, by how they look and where they stand. */

import { indicesBy } from '../../base/groups.ts';
import { BY_COLOR, BY_SHAPE, type Drawing, distance, type Measure, PLAUSIBLE } from './drawing.ts';
import { pairRecolored } from './exact.ts';
import { nearestFinder } from './nearest.ts';
import type { Pairing } from './pairing.ts';

const CANDIDATES = 6;
/** A pair is beyond doubt when it is this close, and each rival of either side is `CLEAR_LEAD` times as far. */
const CLOSE = PLAUSIBLE / 2;
const CLEAR_LEAD = 2;
/** Distances that differ by less than this are rounding. */
export const NOISE = 0.002;
/** Each neighbour in common takes this share off a distance. */
const NEIGHBOUR_DISCOUNT = 0.2;

/** Two distinct drawings that may be one. Each side lists the indices of all its identical copies. */
interface Candidate {
  from: number[];
  to: number[];
  apart: number;
}

/** The nearest few for each unpaired drawing, nearest first. Paired drawings are among them, as rivals. */
function findCandidates(pairing: Pairing, measure: Measure): Candidate[] {
  const { old, next } = pairing;
  const [oldCopies, nextCopies] = [old, next].map((drawings) => indicesBy(drawings, ({ hash }) => hash));
  const nearestOld = nearestFinder(
    [...oldCopies.values()].map(([first]) => old[first]),
    measure,
  );
  const nearestNext = nearestFinder(
    [...nextCopies.values()].map(([first]) => next[first]),
    measure,
  );
  const candidates = new Map<string, Candidate>();
  const consider = (a: Drawing, b: Drawing) => {
    const key = a.hash + b.hash;
    const [from = [], to = []] = [oldCopies.get(a.hash), nextCopies.get(b.hash)];
    if (!candidates.has(key)) candidates.set(key, { from, to, apart: distance(a, b, measure) });
  };
  for (const copies of oldCopies.values()) {
    if (copies.some(pairing.isOpen))
      for (const b of nearestNext(old[copies[0]], CANDIDATES)) consider(old[copies[0]], b);
  }
  for (const copies of nextCopies.values()) {
    if (copies.some(pairing.isFree))
      for (const a of nearestOld(next[copies[0]], CANDIDATES)) consider(a, next[copies[0]]);
  }
  return [...candidates.values()].sort((a, b) => a.apart - b.apart);
}

/** The candidates that are close, and far closer than any other of either side. */
function clearWinners(candidates: Candidate[]): Candidate[] {
  const [byFrom, byTo] = [indicesBy(candidates, ({ from }) => from), indicesBy(candidates, ({ to }) => to)];
  return candidates.filter(({ from, to, apart }, index) => {
    const leads = ([best, rival]: number[] = []) =>
      best === index && (rival === undefined || candidates[rival].apart > CLEAR_LEAD * apart + NOISE);
    return apart < CLOSE && leads(byFrom.get(from)) && leads(byTo.get(to));
  });
}

/** Colour tells drawings apart best, unless they were recoloured: then shape has more clear winners. */
function bestCandidates(pairing: Pairing): { candidates: Candidate[]; winners: Candidate[]; measure: Measure } {
  const attempt = (measure: Measure) => {
    const candidates = findCandidates(pairing, measure);
    return { candidates, winners: clearWinners(candidates), measure };
  };
  const byColor = attempt(BY_COLOR);
  if (2 * byColor.winners.length > pairing.open().length) return byColor;
  const byShape = attempt(BY_SHAPE);
  return byShape.winners.length > 2 * byColor.winners.length ? byShape : byColor;
}

/** Pairs the clear winners for certain, and then the best of the rest. Returns the measure that it went by. */
export function pairNear(pairing: Pairing): Measure {
  if (pairing.open().length === 0) return BY_COLOR;
  const { candidates, winners, measure } = bestCandidates(pairing);
  const plausible = candidates.filter(({ apart }) => apart < PLAUSIBLE);
  for (const [copies, indices] of indicesBy(plausible, ({ from }) => from)) {
    const likely = indices.flatMap((index) => plausible[index].to.slice(0, CANDIDATES));
    for (const from of copies) pairing.likely.set(from, likely);
  }

  const pairInOrder = ({ from, to }: Candidate, certain: boolean) => {
    const free = to.filter(pairing.isFree);
    for (const [nth, index] of from.filter(pairing.isOpen).slice(0, free.length).entries()) {
      pairing.pair(index, free[nth], certain);
    }
  };
  for (const winner of winners) if (winner.from.length === 1 && winner.to.length === 1) pairInOrder(winner, true);
  const winnerOf = new Map(winners.map(({ from, to }) => [pairing.old[from[0]].hash, pairing.next[to[0]].hash]));
  pairing.grow(pairing.pairs(), (from, to) => winnerOf.get(pairing.old[from].hash) === pairing.next[to].hash, true);
  for (const winner of winners) pairInOrder(winner, winner.from.length === winner.to.length);

  pairRecolored(pairing, false);
  pairByNeighbours(
    pairing,
    plausible.filter(({ apart }) => apart < CLOSE),
  );
  // The same two neighbours say more than a faint likeness does.
  pairGaps(pairing, 1);
  pairByNeighbours(pairing, plausible);
  for (const candidate of plausible) pairInOrder(candidate, false);
  return measure;
}

/** Greedy, in rounds that each settle the better half, so that later near ties have neighbours to go by. */
function pairByNeighbours(pairing: Pairing, candidates: Candidate[]): void {
  const few = (copies: number[], isUnpaired: (index: number) => boolean) => copies.filter(isUnpaired).slice(0, 8);
  let options = candidates.flatMap(({ from, to, apart }) =>
    few(from, pairing.isOpen).flatMap((a) => few(to, pairing.isFree).map((b) => ({ from: a, to: b, apart, cost: 0 }))),
  );
  while (options.length > 0) {
    for (const option of options) {
      option.cost = (option.apart + NOISE) * (1 - NEIGHBOUR_DISCOUNT * pairing.support(option.from, option.to));
    }
    options.sort((a, b) => a.cost - b.cost);
    let quota = Math.ceil(new Set(options.map(({ from }) => from)).size / 2);
    for (const { from, to } of options) {
      if (!pairing.isOpen(from) || !pairing.isFree(to)) continue;
      pairing.pair(from, to, false);
      if (--quota === 0) break;
    }
    options = options.filter(({ from, to }) => pairing.isOpen(from) && pairing.isFree(to));
  }
}

/** Drawings redrawn beyond recognition: a run of them between two pairs, and as many new ones between the same two. */
export function pairGaps(pairing: Pairing, longest = Infinity): void {
  const posts = [[-1, -1], ...pairing.pairs(), [pairing.old.length, pairing.next.length]];
  for (let at = 1; at < posts.length; at++) {
    const [[from, to], [endFrom, endTo]] = [posts[at - 1], posts[at]];
    const steps = Array.from({ length: endFrom - from - 1 }, (_, step) => step + 1);
    if (steps.length > longest || endTo - to !== endFrom - from) continue;
    if (!steps.every((step) => pairing.isFree(to + step))) continue;
    for (const step of steps) pairing.pair(from + step, to + step, false);
  }
}
