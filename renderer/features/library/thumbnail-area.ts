import { type Rect, unionOf } from '../../../shared/base/geometry.ts';
import { clamp, median } from '../../../shared/base/math.ts';

/** How much larger than the usual frame a thumbnail's area may be. */
const MOST_SLACK = 1.3;

/** Width counts for less than height, because a wide frame is usually wide only for a weapon or its trail. */
const WIDTH_WEIGHT = 0.6;

/** Whether the frames grow or shrink all round, as a spark does. Such art is all edge, so it is never cropped. */
export function isBurst(inks: Rect[]): boolean {
  return (['width', 'height'] as const).every((length) => {
    const sorted = inks.map((ink) => ink[length]).sort((a, b) => a - b);
    return sorted[sorted.length - 1] >= 2 * sorted[0];
  });
}

/**
 * The area that a thumbnail shows, given the visible area of each frame. It covers all frames, unless a few reach so
 * far that the rest would be tiny. Those few are then cropped, unless the area can move to take in `current`, the one
 * on show, as it does for a jump.
 */
export function thumbnailArea(inks: Rect[], current?: Rect): Rect | undefined {
  const all = unionOf(inks);
  if (!all) return undefined;
  if (isBurst(inks)) return all;
  const side = MOST_SLACK * median(inks.map(({ width, height }) => Math.max(WIDTH_WEIGHT * width, height)));
  const along = (start: 'x' | 'y', length: 'width' | 'height') => {
    const shown = Math.min(side, all[length]);
    const middle = median(inks.map((ink) => ink[start] + ink[length] / 2));
    const usual = clamp(middle - shown / 2, all[start], all[start] + all[length] - shown);
    if (!current || current[length] > shown) return [usual, shown];
    return [clamp(usual, current[start] + current[length] - shown, current[start]), shown];
  };
  const [[x, width], [y, height]] = [along('x', 'width'), along('y', 'height')];
  return { x, y, width, height };
}
