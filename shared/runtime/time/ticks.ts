/** A tick is 1/504,000 s: every whole millisecond, and a frame at every usual rate, is a whole number of them. */
export const TICKS_PER_MS = 504;

/** Snaps milliseconds to the nearest tick. */
export function toTicks(ms: number): number {
  return Math.round(ms * TICKS_PER_MS);
}

/** Milliseconds to three decimals, which name a tick exactly. */
export function toMs(ticks: number): number {
  return Math.round((ticks / TICKS_PER_MS) * 1000) / 1000 + 0; // + 0 turns -0 into 0
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}
