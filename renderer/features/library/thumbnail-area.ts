import { type Rect, unionOf } from '../../../shared/base/geometry.ts';
import { clamp, median } from '../../../shared/base/math.ts';

/** How much larger than the usual frame a thumbnail's area may be. */
const MOST_SLACK = 1.3;

/** Width counts for less than height, because a wide frame is usually wide only for a weapon or its trail. */
const WIDTH_WEIGHT = 0.6;

/**
 * The area that a thumbnail shows, given the visible area of each frame. It covers all frames, unless a few reach so
 * far that the rest would be tiny. Those few are then cropped.
 */
export function thumbnailArea(inks: Rect[]): Rect | undefined {
  const all = unionOf(inks);
  if (!all) return undefined;
  const side = MOST_SLACK * median(inks.map(({ width, height }) => Math.max(WIDTH_WEIGHT * width, height)));
  const along = (start: 'x' | 'y', length: 'width' | 'height') => {
    const shown = Math.min(side, all[length]);
    const middle = median(inks.map((ink) => ink[start] + ink[length] / 2));
    return [clamp(middle - shown / 2, all[start], all[start] + all[length] - shown), shown];
  };
  const [[x, width], [y, height]] = [along('x', 'width'), along('y', 'height')];
  return { x, y, width, height };
}
