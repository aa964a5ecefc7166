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
  /** `inkBefore[n]` sums the ink of the lines before n. */
  inkBefore: Float64Array;
  /** The ink of a typical line that passes through the art. */
  typicalInk: number;
  /**
   * How much drawing a cut just before each line would sever, which is the ink that continues across it in a similar
   * colour.
   */
  severed: Float64Array;
  typicalSevered: number;
  /** How sharply the colour changes just before each line, where both sides have ink; 0 to 1. */
  contrast: Float64Array;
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
  const [stepX, stepY, back] = alongX ? [1, stride, 1] : [stride, 1, width];
  const [ink, joined, changed] = [0, 1, 2].map(() => new Float64Array(extent + 1));
  for (let y = 0; y < height; y += stepY) {
    for (let x = 0; x < width; x += stepX) {
      const pixel = pixels[y * width + x];
      if (pixel <= LAST_TRANSPARENT) continue;
      const line = alongX ? x : y;
      ink[line] += (pixel >>> 24) / 255;
      const before = line > 0 ? pixels[y * width + x - back] : 0;
      if (before <= LAST_TRANSPARENT) continue;
      const opacity = Math.min(pixel >>> 24, before >>> 24) / 255;
      joined[line] += opacity;
      if (pixel !== before) changed[line] += opacity * Math.min(1, totalDifference(pixel, before) / UNRELATED);
    }
  }

  const inkBefore = new Float64Array(extent + 1);
  for (let line = 0; line < extent; line++) inkBefore[line + 1] = inkBefore[line] + ink[line];
  const severed = joined.map((amount, line) => amount - (1 - LEAST_SEVERED) * changed[line]);
  const typicalInk = typicalOf(ink);
  const first = Math.max(
    0,
    ink.findIndex((amount) => amount > 0),
  );
  const end = ink.findLastIndex((amount) => amount > 0) + 1;
  return {
    extent,
    first,
    end,
    ink,
    inkBefore,
    typicalInk,
    severed,
    typicalSevered: typicalOf(severed) || 1,
    contrast: changed.map((amount, line) => amount / (joined[line] + 0.1 * typicalInk || 1)),
  };
}

/** Returns the mean with each amount weighted by itself, so that empty lines do not lower it. */
function typicalOf(amounts: Float64Array): number {
  const total = amounts.reduce((sum, amount) => sum + amount, 0);
  return amounts.reduce((sum, amount) => sum + amount * amount, 0) / (total || 1);
}

/** Returns the ink between two positions, which may be fractional or outside the sheet. */
export function inkBetween({ inkBefore, ink, extent }: Profile, from: number, to: number): number {
  const upTo = (place: number) => {
    const clamped = clamp(place, 0, extent);
    const line = Math.floor(clamped);
    return inkBefore[line] + ink[line] * (clamped - line);
  };
  return upTo(to) - upTo(from);
}
