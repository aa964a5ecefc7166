/** Compares pages by their pixels, since a PNG optimiser changes their bytes and may strip their marks. */

import { equalBytes } from '../../base/bytes.ts';
import type { Image } from '../../image/image.ts';
import { decodePng, openPng } from '../../image/png/decode.ts';
import { fingerprintOf } from '../../runtime/blob/fingerprint.ts';
import { statedFingerprint } from './page-mark.ts';

const PALETTE_COLOR_TYPE = 3;

function decoded(bytes: Uint8Array): Image | undefined {
  try {
    return decodePng(bytes, '');
  } catch {
    return undefined;
  }
}

/** The colours of transparent pixels count, because `bleed` sets them. */
export function hasSamePixels(one: Uint8Array, other: Uint8Array): boolean {
  const a = decoded(one);
  const b = a && decoded(other);
  return a !== undefined && a.width === b?.width && equalBytes(a.data, b.data);
}

/** Undefined for a file that is no PNG, or is damaged. */
export function measuredFingerprint(bytes: Uint8Array): string | undefined {
  const image = decoded(bytes);
  if (!image) return undefined;
  const rowBytes = 4 * image.width;
  return fingerprintOf(image, (top, count) => image.data.subarray(top * rowBytes, (top + count) * rowBytes)).text;
}

/** Whether a page has kept its marks but not its pixels. One with a palette is taken for a lossy optimiser's work. */
export function isRetouched(bytes: Uint8Array): boolean {
  const stated = statedFingerprint(bytes);
  const measured = stated && measuredFingerprint(bytes);
  return Boolean(measured) && measured !== stated && openPng(bytes, '').colorType !== PALETTE_COLOR_TYPE;
}
