/** Packs rectangles, unrotated, onto as few and as small pages as a skyline allows. */
import type { Size } from '../image/image.ts';
import { areaOf, totalArea } from '../image/rect.ts';

export interface Spot {
  page: number;
  x: number;
  y: number;
}

export interface Packing {
  pages: Size[];
  /** One for each rectangle, in their order. */
  spots: Spot[];
}

interface Item extends Size {
  index: number;
}

interface PageFill extends Size {
  placed: { index: number; x: number; y: number }[];
  leftOver: Item[];
}

/** How many page widths are tried for the last page. */
const WIDTH_TRIALS = 16;

export interface PackRules {
  pageLimit: number;
  /** Kept between rectangles, not round the page's edge. */
  padding: number;
  powerOfTwo?: boolean;
}

export const powerOfTwoFrom = (length: number) => 2 ** (32 - Math.clz32(length - 1));

/** The longest side that a page may have. */
export function longestSide({ pageLimit, powerOfTwo }: PackRules): number {
  return powerOfTwo ? powerOfTwoFrom(pageLimit + 1) / 2 : pageLimit;
}

/** Every size must be within `longestSide`. */
export function pack(sizes: readonly Size[], rules: PackRules): Packing {
  const { padding, powerOfTwo } = rules;
  const limit = longestSide(rules);
  const sideOf = (filled: number) => (powerOfTwo ? powerOfTwoFrom(filled - padding) : filled - padding);
  const packing: Packing = { pages: [], spots: new Array(sizes.length) };
  // Padding goes right of and below each rectangle, and may hang over the page's edge.
  let items = sizes
    .map(({ width, height }, index) => ({ index, width: width + padding, height: height + padding }))
    .sort((a, b) => b.height - a.height || b.width - a.width || a.index - b.index);
  while (items.length > 0) {
    const fill = powerOfTwo ? bestPowerOfTwoFill(items, limit, padding) : bestFill(items, limit + padding);
    if (fill.placed.length === 0) throw new RangeError('A rectangle is larger than the page.');
    for (const { index, x, y } of fill.placed) packing.spots[index] = { page: packing.pages.length, x, y };
    packing.pages.push({ width: sideOf(fill.width), height: sideOf(fill.height) });
    items = fill.leftOver;
  }
  return packing;
}

/** The smallest page that takes every item; failing that, a page of the full size with as many as fit. */
function bestFill(items: Item[], limit: number): PageFill {
  const area = items.reduce((sum, item) => sum + item.width * item.height, 0);
  const widest = items.reduce((most, item) => Math.max(most, item.width), 0);
  const side = Math.sqrt(area);
  const narrowest = Math.max(widest, side * 0.7, area / limit);
  const broadest = Math.min(limit, Math.max(widest, side * 1.5));

  let best: PageFill | undefined;
  for (let trial = 0; trial < WIDTH_TRIALS && narrowest <= broadest; trial++) {
    const fill = fillPage(items, Math.ceil(narrowest + ((broadest - narrowest) * trial) / WIDTH_TRIALS), limit);
    const smaller = !best || fill.width * fill.height < best.width * best.height;
    if (fill.leftOver.length === 0 && smaller) best = fill;
  }
  return best ?? fillPage(items, limit, limit);
}

function bestPowerOfTwoFill(items: Item[], limit: number, padding: number): PageFill {
  const sides = Array.from({ length: 32 - Math.clz32(limit) }, (_, power) => 2 ** power);
  const area = totalArea(items);
  const pages = sides
    .flatMap((width) => sides.map((height) => ({ width, height })))
    .filter(({ width, height }) => (width + padding) * (height + padding) >= area)
    .sort((a, b) => areaOf(a) - areaOf(b) || a.width + a.height - b.width - b.height || b.width - a.width);
  for (const { width, height } of pages) {
    const fill = fillPage(items, width + padding, height + padding);
    if (fill.leftOver.length === 0) return fill;
  }
  return fillPage(items, limit + padding, limit + padding);
}

/** Drops each item, tallest first, where it comes to rest highest on the page. */
function fillPage(items: Item[], width: number, height: number): PageFill {
  const fill: PageFill = { width: 0, height: 0, placed: [], leftOver: [] };
  // The skyline: step n starts at lefts[n], and the page is taken down to levels[n]. The last left is the page's edge.
  const lefts = [0, width];
  const levels = [0];

  for (const item of items) {
    let bestStep = -1;
    let bestLevel = height - item.height + 1;
    for (let step = 0; step < levels.length && lefts[step] + item.width <= width; step++) {
      const right = lefts[step] + item.width;
      let level = levels[step];
      for (let under = step + 1; level < bestLevel && lefts[under] < right; under++) {
        level = Math.max(level, levels[under]);
      }
      if (level < bestLevel) {
        bestStep = step;
        bestLevel = level;
      }
    }
    if (bestStep < 0) {
      fill.leftOver.push(item);
      continue;
    }
    const x = lefts[bestStep];
    fill.placed.push({ index: item.index, x, y: bestLevel });
    fill.width = Math.max(fill.width, x + item.width);
    fill.height = Math.max(fill.height, bestLevel + item.height);
    raise(lefts, levels, bestStep, x + item.width, bestLevel + item.height);
  }
  return fill;
}

/** Sets the skyline to `level` from the start of `step` up to `right`. */
function raise(lefts: number[], levels: number[], step: number, right: number, level: number): void {
  const left = lefts[step];
  let firstUncovered = step;
  while (firstUncovered < levels.length && lefts[firstUncovered + 1] <= right) firstUncovered++;
  lefts[firstUncovered] = right;
  lefts.splice(step, firstUncovered - step, left);
  levels.splice(step, firstUncovered - step, level);
  for (const at of [step + 1, step]) {
    if (at > 0 && levels[at] === levels[at - 1]) {
      lefts.splice(at, 1);
      levels.splice(at, 1);
    }
  }
}
