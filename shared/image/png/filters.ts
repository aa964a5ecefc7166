/**
 * PNG's row filters, which store each byte as its difference from a prediction. Pixels of four bytes are filtered as
 * one 32-bit word.
 */

export const FILTER = { none: 0, left: 1, above: 2, average: 3, paeth: 4 } as const;
export type Filter = (typeof FILTER)[keyof typeof FILTER];

const LOW_BITS = 0x7f7f7f7f;
const TOP_BITS = ~LOW_BITS;

/** These three treat a word as four separate bytes, with no carry between them. */
const add = (a: number, b: number) => ((a & LOW_BITS) + (b & LOW_BITS)) ^ ((a ^ b) & TOP_BITS);
const subtract = (a: number, b: number) => ((a | TOP_BITS) - (b & LOW_BITS)) ^ (~(a ^ b) & TOP_BITS);
const average = (a: number, b: number) => ((a & b) + (((a ^ b) >> 1) & LOW_BITS)) | 0;

/** Masks two channels of a word, one in the low byte of each 16-bit half. */
const PAIR = 0x00ff00ff;
const PAIR_CARRIES = 0x10001000;

/** For each half, 255 where `a` is at least `b`, and otherwise 0. */
function atLeast(a: number, b: number): number {
  const carries = ((a | PAIR_CARRIES) - b) & PAIR_CARRIES;
  return (carries >> 4) - (carries >> 12);
}

/**
 * The Paeth predictor for two channels at once: whichever argument is nearest to left + above − corner. That is the
 * lesser of left and above if corner is much greater than they are, the greater if it is much less, and otherwise
 * corner. It has no branches, because painted art makes them unpredictable.
 */
function paeth(left: number, above: number, corner: number): number {
  const low = left ^ ((left ^ above) & atLeast(left, above));
  const high = left ^ above ^ low;
  const sum = left + above;
  const thrice = corner + (corner << 1);
  const lowOrCorner = corner ^ ((corner ^ low) & atLeast(thrice, sum + high));
  return lowOrCorner ^ ((lowOrCorner ^ high) & atLeast(sum + low, thrice));
}

function paethOfWords(left: number, above: number, corner: number): number {
  if (left === corner) return above;
  const even = paeth(left & PAIR, above & PAIR, corner & PAIR);
  return even | (paeth((left >> 8) & PAIR, (above >> 8) & PAIR, (corner >> 8) & PAIR) << 8);
}

function predictWord(filter: number, left: number, above: number, corner: number): number {
  if (filter === FILTER.paeth) return paethOfWords(left, above, corner);
  if (filter === FILTER.average) return average(left, above);
  return filter === FILTER.left ? left : above;
}

/**
 * Filters the row of `pixels` that begins at `start`, and writes it to `to` at the byte `at`. `filter` must not be
 * `none`.
 */
export function filterWords(
  filter: Filter,
  pixels: Int32Array,
  start: number,
  width: number,
  to: DataView,
  at: number,
): void {
  for (let x = 0, left = 0, corner = 0; x < width; x++) {
    const above = start > 0 ? pixels[start + x - width] : 0;
    const pixel = pixels[start + x];
    to.setInt32(at + 4 * x, subtract(pixel, predictWord(filter, left, above, corner)), true);
    left = pixel;
    corner = above;
  }
}

/** Unfilters, in place, the row of `pixels` that begins at `start`. `filter` must not be `none`. */
export function unfilterWords(filter: number, pixels: Int32Array, start: number, width: number): void {
  const end = start + width;
  for (let at = start, left = 0, corner = 0; at < end; at++) {
    if ((left | corner) === 0) at = skipEmpty(pixels, at, end - 1, start > 0 ? width : 0);
    const above = start > 0 ? pixels[at - width] : 0;
    left = add(pixels[at], predictWord(filter, left, above, corner));
    pixels[at] = left;
    corner = above;
  }
}

const fourAt = (pixels: Int32Array, at: number) => pixels[at] | pixels[at + 1] | pixels[at + 2] | pixels[at + 3];

/** Most of a frame is empty. This passes, four at a time and never beyond `last`, over zeros that have zeros above them. */
function skipEmpty(pixels: Int32Array, from: number, last: number, width: number): number {
  let at = from;
  while (at + 4 <= last && (fourAt(pixels, at) | fourAt(pixels, at - width)) === 0) at += 4;
  return at;
}

/** Like `unfilterWords`, for a row of `length` bytes whose pixels take `step` bytes each. */
export function unfilterBytes(filter: number, bytes: Uint8Array, start: number, length: number, step: number): void {
  for (let at = start; at < start + length; at++) {
    const hasLeft = at - step >= start;
    const left = hasLeft ? bytes[at - step] : 0;
    const above = start > 0 ? bytes[at - length] : 0;
    bytes[at] += predictWord(filter, left, above, hasLeft && start > 0 ? bytes[at - length - step] : 0);
  }
}
