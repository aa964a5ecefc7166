/** Judges layouts along one axis against the sheet's profile. */
import { fractionalLayouts, type Layout, layoutsWithPitch, SMALLEST_PITCH, wholeAxis } from './axis-layouts.ts';
import { type BandReport, compareBands } from './bands.ts';
import type { Profile } from './profile.ts';
import { colorSeams, cutsOf, gapSeams, repeatSeams } from './seams.ts';

export interface AxisFit extends Layout, BandReport {
  /** How well the cuts fall between drawings, 0 to 1. */
  seams: number;
  /** Whether the drawings touch, so that the cuts were told by colour or repetition and not by gaps. */
  touching: boolean;
  score: number;
}

const PITCHES_KEPT = 7;
const LAYOUTS_KEPT = 12;
const WORST_SEAMS = 0.2;
/** What a single column or row scores, and so what any division must beat. */
export const UNDIVIDED = 0.5;
/** Twice the pitch cuts as cleanly as the pitch, so more cells must score higher: their number to this power. */
const FINENESS = 0.3;
const PLAIN_BONUS = 1.06;
/** A pitch that could not score this share of the best so far is not tried. */
const HOPELESS = 0.45;
const SMALLEST_TILE = 8;
/** A finer repeat with no gaps is as likely to be bricks within a tile. */
const SMALLEST_USUAL_TILE = 15;

/**
 * The likeliest layouts, grouped by pitch; the last group is the undivided axis. `solidity`, 0 to 1, is how far the
 * sheet looks like tiles, whose seams are changes of colour rather than gaps.
 */
export function fitAxis(profile: Profile, solidity: number): AxisFit[][] {
  const fitted: AxisFit[][] = [];
  let best = 0;
  const attempt = (layouts: Layout[]) => {
    const fits = fitPitch(profile, layouts, solidity, best * HOPELESS);
    if (fits.length === 0) return;
    fitted.push(fits);
    best = Math.max(best, fits[0].score);
  };
  for (let pitch = SMALLEST_PITCH; pitch < profile.end; pitch++) {
    if ((profile.extent / pitch + 1) ** FINENESS < best * HOPELESS) break;
    attempt(layoutsWithPitch(profile, pitch));
  }
  for (const layout of fractionalLayouts(profile.extent)) attempt([layout]);
  fitted.sort((a, b) => b[0].score - a[0].score);
  const undivided = {
    ...wholeAxis(profile.extent),
    used: 1,
    seams: 1,
    touching: false,
    likeness: 1,
    steadiness: 1,
    score: UNDIVIDED,
  };
  return [...fitted.slice(0, PITCHES_KEPT), [undivided]];
}

function fitPitch(profile: Profile, layouts: Layout[], solidity: number, leastScore: number): AxisFit[] {
  const fits: AxisFit[] = [];
  let bands: BandReport | undefined;
  for (const layout of layouts) {
    const cuts = cutsOf(profile, layout);
    const ceiling = (cuts.length + 1) ** FINENESS * (1 - layout.oddity);
    if (cuts.length === 0 || ceiling < leastScore) continue;
    const gaps = gapSeams(profile, layout, cuts);
    const seams = gaps > 0.95 ? gaps : Math.max(gaps, touchingSeams(profile, layout, cuts, solidity));
    if (seams < WORST_SEAMS || seams * ceiling < leastScore) continue;
    bands ??= compareBands(profile, layout);
    const { used, likeness, steadiness } = bands;
    if (used < 2) continue;
    // Few cells fit many layouts by chance.
    const belief =
      (layout.oddity === 0 ? PLAIN_BONUS : 1 - layout.oddity * (0.7 + 1.5 / used)) *
      Math.min(1, layout.pitch / SMALLEST_TILE) ** 2;
    const touching = seams > gaps;
    const maybeTexture = touching && layout.pitch < SMALLEST_USUAL_TILE;
    const fit = seams ** 0.72 * likeness * steadiness ** 0.25 * (maybeTexture ? 0.6 : 1);
    const score = fit * belief * used ** FINENESS * (1 + 0.07 * snugness(profile, layout, cuts));
    fits.push({ ...layout, ...bands, seams, touching, score });
  }
  return fits.sort((a, b) => b.score - a.score).slice(0, LAYOUTS_KEPT);
}

function touchingSeams(profile: Profile, layout: Layout, cuts: number[], solidity: number): number {
  const { pitch, spacing, margin, fills } = layout;
  const mayTouch = spacing === 0 && Number.isInteger(pitch) && pitch >= SMALLEST_TILE && (fills || margin === 0);
  // One cut, on a canvas that the cells need not even fill, would find an edge somewhere.
  if (!mayTouch || (!fills && cuts.length < 2)) return 0;
  return Math.max(solidity && solidity * colorSeams(profile, cuts), repeatSeams(profile, layout, cuts));
}

/** 1 for gutters that the ink comes right up to, which shows that they are real. */
function snugness({ ink }: Profile, { margin, spacing }: Layout, cuts: number[]): number {
  const plain = margin + spacing === 0;
  return Number(plain || (cuts.some((cut) => ink[cut] > 0) && cuts.some((cut) => ink[cut - spacing - 1] > 0)));
}
