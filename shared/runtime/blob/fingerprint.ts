/**
 * A page's fingerprint is sixteen sums of its premultiplied channels, each added with a sign and to a sum that its place
 * decides. The squared distance between two fingerprints estimates the squared difference of the two images, whatever
 * their size. `docs/reference/blob.md` gives the formula.
 */

/** The keyword of the text chunk in which a baked page repeats its fingerprint. */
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

/** `rows` gives the straight RGBA bytes of `count` rows from `top`, starting on a multiple of four bytes. */
export function fingerprintOf(
  { width, height }: { width: number; height: number },
  rows: (top: number, count: number) => ArrayBufferView,
): Fingerprint {
  // The four channels are first totalled for each hash, since that decides their sums and signs.
  const totals = new Int32Array(4 * 256);
  const counts = { visible: 0, translucent: 0 };
  for (let top = 0; top < height; top += BAND_ROWS) {
    const { buffer, byteOffset, byteLength } = rows(top, Math.min(BAND_ROWS, height - top));
    addPixels(new Int32Array(buffer, byteOffset, byteLength / 4), top * width, totals, counts);
  }
  const sums = new Float64Array(SUMS);
  totals.forEach((total, at) => {
    sums[((at >> 2) + 4 * at) % SUMS] += (at >> (6 + (at & 3))) & 1 ? -total : total;
  });
  return { text: sums.join(), ...counts };
}

function addPixels(pixels: Int32Array, first: number, totals: Int32Array, counts: Omit<Fingerprint, 'text'>): void {
  for (let at = 0; at < pixels.length; at++) {
    const pixel = pixels[at];
    const alpha = pixel >>> 24;
    if (alpha === 0) continue;
    let redAndBlue = pixel & 0xff00ff;
    let green = (pixel >> 8) & 255;
    counts.visible++;
    if (alpha < 255) {
      counts.translucent++;
      redAndBlue = scaled(redAndBlue, alpha);
      green = scaled(green, alpha);
    }
    const mixed = Math.imul(first + at + 1, 0x9e3779b1);
    const slot = 4 * (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 24);
    totals[slot] += redAndBlue & 255;
    totals[slot + 1] += green;
    totals[slot + 2] += redAndBlue >> 16;
    totals[slot + 3] += alpha;
  }
}

/** Multiplies the channel in each half of a word by alpha / 255, to the nearest value. */
function scaled(channels: number, alpha: number): number {
  const product = (Math.imul(channels, alpha) + 0x800080) | 0;
  return ((product + ((product >> 8) & 0xff00ff)) >> 8) & 0xff00ff;
}

/** An estimate of the summed squares of the differences between two pages' channels. */
export function squaredDistance(first: string, second: string): number {
  const sums = second.split(',');
  return first.split(',').reduce((total, sum, index) => total + (Number(sum) - Number(sums[index])) ** 2, 0);
}
