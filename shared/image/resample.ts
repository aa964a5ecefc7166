/** Scaling by area: a new pixel is the average of what it covers, so enlarging by a whole number repeats pixels. */

import type { Rect } from '../base/geometry.ts';
import { createImage, type Image } from './image.ts';

/** Keeps a product such as 30 × 0.1 from counting as more than 3. */
const EPSILON = 1e-9;

/** How many pixels it takes to hold `length` pixels once they are scaled. */
export function scaledLength(length: number, scale: number): number {
  return Math.max(0, Math.ceil(length * scale - EPSILON));
}

/** The whole pixels that `rect` touches once it is scaled. */
export function scaledRect({ x, y, width, height }: Rect, scale: number): Rect {
  const [left, top] = [Math.floor(x * scale + EPSILON), Math.floor(y * scale + EPSILON)];
  return {
    x: left,
    y: top,
    width: scaledLength(x + width, scale) - left,
    height: scaledLength(y + height, scale) - top,
  };
}

/** The source pixels under one output pixel along one axis, and the share of the output pixel that each covers. */
interface Span {
  first: number;
  weights: number[];
}

export function spansOf(start: number, count: number, oldLength: number, scale: number): Span[] {
  return Array.from({ length: count }, (_, index) => {
    const at = start + index;
    const first = Math.floor(at / scale);
    const weights: number[] = [];
    for (let old = first; old < oldLength && old * scale < at + 1; old++) {
      weights.push(Math.max(0, Math.min(at + 1, (old + 1) * scale) - Math.max(at, old * scale)));
    }
    return { first, weights };
  });
}

/**
 * Scales `area` of an image about the area's top left, and returns the rectangle `crop` of the result. Pixels outside
 * the area count as transparent. Colours are weighted by alpha, so invisible pixels do not tint their neighbours.
 */
export function resample(image: Image, area: Rect, scale: number, crop: Rect): Image {
  const { data } = image;
  const result = createImage(crop.width, crop.height);
  const to = result.data;
  const columns = spansOf(crop.x, crop.width, area.width, scale);
  let written = 0;
  for (const row of spansOf(crop.y, crop.height, area.height, scale)) {
    for (const { first, weights } of columns) {
      let red = 0;
      let green = 0;
      let blue = 0;
      let alpha = 0;
      for (let down = 0; down < row.weights.length; down++) {
        let at = ((area.y + row.first + down) * image.width + area.x + first) * 4;
        for (let across = 0; across < weights.length; across++, at += 4) {
          const weight = data[at + 3] * weights[across] * row.weights[down];
          red += data[at] * weight;
          green += data[at + 1] * weight;
          blue += data[at + 2] * weight;
          alpha += weight;
        }
      }
      if (alpha >= 0.5) {
        // Storing a byte drops the fraction.
        to[written] = red / alpha + 0.5;
        to[written + 1] = green / alpha + 0.5;
        to[written + 2] = blue / alpha + 0.5;
        to[written + 3] = alpha + 0.5;
      }
      written += 4;
    }
  }
  return result;
}
