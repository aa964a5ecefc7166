/** Pairs the two axes' layouts into grids, and ranks them. */

import type { Size } from '../../../base/geometry.ts';
import { unionOf } from '../../../base/geometry.ts';
import type { Image } from '../../../image/image.ts';
import type { GridSlicing } from '../../../project/schema.ts';
import type { Part } from '../../cut/components.ts';
import { type AxisFit, fitAxis } from './axis-fit.ts';
import { type Layout, tightLayout } from './axis-layouts.ts';
import { type Census, takeCensus } from './cell-stats.ts';
import { nameHint } from './name-hint.ts';
import { cellOf, haveSameGutters, isFractional, isPlain, plausibilityOf, SQUARE_BONUS } from './plausibility.ts';
import { type Profile, profileOf } from './profile.ts';
import { registrationAlong } from './registration.ts';
import { ramp } from './statistics.ts';

export interface FoundGrid {
  slicing: GridSlicing;
  /** The columns and rows in use; grids that share it differ only by a few pixels. */
  shape: string;
  /** Whether whole-pixel cells divide the sheet with nothing over. */
  plain: boolean;
  /** The same pitch with the cells drawn in to the ink, where there is room to. */
  tight?: GridSlicing;
  /** For ranking the grids of one sheet. No division at all would score `UNDIVIDED` squared. */
  score: number;
  /** How surely the sheet was drawn on this grid rather than on none, 0 to 1. */
  trust: number;
}

const MOST_PARTS = 5000;
const HINT_BONUS = 2.8;
/** How much of the outline recurs from cell to cell in an ordinary animation, and how little does by chance. */
const USUAL_REGISTRATION = 0.115;
const CHANCE_REGISTRATION = 0.055;

/** One for each likely pair of pitches, the best first. `parts` are the islands, and `drawings` those after merging. */
export function findGrids(image: Image, parts: Part[], drawings: Part[], fileName?: string): FoundGrid[] {
  const [profileX, profileY] = [profileOf(image, 'x'), profileOf(image, 'y')];
  const solidity = solidityOf(parts);
  const [largestParts, largestDrawings] = [parts, drawings].map((all) =>
    [...all].sort((a, b) => b.ink - a.ink).slice(0, MOST_PARTS),
  );
  const [registrationX, registrationY] = [registrationAlong(image, 'x'), registrationAlong(image, 'y')];
  const isHinted = nameHint(fileName);
  const rowGroups = fitAxis(profileY, solidity);
  const grids: FoundGrid[] = [];
  for (const columnFits of fitAxis(profileX, solidity)) {
    for (const rowFits of rowGroups) {
      if (columnFits[0].used * rowFits[0].used === 1) continue;
      const [{ across, down, score }] = columnFits
        .flatMap((columns) =>
          rowFits.map((rows) => {
            const [across, down] = [fitSingleBand(profileX, columns, rows), fitSingleBand(profileY, rows, columns)];
            const bonus = plausibilityOf(across, down) * (isHinted(across, down) ? HINT_BONUS : 1);
            return { across, down, score: across.score * down.score * bonus };
          }),
        )
        .sort((a, b) => b.score - a.score);
      const census = takeCensus(largestParts, across, down);
      const straddling = Math.max(census.straddling, partedPieces(largestDrawings, across, down, census));
      const [tightX, tightY] = [tighten(profileX, across), tighten(profileY, down)];
      const [inPlaceX, inPlaceY] = [registrationX(across), registrationY(down)];
      const trust = trustIn(across, down, { ...census, straddling });
      const registration = registrationFactor(across, inPlaceX) * registrationFactor(down, inPlaceY);
      // Twice the true size cuts cleanly too, so a hint counts for less as its cells are crowded.
      const hintDiscount = isHinted(across, down) ? HINT_BONUS ** -census.crowded : 1;
      grids.push({
        slicing: toSlicing(image, across, down),
        shape: `${across.used}x${down.used}`,
        plain: isPlain(across, down),
        tight: tightX && tightY && toSlicing(image, tightX, tightY),
        score: score * hintDiscount * registration * tidiness(census) * (trust + 0.05) ** 0.16,
        trust: trustGivenRegistration(trust, across, down, Math.min(inPlaceX, inPlaceY)),
      });
    }
  }
  return grids.sort((a, b) => b.score - a.score);
}

/** 0 for figures with space round them, rising to 1 for art that covers its whole box, as tiles do. */
function solidityOf(parts: Part[]): number {
  const { width, height } = unionOf(parts) ?? { width: 1, height: 1 };
  const coverage = parts.reduce((sum, part) => sum + part.ink, 0) / (width * height);
  return ramp(coverage, 0.35, 0.65);
}

/** A lone row shows nothing of its own layout, so it takes after the columns where its ink allows; a column likewise. */
function fitSingleBand({ extent, first, end }: Profile, fit: AxisFit, other: AxisFit): AxisFit {
  if (fit.used > 1) return fit;
  const { margin, spacing, pitch } = other;
  if (margin > first) return fit;
  if (extent >= 2 * pitch + margin && end <= margin + cellOf(other) && Number.isInteger(pitch)) {
    return { ...fit, pitch, margin, spacing, fills: false, score: fit.score / SQUARE_BONUS };
  }
  if (!other.fills || end > extent - margin) return fit;
  return { ...fit, pitch: extent - 2 * margin + spacing, margin, spacing };
}

/** Patterns recur within tiles too, so registration counts for less where the drawings touch. */
function registrationFactor({ used, touching }: AxisFit, share: number): number {
  if (used === 1) return 1;
  return Math.exp(0.47 * ((touching ? 0.55 : 1) * Math.sqrt(share) - Math.sqrt(USUAL_REGISTRATION)));
}

function tidiness({ crowded, scraps, straddling }: Census): number {
  return (1 - 0.5 * crowded) * (1 - 0.8 * scraps) * Math.exp(-3 * straddling);
}

/** Outlines that recur both ways vouch for a grid; without them, a lopsided one is likely to fit by chance. */
function trustGivenRegistration(trust: number, across: AxisFit, down: AxisFit, leastShare: number): number {
  if (across.used === 1 || down.used === 1) return trust;
  const oblong = Math.abs(cellOf(across) - cellOf(down)) >= 1;
  const lopsided = !haveSameGutters(across, down) || (oblong && isFractional(across) !== isFractional(down));
  if (lopsided) return leastShare < CHANCE_REGISTRATION ? 0.6 * trust : trust;
  return Math.max(trust, ramp(leastShare, USUAL_REGISTRATION, 2 * USUAL_REGISTRATION));
}

/** A grid that may fit by luck must also keep each detached piece with the drawing nearest to it. */
function partedPieces(drawings: Part[], across: Layout, down: Layout, ofParts: Census): number {
  if (across.fills && down.fills && across.oddity + down.oddity <= 0.3 && across.margin === down.margin) return 0;
  const { straddling, spanning } = takeCensus(drawings, across, down);
  return 2 * (straddling + spanning - ofParts.spanning);
}

function trustIn(across: AxisFit, down: AxisFit, { straddling, crowded }: Census): number {
  // Drawings made of several pieces look crowded too, but not in many like cells that fill the sheet.
  const regular = [across, down].every((fit) => fit.oddity < 0.2 && fit.likeness > 0.5 && fit.seams > 0.6);
  const compact = Math.max(across.pitch / down.pitch, down.pitch / across.pitch) <= 2.5;
  const excused = regular && compact && across.used * down.used >= (across.pitch === down.pitch ? 3 : 6);
  const uncrowded = excused ? 1 - 0.5 * crowded : (1 - crowded) ** 3;
  // Some odd layout fits most loose sheets, but their drawings do not then line up.
  const luck = [across, down].reduce((sum, fit) => sum + fit.oddity * (1 - fit.likeness), 0);
  const squareCells = across.pitch === down.pitch && across.oddity + down.oddity < 0.2;
  return (
    Math.min(across.seams, down.seams) ** (squareCells ? 0.35 : 0.5) * Math.exp(-8 * straddling - 6 * luck) * uncrowded
  );
}

function tighten(profile: Profile, fit: AxisFit): Layout | undefined {
  if (fit.used === 1) return fit;
  return Number.isInteger(fit.pitch) ? tightLayout(profile, fit.pitch) : undefined;
}

function toSlicing(sheet: Size, across: Layout, down: Layout): GridSlicing {
  const margin: [number, number] = [across.margin, down.margin];
  const spacing: [number, number] = [across.spacing, down.spacing];
  if ([across, down].every(({ pitch }) => Number.isInteger(pitch)) || !across.fills || !down.fills) {
    return { by: 'size', width: cellOf(across), height: cellOf(down), margin, spacing };
  }
  const countOf = (extent: number, layout: Layout) =>
    Math.round((extent - 2 * layout.margin + layout.spacing) / layout.pitch);
  return { by: 'count', columns: countOf(sheet.width, across), rows: countOf(sheet.height, down), margin, spacing };
}
