/** Packs the rectangles of several blobs onto shared pages, so that a game that loads one blob needs few of them. */

import type { Size } from '../../base/geometry.ts';
import { fitsOnePage, type Packing, type PackRules, pack } from './pack.ts';

/** The rectangles of one page, by index. */
interface Bin {
  indices: number[];
  /** Where they lie, once that is known. */
  packing?: Packing;
}

/**
 * `users` lists the rectangles that each blob shows. Those that no earlier blob has placed go together, on the first
 * page with room for them all. Pages that the blob needs anyway are tried first.
 */
export function packTogether(sizes: readonly Size[], users: readonly (readonly number[])[], rules: PackRules): Packing {
  if (users.length <= 1 || fitsOnePage(sizes, rules)) return pack(sizes, rules);
  const sizesOf = (indices: number[]) => indices.map((index) => sizes[index]);
  const bins: Bin[] = [];
  const binOf = new Map<number, Bin>();

  for (const used of users) {
    const fresh = [...new Set(used)].filter((index) => !binOf.has(index));
    if (fresh.length === 0) continue;
    const candidates = new Set([...used.flatMap((index) => binOf.get(index) ?? []), ...bins]);
    const roomy = [...candidates].find(({ indices }) => fitsOnePage(sizesOf([...indices, ...fresh]), rules));
    if (roomy) Object.assign(roomy, { indices: [...roomy.indices, ...fresh], packing: undefined });
    const filled = roomy ? [roomy] : binsOf(fresh, pack(sizesOf(fresh), rules));
    if (!roomy) bins.push(...filled);
    for (const bin of filled) for (const index of bin.indices) binOf.set(index, bin);
  }

  const whole: Packing = { pages: [], positions: new Array(sizes.length) };
  for (const [page, { indices, packing = pack(sizesOf(indices), rules) }] of bins.entries()) {
    whole.pages.push(packing.pages[0]);
    for (const [at, index] of indices.entries()) whole.positions[index] = { ...packing.positions[at], page };
  }
  return whole;
}

function binsOf(indices: number[], { pages, positions }: Packing): Bin[] {
  return pages.map((size, page) => ({
    indices: indices.filter((_, at) => positions[at].page === page),
    packing: { pages: [size], positions: positions.filter((position) => position.page === page) },
  }));
}
