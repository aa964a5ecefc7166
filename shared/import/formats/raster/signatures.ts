/** Tells the image formats apart by their first bytes. Imports no decoder, so that it costs a bundle nothing. */
import { isPng } from '../../../image/png/chunks.ts';

/** An APNG is a PNG. */
export type RasterFormat = 'PNG' | 'GIF' | 'JPEG' | 'WebP' | 'BMP';

/** The lengths of the versions of a BMP's header. "BM" alone could start any text. */
const BMP_HEADERS = [12, 40, 52, 56, 64, 108, 124];

/** `text` has one character for each byte. */
export function hasText(bytes: Uint8Array, at: number, text: string): boolean {
  return [...text].every((character, index) => bytes[at + index] === character.charCodeAt(0));
}

export function rasterFormat(bytes: Uint8Array): RasterFormat | undefined {
  if (isPng(bytes)) return 'PNG';
  if (hasText(bytes, 0, 'GIF87a') || hasText(bytes, 0, 'GIF89a')) return 'GIF';
  if (hasText(bytes, 0, '\xff\xd8\xff')) return 'JPEG';
  if (hasText(bytes, 0, 'RIFF') && hasText(bytes, 8, 'WEBP')) return 'WebP';
  if (hasText(bytes, 0, 'BM') && BMP_HEADERS.includes(bytes[14]) && hasText(bytes, 15, '\0\0\0')) return 'BMP';
  return undefined;
}

export function isRaster(bytes: Uint8Array): boolean {
  return rasterFormat(bytes) !== undefined;
}

/** A PSD or a PSB. It has layers, so it is no raster image, and can be neither an atlas's page nor a sequence's frame. */
export function isPsd(bytes: Uint8Array): boolean {
  return hasText(bytes, 0, '8BPS\0\x01') || hasText(bytes, 0, '8BPS\0\x02');
}
