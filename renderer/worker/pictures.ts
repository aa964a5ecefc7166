/** Turns exact pixels into pictures that the editor's thread can take over and draw. */

import { transfer } from 'comlink';
import { decodePage } from '../../shared/bake/atlas/page-pixels.ts';
import type { Image } from '../../shared/image/image.ts';

export interface Picture {
  full: ImageBitmap;
  /** Each is half the size of the one before. A small picture has none. */
  reductions: ImageBitmap[];
}

/** A picture with at most this many pixels is quick to shrink while drawing, so it needs no smaller copies. */
const MOST_UNREDUCED = 1024 * 1024;

/** It does not hold the pixels while it waits, since a whole sequence may be waiting at once. */
export function toPicture({ data, width, height }: Image): Promise<Picture> {
  const bytes = new Uint8ClampedArray(data.buffer as ArrayBuffer, data.byteOffset, data.length);
  return createImageBitmap(new ImageData(bytes, width, height), { colorSpaceConversion: 'none' }).then(withReductions);
}

async function withReductions(full: ImageBitmap): Promise<Picture> {
  const reductions: ImageBitmap[] = [];
  for (let last = full; last.width * last.height > MOST_UNREDUCED; reductions.push(last)) {
    const [resizeWidth, resizeHeight] = [Math.ceil(last.width / 2), Math.ceil(last.height / 2)];
    last = await createImageBitmap(last, { resizeWidth, resizeHeight, resizeQuality: 'low' });
  }
  return { full, reductions };
}

/** A canvas multiplies by alpha itself, so premultiplied colours are divided by it to look as they will in a game. */
export async function pictureOfPage(bytes: Uint8Array, name: string, isPremultiplied: boolean): Promise<Picture> {
  const image = await decodePage(bytes, name);
  const data = new Uint8ClampedArray(image.data.buffer, image.data.byteOffset, image.data.length);
  for (let at = 0; isPremultiplied && at < data.length; at += 4) {
    const alpha = data[at + 3];
    if (alpha > 0 && alpha < 255) for (let channel = at; channel < at + 3; channel++) data[channel] *= 255 / alpha;
  }
  return toPicture(image);
}

/** Marks the `pictures` in a result as handed over, so that they are not copied. */
export function transferPictures<Result>(result: Result, pictures: Picture[]): Result {
  return transfer(
    result,
    pictures.flatMap(({ full, reductions }) => [full, ...reductions]),
  );
}
