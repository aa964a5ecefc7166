/** PNG's row filters, which store each byte as its difference from a guess. Pixels of four bytes go a word at a time. */

export const FILTER = { none: 0, left: 1, above: 2, average: 3, paeth: 4 } as const;
export type Filter = (typeof FILTER)[keyof typeof FILTER];

const LOW_BITS = 0x7f7f7f7f;
const TOP_BITS = ~LOW_BITS;

/** These three work on each of four bytes alone. */
const add = (a: number, b: number) => ((a & LOW_BITS) + (b & LOW_BITS)) ^ ((a ^ b) & TOP_BITS);
const subtract = (a: number, b: number) => ((a | TOP_BITS) - (b & LOW_BITS)) ^ (~(a ^ b) & TOP_BITS);
const average = (a: number, b: number) => ((a & b) + (((a ^ b) >> 1) & LOW_BITS)) | 0;

/** Whichever is nearest to left + above − corner, found without branches, which painted art would make unpredictable. */
function paeth(left: number, above: number, corner: number): number {
  const threshold = 3 * corner - left - above;
  const swap = (above - left) & ((above - left) >> 31);
  const low = left + swap;
  const high = above - swap;
  const lowOrCorner = low ^ ((low ^ corner) & ((threshold - high) >> 31));
  return high ^ ((high ^ lowOrCorner) & ((low - threshold) >> 31));
}

function paethOfWords(left: number, above: number, corner: number): number {
  if (left === corner) return above;
  if (above === corner) return left;
  return (
    paeth(left & 255, above & 255, corner & 255) |
    (paeth((left >> 8) & 255, (above >> 8) & 255, (corner >> 8) & 255) << 8) |
    (paeth((left >> 16) & 255, (above >> 16) & 255, (corner >> 16) & 255) << 16) |
    (paeth(left >>> 24, above >>> 24, corner >>> 24) << 24)
  );
}

function guessWord(filter: number, left: number, above: number, corner: number): number {
  if (filter === FILTER.paeth) return paethOfWords(left, above, corner);
  if (filter === FILTER.average) return average(left, above);
  return filter === FILTER.left ? left : above;
}

/** Writes the row of `pixels` that begins at `start` to `to`, at the byte `at`. Not for `FILTER.none`. */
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
    to.setInt32(at + 4 * x, subtract(pixel, guessWord(filter, left, above, corner)), true);
    left = pixel;
    corner = above;
  }
}

/** Restores, in place, the row of `pixels` that begins at `start`. Not for `FILTER.none`. */
export function unfilterWords(filter: number, pixels: Int32Array, start: number, width: number): void {
  for (let at = start, left = 0, corner = 0; at < start + width; at++) {
    const above = start > 0 ? pixels[at - width] : 0;
    left = add(pixels[at], guessWord(filter, left, above, corner));
    pixels[at] = left;
    corner = above;
  }
}

/** The same for a row of `length` bytes whose pixels take `step` bytes each. */
export function unfilterBytes(filter: number, bytes: Uint8Array, start: number, length: number, step: number): void {
  for (let at = start; at < start + length; at++) {
    const hasLeft = at - step >= start;
    const left = hasLeft ? bytes[at - step] : 0;
    const above = start > 0 ? bytes[at - length] : 0;
    if (filter === FILTER.paeth) bytes[at] += paeth(left, above, hasLeft && start > 0 ? bytes[at - length - step] : 0);
    else bytes[at] += guessWord(filter, left, above, 0);
  }
}
