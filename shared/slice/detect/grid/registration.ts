/**
 * Measures registration. The frames of an animation keep many edges in exactly the same place, which tells the true
 * pitch from one that is a pixel off.
 */
import { type Image, LAST_TRANSPARENT, pixelsOf } from '../../../image/image.ts';
import type { AxisLayout } from './axis-layouts.ts';
import type { Axis } from './profile.ts';

const MOST_EDGES = 4000;
const MOST_PIXELS = 1_000_000;

/**
 * Returns a function that gives, for a layout, the share of the art's edges that recur at the same place in the next
 * cell.
 */
export function registrationAlong(image: Image, axis: Axis): (layout: AxisLayout) => number {
  const { width, height } = image;
  const pixels = pixelsOf(image);
  const [extent, length, step, sideStep] = axis === 'x' ? [width, height, 1, width] : [height, width, width, 1];
  const colorAt = (at: number) => (pixels[at] > LAST_TRANSPARENT ? pixels[at] : 0);
  /** 0 for no edge; 1 where ink starts, 2 where it ends, and 3 or 4 where its colour changes one way or the other. */
  const edgeAt = (at: number) => {
    const before = colorAt(at - step);
    const color = colorAt(at);
    if (before === color) return 0;
    if (before === 0) return 1;
    if (color === 0) return 2;
    return before < color ? 3 : 4;
  };

  const found: number[] = [];
  const stride = Math.floor((width * height) / MOST_PIXELS / 2) * 2 + 1;
  for (let side = 0; side < length; side += stride) {
    for (let line = 1; line < extent; line++) {
      const at = side * sideStep + line * step;
      if (edgeAt(at) !== 0) found.push(at);
    }
  }
  const every = Math.ceil(found.length / MOST_EDGES);
  const edges = found.filter((_, index) => index % every === 0);

  const measure = ({ pitch, margin }: AxisLayout) => {
    let compared = 0;
    let recurring = 0;
    for (const at of edges) {
      const line = Math.floor(at / step) % extent;
      const index = Math.floor((line - margin) / pitch);
      const shift = Math.round((index + 1) * pitch) - Math.round(index * pitch);
      if (line + shift >= extent) continue;
      const there = at + shift * step;
      compared++;
      if (edgeAt(at) === edgeAt(there) && (edgeAt(at) <= 2 || colorAt(at) === colorAt(there))) recurring++;
    }
    return recurring / (compared || 1);
  };
  // The result is cached by pitch alone. A margin would affect only the rounding of fractional cells, and those have no
  // margin.
  const byPitch = new Map<number, number>();
  return (layout) => {
    const share = byPitch.get(layout.pitch) ?? measure(layout);
    byPitch.set(layout.pitch, share);
    return share;
  };
}
