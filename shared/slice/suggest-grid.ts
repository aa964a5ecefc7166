import { type Image, LAST_TRANSPARENT, pixelsOf } from '../image/image.ts';
import type { Slicing } from '../project/schema.ts';

const SMALLEST_CELL = 8;

/**
 * A first grid for the artist to adjust: along each axis, the most equal cells that divide the sheet, with art in
 * nearly all of them and next to none across their edges.
 */
export function suggestGrid(image: Image): Extract<Slicing, { by: 'size' }> {
  const { width, height } = image;
  const pixels = pixelsOf(image);
  const across = { ink: new Uint32Array(width), joins: new Uint32Array(width) };
  const down = { ink: new Uint32Array(height), joins: new Uint32Array(height) };
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      if (pixels[at] <= LAST_TRANSPARENT) continue;
      across.ink[x]++;
      down.ink[y]++;
      if (x > 0 && pixels[at - 1] > LAST_TRANSPARENT) across.joins[x]++;
      if (y > 0 && pixels[at - width] > LAST_TRANSPARENT) down.joins[y]++;
    }
  }
  return { by: 'size', width: cellLength(across), height: cellLength(down), margin: [0, 0], spacing: [0, 0] };
}

/** `ink[n]` counts the visible pixels of line n, and `joins[n]` those that touch one in the line before. */
function cellLength({ ink, joins }: { ink: Uint32Array; joins: Uint32Array }): number {
  const extent = ink.length;
  const meanJoins = joins.reduce((sum, count) => sum + count, 0) / extent;
  for (let cell = SMALLEST_CELL; cell <= extent / 2; cell++) {
    if (extent % cell !== 0) continue;
    const starts = Array.from({ length: extent / cell }, (_, index) => index * cell);
    const cut = starts.reduce((sum, start) => sum + joins[start], 0) / (starts.length - 1);
    const filled = starts.map((start) => ink.subarray(start, start + cell).some((count) => count > 0));
    const hasHoles = filled.slice(0, filled.lastIndexOf(true)).includes(false);
    if (cut <= meanJoins * 0.05 && !hasHoles) return cell;
  }
  return extent;
}
