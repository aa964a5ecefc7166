/** Paints drawings onto a page, with extrusion, colour bleeding and premultiplied alpha. */

import type { Point, Size } from '../../base/geometry.ts';
import { clamp } from '../../base/math.ts';
import { type Bands, type Image, LAST_TRANSPARENT, pixelsOf } from '../../image/image.ts';

/**
 * Gives each transparent pixel that touches the drawing the colour of its most opaque neighbour, keeping alpha 0.
 * Bilinear filtering would otherwise mix black into soft edges.
 */
export function bleedColors(drawing: Image): void {
  const { width, height } = drawing;
  const pixels = pixelsOf(drawing);
  for (let y = 0; y < height; y++) {
    const [above, row, below] = [Math.max(y - 1, 0) * width, y * width, Math.min(y + 1, height - 1) * width];
    for (let x = 0; x < width; x++) {
      if (pixels[row + x] > LAST_TRANSPARENT) continue;
      const left = Math.max(x - 1, 0);
      const right = Math.min(x + 1, width - 1);
      // Alpha is the top byte, so the greatest number is the most opaque. Diagonal neighbours are the last resort.
      let donor = Math.max(pixels[row + left], pixels[row + right], pixels[above + x], pixels[below + x]);
      if (donor <= LAST_TRANSPARENT) {
        donor = Math.max(pixels[above + left], pixels[above + right], pixels[below + left], pixels[below + right]);
      }
      if (donor > LAST_TRANSPARENT) pixels[row + x] = donor & LAST_TRANSPARENT;
    }
  }
}

/** Multiplies each colour by its alpha, to the nearest value. */
export function premultiply({ data }: Image): void {
  for (let at = 0; at < data.length; at += 4) {
    const alpha = data[at + 3];
    if (alpha === 255) continue;
    for (let channel = at; channel < at + 3; channel++) data[channel] = (data[channel] * alpha + 127) / 255;
  }
}

/** Where a drawing's top left lies on its page. */
export interface PlacedDrawing extends Point {
  drawing: Image;
}

/**
 * Returns a page that is painted a few rows at a time while it is encoded, because allocating a whole page costs more
 * than painting it.
 */
export function paintInBands(
  { width, height }: Size,
  placed: readonly PlacedDrawing[],
  extrusion: number,
  background = 0,
): Bands {
  let space = new Uint8Array(0);
  function rows(top: number, count: number): Uint8Array {
    if (space.length < 4 * width * count) space = new Uint8Array(4 * width * count);
    const band = { width, height: count, data: space.subarray(0, 4 * width * count) };
    pixelsOf(band).fill(background);
    for (const { drawing, x, y } of placed) {
      const touches = y - extrusion < top + count && y + drawing.height + extrusion > top;
      if (touches) paintExtruded(band, drawing, x, y - top, extrusion);
    }
    return band.data;
  }
  return { width, height, rows };
}

/** Copies the rows of a drawing that fall on `page`, and repeats its edge pixels `extrusion` times outward. */
function paintExtruded(page: Image, drawing: Image, left: number, top: number, extrusion: number): void {
  const { width, height } = drawing;
  const from = pixelsOf(drawing);
  const to = pixelsOf(page);
  for (let y = Math.max(-extrusion, -top); y < Math.min(height + extrusion, page.height - top); y++) {
    const source = clamp(y, 0, height - 1) * width;
    const target = (top + y) * page.width + left;
    to.set(from.subarray(source, source + width), target);
    for (let out = 1; out <= extrusion; out++) {
      to[target - out] = from[source];
      to[target + width - 1 + out] = from[source + width - 1];
    }
  }
}
