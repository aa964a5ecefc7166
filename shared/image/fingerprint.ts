/**
 * Hashes and thumbnails that recognise a drawing without keeping its pixels. A parameter named `ink` must come from
 * `cropInk`.
 */

import type { Rect } from '../base/geometry.ts';
import { mean } from '../base/math.ts';
import { type Image, pixelsOf } from './image.ts';

const hex = (word: number) => (word >>> 0).toString(16).padStart(8, '0');

/**
 * Hashes the size and the visible pixels of `area` to 64 bits. An area and its `cropInk` copy have the same hash. It is
 * not cryptographic, so compare the pixels too wherever a false match would lose art.
 */
export function contentHash(image: Image, area: Rect = { x: 0, y: 0, ...image }): string {
  const { x, y, width, height } = area;
  const pixels = pixelsOf(image);
  let low = Math.imul(width, 0x9e3779b1);
  let high = Math.imul(height, 0x85ebca6b);
  for (let row = y; row < y + height; row++) {
    for (let at = row * image.width + x, end = at + width; at < end; at++) {
      low = Math.imul(pixels[at] >>> 24 === 0 ? low : low ^ pixels[at], 0xcc9e2d51);
      low = (low << 15) | (low >>> 17);
      high = Math.imul(high + low, 0x1b873593);
      high ^= high >>> 13;
    }
  }
  return hex(high) + hex(low);
}

export const THUMBNAIL_SIDE = 6;
/**
 * A cell holds red, green and blue weighted by alpha, then alpha, then how often neighbouring pixels differ. A recolour
 * does not change that last value.
 */
export const THUMBNAIL_CHANNELS = 5;
export const THUMBNAIL_MAX = 63;
const THUMBNAIL_LENGTH = THUMBNAIL_SIDE ** 2 * THUMBNAIL_CHANNELS;
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
/** Art with more colours than this is painted rather than indexed, so a recolour would not keep its pattern. */
const MOST_PALETTE_COLORS = 256;

/** What a signature holds. */
export interface Likeness {
  thumbnail: Uint8Array;
  /** A hash of the size and of which pixels are visible. It survives any recolour. */
  silhouette: string;
  /** A hash of which pixels share a colour. It survives a palette swap. */
  pattern: string;
}

/** Returns 196 characters: one for each value of the thumbnail, then the silhouette hash and the pattern hash. */
export function signature(ink: Image): string {
  const digits = Array.from(thumbnailOf(ink), (value) => DIGITS[value]).join('');
  return digits + shapeHashes(ink).join('');
}

/**
 * Accepts any text, because a project file may have been edited by hand. Text of the wrong length gives a blank result.
 */
export function readSignature(text: string): Likeness {
  const thumbnail = new Uint8Array(THUMBNAIL_LENGTH);
  if (text.length !== THUMBNAIL_LENGTH + 16) return { thumbnail, silhouette: '', pattern: '' };
  for (let at = 0; at < THUMBNAIL_LENGTH; at++) thumbnail[at] = DIGIT_VALUES[text.charCodeAt(at)] ?? 0;
  return { thumbnail, silhouette: text.slice(-16, -8), pattern: text.slice(-8) };
}

export type Thumbnail = ArrayLike<number>;

/** The mean difference of their values, from 0 to `THUMBNAIL_MAX`. */
export const thumbnailDistance = (a: Thumbnail, b: Thumbnail) =>
  mean(Array.from(a, (value, at) => Math.abs(value - b[at])));

export function mirroredThumbnail(thumbnail: Thumbnail): Thumbnail {
  return Array.from(thumbnail, (_, at) => {
    const column = Math.floor(at / THUMBNAIL_CHANNELS) % THUMBNAIL_SIDE;
    return thumbnail[at + (THUMBNAIL_SIDE - 1 - 2 * column) * THUMBNAIL_CHANNELS];
  });
}

const ALPHA_CHANNEL = 3;
const DIGIT_VALUES = Uint8Array.from({ length: 128 }, (_, code) =>
  Math.max(0, DIGITS.indexOf(String.fromCharCode(code))),
);

/** The alpha of one cell of a signature's thumbnail, without reading the rest. */
export function alphaInSignature(text: string, cell: number): number {
  return DIGIT_VALUES[text.charCodeAt(cell * THUMBNAIL_CHANNELS + ALPHA_CHANNEL) & 127];
}

/**
 * Shrinks `area` to a small grid of cells, stored row by row. Any of it that lies outside the drawing is transparent.
 */
export function thumbnailOf(ink: Image, area: Rect = { x: 0, y: 0, ...ink }): Uint8Array {
  const { width, height, data } = ink;
  const pixels = pixelsOf(ink);
  const thumbnail = new Uint8Array(THUMBNAIL_LENGTH);
  // Positions are in sixths of a pixel. A cell's size is then the area's size in pixels, and every sum is an integer.
  const side = THUMBNAIL_SIDE;
  const scale = THUMBNAIL_MAX / (255 * Math.max(1, area.width * area.height));
  for (let cell = 0; cell < side * side; cell++) {
    const left = area.x * side + (cell % side) * area.width;
    const top = area.y * side + Math.floor(cell / side) * area.height;
    const [right, bottom] = [left + area.width, top + area.height];
    let red = 0;
    let green = 0;
    let blue = 0;
    let alpha = 0;
    let busy = 0;
    for (let y = Math.max(0, Math.floor(top / side)); y < height && y * side < bottom; y++) {
      const down = Math.min(bottom, (y + 1) * side) - Math.max(top, y * side);
      for (let x = Math.max(0, Math.floor(left / side)); x < width && x * side < right; x++) {
        const at = y * width + x;
        if (pixels[at] === 0) continue;
        const weight = data[at * 4 + 3] * down * (Math.min(right, (x + 1) * side) - Math.max(left, x * side));
        red += data[at * 4] * weight;
        green += data[at * 4 + 1] * weight;
        blue += data[at * 4 + 2] * weight;
        alpha += weight;
        if (x === 0 || pixels[at - 1] !== pixels[at]) busy += weight;
        if (y === 0 || pixels[at - width] !== pixels[at]) busy += weight;
      }
    }
    const sums = [red / 255, green / 255, blue / 255, alpha, busy / 2];
    for (let channel = 0; channel < THUMBNAIL_CHANNELS; channel++) {
      thumbnail[cell * THUMBNAIL_CHANNELS + channel] = Math.round(sums[channel] * scale);
    }
  }
  return thumbnail;
}

function mixHash(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0xcc9e2d51);
  return ((product << 15) | (product >>> 17)) + 0x6b43a9b5;
}

function shapeHashes(ink: Image): [silhouette: string, pattern: string] {
  const pixels = pixelsOf(ink);
  const palette = new Map([[0, 0]]);
  let silhouette = mixHash(mixHash(0, ink.width), ink.height);
  let pattern = silhouette;
  for (let at = 0, index = 0; at < pixels.length; at++) {
    silhouette = mixHash(silhouette, pixels[at] === 0 ? 0 : 1);
    if (palette.size > MOST_PALETTE_COLORS) continue;
    if (pixels[at] !== pixels[at - 1]) {
      index = palette.get(pixels[at]) ?? palette.size;
      palette.set(pixels[at], index);
    }
    pattern = mixHash(pattern, index);
  }
  return [hex(silhouette), hex(palette.size > MOST_PALETTE_COLORS ? silhouette : pattern)];
}
