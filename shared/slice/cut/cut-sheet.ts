import { UserError } from '../../base/errors.ts';
import type { Rect } from '../../base/geometry.ts';
import type { Image } from '../../image/image.ts';
import { checkSpriteArea } from '../../image/size-limits.ts';
import { MAX_SPRITES } from '../../project/limits.ts';
import type { AutoSlicing } from '../../project/schema.ts';
import { cutGrid, type Grid } from './grid.ts';
import { findIslands } from './islands.ts';

export interface Cut {
  /** The cells that have visible pixels, in reading order. */
  cells: Rect[];
  grid?: Grid;
  /** Whether art lies beyond the grid's last column or row. */
  leavesArtOut: boolean;
}

/** Throws a `UserError` when the slicing gives no sprites, or too many. */
export function cutSheet(image: Image, slicing: AutoSlicing): Cut {
  if (slicing.by !== 'islands') {
    const { cells, columns, rows, leavesArtOut } = cutGrid(image, slicing);
    return { cells, grid: { columns, rows }, leavesArtOut };
  }
  const cells = findIslands(image, slicing.merge);
  if (cells.length === 0) throw new UserError('The sheet has nothing visible; check the art and the colour key.');
  if (cells.length > MAX_SPRITES) {
    throw new UserError(
      `The sheet has ${cells.length} islands, and the limit is ${MAX_SPRITES}; use a larger merge distance.`,
    );
  }
  checkSpriteArea('the sheet', cells);
  return { cells, leavesArtOut: false };
}
