import { type Image, LAST_TRANSPARENT, pixelsOf } from './image.ts';

const MOST_SAMPLES = 20_000;
/** How far a normal's length may be from 1. Hand-painted maps are rough. */
const LENGTH_ERROR = 0.15;
const LEAST_SHARE = 0.9;
/** On average, normals point this much towards the viewer. */
const LEAST_FACING = 0.5;

/** Whether nearly all the visible pixels are unit vectors that face the viewer, which makes an image bluish. */
export function looksLikeNormals(image: Image): boolean {
  const pixels = pixelsOf(image);
  let [visible, normals, facing] = [0, 0, 0];
  // An odd step does not keep to the same columns of a grid.
  for (let at = 0; at < pixels.length; at += Math.floor(pixels.length / MOST_SAMPLES) | 1) {
    if (pixels[at] <= LAST_TRANSPARENT) continue;
    const [x, y, z] = [0, 8, 16].map((shift) => ((pixels[at] >> shift) & 255) / 127.5 - 1);
    visible++;
    facing += z;
    if (z > -LENGTH_ERROR && Math.abs(Math.hypot(x, y, z) - 1) < LENGTH_ERROR) normals++;
  }
  return normals > LEAST_SHARE * visible && facing > LEAST_FACING * visible;
}
