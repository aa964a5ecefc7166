/** Pairs the two axes' layouts into grids, and ranks them. */

import type { Size } from '../../../base/geometry.ts';
import { unionOf } from '../../../base/geometry.ts';
import type { Image } from '../../../image/image.ts';
import type { GridSlicing } from '../../../project/schema.ts';
import type { Component } from '../../cut/components.ts';
import type { SlicingHints } from '../hints.ts';
import { type AxisFit, fitAxis } from './axis-fit.ts';
import { type AxisLayout, tightLayout } from './axis-layouts.ts';
import { type CellStats, measureCells } from './cell-stats.ts';
import { nameHint } from './name-hint.ts';
import { cellOf, haveSameGutters, isFractional, isPlain, plausibilityOf, SQUARE_BONUS } from './plausibility.ts';
import { type Profile, profileOf } from './profile.ts';
import { registrationAlong } from './registration.ts';
import { ramp } from './statistics.ts';

export interface FoundGrid {
  slicing: GridSlicing;
  /** The numbers of columns and rows in use, such as "4x2". Grids with the same shape differ by only a few pixels. */
  shape: string;
  /** Whether whole-pixel cells divide the sheet exactly, with no margin or spacing. */
  plain: boolean;
  /** A grid of the same pitch with its cells shrunk to the ink, if they can be. */
  tight?: GridSlicing;
  /** Ranks the grids of one sheet. The undivided sheet would score `UNDIVIDED` squared. */
  score: number;
  /** How certain it is that the sheet was drawn on this grid rather than on none, from 0 to 1. */
  confidence: number;
}

const MOST_COMPONENTS = 5000;
const HINT_BONUS = 2.8;
/** The share of edges that recur from cell to cell in an ordinary animation, and the share that recurs by chance. */
const USUAL_REGISTRATION = 0.115;
const CHANCE_REGISTRATION = 0.055;

/**
 * Returns a grid for each likely pair of pitches, best first. `components` are the islands before merging, and
 * `drawings` are the islands after it.
 */
export function findGrids(
  image: Image,
  components: Component[],
  drawings: Component[],
  { fileName, siblingCells = [] }: SlicingHints,
): FoundGrid[] {
  const [profileX, profileY] = [profileOf(image, 'x'), profileOf(image, 'y')];
  const solidity = solidityOf(components);
  const [largestComponents, largestDrawings] = [components, drawings].map((all) =>
    [...all].sort((a, b) => b.ink - a.ink).slice(0, MOST_COMPONENTS),
  );
  const [registrationX, registrationY] = [registrationAlong(image, 'x'), registrationAlong(image, 'y')];
  const isNamed = nameHint(fileName);
  const isHinted = (across: AxisFit, down: AxisFit) =>
    isNamed(across, down) ||
    siblingCells.some(({ width, height }) => width === cellOf(across) && height === cellOf(down));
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
      const stats = measureCells(largestComponents, across, down);
      const straddling = Math.max(stats.straddling, separationPenalty(largestDrawings, across, down, stats));
      const [tightX, tightY] = [tighten(profileX, across), tighten(profileY, down)];
      const [inPlaceX, inPlaceY] = [registrationX(across), registrationY(down)];
      const confidence = confidenceIn(across, down, { ...stats, straddling });
      const registration = registrationFactor(across, inPlaceX) * registrationFactor(down, inPlaceY);
      // A grid of twice the true size also cuts cleanly, so the name's hint counts for less when the cells are crowded.
      const hintDiscount = isHinted(across, down) ? HINT_BONUS ** -stats.crowded : 1;
      grids.push({
        slicing: toSlicing(image, across, down),
        shape: `${across.used}x${down.used}`,
        plain: isPlain(across, down),
        tight: tightX && tightY && toSlicing(image, tightX, tightY),
        score: score * hintDiscount * registration * cellStatsFactor(stats) * (confidence + 0.05) ** 0.16,
        confidence: confidenceGivenRegistration(confidence, across, down, Math.min(inPlaceX, inPlaceY)),
      });
    }
  }
  return grids.sort((a, b) => b.score - a.score);
}

/** Returns 0 for drawings with space round them, rising to 1 for art that covers its whole box, as tiles do. */
function solidityOf(components: Component[]): number {
  const { width, height } = unionOf(components) ?? { width: 1, height: 1 };
  const coverage = components.reduce((sum, component) => sum + component.ink, 0) / (width * height);
  return ramp(coverage, 0.35, 0.65);
}

/**
 * A single row gives no evidence of its own layout, so it copies that of the columns if its ink fits. A single column
 * copies the rows.
 */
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

function cellStatsFactor({ crowded, scraps, straddling }: CellStats): number {
  return (1 - 0.5 * crowded) * (1 - 0.8 * scraps) * Math.exp(-3 * straddling);
}

/**
 * Raises the confidence when edges recur along both axes. Lowers it when they do not and the two axes are laid out
 * differently, because such a grid often fits by chance.
 */
function confidenceGivenRegistration(confidence: number, across: AxisFit, down: AxisFit, leastShare: number): number {
  if (across.used === 1 || down.used === 1) return confidence;
  const oblong = Math.abs(cellOf(across) - cellOf(down)) >= 1;
  const axesDiffer = !haveSameGutters(across, down) || (oblong && isFractional(across) !== isFractional(down));
  if (axesDiffer) return leastShare < CHANCE_REGISTRATION ? 0.6 * confidence : confidence;
  return Math.max(confidence, ramp(leastShare, USUAL_REGISTRATION, 2 * USUAL_REGISTRATION));
}

/**
 * Returns a penalty for separating detached fragments from their drawings. It applies only to unusual grids, which may
 * fit by chance.
 */
function separationPenalty(
  drawings: Component[],
  across: AxisLayout,
  down: AxisLayout,
  ofComponents: CellStats,
): number {
  if (across.fills && down.fills && across.penalty + down.penalty <= 0.3 && across.margin === down.margin) return 0;
  const { straddling, spanning } = measureCells(drawings, across, down);
  return 2 * (straddling + spanning - ofComponents.spanning);
}

function confidenceIn(across: AxisFit, down: AxisFit, { straddling, crowded }: CellStats): number {
  // Drawings made of several pieces also look crowded, so crowding counts for less when there are many regular, similar
  // cells.
  const regular = [across, down].every((fit) => fit.penalty < 0.2 && fit.likeness > 0.5 && fit.seams > 0.6);
  const compact = Math.max(across.pitch / down.pitch, down.pitch / across.pitch) <= 2.5;
  const isRegularGrid = regular && compact && across.used * down.used >= (across.pitch === down.pitch ? 3 : 6);
  const uncrowded = isRegularGrid ? 1 - 0.5 * crowded : (1 - crowded) ** 3;
  // Some unusual layout fits nearly any loose sheet, but then its drawings do not line up.
  const chanceFit = [across, down].reduce((sum, fit) => sum + fit.penalty * (1 - fit.likeness), 0);
  const squareCells = across.pitch === down.pitch && across.penalty + down.penalty < 0.2;
  return (
    Math.min(across.seams, down.seams) ** (squareCells ? 0.35 : 0.5) *
    Math.exp(-8 * straddling - 6 * chanceFit) *
    uncrowded
  );
}

function tighten(profile: Profile, fit: AxisFit): AxisLayout | undefined {
  if (fit.used === 1) return fit;
  return Number.isInteger(fit.pitch) ? tightLayout(profile, fit.pitch) : undefined;
}

function toSlicing(sheet: Size, across: AxisLayout, down: AxisLayout): GridSlicing {
  const margin: [number, number] = [across.margin, down.margin];
  const spacing: [number, number] = [across.spacing, down.spacing];
  if ([across, down].every(({ pitch }) => Number.isInteger(pitch)) || !across.fills || !down.fills) {
    return { by: 'size', width: cellOf(across), height: cellOf(down), margin, spacing };
  }
  const countOf = (extent: number, layout: AxisLayout) =>
    Math.round((extent - 2 * layout.margin + layout.spacing) / layout.pitch);
  return { by: 'count', columns: countOf(sheet.width, across), rows: countOf(sheet.height, down), margin, spacing };
}
