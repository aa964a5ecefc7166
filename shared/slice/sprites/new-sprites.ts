/** The pivots of sprites that a slicing or a revision adds to a source. */

import { groupedBy, largestGroup } from '../../base/groups.ts';
import { isGrid, type Slicing, type Sprite } from '../../project/schema.ts';
import { type Cutout, spriteFrom } from './cutout.ts';

/**
 * Returns a function that makes the sprite for a cutout. `settled` has, by cutout, the sprites that keep their pivots.
 * A new sprite takes the pivot that most of those in cells like its own have, or else that of the one before it. If
 * there are none, as among islands, it takes its own from `pivots`.
 */
export function newSpriteMaker(
  settled: readonly (Sprite | undefined)[],
  slicing: Slicing | undefined,
  pivots?: readonly [number, number][],
): (id: string, cutout: Cutout, index: number) => Sprite {
  // The cells of a fractional grid differ by a pixel, and are in register all the same.
  const cellOf = ({ width, height }: Cutout) => (isGrid(slicing) ? '' : `${width},${height}`);
  const hasCells = slicing?.by !== 'islands';
  const placed = settled.flatMap((sprite, index) => (hasCells && sprite && !sprite.retired ? { sprite, index } : []));
  const models = new Map(
    [...groupedBy(placed, ({ sprite }) => cellOf(sprite))].map(([cell, alike]) => {
      const agreeing = largestGroup(alike, ({ sprite }) => String(sprite.pivot));
      return [cell, 2 * agreeing.length > alike.length ? [agreeing[0]] : alike];
    }),
  );
  return (id, cutout, index) => {
    const alike = models.get(cellOf(cutout));
    const model = alike && (alike.findLast((other) => other.index < index) ?? alike[0]).sprite;
    return model
      ? spriteFrom(id, cutout, model.pivot, model.autoPivot)
      : spriteFrom(id, cutout, pivots?.[index], pivots !== undefined);
  };
}
