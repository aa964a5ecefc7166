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

/** The length of a step in ticks. `velocity` is the speed, made negative for a rewind. */
export function distanceOf(ms: number, velocity: number): number {
  return clamp(ms * velocity * TICKS_PER_MS, -MAX_TICKS, MAX_TICKS);
}

/** How far a distance lies above its floor, from 0 to `SUBTICKS`. */
export function subticksOf(distance: number): number {
  return ((distance - Math.floor(distance)) * SUBTICKS + 0.5) | 0;
}
