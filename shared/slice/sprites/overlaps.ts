import type { Rect } from '../../base/geometry.ts';
import { areaOf, overlapArea } from '../../base/geometry.ts';

export interface Overlap {
  index: number;
  /** The intersection divided by the union. It is above 0, and 1 for equal rectangles. */
  share: number;
}

/** Returns a function that lists those of `rects` that a rectangle overlaps, greatest `share` first. */
export function overlapFinder(rects: readonly Rect[]): (rect: Rect) => Overlap[] {
  const meanArea = rects.reduce((sum, rect) => sum + areaOf(rect), 0) / Math.max(1, rects.length);
  const side = Math.max(16, Math.sqrt(meanArea));
  const bucketsOf = ({ x, y, width, height }: Rect) => {
    const keys: number[] = [];
    for (let row = Math.floor(y / side); row * side < y + height; row++) {
      for (let column = Math.floor(x / side); column * side < x + width; column++) keys.push(row * 0x10000 + column);
    }
    return keys;
  };
  const buckets = new Map<number, number[]>();
  rects.forEach((rect, index) => {
    for (const key of bucketsOf(rect)) if (!buckets.get(key)?.push(index)) buckets.set(key, [index]);
  });
  return (rect) =>
    [...new Set(bucketsOf(rect).flatMap((key) => buckets.get(key) ?? []))]
      .map((index) => {
        const shared = overlapArea(rect, rects[index]);
        return { index, share: shared && shared / (areaOf(rect) + areaOf(rects[index]) - shared) };
      })
      .filter(({ share }) => share > 0)
      .sort((a, b) => b.share - a.share || a.index - b.index);
}
