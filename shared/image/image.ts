import type { Rect, Size } from '../base/geometry.ts';

/** Pixels as 8-bit RGBA with straight alpha, row by row from the top. */
export interface Image {
  readonly width: number;
  readonly height: number;
  /** Starts on a multiple of four bytes, so that `pixelsOf` can view it. */
  readonly data: Uint8Array;
}

export function createImage(width: number, height: number): Image {
  return { width, height, data: new Uint8Array(width * height * 4) };
}

/** Views the pixels as 0xAABBGGRR numbers, without copying them. */
export function pixelsOf({ data, width, height }: Image): Uint32Array {
  return new Uint32Array(data.buffer, data.byteOffset, width * height);
}

/** As `pixelsOf`, but signed, which is faster where pixels are only compared or masked. */
export const wordsOf = (data: Uint8Array) => new Int32Array(data.buffer, data.byteOffset, data.length / 4);

/** An image that supplies its rows on demand, so that it never has to be in memory all at once. */
export interface Bands extends Size {
  /** Returns the pixels of `count` rows from `top`. The next call may overwrite them. */
  rows(top: number, count: number): Uint8Array;
}

export function bandsOf({ width, height, data }: Image): Bands {
  return { width, height, rows: (top, count) => data.subarray(4 * width * top, 4 * width * (top + count)) };
}

/** A pixel is fully transparent when it is at most this. It is also the mask of the colour channels. */
export const LAST_TRANSPARENT = 0x00ffffff;

/** Returns the index of the first visible pixel, or `end`. It skips four at a time, because frames are mostly empty. */
function firstVisible(pixels: Uint32Array, start: number, end: number): number {
  let at = start;
  while (at + 4 <= end && (pixels[at] | pixels[at + 1] | pixels[at + 2] | pixels[at + 3]) >>> 24 === 0) at += 4;
  while (at < end && pixels[at] >>> 24 === 0) at++;
  return at;
}

/**
 * Returns the bounds of the ink, which is the visible pixels, within `area`. They are in the image's coordinates, and
 * null if the area is empty.
 */
export function inkBounds(image: Image, area: Rect): Rect | null {
  const pixels = pixelsOf(image);
  let left = image.width;
  let right = -1;
  let top = -1;
  let bottom = -1;
  for (let y = area.y; y < area.y + area.height; y++) {
    const row = y * image.width;
    const first = firstVisible(pixels, row + area.x, row + area.x + area.width) - row;
    let last = area.x + area.width - 1;
    if (first > last) continue;
    while (last > right && pixels[row + last] >>> 24 === 0) last--;
    left = Math.min(left, first);
    right = Math.max(right, last);
    if (top < 0) top = y;
    bottom = y;
  }
  return top < 0 ? null : { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

/** As `inkBounds`, but of the pixels whose alpha is above `threshold`. */
export function boundsAbove(image: Image, area: Rect, threshold: number): Rect | null {
  const pixels = pixelsOf(image);
  let [left, right, top, bottom] = [image.width, -1, -1, -1];
  for (let y = area.y; y < area.y + area.height; y++) {
    for (let x = area.x; x < area.x + area.width; x++) {
      if (pixels[y * image.width + x] >>> 24 <= threshold) continue;
      left = Math.min(left, x);
      right = Math.max(right, x);
      if (top < 0) top = y;
      bottom = y;
    }
  }
  return top < 0 ? null : { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

/** A copy of `area` with every fully transparent pixel set to 0, so that equal drawings have equal bytes. */
export function cropInk(image: Image, area: Rect): Image {
  const copy = createImage(area.width, area.height);
  const from = pixelsOf(image);
  const to = pixelsOf(copy);
  for (let y = 0, written = 0; y < area.height; y++) {
    const row = (area.y + y) * image.width + area.x;
    for (let x = 0; x < area.width; x++, written++) {
      const pixel = from[row + x];
      if (pixel > LAST_TRANSPARENT) to[written] = pixel;
    }
  }
  return copy;
}
