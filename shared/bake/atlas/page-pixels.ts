/** Compares pages by their pixels, since a PNG optimiser changes their bytes and may strip their marks. */

import { equalBytes } from '../../base/bytes.ts';
import { bandsOf, type Image } from '../../image/image.ts';
import { COLOR_TYPE } from '../../image/png/colors.ts';
import { decodePng, openPng } from '../../image/png/decode.ts';
import { fingerprintOf } from '../../runtime/blob/fingerprint.ts';
import { bakedAs } from './page-mark.ts';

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
  return image && fingerprintOf(image, bandsOf(image).rows).text;
}

/**
 * Whether a page has kept its marks but not its pixels. One that has been given a palette since it was baked is taken for
 * a lossy optimiser's work.
 */
export function isRetouched(bytes: Uint8Array): boolean {
  const baked = bakedAs(bytes);
  const measured = baked && measuredFingerprint(bytes);
  if (!baked || !measured || measured === baked.fingerprint) return false;
  return baked.isIndexed || openPng(bytes, '').colorType !== COLOR_TYPE.indexed;
}
