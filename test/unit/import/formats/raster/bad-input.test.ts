import { describe, expect, test } from 'vitest';
import { isRaster, readRaster } from '../../../../../shared/import/formats/raster/read.ts';
import { noise, toPng } from '../../../../support/images.ts';
import * as files from '../../../../support/raster-files.ts';
import { CMYK, PROGRESSIVE } from './jpeg-samples.ts';

const FRAMES = files.movingSquare().map((image) => ({ image }));
const SAMPLES = Object.entries({
  PNG: toPng(noise(4, 4)),
  APNG: files.toApng(FRAMES),
  GIF: files.tinyGif(),
  JPEG: files.tinyJpeg(),
  'progressive JPEG': PROGRESSIVE,
  'CMYK JPEG': CMYK,
  'lossless WebP': await files.tinyWebp(),
  'lossy WebP': await files.toWebp(FRAMES[0].image, 80),
  'animated WebP': await files.toAnimatedWebp(FRAMES[0].image, FRAMES),
});
const LONGEST_SIGNATURE = 12;

test.each([
  ['', 'art is empty; export the art as a PNG and try again.'],
  ['RIFF....WAVE', 'art is not a PNG, GIF, JPEG, WebP or BMP image; export the art as a PNG and try again.'],
])('"%s" is no image', async (text, message) => {
  expect(isRaster(Buffer.from(text))).toBe(false);
  await expect(readRaster(Buffer.from(text), 'art')).rejects.toThrow(message);
});

describe.each(SAMPLES)('a %s', (_, whole) => {
  test('is known by its content, and read unharmed at any offset of its buffer', async () => {
    const shifted = Buffer.concat([Buffer.alloc(1), whole]).subarray(1);
    expect(isRaster(shifted)).toBe(true);
    expect(await readRaster(shifted, 'art.txt')).toEqual(await readRaster(new Uint8Array(whole), 'art'));
    expect(shifted).toEqual(whole);
  });

  test('is cut off, wherever it is cut', async () => {
    for (let length = LONGEST_SIGNATURE; length < whole.length; length++) {
      await expect(readRaster(whole.subarray(0, length), 'art')).rejects.toThrow('art is cut off; export or copy it');
    }
  });
});
