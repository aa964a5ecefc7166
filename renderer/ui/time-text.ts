/** Lengths of time as people type and read them. */

import { UserError } from '../../shared/base/errors.ts';
import { readQuantity, showNumber } from './number-text.ts';

/** How times are shown, and what a bare number means. */
export interface TimeUnits {
  unit: 'ms' | 'frames';
  /** Frames a second. */
  rate: number;
}

/** Reads `120`, `120ms`, `0.2s`, `0,2s`, `3f` or `12fps` as milliseconds. Throws a `UserError` that says why not. */
export function parseTime(text: string, { unit, rate }: TimeUnits): number {
  const { amount = Number.NaN, unit: typedUnit = '?' } = readQuantity(text) ?? {};
  const meant = typedUnit || unit;
  let ms = Number.NaN;
  if (meant === 'ms') ms = amount;
  else if (/^(s|sec|seconds?)$/.test(meant)) ms = amount * 1000;
  else if (/^(f|frames?)$/.test(meant)) ms = (amount * 1000) / rate;
  else if (/^(fps|hz)$/.test(meant)) ms = 1000 / amount;

  if (Number.isNaN(ms)) {
    const complaint = text.trim() === '' ? 'A time is needed' : `“${text.trim()}” is not a time`;
    throw new UserError(`${complaint}. Type 120, 0.2s, 3f or 12fps.`);
  }
  if (amount < 0) throw new UserError('A time cannot be negative.');
  if (!Number.isFinite(ms)) throw new UserError('A rate must be more than 0 fps.');
  return ms + 0;
}

/** Milliseconds are shown to the exact tick, or rounded for a label with `brief`. Frames have two decimals. */
export function showTime(ms: number, { unit, rate }: TimeUnits, brief = false): string {
  if (unit === 'frames') return `${showNumber((ms * rate) / 1000, 2)} f`;
  if (brief && Math.abs(ms) >= 10_000) return `${showNumber(ms / 1000, 2)} s`;
  return `${showNumber(ms, brief && Math.abs(ms) >= 1 ? 1 : 3)} ms`;
}
