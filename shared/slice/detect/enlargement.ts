/** Pixel art is often exported enlarged. The edges of its blocks would pass for seams, so it is sliced at its own size. */
import { createImage, type Image, LAST_TRANSPARENT, pixelsOf } from '../../image/image.ts';
import type { AutoSlicing } from '../../project/schema.ts';
import { GREATEST_MERGE } from './merge-distance.ts';

/** Art that changes along fewer of its lines of blocks than this, in number or as a share, is only flat shapes. */
const FEWEST_CHANGES = 16;
const LEAST_SHARE = 0.1;
const SHORTEST_SIDE = 8;

const commonDivisor = (a: number, b: number): number => (b === 0 ? a : commonDivisor(b, a % b));

/** Returns how many times the art was enlarged, which is 1 for most. */
export function enlargementOf(image: Image): number {
  const { width, height } = image;
  const pixels = pixelsOf(image);
  const differ = (a: number, b: number) => a !== b && (a > LAST_TRANSPARENT || b > LAST_TRANSPARENT);
  const [columns, rows] = [new Set<number>(), new Set<number>()];
  let scale = commonDivisor(width, height);
  for (let y = 0; y < height && scale > 1; y++) {
    for (let x = 0, at = y * width; x < width; x++, at++) {
      if (x > 0 && differ(pixels[at], pixels[at - 1])) {
        columns.add(x);
        scale = commonDivisor(x, scale);
      }
      if (y > 0 && differ(pixels[at], pixels[at - width])) {
        rows.add(y);
        scale = commonDivisor(y, scale);
      }
    }
  }
  const isDetailed = columns.size + rows.size >= Math.max(FEWEST_CHANGES, (LEAST_SHARE * (width + height)) / scale);
  return isDetailed && Math.min(width, height) >= SHORTEST_SIDE * scale ? scale : 1;
}

export function shrink(image: Image, scale: number): Image {
  const small = createImage(image.width / scale, image.height / scale);
  const [from, to] = [pixelsOf(image), pixelsOf(small)];
  for (let y = 0; y < small.height; y++) {
    for (let x = 0; x < small.width; x++) to[y * small.width + x] = from[(y * image.width + x) * scale];
  }
  return small;
}

export function enlargeSlicing(slicing: AutoSlicing, scale: number): AutoSlicing {
  if (slicing.by === 'islands') return { ...slicing, merge: Math.min(GREATEST_MERGE, slicing.merge * scale) };
  const enlarge = ([x, y]: number[]): [number, number] => [x * scale, y * scale];
  const grid = { ...slicing, margin: enlarge(slicing.margin), spacing: enlarge(slicing.spacing) };
  return grid.by === 'size' ? { ...grid, width: grid.width * scale, height: grid.height * scale } : grid;
}
