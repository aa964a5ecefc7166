/** What a colour key means for single pixels. `shared/slice/key/` decides where it applies. */
import { maxDifference, pixelFromHex } from './color.ts';
import { type Image, LAST_TRANSPARENT, pixelsOf } from './image.ts';

export interface KeyColor {
  color: string;
  tolerance: number;
}

/** Magenta, green, cyan and blue, as pixels. */
const SCREEN_COLORS = [0xff00ff, 0x00ff00, 0xffff00, 0xff0000];
/** Paint programs' stock palettes are up to this far from the pure colours, as #ff00dc is. */
const NEARLY_PURE = 40;
/** With more than this share of see-through pixels, an image has transparency of its own. */
const MOST_SEE_THROUGH = 0.0005;

/** Whether a colour is one that people choose for a background because they never paint with it. */
export function isScreenColor(color: string): boolean {
  return SCREEN_COLORS.some((pure) => maxDifference(pixelFromHex(color), pure) <= NEARLY_PURE);
}

export function usesTransparency(image: Image): boolean {
  const pixels = pixelsOf(image);
  let allowance = pixels.length * MOST_SEE_THROUGH;
  for (let at = 0; at < pixels.length && allowance >= 0; at++) if (pixels[at] >>> 24 < 128) allowance--;
  return allowance < 0;
}

/** Returns a copy in which the colour is transparent wherever it is, or `image` itself if there is no key. */
export function clearEverywhere(image: Image, key: KeyColor | undefined): Image {
  if (!key) return image;
  const color = pixelFromHex(key.color);
  const keyed = { ...image, data: new Uint8Array(image.data) };
  const pixels = pixelsOf(keyed);
  for (let at = 0; at < pixels.length; at++) {
    if (maxDifference(pixels[at], color) <= key.tolerance) pixels[at] &= LAST_TRANSPARENT;
  }
  return keyed;
}
