/** The figures that the Atlas view gives, and the order of its list. */

import { create } from 'zustand';
import type { Cost } from '../../../shared/bake/atlas-report.ts';
import { areaOf, type Size } from '../../../shared/base/geometry.ts';
import { compareNames } from '../../../shared/base/sorting.ts';
import { listedCosts } from './atlas-state.ts';

const BYTES_A_PIXEL = 4;

/** Uncompressed RGBA with no mipmaps, as a game uploads it, for each page and each of its maps. */
export const textureBytes = ({ pages }: { pages: (Size & { maps: object })[] }) =>
  pages.reduce((sum, page) => sum + areaOf(page) * (1 + Object.keys(page.maps).length) * BYTES_A_PIXEL, 0);

export const percent = (share: number) => (share > 0 && share < 0.005 ? '<1%' : `${Math.round(share * 100)}%`);

const COMPARISONS = {
  name: (a, b) => compareNames(a.name, b.name),
  drawings: (a, b) => a.drawings.length - b.drawings.length,
  memory: (a, b) => a.share - b.share,
} satisfies Record<string, (a: Cost, b: Cost) => number>;

export type CostColumn = keyof typeof COMPARISONS;

export const useCostOrder = create<{ column: CostColumn; descending: boolean }>(() => ({
  column: 'memory',
  descending: true,
}));

/** Names sort from A and figures from the largest. Choosing the same column again reverses the order. */
export function sortCostsBy(column: CostColumn): void {
  useCostOrder.setState((old) => ({ column, descending: old.column === column ? !old.descending : column !== 'name' }));
}

export function sortedCosts(costs: Cost[] = listedCosts() ?? [], { column, descending } = useCostOrder.getState()) {
  return costs.toSorted((a, b) => COMPARISONS[column](a, b) * (descending ? -1 : 1));
}
