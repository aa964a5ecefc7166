/** Scores the candidate layouts of one axis against the sheet's profile. */
import { type AxisLayout, fractionalLayouts, layoutsWithPitch, SMALLEST_PITCH, wholeAxis } from './axis-layouts.ts';
import { type BandReport, compareBands } from './bands.ts';
import type { Profile } from './profile.ts';
import { colorSeams, cutsOf, gapSeams, repeatSeams } from './seams.ts';

export interface AxisFit extends AxisLayout, BandReport {
  /** How well the cuts fall between drawings, 0 to 1. */
  seams: number;
  /** Whether the drawings touch, so that the evidence for the cuts is colour or repetition rather than gaps. */
  touching: boolean;
  score: number;
}

const PITCHES_KEPT = 7;
const LAYOUTS_KEPT = 12;
const WORST_SEAMS = 0.2;
/** The score of an axis left as one column or row. Any division must score more. */
export const UNDIVIDED = 0.5;
/** Twice the true pitch cuts just as cleanly, so the score is multiplied by the number of cells to this power. */
const CELL_COUNT_POWER = 0.3;
const PLAIN_BONUS = 1.06;
/** A pitch is skipped if it cannot reach this share of the best score so far. */
const PRUNE_SHARE = 0.45;
const SMALLEST_TILE = 8;
/** With no gaps, a smaller pitch than this is as likely to be a pattern inside a tile, such as bricks. */
const SMALLEST_USUAL_TILE = 15;

/**
 * Returns the likeliest layouts, grouped by pitch, with the undivided axis as the last group. `solidity`, from 0 to 1,
 * is how much the sheet looks like tiles, whose seams are changes of colour rather than gaps.
 */
export function fitAxis(profile: Profile, solidity: number): AxisFit[][] {
  const fitted: AxisFit[][] = [];
  let best = 0;
  const attempt = (layouts: AxisLayout[]) => {
    const fits = fitPitch(profile, layouts, solidity, best * PRUNE_SHARE);
    if (fits.length === 0) return;
    fitted.push(fits);
    best = Math.max(best, fits[0].score);
  };
  for (let pitch = SMALLEST_PITCH; pitch < profile.end; pitch++) {
    if ((profile.extent / pitch + 1) ** CELL_COUNT_POWER < best * PRUNE_SHARE) break;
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

function fitPitch(profile: Profile, layouts: AxisLayout[], solidity: number, leastScore: number): AxisFit[] {
  const fits: AxisFit[] = [];
  let bands: BandReport | undefined;
  for (const layout of layouts) {
    const cuts = cutsOf(profile, layout);
    const bestPossible = (cuts.length + 1) ** CELL_COUNT_POWER * (1 - layout.penalty);
    if (cuts.length === 0 || bestPossible < leastScore) continue;
    const gaps = gapSeams(profile, layout, cuts);
    const seams = gaps > 0.95 ? gaps : Math.max(gaps, touchingSeams(profile, layout, cuts, solidity));
    if (seams < WORST_SEAMS || seams * bestPossible < leastScore) continue;
    bands ??= compareBands(profile, layout);
    const { used, likeness, steadiness } = bands;
    if (used < 2) continue;
    // An unusual layout is penalised more when it has few cells, because it may then fit by chance.
    const prior =
      (layout.penalty === 0 ? PLAIN_BONUS : 1 - layout.penalty * (0.7 + 1.5 / used)) *
      Math.min(1, layout.pitch / SMALLEST_TILE) ** 2;
    const touching = seams > gaps;
    const maybeTexture = touching && layout.pitch < SMALLEST_USUAL_TILE;
    const fit = seams ** 0.72 * likeness * steadiness ** 0.25 * (maybeTexture ? 0.6 : 1);
    const score = fit * prior * used ** CELL_COUNT_POWER * (1 + 0.07 * gutterEvidence(profile, layout, cuts));
    fits.push({ ...layout, ...bands, seams, touching, score });
  }
  return fits.sort((a, b) => b.score - a.score).slice(0, LAYOUTS_KEPT);
}

function touchingSeams(profile: Profile, layout: AxisLayout, cuts: number[], solidity: number): number {
  const { pitch, spacing, margin, fills } = layout;
  const mayTouch = spacing === 0 && Number.isInteger(pitch) && pitch >= SMALLEST_TILE && (fills || margin === 0);
  // A single cut proves nothing if the cells need not fill the sheet, because some pitch always lands on an edge.
  if (!mayTouch || (!fills && cuts.length < 2)) return 0;
  return Math.max(solidity && solidity * colorSeams(profile, cuts), repeatSeams(profile, layout, cuts));
}

/**
 * Returns 1 if there are no gutters, or if ink reaches both sides of them, which shows that they are real. Otherwise
 * returns 0.
 */
function gutterEvidence({ ink }: Profile, { margin, spacing }: AxisLayout, cuts: number[]): number {
  const plain = margin + spacing === 0;
  return Number(plain || (cuts.some((cut) => ink[cut] > 0) && cuts.some((cut) => ink[cut - spacing - 1] > 0)));
}
