/** Arithmetic on single pixels, each packed as 0xAABBGGRR. */

/** The result is signed, so it is negative when `alpha` is 128 or more. */
export function packPixel(red: number, green: number, blue: number, alpha: number): number {
  return red | (green << 8) | (blue << 16) | (alpha << 24);
}

/** Reads a colour such as #203040 as an opaque pixel. The caller must have checked its form. */
export function pixelFromHex(hex: string): number {
  const [red, green, blue] = [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
  return packPixel(red, green, blue, 255) >>> 0;
}

/** Writes a pixel's colour in the form #203040, without its alpha. */
export function pixelToHex(pixel: number): string {
  return `#${[0, 8, 16].map((shift) => ((pixel >> shift) & 255).toString(16).padStart(2, '0')).join('')}`;
}

const channelDifference = (a: number, b: number, shift: number) =>
  Math.abs(((a >> shift) & 255) - ((b >> shift) & 255));

/** The greatest of the differences in red, green and blue. A colour key's tolerance is measured in this way. */
export function maxDifference(a: number, b: number): number {
  return Math.max(channelDifference(a, b, 0), channelDifference(a, b, 8), channelDifference(a, b, 16));
}

/** The sum of the differences in red, green and blue. */
export function totalDifference(a: number, b: number): number {
  return channelDifference(a, b, 0) + channelDifference(a, b, 8) + channelDifference(a, b, 16);
}
