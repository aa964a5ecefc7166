/**
 * The frames of an animation keep many edges in exactly the same place, which tells the true pitch from one that is a
 * pixel off.
 */
import { type Image, LAST_TRANSPARENT, pixelsOf } from '../../../image/image.ts';
import type { Axis } from './profile.ts';

const MOST_EDGES = 1000;
/** This many are added to the edges compared, so that a few cannot all recur by chance. */
const FEWEST_EDGES = 4;
const MOST_PIXELS = 1_000_000;

/**
 * Returns a function that gives, for a pitch, the share of the art's edges that recur at the same place in the next
 * cell. The art ends before the line `end`.
 */
export function recurrenceAlong(image: Image, axis: Axis, end: number): (pitch: number) => number {
  const { width, height } = image;
  const pixels = pixelsOf(image);
  const [extent, step] = axis === 'x' ? [width, 1] : [height, width];
  const stride = Math.floor((width * height) / MOST_PIXELS / 2) * 2 + 1;
  const found: number[] = [];
  for (let y = 0; y < height; y += axis === 'x' ? stride : 1) {
    for (let x = 0; x < width; x += axis === 'x' ? 1 : stride) {
      const at = y * width + x;
      if ((axis === 'x' ? x : y) > 0 && edgeBetween(pixels[at - step], pixels[at]) !== 0) found.push(at);
    }
  }
  const count = Math.min(found.length, MOST_EDGES);
  const places = new Int32Array(count).map((_, index) => found[Math.floor((index * found.length) / count)]);
  const lines = places.map((at) => Math.floor(at / step) % extent);
  const edges = places.map((at) => edgeBetween(pixels[at - step], pixels[at]));
  const lastLine = Math.min(end, extent - 1);

  const measure = (pitch: number) => {
    let compared = 0;
    let recurring = 0;
    for (let edge = 0; edge < count; edge++) {
      const shift = Number.isInteger(pitch) ? pitch : roundedPitchAt(lines[edge], pitch);
      if (lines[edge] + shift > lastLine) continue;
      const there = places[edge] + shift * step;
      compared++;
      if (edgeBetween(pixels[there - step], pixels[there]) === edges[edge]) recurring++;
    }
    return recurring / (compared + FEWEST_EDGES);
  };
  const byPitch = new Map<number, number>();
  return (pitch) => {
    const share = byPitch.get(pitch) ?? measure(pitch);
    byPitch.set(pitch, share);
    return share;
  };
}

/** Returns 0 for no edge, 1 where ink starts, 2 where it ends, and otherwise a negative number for the new colour. */
function edgeBetween(before: number, pixel: number): number {
  if (pixel <= LAST_TRANSPARENT) return before <= LAST_TRANSPARENT ? 0 : 2;
  if (before <= LAST_TRANSPARENT) return 1;
  return before === pixel ? 0 : ~(pixel & LAST_TRANSPARENT);
}

/** Returns the distance from the start of the fractional cell that holds `line` to the start of the next. */
function roundedPitchAt(line: number, pitch: number): number {
  const index = Math.floor(line / pitch);
  return Math.round((index + 1) * pitch) - Math.round(index * pitch);
}
