/** Boils a sheet down to a few numbers for each line of pixels along one axis. */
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
  /** The ink of a line through the thick of the art. */
  typicalInk: number;
  /** How much drawing a cut just before each line would sever: ink that carries on in a like colour. */
  severed: Float64Array;
  typicalSevered: number;
  /** How sharply the colour changes just before each line, where both sides have ink; 0 to 1. */
  contrast: Float64Array;
}

/** A longer line is sampled. */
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
      if (pixel !== before) changed[line] += opacity * Math.min(1, difference(pixel, before) / UNRELATED);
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

/** The mean with each amount weighted by itself, which empty lines do not lower. */
function typicalOf(amounts: Float64Array): number {
  const total = amounts.reduce((sum, amount) => sum + amount, 0);
  return amounts.reduce((sum, amount) => sum + amount * amount, 0) / (total || 1);
}

function difference(a: number, b: number): number {
  return (
    Math.abs((a & 255) - (b & 255)) +
    Math.abs(((a >> 8) & 255) - ((b >> 8) & 255)) +
    Math.abs(((a >> 16) & 255) - ((b >> 16) & 255))
  );
}

/** The ink from one place to another, which may be fractional or off the sheet. */
export function inkBetween({ inkBefore, ink, extent }: Profile, from: number, to: number): number {
  const upTo = (place: number) => {
    const clamped = Math.max(0, Math.min(extent, place));
    const line = Math.floor(clamped);
    return inkBefore[line] + ink[line] * (clamped - line);
  };
  return upTo(to) - upTo(from);
}
