import { createImage, type Image } from '../../../../../shared/image/image.ts';
import type { Art } from '../../../../../shared/import/formats/art.ts';
import { BLUE, GREEN, pixelAt, RED, type Rgba } from '../../../../support/images.ts';

const COLORS: Record<string, Rgba> = { R: RED, G: GREEN, B: BLUE, '.': [0, 0, 0, 0] };

/** A letter for each pixel, with a slash between rows. */
export function picture(text: string): Image {
  const rows = text.split('/');
  const image = createImage(rows[0].length, rows.length);
  image.data.set([...rows.join('')].flatMap((letter) => COLORS[letter]));
  return image;
}

/** The reverse of `picture`, for every image. Any other colour is a question mark. */
export function pictures({ images }: Art): string[] {
  const letterOf = (pixel: number[]) => Object.keys(COLORS).find((key) => `${COLORS[key]}` === `${pixel}`) ?? '?';
  return images.map((image) =>
    Array.from({ length: image.height }, (_, y) =>
      Array.from({ length: image.width }, (_, x) => letterOf(pixelAt(image, x, y))).join(''),
    ).join('/'),
  );
}

export const durations = (art: Art) => art.animated?.frames.map(({ duration }) => duration);

/** A copy with `values` written from `at` on. */
export function patched(bytes: Uint8Array, at: number, ...values: number[]): Buffer {
  const copy = Buffer.from(bytes);
  copy.set(values, at);
  return copy;
}

export function inserted(bytes: Uint8Array, at: number, ...parts: (string | number[] | Uint8Array)[]): Buffer {
  const middle = parts.map((part) => (typeof part === 'string' ? Buffer.from(part, 'latin1') : Uint8Array.from(part)));
  return Buffer.concat([bytes.subarray(0, at), ...middle, bytes.subarray(at)]);
}

/** The least EXIF data that holds an orientation. */
export function exif(orientation: number, byteOrder: 'II' | 'MM' = 'MM'): Buffer {
  return byteOrder === 'MM'
    ? Buffer.from(`4d4d002a000000080001011200030000000100${`0${orientation}`}0000`, 'hex')
    : Buffer.from(`49492a000800000001001201030001000000${`0${orientation}`}000000`, 'hex');
}
