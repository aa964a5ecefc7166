/** Where figures that share a cell stand in it. */

import type { Size } from '../../base/geometry.ts';
import { groupedBy } from '../../base/groups.ts';
import { median } from '../../base/math.ts';
import type { Pair } from '../../project/edits/poses.ts';
import { bodyX, type Figure, feetX } from './figure.ts';
import { GAITS } from './gaits.ts';

const MOST_SAMPLES = 8;

/** A few items at even steps, with the first and the last. */
export function sampled<Item>(items: readonly Item[]): Item[] {
  const count = Math.min(items.length, MOST_SAMPLES);
  return Array.from({ length: count }, (_, at) => items[Math.round((at * (items.length - 1)) / (count - 1 || 1))]);
}

/** The figures of the animations that are the best guide to the feet, such as `idle`. */
export function standingAmong(figures: readonly Figure[]): Figure[] {
  const best = GAITS.find((gait) => figures.some((figure) => figure.gait === gait));
  return figures.filter(({ gait }) => gait === best);
}

/**
 * The line that most figures stand on, or else the lowest that many do. It is never above the first figure, from which a
 * jump takes off.
 */
export function groundOf(figures: readonly Figure[]): number {
  const lines = [...groupedBy(figures, ({ bottom }) => bottom)].map(([y, { length }]) => ({ y, count: length }));
  const most = Math.max(...lines.map(({ count }) => count));
  const enough = 2 * most > figures.length ? most : most / 2;
  return Math.max(figures[0].bottom, ...lines.filter(({ count }) => count >= enough).map(({ y }) => y));
}

/** The point between the feet. Artists centre a figure in its cell, so the middle is taken if the pixels allow it. */
export function feetIn(cell: Size & { isTrimmed: boolean }, figures: readonly Figure[]): Pair {
  const middle = cell.width / 2;
  const isCentred = (some: Figure[]) => {
    const places = [feetX, bodyX].map((across) => median(some.map(across)));
    const slack = Math.max(1, median(some.map(({ cutout }) => cutout.ink[2])) / 10);
    return middle >= Math.min(...places) - slack && middle <= Math.max(...places) + slack;
  };
  // The first few have not lunged yet. Over the whole sheet, views to the left and to the right even out.
  const first = figures.slice(0, 3);
  const takesMiddle = !cell.isTrimmed && (isCentred(first) || isCentred(sampled(figures)));
  return [Math.floor(takesMiddle ? middle : median(first.map(feetX))), groundOf(figures)];
}

const rangeOf = (values: number[]) => Math.max(...values) - Math.min(...values);

/** Whether the figures grow or shrink by a third or more, in width as in height, as a burst does and no walker. */
export function swells(figures: readonly Figure[]): boolean {
  const inks = sampled(figures).map(({ cutout }) => cutout.ink);
  const changes = (sides: number[]) => rangeOf(sides) >= Math.max(...sides) / 3;
  const isRound = inks.filter(([, , width, height]) => Math.max(width, height) <= 1.5 * Math.min(width, height));
  return (
    inks.length > 2 &&
    figures.every(({ gait }) => gait === 'other') &&
    isRound.length >= 0.75 * inks.length &&
    [2, 3].every((side) => changes(inks.map((ink) => ink[side])))
  );
}

/** The point that an effect spreads from. Undefined for figures that keep to a ground, or to no point. */
export function burstCentre(cell: Size, figures: readonly Figure[]): Pair | undefined {
  if (!swells(figures)) return undefined;
  const inks = sampled(figures).map(({ cutout }) => cutout.ink);
  const [xs, ys] = [0, 1].map((axis) => inks.map((ink) => ink[axis] + ink[axis + 2] / 2));
  if (rangeOf(ys) >= rangeOf(inks.map((ink) => ink[1] + ink[3])) / 2) return undefined;
  const snapped = (place: number, side: number) =>
    Math.floor(Math.abs(place - side / 2) <= side / 10 ? side / 2 : place);
  return [snapped(median(xs), cell.width), snapped(median(ys), cell.height)];
}
