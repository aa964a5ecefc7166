/** Which way the arrows send the character. */

import type { Point } from '../../../../shared/base/geometry.ts';

const ARROWS = { Left: [-1, 0], Right: [1, 0], Up: [0, -1], Down: [0, 1] } as const;
export type Arrow = keyof typeof ARROWS;
export const isArrow = (key: string): key is Arrow => Object.hasOwn(ARROWS, key);

export class Steering {
  readonly arrows = new Set<Arrow>();
  /** Keeps going in the last direction when no arrow is held. */
  keepsMoving = false;
  /** -1 for left and 1 for right, or 0 until it has gone to either. */
  side = 0;
  #last: Point = { x: 1, y: 0 };

  /** Each of x and y is -1, 0 or 1. */
  heading(isTopDown: boolean): Point {
    const along = (axis: 0 | 1) => [...this.arrows].reduce((sum, arrow) => sum + ARROWS[arrow][axis], 0);
    const steered = { x: along(0), y: isTopDown ? along(1) : 0 };
    if (steered.x || steered.y || !this.keepsMoving) return steered;
    return isTopDown ? this.#last : { x: this.side || 1, y: 0 };
  }

  /** Notes a heading that the character has turned to. */
  turn(heading: Point): void {
    this.#last = heading;
    this.side = heading.x || this.side;
  }
}
