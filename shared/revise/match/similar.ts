/** Pairs drawings that were touched up, by how they look and by their neighbours. */

import { indicesBy } from '../../base/groups.ts';
import { BY_COLOR, BY_SHAPE, type Drawing, distance, type Measure, NOISE, PLAUSIBLE } from './drawing.ts';
import { pairRecolored } from './exact.ts';
import { nearestFinder } from './nearest.ts';
import type { Pairing } from './pairing.ts';

const CANDIDATES = 6;
/** A pair is certain if it is this close, and any other candidate for either drawing is `CLEAR_LEAD` times as far. */
const CLOSE = PLAUSIBLE / 2;
const CLEAR_LEAD = 2;
/** Each neighbour in common takes this share off a distance. */
const NEIGHBOUR_DISCOUNT = 0.2;

/** An old and a new drawing that may be the same one. Each side lists the indices of all its identical copies. */
interface Candidate {
  from: number[];
  to: number[];
  apart: number;
}

/**
 * The few nearest candidates for each unpaired drawing, nearest first. Paired drawings are included, as competitors.
 */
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
    if (copies.some(pairing.isUnpairedOld))
      for (const b of nearestNext(old[copies[0]], CANDIDATES)) consider(old[copies[0]], b);
  }
  for (const copies of nextCopies.values()) {
    if (copies.some(pairing.isUnpairedNext))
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
  if (2 * byColor.winners.length > pairing.unpairedOld().length) return byColor;
  const byShape = attempt(BY_SHAPE);
  return byShape.winners.length > 2 * byColor.winners.length ? byShape : byColor;
}

/** Pairs the clear winners for certain, and then the best of the rest. Returns the measure that it went by. */
export function pairNear(pairing: Pairing): Measure {
  if (pairing.unpairedOld().length === 0) return BY_COLOR;
  const { candidates, winners, measure } = bestCandidates(pairing);
  const plausible = candidates.filter(({ apart }) => apart < PLAUSIBLE);
  for (const [copies, indices] of indicesBy(plausible, ({ from }) => from)) {
    const likely = indices.flatMap((index) => plausible[index].to.slice(0, CANDIDATES));
    for (const from of copies) pairing.likely.set(from, likely);
  }

  const pairInOrder = ({ from, to }: Candidate, certain: boolean) => {
    const free = to.filter(pairing.isUnpairedNext);
    for (const [nth, index] of from.filter(pairing.isUnpairedOld).slice(0, free.length).entries()) {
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
  // Having the same two neighbours is better evidence than a faint likeness.
  pairGaps(pairing, 1);
  pairByNeighbours(pairing, plausible);
  for (const candidate of plausible) pairInOrder(candidate, false);
  return measure;
}

/**
 * Pairs greedily, in rounds. Each round settles the closer half, so that later near ties can be decided by neighbours.
 */
function pairByNeighbours(pairing: Pairing, candidates: Candidate[]): void {
  const few = (copies: number[], isUnpaired: (index: number) => boolean) => copies.filter(isUnpaired).slice(0, 8);
  let options = candidates.flatMap(({ from, to, apart }) =>
    few(from, pairing.isUnpairedOld).flatMap((a) =>
      few(to, pairing.isUnpairedNext).map((b) => ({ from: a, to: b, apart, cost: 0 })),
    ),
  );
  while (options.length > 0) {
    for (const option of options) {
      option.cost = (option.apart + NOISE) * (1 - NEIGHBOUR_DISCOUNT * pairing.support(option.from, option.to));
    }
    options.sort((a, b) => a.cost - b.cost);
    let quota = Math.ceil(new Set(options.map(({ from }) => from)).size / 2);
    for (const { from, to } of options) {
      if (!pairing.isUnpairedOld(from) || !pairing.isUnpairedNext(to)) continue;
      pairing.pair(from, to, false);
      if (--quota === 0) break;
    }
    options = options.filter(({ from, to }) => pairing.isUnpairedOld(from) && pairing.isUnpairedNext(to));
  }
}

/**
 * Pairs drawings that were redrawn completely, where the same two pairs have equally many old and new ones between
 * them.
 */
export function pairGaps(pairing: Pairing, longest = Infinity): void {
  const anchors = [[-1, -1], ...pairing.pairs(), [pairing.old.length, pairing.next.length]];
  for (let at = 1; at < anchors.length; at++) {
    const [[from, to], [endFrom, endTo]] = [anchors[at - 1], anchors[at]];
    const steps = Array.from({ length: endFrom - from - 1 }, (_, step) => step + 1);
    if (steps.length > longest || endTo - to !== endFrom - from) continue;
    if (!steps.every((step) => pairing.isUnpairedNext(to + step))) continue;
    for (const step of steps) pairing.pair(from + step, to + step, false);
  }
}
