/**
 * A page's fingerprint is sixteen sums of its premultiplied channels, each added with a sign and to a sum that its place
 * decides. The squared distance between two fingerprints estimates the squared difference of the two images, whatever
 * their size. `docs/reference/blob.md` gives the formula.
 */

/** The keyword of the PNG text chunk in which a baked page repeats its fingerprint. */
export const FINGERPRINT_KEYWORD = 'Flipbake fingerprint';

const SUMS = 16;
const BAND_ROWS = 64;

export interface Fingerprint {
  /** The sums, with commas between them. */
  text: string;
  /** How many pixels are not transparent, and how many of those are not opaque either. */
  visible: number;
  translucent: number;
}

/** `rows` gives the straight RGBA bytes of `count` rows from `top`. */
export function fingerprintOf(
  { width, height }: { width: number; height: number },
  rows: (top: number, count: number) => ArrayLike<number>,
): Fingerprint {
  const sums = new Float64Array(SUMS);
  let visible = 0;
  let translucent = 0;
  for (let top = 0; top < height; top += BAND_ROWS) {
    const data = rows(top, Math.min(BAND_ROWS, height - top));
    for (let at = 0; at < data.length; at += 4) {
      const alpha = data[at + 3];
      if (alpha === 0) continue;
      visible++;
      translucent += +(alpha < 255);
      const mixed = Math.imul(top * width + (at >> 2) + 1, 0x9e3779b1);
      const hash = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 24;
      for (let channel = 0; channel < 4; channel++) {
        const value = channel < 3 ? ((data[at + channel] * alpha + 127) / 255) | 0 : alpha;
        sums[(hash + 4 * channel) & 15] += value * (1 - 2 * ((hash >> (4 + channel)) & 1));
      }
    }
  }
  return { text: sums.join(), visible, translucent };
}

/** An estimate of the summed squares of the differences between two pages' channels. */
export function squaredDistance(first: string, second: string): number {
  const sums = second.split(',');
  return first.split(',').reduce((total, sum, index) => total + (Number(sum) - Number(sums[index])) ** 2, 0);
}
