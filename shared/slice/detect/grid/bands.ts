/** Compares the bands that a layout makes, which are its columns or its rows. */
import { mean } from '../../../base/math.ts';
import type { Measures } from '../score.ts';
import { type AxisLayout, isPlain } from './axis-layouts.ts';
import { inkBetween, type Profile } from './profile.ts';

interface Band {
  index: number;
  total: number;
  /** The share of its ink in each of a number of equal bins. */
  shape: number[];
}

const MOST_BINS = 32;
/** A band with less than this share of a typical line's ink is empty. */
const EMPTY = 0.02;
/** Shares of a band's ink that mark its near edge, median and far edge. */
const LANDMARKS = [0.03, 0.5, 0.97];
/** The uncertainty in a drawing's position that rounding alone causes, in pixels. */
const ROUNDING = 0.35;

/** Returns the number of bands that hold ink, and how alike they are. Returns undefined if there are not two. */
export function measureBands(profile: Profile, layout: AxisLayout): { used: number; measures: Measures } | undefined {
  const bands = bandsOf(profile, layout);
  const used = bands.length;
  if (used < 2) return undefined;
  const likeness = mean(bands.slice(1).map(({ shape }, at) => overlapOf(shape, bands[at].shape)));
  const unevenness = mean(
    bands.slice(1).map(({ total }, at) => Math.abs(total - bands[at].total) / (total + bands[at].total)),
  );
  const [near, median, far] = LANDMARKS.map((share) => bands.map(({ shape }) => placeOf(shape, share)));
  const middle = near.map((place, at) => (place + far[at]) / 2);
  // Drift is read off the steadiest landmark, because others, such as a sword's tip, may be animated.
  const steadiest = [middle, near, median, far].reduce((a, b) => (meanStep(b) < meanStep(a) ? b : a));
  return {
    used,
    measures: {
      likeness: likeness * Math.log(used),
      unevenFew: unevenness / (used - 1),
      chanceFit: isPlain(layout) ? 0 : 1 / (used - 1),
      alternation: used < 4 ? 0 : Math.max(0, differenceAt(bands, 1) - differenceAt(bands, 2)),
      emptyBands: 1 - used / (bands[used - 1].index + 1),
      jitter: Math.sqrt(meanStep(middle)),
      drift: isPlain(layout) ? 0 : driftOf(bands, steadiest, layout.pitch),
    },
  };
}

/** Returns the mean share of ink that lies differently in bands that are `apart` from each other. */
function differenceAt(bands: Band[], apart: number): number {
  return mean(
    bands.slice(apart).map((band, at) => {
      const other = bands[at];
      const moved = band.shape.reduce(
        (sum, share, bin) => sum + Math.abs(share * band.total - other.shape[bin] * other.total),
        0,
      );
      return moved / (band.total + other.total);
    }),
  );
}

function meanStep(places: number[]): number {
  return mean(places.slice(1).map((place, at) => Math.abs(place - places[at])));
}

function bandsOf(profile: Profile, { pitch, margin, spacing }: AxisLayout): Band[] {
  const bins = Math.min(MOST_BINS, Math.floor(pitch));
  const bands: Band[] = [];
  for (let index = 0; margin + index * pitch < profile.end; index++) {
    const start = margin - spacing / 2 + index * pitch;
    const total = inkBetween(profile, start, start + pitch);
    if (total < profile.typicalInk * EMPTY) continue;
    const shape: number[] = [];
    for (let bin = 0; bin < bins; bin++) {
      shape.push(inkBetween(profile, start + (bin * pitch) / bins, start + ((bin + 1) * pitch) / bins) / total);
    }
    bands.push({ index, total, shape });
  }
  return bands;
}

function overlapOf(a: number[], b: number[]): number {
  return a.reduce((sum, share, bin) => sum + Math.min(share, b[bin]), 0);
}

/** Returns the position, from 0 to 1, that has `share` of the ink before it. */
function placeOf(shape: number[], share: number): number {
  let remaining = share;
  for (let bin = 0; bin < shape.length; bin++) {
    if (shape[bin] >= remaining) return (bin + remaining / shape[bin]) / shape.length;
    remaining -= shape[bin];
  }
  return 1;
}

/** Returns the share of the drawings' movement that is a steady slide, which a slightly wrong pitch causes. */
function driftOf(bands: Band[], places: number[], pitch: number): number {
  const [meanIndex, meanPlace] = [mean(bands.map(({ index }) => index)), mean(places)];
  let [indexSquares, placeSquares, products] = [0, 0, 0];
  for (const [at, { index }] of bands.entries()) {
    indexSquares += (index - meanIndex) ** 2;
    placeSquares += (places[at] - meanPlace) ** 2 + (ROUNDING / pitch) ** 2;
    products += (index - meanIndex) * (places[at] - meanPlace);
  }
  // Two places always line up, and three or four often do by chance.
  return (products ** 2 / (indexSquares * placeSquares)) * (1 - 2 / bands.length);
}
