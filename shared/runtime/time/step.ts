/**
 * How a step in milliseconds becomes whole ticks. Only the distance is a floating-point product. What is left of a
 * tick is carried as a whole number, so the same steps reach the same tick in every language.
 */
import { clamp, TICKS_PER_MS } from './ticks.ts';
import { MAX_TICKS } from './timeline.ts';

/** The remainder is counted in billionths of a tick. The unit is decimal so that steps such as 16.667 ms add up exactly. */
export const SUBTICKS = 1e9;

/** The remainder starts at half a tick, which rounds the position to the nearest tick, with ties going up. */
export const FRESH_REMAINDER = SUBTICKS / 2;

/** A signed distance: its floor in ticks, and the rest in subticks, from 0 to `SUBTICKS`. */
interface Step {
  readonly ticks: number;
  readonly subticks: number;
}

// A game moves most of its players by the same step, so the last one is kept.
const last = { ms: 0, ticks: 0, subticks: 0 };

/** Converts milliseconds along the timeline, negative for a rewind. All callers share the result, so read it at once. */
export function toStep(ms: number): Step {
  if (ms !== last.ms) {
    const distance = clamp(ms * TICKS_PER_MS, -MAX_TICKS, MAX_TICKS);
    last.ms = ms;
    last.ticks = Math.floor(distance);
    last.subticks = Math.floor((distance - last.ticks) * SUBTICKS + 0.5);
  }
  return last;
}
