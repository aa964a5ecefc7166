import { BLUE, draw, GREEN, type Patch, RED } from './images.ts';

/** Where the planted foot is on each frame of one stride, from the middle. The last frame is in the air. */
const STRIDE = [9, 4, -2, -8, undefined];

/**
 * Ten cells of 32 px: a run of two strides to the right. The planted foot goes back 5, 6 and 6 px, and the other
 * swings forward above the ground. `extra` is drawn on every frame.
 */
export function runner(...extra: Patch[]) {
  return [GREEN, BLUE].flatMap((color) =>
    STRIDE.map((foot) =>
      draw(
        32,
        32,
        [11, 4, 10, 18, RED],
        [15 + (foot ?? 0), 22, 3, foot === undefined ? 4 : 10, color],
        [15 - (foot ?? 6), 22, 3, 5, color === GREEN ? BLUE : GREEN],
        ...extra,
      ),
    ),
  );
}
