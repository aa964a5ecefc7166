/** Where a drawing lies in its new cell, compared with its old one. */

import { majorityOf } from '../../base/groups.ts';
import { type Cutout, rectKey, type Shift } from '../../slice/sprites/cutout.ts';
import { type Drawing, distanceAt, type Measure, PLAUSIBLE } from './drawing.ts';

/** The most places to try along one axis. */
const MOST_STEPS = 8;

const hasSameInkSize = ({ ink: a }: Cutout, { ink: b }: Cutout) => a[2] === b[2] && a[3] === b[3];
const inkShift = ({ ink: a }: Cutout, { ink: b }: Cutout): Shift => [b[0] - a[0], b[1] - a[1]];
const isBlank = ({ ink }: Cutout) => ink[2] === 0;

/** The shift that most drawings share, as when cells are given more room. Undefined if they share none. */
export function usualShift(pairs: [old: Cutout, next: Cutout][]): Shift | undefined {
  const comparable = pairs.filter(([old, next]) => !isBlank(old) && hasSameInkSize(old, next));
  return majorityOf(comparable.map(([old, next]) => inkShift(old, next)));
}

const fillsCell = ({ ink, width, height }: Cutout) => ink[2] === width && ink[3] === height;

/** Whether the cell has not moved, and most drawings have not shifted within their cells. */
function isRepaint(old: Cutout, next: Cutout, usual: Shift | undefined): boolean {
  return old.image === next.image && rectKey(old) === rectKey(next) && usual?.join() === '0,0';
}

/**
 * Estimates the shift from the ink's bounds alone. A drawing whose ink changed size takes the usual shift if there is
 * one, and otherwise keeps the middle of its bottom edge in place.
 */
export function estimateShift(old: Cutout, next: Cutout, usual: Shift | undefined): Shift {
  if (isRepaint(old, next, usual)) return [0, 0];
  if (isBlank(old) || isBlank(next)) return usual ?? [0, 0];
  const [x, y] = inkShift(old, next);
  if (hasSameInkSize(old, next)) return [x, y];
  if (usual && !fillsCell(next)) return usual;
  return [x + Math.trunc((next.ink[2] - old.ink[2]) / 2), y + next.ink[3] - old.ink[3]];
}

/** Slides the old thumbnail over the new pixels, to find on which side the ink grew or shrank. */
export function measureShift(old: Drawing, next: Drawing, usual: Shift | undefined, measure: Measure): Shift {
  const estimate = estimateShift(old, next, usual);
  if (!next.pixels || hasSameInkSize(old, next) || isRepaint(old, next, usual)) return estimate;
  if (isBlank(old) || isBlank(next)) return estimate;
  const pixels = next.pixels();
  const [left, top] = inkShift(old, next);
  const tryAt = (x: number, y: number) => ({ x, y, apart: distanceAt(old, pixels, x, y, measure) });
  const stepsAcross = (growth: number) => {
    const count = Math.min(MOST_STEPS, Math.abs(growth));
    return Array.from({ length: count + 1 }, (_, step) => Math.round((growth * step) / Math.max(1, count)));
  };
  const [best] = stepsAcross(next.ink[2] - old.ink[2])
    .flatMap((x) => stepsAcross(next.ink[3] - old.ink[3]).map((y) => tryAt(x, y)))
    .sort((a, b) => a.apart - b.apart);
  const isClearlyBetter =
    best.apart < Math.min(PLAUSIBLE / 2, 0.8 * tryAt(estimate[0] - left, estimate[1] - top).apart);
  return isClearlyBetter ? [left + best.x, top + best.y] : estimate;
}
