/** Measures whether a layout's cuts fall between drawings. */
import { clamp } from '../../../base/math.ts';
import type { Measures } from '../score.ts';
import type { AxisLayout } from './axis-layouts.ts';
import { meanAround, type Profile } from './profile.ts';

/** Ink under this share of a typical line's is faint, and matters little even where there is no other. */
const FAINT = 0.02;
/** Contrast is taken to vary by at least this much from line to line, so that a flat picture shows no seams. */
const LEAST_DEVIATION = 0.02;
/** A line is certainly a seam if its contrast is this many standard deviations above that of the lines round it. */
const CLEAR_SEAM = 2;

/** Each cut is compared with the lines within half a cell of it. Returns undefined if none has ink on both sides. */
export function measureCuts(profile: Profile, { pitch, margin, spacing }: AxisLayout): Measures | undefined {
  const { first, end, severed, contrast, sums, typicalInk } = profile;
  let [count, severing, tears] = [0, 0, 0];
  for (let index = 1; margin + Math.round(index * pitch) < end; index++) {
    const cut = margin + Math.round(index * pitch);
    if (cut - spacing <= first) continue;
    count++;
    if (severed[cut] === 0) continue;
    const harm = Math.min(1, severed[cut] / (meanAround(sums.severed, cut, pitch / 2) + FAINT * typicalInk));
    const usual = meanAround(sums.contrast, cut, pitch / 2);
    const variance = Math.max(0, meanAround(sums.squaredContrast, cut, pitch / 2) - usual ** 2);
    const seam = (contrast[cut] - usual) / (Math.sqrt(variance) + LEAST_DEVIATION) / CLEAR_SEAM;
    severing += Math.sqrt(harm);
    tears += harm * clamp(1 - seam, 0, 1);
  }
  return count === 0 ? undefined : { cuts: Math.log1p(count), severing: severing / count, tears: Math.log1p(tears) };
}
