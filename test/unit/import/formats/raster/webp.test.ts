import { expect, test } from 'vitest';
import { readRaster } from '../../../../../shared/import/formats/raster/read.ts';
import { draw, noise, pixelAt } from '../../../../support/images.ts';
import { toAnimatedWebp, toWebp } from '../../../../support/raster-files.ts';
import { durations, patched, picture, pictures } from './helpers.ts';

const read = (bytes: Uint8Array) => readRaster(bytes, 'a.webp');
const STRIP = { width: 4, height: 1 };

test('a lossless file keeps every byte, whatever the alpha', async () => {
  const image = noise(9, 5);
  image.data.set([252, 252, 252, 252, 141, 63, 70, 1]);
  expect(await read(await toWebp(image))).toEqual({ images: [image], notices: [] });
});

test.each([255, 100])('a lossy picture of alpha %i is near its colour, still or animated', async (alpha) => {
  const image = draw(16, 16, [0, 0, 16, 16, [200, 100, 50, alpha]]);
  for (const bytes of [await toWebp(image, 95), await toAnimatedWebp(image, [{ image }], 0, 95)]) {
    const art = await read(bytes);
    const near = (value: number) => expect.closeTo(value, -1);
    expect(pixelAt(art.images[0], 8, 8)).toEqual([near(200), near(100), near(50), alpha]);
    expect(art.animated).toBeUndefined();
  }
});

test.each([
  [0, false, 'RRGR', 'BRGR'],
  [1, false, 'RRGR', 'BR..'],
  [0, true, 'RRG.', 'BRG.'],
])('disposal %i, replacing %s, shows %s then %s', async (disposal, replaces, second, last) => {
  const middle = { image: picture('G.'), x: 2, disposal, replaces };
  const bytes = await toAnimatedWebp(STRIP, [{ image: picture('RRRR') }, middle, { image: picture('B') }]);
  expect(pictures(await read(bytes))).toEqual(['RRRR', second, last]);
});

test.each([
  [0, 'forever'],
  [2, 2],
])('%i plays is a repeat of %s, and delays are kept unless tiny', async (plays, repeat) => {
  const frames = [0, 11, 70_000].map((delay) => ({ image: picture('R'), delay }));
  const art = await read(await toAnimatedWebp(STRIP, frames, plays));
  expect(durations(art)).toEqual([100, 11, 70_000]);
  expect(art.animated?.clips[0].repeat).toBe(repeat);
});

const DAMAGED = 'a.webp is a damaged WebP; export or copy it again.';
const ANIMATED = await toAnimatedWebp(STRIP, [{ image: picture('R') }, { image: picture('G') }]);

test.each([
  ['no frames', await toAnimatedWebp(STRIP, []), DAMAGED],
  ['a length not yet written', patched(ANIMATED, 4, 0, 0, 0, 0), 'a.webp is cut off; export or copy it again.'],
  ['a picture larger than its frame', patched(ANIMATED, ANIMATED.indexOf('VP8L') + 9, 255, 255, 255, 15), DAMAGED],
  ['a huge canvas', patched(ANIMATED, 24, 255, 255, 255), 'a.webp is 16777216 × 1, and the limit is'],
  ['large frames', patched(ANIMATED, 24, 255, 63, 0, 255, 63, 0), 'a.webp would decode to more than 1 GiB'],
])('a file with %s is refused', async (_, bytes, message) => {
  await expect(read(bytes)).rejects.toThrow(message);
});
