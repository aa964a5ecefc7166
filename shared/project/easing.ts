import { clamp } from '../base/math.ts';
import type { Easing } from './schema.ts';

/** x1, y1, x2, y2 of a cubic Bézier from (0, 0) to (1, 1): x is the share of time, y the share of the frames. */
export type Curve = [number, number, number, number];

/** The named curves are those of CSS. */
const NAMED_CURVES: Record<Extract<Easing, string>, Curve> = {
  linear: [1 / 3, 1 / 3, 2 / 3, 2 / 3],
  ease: [0.25, 0.1, 0.25, 1],
  'ease-in': [0.42, 0, 1, 1],
  'ease-out': [0, 0, 0.58, 1],
  'ease-in-out': [0.42, 0, 0.58, 1],
};

export function curveOf(easing: Easing): Curve {
  return typeof easing === 'string' ? NAMED_CURVES[easing] : easing;
}

function bezier(first: number, second: number, along: number): number {
  const rest = 1 - along;
  return 3 * rest * rest * along * first + 3 * rest * along * along * second + along * along * along;
}

/** The share of time at which the curve reaches `progress`. Plain arithmetic only, so every machine agrees. */
function timeAt([x1, y1, x2, y2]: Curve, progress: number): number {
  let low = 0;
  let high = 1;
  for (let halving = 0; halving < 48; halving++) {
    const middle = (low + high) / 2;
    if (bezier(y1, y2, middle) < progress) low = middle;
    else high = middle;
  }
  return bezier(x1, x2, high);
}

/**
 * Rescales `lengths` to whole numbers of at least 1 that sum to `total`. `endOf` may move where each one ends: it takes
 * and returns a share of the whole. Rounding the ends rather than the lengths keeps errors from adding up.
 */
export function redistribute(lengths: readonly number[], total: number, endOf = (share: number) => share): number[] {
  const sum = lengths.reduce((a, b) => a + b, 0);
  let passed = 0;
  let start = 0;
  return lengths.map((length, index) => {
    passed += length;
    const following = lengths.length - 1 - index;
    const end = following ? clamp(Math.round(endOf(passed / sum) * total), start + 1, total - following) : total;
    const result = end - start;
    start = end;
    return result;
  });
}

/** Retimes frame durations, in ticks, to follow the easing curve. Their sum is unchanged. */
export function applyEasing(ticks: readonly number[], easing: Easing): readonly number[] {
  if (easing === 'linear') return ticks;
  const curve = curveOf(easing);
  const total = ticks.reduce((a, b) => a + b, 0);
  return redistribute(ticks, total, (share) => timeAt(curve, share));
}
