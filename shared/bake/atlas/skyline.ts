/**
 * Fills one page from the top down. Each step finds the least filled gap in the skyline and chooses a rectangle for it.
 */
import type { Size } from '../../base/geometry.ts';
import { areaOf } from '../../base/geometry.ts';
import { ANY_WIDTH, type RectPool } from './rect-pool.ts';

/** `width` and `height` are the bounds of the rectangles that were placed. */
export interface PageFill extends Size {
  placed: { index: number; x: number; y: number }[];
}

/**
 * A rectangle exactly as wide as the gap is preferred to the tallest that fits, if it has at least this share of the
 * tallest one's height.
 */
const EXACT_WIDTH_SHARE = 0.8;
/**
 * A gap with less than this share of the tallest rectangle's area is left empty, which saves narrow rectangles for
 * deeper gaps.
 */
const NEGLIGIBLE_GAP = 0.03;

/** Places as many rectangles as it can, but stops once more than `allowedWaste` pixels have been left empty. */
export function fillPage(pool: RectPool, page: Size, allowedWaste = Infinity): PageFill {
  const { sizes } = pool;
  const fill: PageFill = { width: 0, height: 0, placed: [] };
  // Step n of the skyline runs from edges[n] to edges[n + 1], and is filled from the top down to levels[n].
  const edges = [0, page.width];
  const levels = [0];
  pool.refill();

  for (let waste = 0; fill.placed.length < sizes.length && waste <= allowedWaste; ) {
    let step = 0;
    for (let at = 1; at < levels.length; at++) if (levels[at] < levels[step]) step = at;
    const y = levels[step];
    const room = page.height - y;
    if (room === 0) break;
    const gap = edges[step + 1] - edges[step];
    const leftWall = step > 0 ? levels[step - 1] - y : room;
    const rightWall = step + 1 < levels.length ? levels[step + 1] - y : room;
    const lowWall = Math.min(leftWall, rightWall);

    const index = chooseRect(pool, gap, room, lowWall, Math.max(leftWall, rightWall));
    if (index < 0) {
      levels[step] += lowWall;
      waste += gap * lowWall;
    } else {
      const { width, height } = sizes[index];
      // Place it against the higher wall, so that the rest of the gap is shallow.
      const isAtRight = rightWall > leftWall;
      const x = isAtRight ? edges[step + 1] - width : edges[step];
      pool.take(index);
      fill.placed.push({ index, x, y });
      fill.width = Math.max(fill.width, x + width);
      fill.height = Math.max(fill.height, y + height);
      if (width < gap) {
        edges.splice(step + 1, 0, isAtRight ? x : x + width);
        levels.splice(step, 0, y);
        if (isAtRight) step++;
      }
      levels[step] += height;
    }
    joinLevelSteps(edges, levels, step);
  }
  return fill;
}

/**
 * Returns the index of the rectangle for a gap, or -1 to leave the gap empty up to its lower wall. A wall's height is
 * how much further the neighbouring step is filled.
 */
function chooseRect(pool: RectPool, gap: number, room: number, lowWall: number, highWall: number): number {
  const { sizes } = pool;
  const tallest = pool.tallestWithin(gap, room);
  if (tallest < 0) return -1;
  const exactWidth = pool.tallestOfWidth(gap, room);
  if (exactWidth >= 0 && sizes[exactWidth].height >= EXACT_WIDTH_SHARE * sizes[tallest].height) return exactWidth;
  const tallestOfAll = pool.tallestWithin(ANY_WIDTH, room);
  if (tallestOfAll !== tallest && lowWall < room && gap * lowWall < NEGLIGIBLE_GAP * areaOf(sizes[tallestOfAll]))
    return -1;
  const level = pool.tallestWithin(gap, highWall);
  return level >= 0 && sizes[level].height === highWall ? level : tallest;
}

function joinLevelSteps(edges: number[], levels: number[], step: number): void {
  for (let at = Math.min(step + 1, levels.length - 1); at >= Math.max(step, 1); at--) {
    if (levels[at] !== levels[at - 1]) continue;
    edges.splice(at, 1);
    levels.splice(at, 1);
  }
}
