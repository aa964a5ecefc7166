import { expect, test } from 'vitest';
import { readRaster } from '../../../../../shared/import/formats/raster/read.ts';
import { noise } from '../../../../support/images.ts';
import { type FramePatch, movingSquare, tinyGif, toGif } from '../../../../support/raster-files.ts';
import { durations, inserted, patched, picture, pictures } from './helpers.ts';

const read = (bytes: Uint8Array) => readRaster(bytes, 'a.gif');
const strip = (frames: FramePatch[], loops?: number) => toGif({ width: 3, height: 1 }, frames, loops);
const still = (text: string) => toGif(picture(text), [{ image: picture(text) }]);
const RED_THEN_GREEN = [{ image: picture('R') }, { image: picture('G') }];
const DAMAGED = 'a.gif is a damaged GIF; export or copy it again.';

/** Places in a file with no loop block. */
const CONTROL = 13;
const IMAGE = CONTROL + 8;

test('an animation gives whole frames and one clip, and tells of its progress', async () => {
  const shares: number[] = [];
  expect(await readRaster(tinyGif(), 'a.gif', (share) => shares.push(share))).toEqual({
    images: movingSquare(),
    animated: {
      frames: [100, 200, 300].map((duration) => ({ duration, boxes: [], markers: [] })),
      clips: [{ frames: [0, 1, 2], order: 'forward', style: 'loop', repeat: 'forever' }],
    },
    notices: [],
  });
  expect(shares).toEqual([1 / 3, 2 / 3, 1, 1]);
});

test('one frame is a sheet, whatever its delay', async () => {
  const art = await read(strip([{ image: picture('R.B'), delay: 0 }], 0));
  expect(art).toEqual({ images: [picture('R.B')], notices: [] });
});

test('tiny delays are as browsers show them', async () => {
  const art = await read(strip([0, 10, 20].map((delay) => ({ image: picture('R'), delay }))));
  expect(durations(art)).toEqual([100, 100, 20]);
  expect(art.notices).toEqual(['A delay of 10 ms or less became 100 ms in 2 frames, as browsers show it.']);
});

test.each([
  [undefined, 1],
  [0, 'forever'],
  [1, 2],
  [300, 301],
])('a loop count of %s is a repeat of %s', async (loops, repeat) => {
  expect((await read(strip(RED_THEN_GREEN, loops))).animated?.clips[0].repeat).toBe(repeat);
});

test.each([
  [0, 'BGR'],
  [1, 'BGR'],
  [2, 'B..'],
  [3, 'BRR'],
  [4, 'BRR'],
])('disposal %i leaves %s', async (disposal, last) => {
  const bytes = strip([{ image: picture('RRR') }, { image: picture('G.'), x: 1, delay: 770 }, { image: picture('B') }]);
  const flags = bytes.indexOf(Uint8Array.of(0xf9, 4, 1, 77)) + 2;
  expect(pictures(await read(patched(bytes, flags, 1 | (disposal << 2))))).toEqual(['RRR', 'RGR', last]);
});

test('a control block is for the next image alone', async () => {
  const bytes = strip([{ image: picture('R'), delay: 500, disposal: 2 }]);
  const art = await read(inserted(bytes, bytes.length - 1, bytes.subarray(IMAGE, -1)));
  expect(durations(art)).toEqual([500, 100]);
});

test.each([
  ['R/G', 'R/G'],
  ['R/B/G', 'R/G/B'],
  ['R/R/G/B/B/./././.', 'R/./B/./G/./B/./R'],
])('the interlaced rows %s are put in order', async (stored, shown) => {
  const bytes = still(stored);
  expect(pictures(await read(patched(bytes, IMAGE + 9, bytes[IMAGE + 9] | 0x40)))).toEqual([shown]);
});

test('noise that fills the code table many times comes back unchanged', async () => {
  const image = noise(200, 150);
  image.data.set(image.data.map((byte, at) => (at % 4 === 3 ? byte : byte & 0xc0)));
  expect(Buffer.compare((await read(toGif(image, [{ image }]))).images[0].data, image.data)).toBe(0);
});

test('what overhangs the canvas is cut, and does not wrap', async () => {
  const frames = [
    { image: picture('RG/BB'), x: 1 },
    { image: picture('G'), x: 9, disposal: 2 },
    { image: picture('G') },
  ];
  const art = await read(toGif({ width: 2, height: 2 }, frames));
  expect(pictures(art)).toEqual(['.R/.B', '.R/.B', 'GR/.B']);
  expect(art.notices).toEqual(['What lies outside the 2 × 2 canvas was cut from 2 frames.']);
});

test('a canvas of no size is as large as its images', async () => {
  expect(pictures(await read(patched(still('RG'), 6, 0, 0, 0, 0)))).toEqual(['RG']);
});

test('comments, unknown extensions, padding and appended data are passed over', async () => {
  const bytes = inserted(still('RG'), CONTROL, '\x21\xfe\x02hi\0', '\x21\x77\x01x\0', '\0');
  expect(await read(inserted(bytes, bytes.length, 'more'))).toEqual({ images: [picture('RG')], notices: [] });
});

/** One row, in a palette of red and green, from 3-bit codes: 4 clears the table and 5 ends. */
function fromCodes(width: number, ...codes: number[]): Buffer {
  const bits = codes.reduce((sum, code, at) => sum | (code << (3 * at)), 0);
  const screen = [width, 0, 1, 0, 0x80, 0, 0, 255, 0, 0, 0, 255, 0];
  const image = [0x2c, 0, 0, 0, 0, width, 0, 1, 0, 0, 2, 2, bits, bits >> 8, 0];
  return inserted(Buffer.from('GIF87a;'), 6, screen, image);
}

test.each([
  ['Its text overlay was left out, as browsers leave it out.', inserted(still('R.'), CONTROL, '\x21\x01\x01x\0')],
  ['Its pixels are not square, and were read as if they were.', patched(still('R.'), 12, 113)],
  ['Pixels whose colour is missing from the palette were left transparent.', fromCodes(2, 4, 0, 3, 5)],
])('a notice: %s', async (notice, bytes) => {
  expect(await read(bytes)).toEqual({ images: [picture('R.')], notices: [notice] });
});

test('pixels beyond the end of an image are ignored', async () => {
  expect(pictures(await read(fromCodes(2, 4, 1, 6, 5)))).toEqual(['GG']);
});

const manyFrames = (count: number, delay = 100) => {
  const bytes = strip([{ image: picture('R'), delay }]);
  return inserted(bytes, CONTROL, Buffer.concat(Array(count - 1).fill(bytes.subarray(CONTROL, -1))));
};

test.each([
  ['no image', strip([]), DAMAGED],
  ['too few pixels', fromCodes(3, 4, 0, 5), DAMAGED],
  ['a code that is not defined', fromCodes(3, 4, 6, 6, 6), DAMAGED],
  ['an unknown block', patched(still('R'), IMAGE, 0x55), DAMAGED],
  ['a huge canvas', patched(still('R'), 6, 255, 255, 255, 255), 'a.gif is 65535 × 65535, and the limit is'],
  ['a huge image', patched(still('R'), IMAGE + 5, 255, 255, 255, 255), 'a.gif is 65535 × 65535, and the limit is'],
  ['many large frames', patched(manyFrames(17), 6, 0, 16, 0, 16), 'a.gif would decode to more than 1 GiB of pixels'],
  ['too many frames', manyFrames(65_536), 'a.gif has more than 65535 frames; split it.'],
  ['hours of delay', manyFrames(12, 655_350), 'a.gif lasts more than two hours; shorten its delays.'],
])('a file with %s is refused', async (_, bytes, message) => {
  await expect(read(bytes)).rejects.toThrow(message);
});
