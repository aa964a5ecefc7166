/** Packs rectangles, without rotating them, onto few and small pages by the skyline method. */

import { UserError } from '../../base/errors.ts';
import type { Size } from '../../base/geometry.ts';
import { areaOf, totalArea } from '../../base/geometry.ts';
import { clamp } from '../../base/math.ts';
import { MAX_PAGES } from '../../project/limits.ts';
import { RectPool } from './rect-pool.ts';
import { fillPage, type PageFill } from './skyline.ts';

export interface PagePosition {
  page: number;
  x: number;
  y: number;
}

export interface Packing {
  pages: Size[];
  /** One for each rectangle, in their order. */
  positions: PagePosition[];
}

export interface PackRules {
  pageLimit: number;
  /** The space between rectangles. None is kept at the page's edge. */
  padding: number;
  powerOfTwo?: boolean;
  multipleOfFour?: boolean;
  webp?: boolean;
}

const LONGEST_WEBP_SIDE = 16_383;

/** Returns the least power of two that is at least `length`. */
export const powerOfTwoFrom = (length: number) => 2 ** (32 - Math.clz32(length - 1));

/** The longest side that a page may have. */
export function longestSide({ pageLimit, powerOfTwo, multipleOfFour, webp }: PackRules): number {
  const limit = webp ? Math.min(pageLimit, LONGEST_WEBP_SIDE) : pageLimit;
  if (powerOfTwo) return powerOfTwoFrom(limit + 1) / 2;
  return multipleOfFour ? limit - (limit % 4) : limit;
}

/** The shortest side that a page may have, if it is to be at least `length`. */
export function sideFrom(length: number, { powerOfTwo, multipleOfFour }: PackRules): number {
  const side = multipleOfFour ? 4 * Math.ceil(length / 4) : length;
  return powerOfTwo ? powerOfTwoFrom(side) : side;
}

/**
 * The last page is tried at several widths, until about this many rectangles have been placed. The budget is a count
 * and not a time, so that the result is the same on every machine.
 */
const PLACEMENT_BUDGET = 5000;
const FEWEST_TRIALS = 8;
const MOST_TRIALS = 160;
/** Its multiples, modulo 1, spread evenly between 0 and 1, however many are taken. */
const GOLDEN_SHARE = 0.618034;

/** Padding goes right of and below each rectangle, and may hang over the page's edge. The tallest come first. */
function paddedItems(sizes: readonly Size[], padding: number) {
  return sizes
    .map(({ width, height }, index) => ({ index, width: width + padding, height: height + padding }))
    .sort((a, b) => b.height - a.height || b.width - a.width || a.index - b.index);
}

/** If this is true, `pack` gives at most one page. */
export function fitsOnePage(sizes: readonly Size[], rules: PackRules): boolean {
  const limit = longestSide(rules) + rules.padding;
  if (totalArea(sizes) > limit ** 2) return false;
  const items = paddedItems(sizes, rules.padding);
  if (items.length === 0) return true;
  return Boolean(completeFill(new RectPool(items), totalArea(items), { width: limit, height: limit }));
}

/** Every size must be within `longestSide`. */
export function pack(sizes: readonly Size[], rules: PackRules): Packing {
  const { padding, powerOfTwo } = rules;
  const packing: Packing = { pages: [], positions: new Array(sizes.length) };
  const limit = longestSide(rules) + padding;
  const sideOf = (filled: number) => sideFrom(filled - padding, rules);
  let items = paddedItems(sizes, padding);

  while (items.length > 0) {
    if (packing.pages.length + totalArea(items) / limit ** 2 > MAX_PAGES) {
      throw new UserError(`The sprites need over ${MAX_PAGES} pages; raise the page limit, or split the set.`);
    }
    const pool = new RectPool(items);
    const last = powerOfTwo ? smallestPowerOfTwoFill(pool, limit, padding) : smallestFill(pool, limit);
    const { width, height, placed } = last ?? fillPage(pool, { width: limit, height: limit });
    if (placed.length === 0) throw new RangeError('A rectangle is larger than the page.');
    const page = packing.pages.push({ width: sideOf(width), height: sideOf(height) }) - 1;
    for (const { index, x, y } of placed) packing.positions[items[index].index] = { page, x, y };
    items = items.filter(({ index }) => !packing.positions[index]);
  }
  return packing;
}

/** Returns a fill only if every rectangle fits on the page. `area` is their total area. */
function completeFill(pool: RectPool, area: number, page: Size): PageFill | undefined {
  if (areaOf(page) < area) return undefined;
  const fill = fillPage(pool, page, areaOf(page) - area);
  return fill.placed.length === pool.sizes.length ? fill : undefined;
}

/**
 * Finds a small page that holds every rectangle. Each trial is given less area than the best so far, which also forces
 * it to level its last row.
 */
function smallestFill(pool: RectPool, limit: number): PageFill | undefined {
  const { sizes } = pool;
  const area = totalArea(sizes);
  const widest = sizes.reduce((most, { width }) => Math.max(most, width), 0);
  const narrowest = Math.max(widest, Math.sqrt(area) * 0.7, area / limit);
  const broadest = Math.min(limit, Math.max(widest, Math.sqrt(area) * 1.8));
  const trials = clamp(PLACEMENT_BUDGET / sizes.length, FEWEST_TRIALS, MOST_TRIALS);

  let best: PageFill | undefined;
  for (let trial = 0; trial < Math.min(trials, 2 * (broadest - narrowest) + 1) && narrowest <= broadest; trial++) {
    const width = Math.ceil(narrowest + (broadest - narrowest) * ((trial * GOLDEN_SHARE) % 1));
    const height = best ? Math.min(limit, Math.floor((areaOf(best) - 1) / width)) : limit;
    best = completeFill(pool, area, { width, height }) ?? best;
  }
  return best;
}

/** Of two pages with equal area, it prefers the squarer one, and then the wider one. */
function smallestPowerOfTwoFill(pool: RectPool, limit: number, padding: number): PageFill | undefined {
  const area = totalArea(pool.sizes);
  const sides = Array.from({ length: 32 - Math.clz32(limit - padding) }, (_, power) => 1 << power);
  const pages = sides
    .flatMap((width) => sides.map((height) => ({ width, height })))
    .sort((a, b) => areaOf(a) - areaOf(b) || a.width + a.height - b.width - b.height || b.width - a.width);
  for (const { width, height } of pages) {
    const fill = completeFill(pool, area, { width: width + padding, height: height + padding });
    if (fill) return fill;
  }
  return undefined;
}
