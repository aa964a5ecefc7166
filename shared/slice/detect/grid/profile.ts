/** Summarises a sheet along one axis, with a few numbers for each line of pixels. */
import { clamp } from '../../../base/math.ts';
import { totalDifference } from '../../../image/color.ts';
import { type Image, LAST_TRANSPARENT, pixelsOf } from '../../../image/image.ts';

export type Axis = 'x' | 'y';

export interface Profile {
  extent: number;
  /** The lines with ink lie from `first` up to `end`. */
  first: number;
  end: number;
  /** How much ink each line has, weighted by opacity. */
  ink: Float64Array;
  /** The ink of a typical line that passes through the art. */
  typicalInk: number;
  /**
   * How much drawing a cut just before each line would sever, which is the ink that continues across it in a similar
   * colour.
   */
  severed: Float64Array;
  /** How sharply the colour changes just before each line, where both sides have ink; 0 to 1. */
  contrast: Float64Array;
  /** Running totals, in which entry n sums the lines before n. */
  sums: Record<'ink' | 'severed' | 'contrast' | 'squaredContrast', Float64Array>;
}

/** A line with many more pixels than this is sampled. */
const MOST_SAMPLES = 1500;
/** Colours whose channels differ by this much in all count as unrelated. */
const UNRELATED = 96;
/** Unrelated colours side by side may still be one drawing, so cutting between them is cheaper but not free. */
const LEAST_SEVERED = 0.3;

export function profileOf(image: Image, axis: Axis): Profile {
  const { width, height } = image;
  const pixels = pixelsOf(image);
  const alongX = axis === 'x';
  const [extent, length] = alongX ? [width, height] : [height, width];
  const stride = Math.floor(length / MOST_SAMPLES / 2) * 2 + 1;
  const [stepX, stepY, back, side] = alongX ? [1, stride, 1, width] : [stride, 1, width, 1];
  const [ink, joined, changed] = [0, 1, 2].map(() => new Float64Array(extent + 1));
  for (let y = 0; y < height; y += stepY) {
    for (let x = 0; x < width; x += stepX) {
      const at = y * width + x;
      const pixel = pixels[at];
      if (pixel <= LAST_TRANSPARENT) continue;
      const line = alongX ? x : y;
      ink[line] += (pixel >>> 24) / 255;
      let before = line > 0 ? pixels[at - back] : 0;
      // The pixels of dithered art touch only at their corners.
      const hasSide = line > 0 && (alongX ? y + 1 < height : x + 1 < width);
      if (before <= LAST_TRANSPARENT && hasSide && pixels[at + side] <= LAST_TRANSPARENT)
        before = pixels[at + side - back];
      if (before <= LAST_TRANSPARENT) continue;
      const opacity = Math.min(pixel >>> 24, before >>> 24) / 255;
      joined[line] += opacity;
      if (pixel !== before) changed[line] += opacity * Math.min(1, totalDifference(pixel, before) / UNRELATED);
    }
  }

  const severed = joined.map((amount, line) => amount - (1 - LEAST_SEVERED) * changed[line]);
  const typicalInk = typicalOf(ink);
  const first = Math.max(
    0,
    ink.findIndex((amount) => amount > 0),
  );
  const end = ink.findLastIndex((amount) => amount > 0) + 1;
  const changes = changed.map((amount, line) => amount / (joined[line] + 0.1 * typicalInk || 1));
  // Where two tiles have the same border, the colour changes on both sides of their seam and not at it.
  const contrast = changes.map((change, line) =>
    Math.max(change, Math.min(changes[line - 1] ?? 0, changes[line + 1] ?? 0)),
  );
  const sums = {
    ink: runningTotals(ink),
    severed: runningTotals(severed),
    contrast: runningTotals(contrast),
    squaredContrast: runningTotals(contrast.map((change) => change ** 2)),
  };
  return { extent, first, end, ink, typicalInk, severed, contrast, sums };
}

function runningTotals(values: Float64Array): Float64Array {
  const totals = new Float64Array(values.length + 1);
  for (let at = 0; at < values.length; at++) totals[at + 1] = totals[at] + values[at];
  return totals;
}

/** Returns the mean with each amount weighted by itself, so that empty lines do not lower it. */
function typicalOf(amounts: Float64Array): number {
  const total = amounts.reduce((sum, amount) => sum + amount, 0);
  return amounts.reduce((sum, amount) => sum + amount * amount, 0) / (total || 1);
}

/** Reads running totals at a position that may be fractional or outside the sheet. */
function totalUpTo(totals: Float64Array, place: number): number {
  const clamped = clamp(place, 0, totals.length - 2);
  const line = Math.floor(clamped);
  return totals[line] + (totals[line + 1] - totals[line]) * (clamped - line);
}

export function inkBetween({ sums }: Profile, from: number, to: number): number {
  return totalUpTo(sums.ink, to) - totalUpTo(sums.ink, from);
}

/** Returns the mean for the lines within `reach` of a position, from one of a profile's `sums`. */
export function meanAround(totals: Float64Array, place: number, reach: number): number {
  return (totalUpTo(totals, place + reach) - totalUpTo(totals, place - reach)) / (2 * reach);
}
