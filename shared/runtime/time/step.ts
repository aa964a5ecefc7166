/**
 * How a step in milliseconds becomes whole ticks. Only the distance is a floating-point product. What is left of a
 * tick is carried as a whole number, so the same steps reach the same tick in every language.
 */
import { checkStep } from './controls.ts';
import { TICKS_PER_MS } from './ticks.ts';
import { MAX_TICKS } from './timeline.ts';

/** The remainder is counted in billionths of a tick. The unit is decimal so that steps such as 16.667 ms add up exactly. */
export const SUBTICKS = 1e9;

/** The remainder starts at half a tick, which rounds the position to the nearest tick, with ties going up. */
export const FRESH_REMAINDER = SUBTICKS / 2;

// A game moves most of its players by the same step at the same rate, so the last one is kept, checked and converted.
const last = { ms: 0, rate: 0, ticks: 0, subticks: 0 };

/** Splits a step into its floor in ticks and the rest. Players with speeds of their own come here on every step. */
function convert(ms: number, rate: number): void {
  checkStep(ms);
  const exact = ms * rate * TICKS_PER_MS;
  const distance = Math.abs(exact) < MAX_TICKS ? exact : Math.sign(exact) * MAX_TICKS; // faster than `clamp`
  const ticks = Math.floor(distance);
  last.ms = ms;
  last.rate = rate;
  last.ticks = ticks;
  last.subticks = ((distance - ticks) * SUBTICKS + 0.5) | 0;
}

/**
 * The whole ticks that `ms` covers at `rate`, which is the speed, negated for a rewind. What is left of a tick stays in
 * `carrier`. Throws on a bad step.
 */
export function takeTicks(carrier: { remainder: number }, ms: number, rate: number): number {
  if (ms !== last.ms || rate !== last.rate) convert(ms, rate);
  const subticks = carrier.remainder + last.subticks;
  const carry = +(subticks >= SUBTICKS);
  carrier.remainder = (subticks - carry * SUBTICKS) | 0;
  return last.ticks + carry;
}
