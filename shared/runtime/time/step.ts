/**
 * How a step in milliseconds becomes whole ticks. Only the distance is a floating-point product. What is left of a
 * tick is carried as a whole number, so the same steps reach the same tick in every language.
 */
import { checkStep } from './controls.ts';
import { TICKS_PER_MS } from './ticks.ts';

/** The remainder is counted in billionths of a tick. The unit is decimal so that steps such as 16.667 ms add up exactly. */
export const SUBTICKS = 1e9;

/** The remainder starts at half a tick, which rounds the position to the nearest tick, with ties going up. */
export const FRESH_REMAINDER = SUBTICKS / 2;

/** The last step's floor in ticks, and the rest. The ticks may be infinite, so hold a long move to `MAX_TICKS`. */
const step = { ms: 0, rate: 0, ticks: 0, subticks: 0 };

function convert(ms: number, rate: number): void {
  checkStep(ms);
  const distance = ms * rate * TICKS_PER_MS;
  step.ms = ms;
  step.rate = rate;
  step.ticks = Math.floor(distance);
  step.subticks = ((distance - step.ticks) * SUBTICKS + 0.5) | 0;
}

/**
 * Splits `ms` at `rate`, which is the speed, negated for a rewind. Throws on a bad step. A game moves most of its players
 * by the same step at the same rate, so they share the result: read it at once.
 */
export function splitStep(ms: number, rate: number): Readonly<typeof step> {
  if (ms !== step.ms || rate !== step.rate) convert(ms, rate);
  return step;
}
