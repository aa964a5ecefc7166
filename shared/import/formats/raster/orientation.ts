/** The EXIF tag that says how stored pixels must be turned to stand upright. */

import { viewOf } from '../../../base/bytes.ts';
import { createImage, type Image, pixelsOf } from '../../../image/image.ts';
import { hasText } from './signatures.ts';

export const UPRIGHT = 1;
export const EXIF_PREFIX = 'Exif\0\0';

const ORIENTATION_TAG = 0x0112;
const ENTRY_BYTES = 12;

/** From 1 to 8. Metadata that is missing or broken counts as upright, since the pixels are still good. */
export function orientationOf(exif: Uint8Array | undefined): number {
  if (!exif) return UPRIGHT;
  const tiff = exif.subarray(hasText(exif, 0, EXIF_PREFIX) ? EXIF_PREFIX.length : 0);
  if (tiff.length < 8) return UPRIGHT;
  const view = viewOf(tiff);
  const littleEndian = hasText(tiff, 0, 'II');
  const directory = view.getUint32(4, littleEndian);
  if (directory + 2 > tiff.length) return UPRIGHT;
  const end = Math.min(tiff.length, directory + 2 + view.getUint16(directory, littleEndian) * ENTRY_BYTES);
  for (let at = directory + 2; at + ENTRY_BYTES <= end; at += ENTRY_BYTES) {
    if (view.getUint16(at, littleEndian) !== ORIENTATION_TAG) continue;
    const orientation = view.getUint16(at + 8, littleEndian);
    return orientation >= 1 && orientation <= 8 ? orientation : UPRIGHT;
  }
  return UPRIGHT;
}

/** For PNG and WebP, where programs disagree about the tag, so the pixels stay as stored. */
export function ignoredOrientationNotices(exif: Uint8Array | undefined): string[] {
  return orientationOf(exif) === UPRIGHT ? [] : ['Its EXIF orientation was ignored, so it may be turned or mirrored.'];
}

export function turnUpright(image: Image, orientation: number): Image {
  if (orientation === UPRIGHT) return image;
  const { width, height } = image;
  const swapsAxes = orientation >= 5;
  const startsRight = [2, 3, 7, 8].includes(orientation);
  const startsBelow = [3, 4, 6, 7].includes(orientation);
  const first = (startsRight ? width - 1 : 0) + (startsBelow ? (height - 1) * width : 0);
  const storedSteps = [startsRight ? -1 : 1, startsBelow ? -width : width];
  const [across, down] = swapsAxes ? storedSteps.reverse() : storedSteps;

  const upright = swapsAxes ? createImage(height, width) : createImage(width, height);
  const from = pixelsOf(image);
  const to = pixelsOf(upright);
  for (let y = 0, written = 0; y < upright.height; y++) {
    for (let x = 0; x < upright.width; x++) to[written++] = from[first + x * across + y * down];
  }
  return upright;
}
