/** Tells the image formats apart by their first bytes. Imports no decoder, so that it costs a bundle nothing. */
import { isPng } from '../../../image/png/chunks.ts';

/** An APNG is a PNG. */
export type RasterFormat = 'PNG' | 'GIF' | 'JPEG' | 'WebP';

/** `text` has one character for each byte. */
export function hasText(bytes: Uint8Array, at: number, text: string): boolean {
  return [...text].every((character, index) => bytes[at + index] === character.charCodeAt(0));
}

export function rasterFormat(bytes: Uint8Array): RasterFormat | undefined {
  if (isPng(bytes)) return 'PNG';
  if (hasText(bytes, 0, 'GIF87a') || hasText(bytes, 0, 'GIF89a')) return 'GIF';
  if (hasText(bytes, 0, '\xff\xd8\xff')) return 'JPEG';
  if (hasText(bytes, 0, 'RIFF') && hasText(bytes, 8, 'WEBP')) return 'WebP';
  return undefined;
}

export function isRaster(bytes: Uint8Array): boolean {
  return rasterFormat(bytes) !== undefined;
}
