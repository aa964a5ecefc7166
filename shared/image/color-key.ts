import { maxDifference, pixelFromHex } from './color.ts';
import { type Image, LAST_TRANSPARENT, pixelsOf } from './image.ts';

/**
 * Returns a copy in which every pixel within the tolerance of the key is transparent, or `image` itself if there is no
 * key.
 */
export function applyColorKey(image: Image, key: { color: string; tolerance: number } | undefined): Image {
  if (!key) return image;
  const color = pixelFromHex(key.color);
  const keyed = { ...image, data: new Uint8Array(image.data) };
  const pixels = pixelsOf(keyed);
  for (let at = 0; at < pixels.length; at++) {
    if (maxDifference(pixels[at], color) <= key.tolerance) pixels[at] &= LAST_TRANSPARENT;
  }
  return keyed;
}
