/** The pixels of maps. They are data, so no channel is multiplied by alpha, and a transparent pixel keeps its values. */

import type { Rect } from '../base/geometry.ts';
import { createImage, type Image, LAST_TRANSPARENT, pixelsOf } from './image.ts';
import { spansOf } from './resample.ts';

/** The name of the map that holds normals: red points right, green up, and blue at the viewer. */
export const NORMAL_MAP = 'normal';

const FLAT_NORMAL = 0xffff8080;
const BLACK = 0xff000000;

/** Images of one size, by the map's name. */
export type MapImages = ReadonlyMap<string, Image>;

/** What stands for a map that the art does not have. */
export const neutralPixel = (name: string) => (name === NORMAL_MAP ? FLAT_NORMAL : 0);

export function neutralMap(name: string, width: number, height: number): Image {
  const image = createImage(width, height);
  pixelsOf(image).fill(neutralPixel(name));
  return image;
}

export function cropMap(image: Image, { x, y, width, height }: Rect): Image {
  const copy = createImage(width, height);
  const [from, to] = [pixelsOf(image), pixelsOf(copy)];
  for (let row = 0; row < height; row++) {
    const start = (y + row) * image.width + x;
    to.set(from.subarray(start, start + width), row * width);
  }
  return copy;
}

/** Makes a normal map flat where nothing was painted on it under visible colours, since zeros are no direction. */
export function fillNormalHoles(normals: Image, colors: Image): void {
  const [pixels, under] = [pixelsOf(normals), pixelsOf(colors)];
  for (let at = 0; at < pixels.length; at++)
    if (pixels[at] === 0 && under[at] > LAST_TRANSPARENT) pixels[at] = FLAT_NORMAL;
}

/**
 * Returns a test of whether a pixel of a map holds more than the background of `area`. That is the value that the
 * area's corners share, or else black.
 */
export function contentTest(
  image: Image,
  { x, y, width, height }: Rect,
  alphaThreshold = 0,
): (pixel: number) => boolean {
  const pixels = pixelsOf(image);
  const [first, last] = [y * image.width + x, (y + height - 1) * image.width + x];
  const corners = new Set([first, first + width - 1, last, last + width - 1].map((at) => pixels[at]));
  const background = corners.size === 1 ? pixels[first] : BLACK;
  return (pixel) => pixel >>> 24 > alphaThreshold && pixel !== background;
}

/** The bounds of what a map holds within `area`, in the image's coordinates. Null if it has only background there. */
export function contentBounds(image: Image, area: Rect, alphaThreshold?: number): Rect | null {
  const [pixels, isContent] = [pixelsOf(image), contentTest(image, area, alphaThreshold)];
  let [left, top, right, bottom] = [Infinity, Infinity, -1, -1];
  for (let y = area.y; y < area.y + area.height; y++) {
    for (let x = area.x; x < area.x + area.width; x++) {
      if (!isContent(pixels[y * image.width + x])) continue;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = y;
    }
  }
  return right < 0 ? null : { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

/** The greater of each channel, for where two glows overlap. */
export function brighter(one: number, other: number): number {
  let result = 0;
  for (let shift = 0; shift < 32; shift += 8)
    result |= Math.max((one >>> shift) & 0xff, (other >>> shift) & 0xff) << shift;
  return result >>> 0;
}

const toDirection = (channel: number) => channel / 127.5 - 1;
const toChannel = (direction: number) => Math.round(127.5 * (direction + 1));

/** A direction as an opaque pixel of a normal map, whatever its length. */
function normalPixel(x: number, y: number, z: number): number {
  const length = Math.sqrt(x * x + y * y + z * z);
  if (length < 0.01) return FLAT_NORMAL;
  return (BLACK | toChannel(x / length) | (toChannel(y / length) << 8) | (toChannel(z / length) << 16)) >>> 0;
}

const withAlphaOf = (pixel: number, other: number) => ((pixel & LAST_TRANSPARENT) | (other & BLACK)) >>> 0;

/** A normal's pixel after its drawing has been mirrored, and then turned by `angle` degrees clockwise. */
export function turnedNormal(pixel: number, flipX: boolean, flipY: boolean, angle = 0): number {
  if (pixel === 0 || (pixel | BLACK) >>> 0 === FLAT_NORMAL) return pixel;
  const mirrored = (pixel ^ (flipX ? 0xff : 0) ^ (flipY ? 0xff00 : 0)) >>> 0;
  if (angle === 0) return mirrored;
  const [x, y] = [toDirection(mirrored & 0xff), toDirection((mirrored >>> 8) & 0xff)];
  const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
  const z = toDirection((pixel >>> 16) & 0xff);
  return withAlphaOf(normalPixel(x * cos + y * sin, y * cos - x * sin, z), pixel);
}

/** Averages the pixels of a map. Transparent ones count towards the other channels only if all are transparent. */
export class MapMixer {
  /** Red, green, blue and weight: of the visible pixels, and then of the transparent ones. */
  readonly #sums = new Float64Array(8);
  #alpha = 0;
  /** The one value that has been added, or -1 if there have been several. */
  #only: number | undefined;

  constructor(readonly name: string) {}

  add(pixel: number, weight: number): void {
    if (weight < 1e-9) return;
    const at = pixel > LAST_TRANSPARENT ? 0 : 4;
    for (let channel = 0; channel < 3; channel++)
      this.#sums[at + channel] += ((pixel >>> (8 * channel)) & 0xff) * weight;
    this.#sums[at + 3] += weight;
    this.#alpha += (pixel >>> 24) * weight;
    this.#only = this.#only === undefined || this.#only === pixel ? pixel : -1;
  }

  /** Returns the average, and starts again. Mixed normals get their length back. */
  take(): number {
    const pixel = this.#only === -1 ? this.#average() : (this.#only ?? neutralPixel(this.name));
    this.#sums.fill(0);
    this.#alpha = 0;
    this.#only = undefined;
    return pixel;
  }

  #average(): number {
    const sums = this.#sums;
    const at = sums[3] > 0 ? 0 : 4;
    const [red, green, blue] = [sums[at] / sums[at + 3], sums[at + 1] / sums[at + 3], sums[at + 2] / sums[at + 3]];
    const color =
      this.name === NORMAL_MAP
        ? normalPixel(toDirection(red), toDirection(green), toDirection(blue))
        : Math.round(red) | (Math.round(green) << 8) | (Math.round(blue) << 16);
    return withAlphaOf(color, Math.round(this.#alpha / (sums[3] + sums[7])) << 24);
  }
}

/** As `resample`, for a map. Nothing fades at the area's edge. */
export function resampleMap(name: string, image: Image, area: Rect, scale: number, crop: Rect): Image {
  const result = createImage(crop.width, crop.height);
  const [from, to] = [pixelsOf(image), pixelsOf(result)];
  const columns = spansOf(crop.x, crop.width, area.width, scale);
  const mixer = new MapMixer(name);
  let written = 0;
  for (const row of spansOf(crop.y, crop.height, area.height, scale)) {
    for (const { first, weights } of columns) {
      for (let down = 0; down < row.weights.length; down++) {
        const start = (area.y + row.first + down) * image.width + area.x + first;
        for (let across = 0; across < weights.length; across++)
          mixer.add(from[start + across], weights[across] * row.weights[down]);
      }
      to[written++] = mixer.take();
    }
  }
  return result;
}
