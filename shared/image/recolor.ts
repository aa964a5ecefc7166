/** Changes an image's colours exactly, and lists them. A colour is the same at any alpha. */

import type { Rect } from '../base/geometry.ts';
import { pixelFromHex, pixelToHex } from './color.ts';
import { createImage, type Image, LAST_TRANSPARENT, pixelsOf } from './image.ts';

/** Both are written as #203040. */
export interface ColorChange {
  from: string;
  to: string;
}

const rgbOf = (hex: string) => pixelFromHex(hex) & LAST_TRANSPARENT;

/** Makes all the changes at once, so two colours can change places. Alpha is kept. */
export function recolor(image: Image, changes: readonly ColorChange[]): Image {
  const table = new Map(changes.map(({ from, to }) => [rgbOf(from), rgbOf(to)]));
  const copy = createImage(image.width, image.height);
  const [from, to] = [pixelsOf(image), pixelsOf(copy)];
  let [last, changed] = [0, 0];
  for (let at = 0; at < from.length; at++) {
    const pixel = from[at];
    if (pixel <= LAST_TRANSPARENT) continue;
    if (pixel !== last) {
      const rgb = pixel & LAST_TRANSPARENT;
      changed = pixel - rgb + (table.get(rgb) ?? rgb);
      last = pixel;
    }
    to[at] = changed;
  }
  return copy;
}

/** The colours of the visible pixels in some areas, the commonest first. */
export function colorsIn(drawings: readonly { image: Image; area: Rect }[]): string[] {
  const counts = new Map<number, number>();
  for (const { image, area } of drawings) {
    const pixels = pixelsOf(image);
    for (let y = area.y; y < area.y + area.height; y++) {
      for (let at = y * image.width + area.x, end = at + area.width; at < end; at++) {
        const rgb = pixels[at] & LAST_TRANSPARENT;
        if (pixels[at] > LAST_TRANSPARENT) counts.set(rgb, (counts.get(rgb) ?? 0) + 1);
      }
    }
  }
  return [...counts].sort(([, a], [, b]) => b - a).map(([rgb]) => pixelToHex(rgb));
}
