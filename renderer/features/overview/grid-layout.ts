/** Sizes the overview's cards, and finds the one scale and ground line that they share. */

import type { Rect, Size } from '../../../shared/base/geometry.ts';
import { median } from '../../../shared/base/math.ts';

export const GAP = 8;
export const CAPTION_HEIGHT = 42;
const LEAST_CARD: Size = { width: 128, height: 132 };
const LONGEST_SIDE = 300;

export interface Grid extends Size {
  columns: number;
}

/** Sizes the cards' pictures: as large as possible with all `count` visible, but never below a minimum size. */
export function fitGrid(count: number, room: Size, aspect: number): Grid {
  const shareOf = (length: number, cells: number) => Math.floor((length - GAP * (cells - 1)) / cells);
  const most = Math.max(1, Math.floor((room.width + GAP) / (LEAST_CARD.width + GAP)));
  const grids = Array.from({ length: most }, (_, index) => {
    const columns = index + 1;
    const width = Math.min(LONGEST_SIDE, shareOf(room.width, columns));
    const height = Math.min(LONGEST_SIDE, shareOf(room.height, Math.ceil(count / columns)) - CAPTION_HEIGHT);
    return { columns, width, height };
  });
  const zoomOf = ({ width, height }: Grid) => Math.min(width / aspect, height);
  const best = grids.reduce((a, b) => (zoomOf(b) > zoomOf(a) ? b : a));
  const leastHeight = LEAST_CARD.height - CAPTION_HEIGHT;
  return best.height >= leastHeight ? best : { ...grids[most - 1], height: leastHeight + GAP };
}

/** An animation more than this many times the median size gets a scale of its own. */
const MOST_REACH = 2;

/** The area around the pivot that every card shows, given all that each animation draws. */
export function commonArea(bounds: readonly Rect[]): Rect {
  if (bounds.length === 0) return { x: -16, y: -32, width: 32, height: 32 };
  const limit = MOST_REACH * median(bounds.map(({ width, height }) => Math.max(width, height)));
  const usual = bounds.filter(({ width, height }) => Math.max(width, height) <= limit);
  const top = Math.min(...usual.map(({ y }) => y));
  const bottom = Math.max(...usual.map(({ y, height }) => y + height));
  const width = Math.max(...usual.map((each) => each.width));
  return { x: -width / 2, y: top, width, height: bottom - top };
}
