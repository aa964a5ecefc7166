import { UserError } from '../base/errors.ts';
import type { Size } from '../base/geometry.ts';
import { totalArea } from '../base/geometry.ts';
import { MAX_ART_BYTES, MAX_DECODED_BYTES, MAX_IMAGE_SIDE } from '../base/limits.ts';

/**
 * Call this with the size that a header states, before allocating for it. `pixels` is the total of all the file's
 * images.
 */
export function checkDecodedSize(file: string, width: number, height: number, pixels = width * height): void {
  if (Math.max(width, height) > MAX_IMAGE_SIDE) {
    throw new UserError(`${file} is ${width} × ${height}, and the limit is ${MAX_IMAGE_SIDE} px a side; split it.`);
  }
  if (pixels * 4 > MAX_DECODED_BYTES) {
    throw new UserError(`${file} would decode to more than ${MAX_DECODED_BYTES / 2 ** 30} GiB of pixels; split it.`);
  }
}

/** Enough for sixteen full layers at the greatest size that a source may have. */
const MAX_DRAWN_PIXELS = 2 ** 32;

/** Limits the work of flattening a file's layers into all its frames. */
export function checkDrawnPixels(file: string, pixels: number): void {
  if (pixels > MAX_DRAWN_PIXELS) {
    throw new UserError(`${file} has too many large layers to flatten; merge some of them, or split it.`);
  }
}

/** `subject` starts the error's sentence and must be plural. `wayOut` ends it with advice. */
export function checkArtBytes(subject: string, bytes: number, wayOut: string): void {
  if (bytes > MAX_ART_BYTES) {
    throw new UserError(`${subject} come to more than ${MAX_ART_BYTES / 2 ** 30} GiB of pixels; ${wayOut}.`);
  }
}

/**
 * Limits the total area of the sprites. They may overlap, so a small project file could otherwise demand unlimited
 * work.
 */
export function checkSpriteArea(file: string, sprites: readonly Size[]): void {
  checkArtBytes(`The sprites of ${file}`, 4 * totalArea(sprites), 'slice it so that they overlap less');
}
