/** Three kinds of evidence that a layout's cuts fall between drawings, each from 0 to 1. */
import { mean } from '../../../base/math.ts';
import type { AxisLayout } from './axis-layouts.ts';
import type { Profile } from './profile.ts';
import { correlation, ramp } from './statistics.ts';

/** Returns the positions at which cells start, leaving out those that do not have ink on both sides. */
export function cutsOf({ first, end }: Profile, { pitch, margin, spacing }: AxisLayout): number[] {
  const cuts: number[] = [];
  for (let index = 1; margin + Math.round(index * pitch) - spacing < end; index++) {
    const cut = margin + Math.round(index * pitch);
    if (cut > first) cuts.push(cut);
  }
  return cuts;
}

/** Evidence from gaps. It is 1 when the cuts sever nothing and the spacing is empty. */
export function gapSeams(profile: Profile, { spacing }: AxisLayout, cuts: number[]): number {
  const { severed, inkBefore, typicalSevered, extent } = profile;
  let harm = 0;
  for (const cut of cuts) {
    const start = Math.min(cut, extent);
    harm += severed[start] + 3 * (inkBefore[start] - inkBefore[cut - spacing]);
  }
  const share = harm / cuts.length / typicalSevered;
  return Math.exp(-3 * share - 0.9 * Math.sqrt(share));
}

/** Evidence from colour. It is high when each cut is the sharpest change of colour near it. */
export function colorSeams({ contrast, first, end }: Profile, cuts: number[]): number {
  const ends = [first, ...cuts, end];
  let wins = 0;
  for (const [index, cut] of cuts.entries()) {
    let sum = 0;
    let peak = 0;
    for (let line = ends[index] + 1; line < ends[index + 2]; line++) {
      // Skip the lines next to a seam, because a tile's own border makes them sharp too.
      if (Math.abs(line - cut) <= 1 || line === ends[index] + 1 || line === ends[index + 2] - 1) continue;
      sum += contrast[line];
      peak = Math.max(peak, contrast[line]);
    }
    const usual = sum / Math.max(1, ends[index + 2] - ends[index] - 6);
    wins += ramp(seamContrast(contrast, cut), usual, usual + 1.3 * (peak - usual) + 0.02);
  }
  return (wins / (cuts.length + 0.7)) * evenness(cuts.map((cut) => seamContrast(contrast, cut)));
}

/** Where two tiles have the same border, the colour changes on both sides of their seam and not at it. */
function seamContrast(contrast: Float64Array, cut: number): number {
  return Math.max(contrast[cut], Math.min(contrast[cut - 1], contrast[cut + 1]));
}

/**
 * Returns less than 1 when every second, third or fourth cut is stronger than the rest, which suggests that the rest
 * follow a pattern inside the tiles.
 */
function evenness(strengths: number[]): number {
  const ratios = [2, 3, 4]
    .filter((period) => strengths.length >= 2 * period - 1)
    .map((period) => {
      const onBeat = strengths.filter((_, index) => (index + 1) % period === 0);
      return mean(strengths.filter((_, index) => (index + 1) % period !== 0)) / (mean(onBeat) || 1);
    });
  return Math.min(1, ...ratios.map((ratio) => ratio / 0.9));
}

/**
 * Evidence from repetition, for similar drawings that touch. It is high when each cell repeats the one before, and the
 * cuts fall where the art is thinnest.
 */
export function repeatSeams({ severed, contrast }: Profile, { pitch }: AxisLayout, cuts: number[]): number {
  const whole = cuts.filter((cut) => cut + pitch <= severed.length);
  if (whole.length === 0) return 0;
  const depths = whole.map((cut) => {
    let sum = 0;
    let least = Infinity;
    for (let line = cut - pitch + 1; line < cut + pitch; line++) {
      sum += severed[line];
      least = Math.min(least, severed[line]);
    }
    const thinnest = Math.min(severed[cut], Math.max(severed[cut - 1], severed[cut + 1]));
    return ramp(thinnest, sum / (2 * pitch - 1) + 1e-6, least);
  });
  const depth = ramp(mean(depths), 0.2, 0.8);
  if (depth < 0.25) return 0;
  const correlations = whole.map((cut) =>
    correlation(severed.subarray(cut - pitch + 1, cut), severed.subarray(cut + 1, cut + pitch)),
  );
  const repeats = ramp(mean(correlations), 0.3, 0.8) * depth;
  return 0.85 * repeats * (1 - 0.3 / depths.length) * evenness(cuts.map((cut) => seamContrast(contrast, cut) + 0.1));
}
