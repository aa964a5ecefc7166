/** The ways in which sheets are laid out along one axis, and how unusual each is. */
import type { Profile } from './profile.ts';

export interface Layout {
  /** From one cell's start to the next one's: the cell and the spacing. */
  pitch: number;
  margin: number;
  spacing: number;
  /** Whether the cells fill the sheet, with the same margin at both ends. */
  fills: boolean;
  /** How much evidence it takes to believe in this layout: 0 for cells that simply divide the sheet. */
  oddity: number;
}

export const SMALLEST_PITCH = 6;
const SMALLEST_FRACTIONAL_PITCH = 12;
const WIDEST_GUTTER = 32;
/** A line with less than this share of the typical ink holds only specks. */
const SPECKS = 0.004;

/** A size that somebody would choose for a canvas, whatever goes on it. */
const isRound = (extent: number) => extent % 64 === 0 || (extent >= 400 && extent % 50 === 0);

export function wholeAxis(extent: number): Layout {
  return { pitch: extent, margin: 0, spacing: 0, fills: true, oddity: 0 };
}

export function fractionalLayouts(extent: number): Layout[] {
  const layouts: Layout[] = [];
  for (let count = 2; count <= extent / SMALLEST_FRACTIONAL_PITCH; count++) {
    if (extent % count !== 0) layouts.push({ ...wholeAxis(extent / count), oddity: isRound(extent) ? 0.08 : 0.15 });
  }
  return layouts;
}

/** Those of a whole-number pitch that leave no art before the first cell or after the last. */
export function layoutsWithPitch(profile: Profile, pitch: number): Layout[] {
  const { extent, first, end } = profile;
  const layouts: Layout[] = [];
  const add = (margin: number, spacing: number, fills: boolean, oddity: number) => {
    const count = Math.floor((extent - margin + spacing) / pitch);
    if (spacing >= pitch || margin > first || margin + count * pitch - spacing < end) return;
    const roundCell = Math.max(margin, spacing) <= 4 && (pitch - spacing) % 8 === 0;
    layouts.push({ pitch, margin, spacing, fills, oddity: roundCell ? oddity * 0.8 : oddity });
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

  // Cells from the top left of a larger canvas.
  const unused = isRound(extent) ? 0.12 : 0.34;
  if (extent % pitch !== 0) add(0, 0, false, unused);
  for (const spacing of [1, 2, 3, 4, 8]) {
    for (const margin of [0, spacing]) add(margin, spacing, false, unused + 0.07 + 0.002 * spacing);
  }

  const tight = tightLayout(profile, pitch);
  if (tight) add(tight.margin, tight.spacing, tight.fills, tight.oddity);
  return layouts;
}

/** The smallest cells at this pitch that hold all the ink, wherever they fall; undefined if no gap recurs. */
export function tightLayout({ ink, first, end, extent, typicalInk }: Profile, pitch: number): Layout | undefined {
  const isClear = (place: number) => {
    for (let line = place; line < end; line += pitch) if (ink[line] > typicalInk * SPECKS) return false;
    return true;
  };
  // The cells start where the gap last ends before the first ink.
  let start = first + pitch;
  while (start > first && !isClear(start - 1)) start--;
  let spacing = 0;
  while (start - spacing > first && isClear(start - spacing - 1)) spacing++;
  const margin = start - pitch;
  if (spacing === 0 || spacing >= pitch || margin < 0) return undefined;
  return { pitch, margin, spacing, fills: (extent - 2 * margin + spacing) % pitch === 0, oddity: 0.34 };
}
