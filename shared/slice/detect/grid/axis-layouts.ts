/** The ways in which sheets are laid out along one axis, and how unusual each is. */
import type { Profile } from './profile.ts';

export interface AxisLayout {
  /** The distance from one cell's start to the next: the cell's size plus the spacing. */
  pitch: number;
  margin: number;
  spacing: number;
  /** Whether the cells fill the sheet, with the same margin at both ends. */
  fills: boolean;
  /** How unusual the layout is, which counts against it. It is 0 for cells that simply divide the sheet. */
  penalty: number;
}

export const SMALLEST_PITCH = 6;
const SMALLEST_FRACTIONAL_PITCH = 12;
const WIDEST_GUTTER = 32;
/** A line with less than this share of the typical ink holds only specks. */
const SPECKS = 0.004;

/** Whether this is a size that an artist would choose for a canvas regardless of its contents. */
const isRound = (extent: number) => extent % 64 === 0 || (extent >= 400 && extent % 50 === 0);

export function wholeAxis(extent: number): AxisLayout {
  return { pitch: extent, margin: 0, spacing: 0, fills: true, penalty: 0 };
}

export function fractionalLayouts(extent: number): AxisLayout[] {
  const layouts: AxisLayout[] = [];
  for (let count = 2; count <= extent / SMALLEST_FRACTIONAL_PITCH; count++) {
    if (extent % count !== 0) layouts.push({ ...wholeAxis(extent / count), penalty: isRound(extent) ? 0.08 : 0.15 });
  }
  return layouts;
}

/** Returns the layouts with this integer pitch that leave no art before the first cell or after the last. */
export function layoutsWithPitch(profile: Profile, pitch: number): AxisLayout[] {
  const { extent, first, end } = profile;
  const layouts: AxisLayout[] = [];
  const add = (margin: number, spacing: number, fills: boolean, penalty: number) => {
    const count = Math.floor((extent - margin + spacing) / pitch);
    if (spacing >= pitch || margin > first || margin + count * pitch - spacing < end) return;
    const roundCell = Math.max(margin, spacing) <= 4 && (pitch - spacing) % 8 === 0;
    layouts.push({ pitch, margin, spacing, fills, penalty: roundCell ? penalty * 0.8 : penalty });
  };

  for (let spacing = 0; spacing <= Math.min(WIDEST_GUTTER, pitch / 2); spacing++) {
    const over = (extent + spacing) % pitch;
    for (const margin of [over / 2, (over + pitch) / 2]) {
      if (!Number.isInteger(margin) || margin > WIDEST_GUTTER) continue;
      const customary = margin === 0 || margin === spacing || spacing === 0;
      const gutter = Math.max(margin, spacing);
      add(margin, spacing, true, gutter === 0 ? 0 : (customary ? 0.1 : 0.15) + (0.2 * gutter) / (gutter + 24));
    }
  }

  // These layouts start at the top left of a larger canvas, and leave the rest unused.
  const unused = isRound(extent) ? 0.12 : 0.34;
  if (extent % pitch !== 0) add(0, 0, false, unused);
  for (const spacing of [1, 2, 3, 4, 8]) {
    for (const margin of [0, spacing]) add(margin, spacing, false, unused + 0.07 + 0.002 * spacing);
  }

  const tight = tightLayout(profile, pitch);
  if (tight) add(tight.margin, tight.spacing, tight.fills, tight.penalty);
  return layouts;
}

/**
 * Returns the smallest cells at this pitch that hold all the ink, at any margin. Returns undefined if no gap recurs at
 * this pitch.
 */
export function tightLayout({ ink, first, end, extent, typicalInk }: Profile, pitch: number): AxisLayout | undefined {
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
  if (spacing === 0 || spacing >= pitch || margin < 0) return undefined;
  return { pitch, margin, spacing, fills: (extent - 2 * margin + spacing) % pitch === 0, penalty: 0.34 };
}
