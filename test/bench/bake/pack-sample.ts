/** One packing of seeded rectangles, by Flipbake or by one setting of a peer. */
import { createRequire } from 'node:module';
import { type Packing, type PagePosition, pack } from '../../../shared/bake/atlas/pack.ts';
import type { Size } from '../../../shared/base/geometry.ts';
import { overlapArea, totalArea } from '../../../shared/base/geometry.ts';
import { Dice } from '../../support/generated-sheets-art.ts';

const RULES = { pageLimit: 4096, padding: 1 };
/** The peers get the padding as part of each rectangle, and may hang it over the page's edge as Flipbake does. */
const PADDED_LIMIT = RULES.pageLimit + RULES.padding;

export interface PackInput {
  count: number;
  seed: number;
  /** "Flipbake", "maxrects-packer <logic> <smart or fixed>" or "free-tex-packer <packer> <method>". */
  contender: string;
}

export interface PackOutput {
  ms: number;
  occupancy: number;
}

/** 16 to 128 px, in groups of 8 that differ by up to a tenth, as the trimmed frames of an animation do. */
function rectangles(count: number, seed: number): Size[] {
  const dice = new Dice(seed);
  const near = (side: number) => Math.min(128, Math.max(16, Math.round(side * dice.between(0.9, 1.1))));
  return Array.from({ length: count / 8 }).flatMap(() => {
    const [width, height] = [dice.between(16, 128), dice.between(16, 128)];
    return Array.from({ length: 8 }, () => ({ width: near(width), height: near(height) }));
  });
}

type Packer = (sizes: Size[]) => PagePosition[];

async function maxrectsPacker(logic: string, growth: string): Promise<Packer> {
  const { MaxRectsPacker, PACKING_LOGIC } = await import('maxrects-packer/dist/maxrects-packer.mjs');
  const options = { smart: growth === 'smart', pot: false, logic: PACKING_LOGIC[logic] };
  return (sizes) => {
    const packer = new MaxRectsPacker(PADDED_LIMIT, PADDED_LIMIT, 0, options);
    packer.addArray(
      sizes.map(({ width, height }, index) => ({
        width: width + RULES.padding,
        height: height + RULES.padding,
        index,
      })),
    );
    const positions: PagePosition[] = [];
    for (const [page, { rects }] of packer.bins.entries())
      for (const { index, x, y } of rects) positions[index] = { page, x, y };
    return positions;
  };
}

function freeTexPacker(type: string, method: string): Packer {
  const PeerPacker = createRequire(import.meta.url)('free-tex-packer-core/packers').getPackerByType(type);
  return (sizes) => {
    const positions: PagePosition[] = [];
    let left = sizes.map(({ width, height }, index) => ({
      index,
      frame: { x: 0, y: 0, w: width + RULES.padding, h: height + RULES.padding },
    }));
    for (let page = 0; left.length > 0; page++) {
      const placed = new PeerPacker(PADDED_LIMIT, PADDED_LIMIT, false).pack([...left], method);
      for (const { index, frame } of placed) positions[index] = { page, x: frame.x, y: frame.y };
      left = left.filter(({ index }) => !positions[index]);
    }
    return positions;
  };
}

/** The pages, cropped to their content. Throws unless every rectangle is on one, with its padding. */
function checkedPages(sizes: Size[], positions: PagePosition[]): Packing['pages'] {
  const pages: Size[] = [];
  const padded = sizes.map(({ width, height }, index) => ({
    ...positions[index],
    width: width + RULES.padding,
    height: height + RULES.padding,
  }));
  padded.forEach((rect, index) => {
    const [right, bottom] = [rect.x + rect.width, rect.y + rect.height];
    const isInside = Math.min(rect.x, rect.y) >= 0 && Math.max(right, bottom) <= PADDED_LIMIT;
    const collides = padded.some((other, at) => at < index && other.page === rect.page && overlapArea(other, rect) > 0);
    if (!isInside || collides) throw new Error(`Rectangle ${index} is misplaced.`);
    const { width, height } = pages[rect.page] ?? { width: 0, height: 0 };
    pages[rect.page] = {
      width: Math.max(width, right - RULES.padding),
      height: Math.max(height, bottom - RULES.padding),
    };
  });
  return pages;
}

export default async function sample({ count, seed, contender }: PackInput): Promise<PackOutput> {
  const [name, first, second] = contender.split(' ');
  let packer: Packer = (sizes) => pack(sizes, RULES).positions;
  if (name === 'maxrects-packer') packer = await maxrectsPacker(first, second);
  if (name === 'free-tex-packer') packer = freeTexPacker(first, second);
  const sizes = rectangles(count, seed);
  const start = performance.now();
  const positions = packer(sizes);
  const ms = performance.now() - start;
  return { ms, occupancy: (100 * totalArea(sizes)) / totalArea(checkedPages(sizes, positions)) };
}
