/** Ways to recognise a drawing without keeping its pixels. Each takes an image from `cropInk`. */
import { type Image, pixelsOf } from './image.ts';

const hex = (word: number) => (word >>> 0).toString(16).padStart(8, '0');

/** 64 bits of size and pixels. Not cryptographic: where a false match would cost pixels, compare them too. */
export function contentHash(ink: Image): string {
  let low = Math.imul(ink.width, 0x9e3779b1);
  let high = Math.imul(ink.height, 0x85ebca6b);
  const pixels = pixelsOf(ink);
  for (let at = 0; at < pixels.length; at++) {
    low = Math.imul(low ^ pixels[at], 0xcc9e2d51);
    low = (low << 15) | (low >>> 17);
    high = Math.imul(high + low, 0x1b873593);
    high ^= high >>> 13;
  }
  return hex(high) + hex(low);
}

const SIGNATURE_SIDE = 4;

/** The drawing shrunk to 4 × 4: for each cell, a hex digit each of mean red, green, blue and alpha. */
export function signature({ width, height, data }: Image): string {
  let digits = '';
  for (let row = 0; row < SIGNATURE_SIDE; row++) {
    const [top, bottom] = cellRange(row, height);
    for (let column = 0; column < SIGNATURE_SIDE; column++) {
      const [left, right] = cellRange(column, width);
      let [red, green, blue, alpha] = [0, 0, 0, 0];
      for (let y = top; y < bottom; y++) {
        for (let at = (y * width + left) * 4; at < (y * width + right) * 4; at += 4) {
          const weight = data[at + 3];
          red += data[at] * weight;
          green += data[at + 1] * weight;
          blue += data[at + 2] * weight;
          alpha += weight;
        }
      }
      const means = [red / alpha, green / alpha, blue / alpha, alpha / ((bottom - top) * (right - left))];
      digits += means.map((mean) => (mean >> 4).toString(16)).join('');
    }
  }
  return digits;
}

/** Never empty, so that a drawing under four pixels wide still fills every cell. */
function cellRange(cell: number, length: number): [number, number] {
  return [Math.floor((cell * length) / SIGNATURE_SIDE), Math.ceil(((cell + 1) * length) / SIGNATURE_SIDE)];
}
