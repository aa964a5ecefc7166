/** Sorts an image's pixels by what a colour key makes of them. */
import type { Rect, Size } from '../../base/geometry.ts';
import { maxDifference, pixelFromHex } from '../../image/color.ts';
import type { KeyColor } from '../../image/color-key.ts';
import { type Image, LAST_TRANSPARENT, pixelsOf } from '../../image/image.ts';

/** `enclosed` and `listed` pixels have the key's colour, and are not known to be background. */
export const PIXEL = { ink: 0, enclosed: 1, background: 2, listed: 3 } as const;

export interface Mask extends Size {
  /** A value of `PIXEL` for each pixel, row by row. */
  kinds: Uint8Array;
}

/** Transparent pixels start as background, and all of the key's colour as enclosed. */
export function maskOf(image: Image, key: KeyColor): Mask {
  const [pixels, color] = [pixelsOf(image), pixelFromHex(key.color)];
  const kinds = new Uint8Array(pixels.length);
  for (let at = 0; at < pixels.length; at++) {
    if (pixels[at] <= LAST_TRANSPARENT) kinds[at] = PIXEL.background;
    else if (maxDifference(pixels[at], color) <= key.tolerance) kinds[at] = PIXEL.enclosed;
  }
  return { width: image.width, height: image.height, kinds };
}

/**
 * Gives `kind` to the enclosed pixels that are connected to the one at `start`, and adds their rows to `runs`. It never
 * steps diagonally, because an outline one pixel thick is joined only at its corners.
 */
export function flood({ width, kinds }: Mask, start: number, kind: number, runs?: Rect[]): void {
  const waiting = [start];
  for (let seed = waiting.pop(); seed !== undefined; seed = waiting.pop()) {
    if (kinds[seed] !== PIXEL.enclosed) continue;
    const row = seed - (seed % width);
    let [left, right] = [seed, seed + 1];
    while (left > row && kinds[left - 1] === PIXEL.enclosed) left--;
    while (right < row + width && kinds[right] === PIXEL.enclosed) right++;
    kinds.fill(kind, left, right);
    runs?.push({ x: left - row, y: row / width, width: right - left, height: 1 });
    for (const step of [-width, width]) {
      const [from, to] = [Math.max(0, left + step), Math.min(kinds.length, right + step)];
      for (let at = from; at < to; at++) {
        if (kinds[at] === PIXEL.enclosed && (at === from || kinds[at - 1] !== PIXEL.enclosed)) waiting.push(at);
      }
    }
  }
}
