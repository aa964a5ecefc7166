/** Compares pages by their pixels, since an optimiser changes their bytes and may strip their marks. */

import { equalBytes } from '../../base/bytes.ts';
import { bandsOf, type Image } from '../../image/image.ts';
import { isPng } from '../../image/png/chunks.ts';
import { COLOR_TYPE } from '../../image/png/colors.ts';
import { decodePng, openPng } from '../../image/png/decode.ts';
import { rasterFormat } from '../../import/formats/raster/signatures.ts';
import { readWebp } from '../../import/formats/raster/webp.ts';
import { fingerprintOf } from '../../runtime/blob/fingerprint.ts';
import { bakedAs } from './page-mark.ts';

/** Throws a `UserError` that names `file` if it is neither a PNG nor a WebP, or is damaged. */
export async function decodePage(bytes: Uint8Array, file: string): Promise<Image> {
  return rasterFormat(bytes) === 'WebP' ? (await readWebp(bytes, file)).images[0] : decodePng(bytes, file);
}

const decoded = (bytes: Uint8Array) => decodePage(bytes, '').catch(() => undefined);

/** The colours of transparent pixels count, because `bleed` sets them. */
export async function hasSamePixels(one: Uint8Array, other: Uint8Array): Promise<boolean> {
  const a = await decoded(one);
  const b = a && (await decoded(other));
  return a !== undefined && a.width === b?.width && equalBytes(a.data, b.data);
}

/** Undefined for a file that cannot be decoded. */
export async function measuredFingerprint(bytes: Uint8Array): Promise<string | undefined> {
  const image = await decoded(bytes);
  return image && fingerprintOf(image, bandsOf(image).rows).text;
}

/**
 * Whether a page has kept its marks but not its pixels. One that has been given a palette since it was baked is taken for
 * a lossy optimiser's work.
 */
export async function isRetouched(bytes: Uint8Array): Promise<boolean> {
  const baked = bakedAs(bytes);
  const measured = baked && (await measuredFingerprint(bytes));
  if (!baked || !measured || measured === baked.fingerprint) return false;
  return baked.isIndexed || !isPng(bytes) || openPng(bytes, '').colorType !== COLOR_TYPE.indexed;
}
