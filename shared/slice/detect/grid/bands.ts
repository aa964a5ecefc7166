/** Compares the bands that a layout makes, which are its columns or its rows. */
import type { AxisLayout } from './axis-layouts.ts';
import { inkBetween, type Profile } from './profile.ts';
import { centred, dot, ramp } from './statistics.ts';

export interface BandReport {
  /** The number of bands that hold ink. */
  used: number;
  /** How alike they are in where their ink lies, 0 to 1. */
  likeness: number;
  /**
   * This is 1 when the drawings keep their position from band to band. It falls when they drift, as they do at a
   * slightly wrong pitch.
   */
  steadiness: number;
}

interface Band {
  index: number;
  total: number;
  /** The share of its ink in each of a number of equal bins. */
  shape: number[];
}

const MOST_BINS = 48;
/** The uncertainty in a drawing's position that rounding alone causes, in pixels. */
const ROUNDING = 0.35;
/** Shares of a band's ink that mark its near edge, middle and far edge. */
const LANDMARKS = [0.03, 0.5, 0.97];

export function compareBands(profile: Profile, { pitch, margin, spacing }: AxisLayout): BandReport {
  const bins = Math.min(MOST_BINS, Math.floor(pitch));
  const bands: Band[] = [];
  for (let index = 0; margin + index * pitch < profile.end; index++) {
    const start = margin - Math.floor(spacing / 2) + index * pitch;
    const total = inkBetween(profile, start, start + pitch);
    if (total < profile.typicalInk * 0.1) continue;
    const shape: number[] = [];
    for (let bin = 0; bin < bins; bin++) {
      shape.push(inkBetween(profile, start + (bin * pitch) / bins, start + ((bin + 1) * pitch) / bins) / total);
    }
    bands.push({ index, total, shape });
  }
  if (bands.length < 2) return { used: bands.length, likeness: 0, steadiness: 1 };
  return {
    used: bands.length,
    likeness: likenessOf(bands) * balanceOf(bands),
    steadiness: steadinessOf(bands, pitch / bins),
  };
}

/**
 * Compares each band with the mean of the others, and with its neighbour. The latter exposes a pitch that separates a
 * body from its effect.
 */
function likenessOf(bands: Band[]): number {
  const sum = bands[0].shape.map((_, bin) => bands.reduce((total, { shape }) => total + shape[bin], 0));
  let withNext = 0;
  let withRest = 0;
  for (const [at, { index, shape }] of bands.entries()) {
    const next = bands[at + 1]?.index === index + 1 ? bands[at + 1].shape : undefined;
    for (let bin = 0; bin < shape.length; bin++) {
      if (next) withNext += Math.min(shape[bin], next[bin]);
      withRest += Math.min(shape[bin], (sum[bin] - shape[bin]) / (bands.length - 1));
    }
  }
  return (0.4 * withNext) / (bands[bands.length - 1].index - bands[0].index) + (0.6 * withRest) / bands.length;
}

/**
 * Returns less than 1 when every second or third band has most of the ink, as when bodies alternate with their effects.
 */
function balanceOf(bands: Band[]): number {
  const span = bands[bands.length - 1].index - bands[0].index + 1;
  let balance = 1;
  for (const period of [2, 3]) {
    if (span < 2 * period + 1) continue;
    const totals = new Array<number>(period).fill(0);
    for (const { index, total } of bands) totals[(index - bands[0].index) % period] += total;
    const means = totals.map((total, phase) => total / Math.ceil((span - phase) / period));
    balance = Math.min(balance, Math.min(...means) / Math.max(...means));
  }
  return 0.65 + 0.35 * ramp(balance, 0.25, 0.6);
}

/** Measures drift by the landmark that moves most evenly, because others, such as a sword's tip, may be animated. */
function steadinessOf(bands: Band[], binWidth: number): number {
  if (bands.length < 3) return 0.85;
  const indices = centred(bands.map(({ index }) => index));
  const [near, middle, far] = LANDMARKS.map((share) =>
    centred(bands.map(({ shape }) => rectKey(shape, share) * binWidth)),
  );
  // The edges of a growing cloud move evenly in opposite directions, which is not drift.
  const grows = dot(near, indices) * dot(far, indices) < 0;
  const between = near.map((place, at) => (place + far[at]) / 2);
  const [{ scatter, spread }] = (grows ? [middle, between] : [middle, near, far])
    .map((places) => {
      const trend = dot(places, indices) ** 2 / dot(indices, indices);
      return {
        scatter: Math.sqrt(Math.max(0, dot(places, places) - trend) / (bands.length - 2)),
        spread: Math.sqrt(dot(places, places) / (bands.length - 1)),
      };
    })
    .sort((a, b) => a.scatter - b.scatter);
  // Three or four places often line up by chance.
  return Math.min(1, (scatter + ROUNDING) / (spread + ROUNDING)) ** Math.min(1, (bands.length - 2) / 3);
}

/** Returns the position, in bins, that has `share` of the ink before it. */
function rectKey(shape: number[], share: number): number {
  let remaining = share;
  for (const [bin, amount] of shape.entries()) {
    if (amount >= remaining) return bin + remaining / amount;
    remaining -= amount;
  }
  return shape.length;
}
