/** Fits the detector's weights by softmax regression, so that a right slicing scores highest. */
import { UserError } from '../../shared/base/errors.ts';
import { clearEverywhere } from '../../shared/image/color-key.ts';
import { inkRunsOf } from '../../shared/slice/cut/ink-runs.ts';
import { islandsOf } from '../../shared/slice/cut/islands.ts';
import { readHints } from '../../shared/slice/detect/grid/hints.ts';
import { rankSlicings } from '../../shared/slice/detect/rank.ts';
import { type Measure, WEIGHTS } from '../../shared/slice/detect/score.ts';
import { type KnownSheet, slicesRightly } from '../support/generated-sheets.ts';

const NAMES = Object.keys(WEIGHTS) as Measure[];
const STEPS = 400;
const STEP_SIZE = 0.05;
/** How strongly each weight is held to its present value, which carries what earlier sheets taught. */
const PULL = 10;

/** The slicings that compete for one sheet. */
export type Contest = { measures: number[]; isRight: boolean }[];

export function contestOf(sheet: KnownSheet): Contest {
  const image = clearEverywhere(sheet.image, sheet.key);
  const runs = inkRunsOf(image);
  const islands = islandsOf(runs, 0);
  if (islands.length === 0) return [];
  return rankSlicings(image, runs, islands, readHints({}, 1)).flatMap(({ slicing, evidence }) => {
    const measures = NAMES.map((name) => evidence.reduce((sum, each) => sum + (each[name] ?? 0), 0));
    try {
      return { measures, isRight: slicesRightly({ ...sheet, image, key: undefined }, slicing) };
    } catch (error) {
      if (error instanceof UserError) return [];
      throw error;
    }
  });
}

/** Climbs the likelihood with Adam's steps. A contest with no right slicing teaches nothing. */
export function fitWeights(contests: Contest[]): Record<string, number> {
  const winnable = contests.filter((contest) => contest.some(({ isRight }) => isRight));
  const weights = Object.values(WEIGHTS);
  const [speeds, squares] = [weights.map(() => 0), weights.map(() => 0)];
  for (let step = 0; step < STEPS; step++) {
    const slopes = NAMES.map((name, at) => PULL * (WEIGHTS[name] - weights[at]));
    for (const contest of winnable) addSlopes(slopes, contest, weights);
    for (const [at, slope] of slopes.entries()) {
      speeds[at] = 0.9 * speeds[at] + 0.1 * slope;
      squares[at] = 0.99 * squares[at] + 0.01 * slope ** 2;
      weights[at] += (STEP_SIZE * (1 - step / STEPS) * speeds[at]) / (Math.sqrt(squares[at]) + 1e-9);
    }
  }
  return Object.fromEntries(NAMES.map((name, at) => [name, Number(weights[at].toFixed(1))]));
}

function addSlopes(slopes: number[], contest: Contest, weights: number[]): void {
  const odds = contest.map(({ measures }) => Math.exp(measures.reduce((sum, it, at) => sum + it * weights[at], 0)));
  const all = odds.reduce((sum, each) => sum + each, 0);
  const right = odds.reduce((sum, each, at) => sum + (contest[at].isRight ? each : 0), 0);
  for (const [index, { measures, isRight }] of contest.entries()) {
    const share = (isRight ? odds[index] / right : 0) - odds[index] / all;
    for (let at = 0; at < slopes.length; at++) slopes[at] += share * measures[at];
  }
}
