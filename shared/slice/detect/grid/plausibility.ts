/** Scores how usual a pair of layouts is, regardless of the art. The weights were fitted to sheets with known grids. */
import type { AxisFit } from './axis-fit.ts';
import type { AxisLayout } from './axis-layouts.ts';

export const SQUARE_BONUS = 1.35;
export const PLAIN_GRID_BONUS = 1.17;
const NEARLY_SQUARE_BONUS = 1.28;
const CUSTOMARY_SIDE_BONUS = 1.03;
const SHARED_PENALTY_BONUS = 1.14;
const EVEN_GUTTERS_BONUS = 1.1;
const UNLIKE_GUTTERS = 0.62;
const FRACTIONAL_BESIDE_UNUSED = 0.85;
const WIDE_GUTTER = 0.89;
const WIDEST_USUAL_GUTTER = 6;

export const cellOf = ({ pitch, spacing }: AxisLayout) => pitch - spacing;
export const isFractional = ({ pitch }: AxisLayout) => !Number.isInteger(pitch);
export const isPlain = (across: AxisLayout, down: AxisLayout) => across.penalty + down.penalty === 0;
export const haveSameGutters = (across: AxisLayout, down: AxisLayout) =>
  across.margin === down.margin && across.spacing === down.spacing;

/** A factor for the grid's score, near 1. */
export function plausibilityOf(across: AxisFit, down: AxisFit): number {
  return shapeFactor(across, down) * layoutFactor(across, down) * axisFactor(across) * axisFactor(down);
}

/** Cells are often square and seldom very long. */
function shapeFactor(across: AxisFit, down: AxisFit): number {
  const [shorter, longer] = [cellOf(across), cellOf(down)].sort((a, b) => a - b);
  if (shorter === longer) return SQUARE_BONUS;
  if (longer - shorter < 1) return NEARLY_SQUARE_BONUS;
  const squareness = shorter / longer;
  // Bricks and planks repeat within a tile, so oblong cells are penalised more when no gaps separate them.
  return across.touching || down.touching ? Math.min(1, 1.4 * squareness) ** 0.9 : Math.min(1, 2.5 * squareness) ** 0.4;
}

/** Most sheets are plain, and the rest are mostly laid out alike both ways. */
function layoutFactor(across: AxisFit, down: AxisFit): number {
  if (isPlain(across, down)) return PLAIN_GRID_BONUS;
  if (!haveSameGutters(across, down)) return UNLIKE_GUTTERS;
  if ((isFractional(across) && !down.fills) || (isFractional(down) && !across.fills)) return FRACTIONAL_BESIDE_UNUSED;
  const evenGutters = across.fills && down.fills && across.margin + across.spacing > 0;
  const bothUnused = !across.fills && !down.fills;
  const bothFractional = isFractional(across) && isFractional(down);
  // A feature that is unusual on both axes should be penalised only once.
  const sharesPenalty = (evenGutters || bothUnused || bothFractional) && across.used > 1 && down.used > 1;
  return (evenGutters ? EVEN_GUTTERS_BONUS : 1) * (sharesPenalty ? SHARED_PENALTY_BONUS : 1);
}

function axisFactor(fit: AxisFit): number {
  if (fit.used === 1) return 1;
  const wideGutter = Math.max(fit.margin, fit.spacing) > WIDEST_USUAL_GUTTER;
  return (wideGutter ? WIDE_GUTTER : 1) * (cellOf(fit) % 8 === 0 ? CUSTOMARY_SIDE_BONUS : 1);
}
