/** Reads PNG, APNG, GIF, JPEG, WebP and BMP files, with the same pixels on every host. */

import { UserError } from '../../../base/errors.ts';
import type { Art, Progress } from '../art.ts';
import { readBmp } from './bmp.ts';
import { readGif } from './gif.ts';
import { readJpeg } from './jpeg.ts';
import { readPng } from './png.ts';
import { type RasterFormat, rasterFormat } from './signatures.ts';
import { readWebp } from './webp.ts';

export { isRaster } from './signatures.ts';

type Reader = (bytes: Uint8Array, file: string, onProgress?: Progress) => Art | Promise<Art>;

const READERS: Record<RasterFormat, Reader> = {
  PNG: readPng,
  GIF: readGif,
  JPEG: readJpeg,
  WebP: readWebp,
  BMP: readBmp,
};

/**
 * A still image gives a sheet. An animation gives whole frames and one unnamed clip. Bad input, a half-written file
 * included, is a `UserError` that names `file`.
 */
export async function readRaster(bytes: Uint8Array, file: string, onProgress?: Progress): Promise<Art> {
  const format = rasterFormat(bytes);
  if (!format) {
    const what = bytes.length === 0 ? 'is empty' : 'is not a PNG, GIF, JPEG, WebP or BMP image';
    throw new UserError(`${file} ${what}; export the art as a PNG and try again.`);
  }
  const art = await READERS[format](bytes, file, onProgress);
  onProgress?.(1);
  return art;
}
