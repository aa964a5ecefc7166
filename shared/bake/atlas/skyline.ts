/** Fills one page from the top down, always choosing a rectangle for the least filled gap. */
import type { Size } from '../../base/geometry.ts';
import { areaOf } from '../../base/geometry.ts';
import { ANY_WIDTH, type Stock } from './rect-pool.ts';

/** Its size is that of what was placed. */
export interface PageFill extends Size {
  placed: { index: number; x: number; y: number }[];
}

/** One as wide as the gap is preferred to the tallest that fits, unless it is under this share of that one's height. */
const SNUG_HEIGHT = 0.8;
/** A gap under this share of the tallest rectangle's area is given up, which keeps narrow ones for deeper gaps. */
const NEGLIGIBLE_GAP = 0.03;

/** Places as many as it can, but stops once more than `allowedWaste` pixels have been left empty. */
export function fillPage(stock: Stock, page: Size, allowedWaste = Infinity): PageFill {
  const { sizes } = stock;
  const fill: PageFill = { width: 0, height: 0, placed: [] };
  // The skyline: step n runs from edges[n] to edges[n + 1], and the page is taken down to levels[n].
  const edges = [0, page.width];
  const levels = [0];
  stock.refill();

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

    const index = choose(stock, gap, room, lowWall, Math.max(leftWall, rightWall));
    if (index < 0) {
      levels[step] += lowWall;
      waste += gap * lowWall;
    } else {
      const { width, height } = sizes[index];
      // Against the higher wall, so that what remains of the gap is shallow.
      const isAtRight = rightWall > leftWall;
      const x = isAtRight ? edges[step + 1] - width : edges[step];
      stock.take(index);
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

/** The rectangle for a gap, or -1 to leave it empty up to its lower wall. */
function choose(stock: Stock, gap: number, room: number, lowWall: number, highWall: number): number {
  const { sizes } = stock;
  const tallest = stock.tallestWithin(gap, room);
  if (tallest < 0) return -1;
  const snug = stock.tallestOfWidth(gap, room);
  if (snug >= 0 && sizes[snug].height >= SNUG_HEIGHT * sizes[tallest].height) return snug;
  const waiting = stock.tallestWithin(ANY_WIDTH, room);
  if (waiting !== tallest && lowWall < room && gap * lowWall < NEGLIGIBLE_GAP * areaOf(sizes[waiting])) return -1;
  const level = stock.tallestWithin(gap, highWall);
  return level >= 0 && sizes[level].height === highWall ? level : tallest;
}

function joinLevelSteps(edges: number[], levels: number[], step: number): void {
  for (let at = Math.min(step + 1, levels.length - 1); at >= Math.max(step, 1); at--) {
    if (levels[at] !== levels[at - 1]) continue;
    edges.splice(at, 1);
    levels.splice(at, 1);
  }
}
