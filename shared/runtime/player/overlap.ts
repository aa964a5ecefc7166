import type { Names } from '../blob/names.ts';
import type { Box } from '../blob/pose.ts';
import type { Player } from './player.ts';

const first = {} as Box;
const second = {} as Box;

/**
 * Whether any of `a`'s boxes of one name meets any of `b`'s of another, with their pivots at the given places. Boxes
 * that only touch do not meet. For the first pair that does, `out` gets the area in common and the values of `a`'s box.
 */
export function overlap<A extends Names, B extends Names>(
  a: Player<A>,
  aName: A['box'],
  ax: number,
  ay: number,
  b: Player<B>,
  bName: B['box'],
  bx: number,
  by: number,
  out?: Partial<Box>,
): boolean {
  for (let i = 0; a.box(aName, first, i); i++) {
    for (let j = 0; b.box(bName, second, j); j++) {
      const x = Math.max(ax + first.x, bx + second.x);
      const y = Math.max(ay + first.y, by + second.y);
      const width = Math.min(ax + first.x + first.width, bx + second.x + second.width) - x;
      const height = Math.min(ay + first.y + first.height, by + second.y + second.height) - y;
      if (!(width > 0 && height > 0)) continue;
      if (out) {
        out.x = x;
        out.y = y;
        out.width = width;
        out.height = height;
        out.values = first.values;
      }
      return true;
    }
  }
  return false;
}
