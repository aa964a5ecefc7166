/** The ways in which sheets are laid out along one axis. */
import type { Measures } from '../score.ts';
import { inkBetween, type Profile } from './profile.ts';

export interface AxisLayout {
  /** The distance from one cell's start to the next: the cell's size plus the spacing. */
  pitch: number;
  margin: number;
  spacing: number;
  /** Whether the cells reach the end of the sheet, but for a last margin or spacing. */
  fills: boolean;
}

/** A layout with what was measured of it. */
export interface Division extends AxisLayout {
  /** The number of columns, or of rows, that hold ink. */
  used: number;
  evidence: Measures[];
  score: number;
}

export const SMALLEST_PITCH = 6;
const SMALLEST_FRACTIONAL_PITCH = 12;
const WIDEST_GUTTER = 32;
/** The gutters that are tried on a canvas larger than its cells, where its size says nothing of them. */
const USUAL_GUTTERS = [1, 2, 3, 4, 8];
/** A line with less than this share of the typical ink holds only specks. */
const SPECKS = 0.004;

export const cellOf = ({ pitch, spacing }: AxisLayout) => pitch - spacing;
export const isFractional = ({ pitch }: AxisLayout) => !Number.isInteger(pitch);
export const isPlain = (layout: AxisLayout) =>
  layout.fills && layout.margin + layout.spacing === 0 && !isFractional(layout);

/** Whether this is a size that engines ask of a texture, regardless of its contents. */
export const isPowerOfTwo = (extent: number) => (extent & (extent - 1)) === 0;

/** Returns the number of cells, if they fit exactly between a margin at each end. */
export function countOf(extent: number, { pitch, margin, spacing }: AxisLayout): number | undefined {
  const count = (extent - 2 * margin + spacing) / pitch;
  return Math.abs(count - Math.round(count)) < 1e-6 ? Math.round(count) : undefined;
}

export function plainLayout(pitch: number): AxisLayout {
  return { pitch, margin: 0, spacing: 0, fills: true };
}

/** Yields the layouts of each pitch, whole or fractional, that leave no art outside their cells. */
export function* layoutsByPitch(profile: Profile): Generator<AxisLayout[]> {
  const { extent, end } = profile;
  for (let pitch = SMALLEST_PITCH; pitch < end; pitch++) yield layoutsWithPitch(profile, pitch);
  for (let count = 2; count <= extent / SMALLEST_FRACTIONAL_PITCH; count++) {
    if (extent % count !== 0) yield [plainLayout(extent / count)];
  }
}

function layoutsWithPitch(profile: Profile, pitch: number): AxisLayout[] {
  const { extent, first, end, typicalInk } = profile;
  const layouts: AxisLayout[] = [];
  const add = (margin: number, spacing: number) => {
    const cellsEnd = margin + Math.floor((extent - margin + spacing) / pitch) * pitch - spacing;
    if (spacing >= pitch || margin > first || cellsEnd < end) return;
    if (layouts.some((other) => other.margin === margin && other.spacing === spacing)) return;
    for (let start = margin + pitch; spacing > 0 && start - spacing < end; start += pitch) {
      if (inkBetween(profile, start - spacing, start) > typicalInk * SPECKS * spacing) return;
    }
    const slack = extent - cellsEnd;
    layouts.push({ pitch, margin, spacing, fills: slack === margin || slack === spacing || slack === 0 });
  };

  add(0, 0);
  for (const spacing of USUAL_GUTTERS) for (const margin of [0, spacing]) add(margin, spacing);
  for (let spacing = 0; spacing <= Math.min(WIDEST_GUTTER, pitch / 2); spacing++) {
    const over = (extent + spacing) % pitch;
    for (const margin of [over / 2, (over + pitch) / 2]) {
      if (Number.isInteger(margin) && margin <= WIDEST_GUTTER) add(margin, spacing);
    }
  }
  const tight = tightLayout(profile, pitch);
  if (tight) add(tight.margin, tight.spacing);
  return layouts;
}

/**
 * Returns the smallest cells at this pitch that hold all the ink, at any margin. Returns undefined if no gap recurs at
 * this pitch.
 */
export function tightLayout({ ink, first, end, typicalInk }: Profile, pitch: number): AxisLayout | undefined {
  const isClear = (place: number) => {
    for (let line = place; line < end; line += pitch) if (ink[line] > typicalInk * SPECKS) return false;
    return true;
  };
  // The first cell starts at the end of the last recurring gap before the first ink.
  let start = first + pitch;
  while (start > first && !isClear(start - 1)) start--;
  let spacing = 0;
  while (start - spacing > first && isClear(start - spacing - 1)) spacing++;
  const margin = start - pitch;
  return spacing === 0 || spacing >= pitch || margin < 0 ? undefined : { pitch, margin, spacing, fills: false };
}

/** Measures how unusual a layout is, regardless of the art. */
export function measureLayout({ extent }: Profile, layout: AxisLayout): Measures {
  const { margin, spacing, fills } = layout;
  const cell = cellOf(layout);
  // Gutters cannot make a cell round if its pitch divides the sheet without them.
  const isNeedless = margin + spacing > 0 && extent % layout.pitch === 0;
  return {
    roundCell: isNeedless ? 0 : roundnessOf(cell),
    tinyCell: Math.max(0, Math.log(16 / cell)),
    fractional: Number(isFractional(layout)),
    unusedArea: Number(!fills),
    oddCanvas: fills ? 0 : oddnessOf(extent),
    gutters: Number(margin + spacing > 0),
    gutterWidth: Math.log(Math.max(1, margin, spacing)),
  };
}

function roundnessOf(cell: number): number {
  return cell % 16 === 0 ? 1 : Number(cell % 8 === 0 || cell % 10 === 0) / 2;
}

/** Returns 0 for the usual size of a canvas, a half for another round number, and otherwise 1. */
function oddnessOf(extent: number): number {
  if (isPowerOfTwo(extent)) return 0;
  return extent % 64 === 0 || (extent >= 400 && extent % 50 === 0) ? 0.5 : 1;
}
