import { expect, test } from 'vitest';
import type { Image } from '../../../../../shared/image/image.ts';
import { readRaster } from '../../../../../shared/import/formats/raster/read.ts';
import { BLUE, draw, GREEN, pixelAt, RED } from '../../../../support/images.ts';
import { tinyJpeg, toJpeg } from '../../../../support/raster-files.ts';
import { exif, inserted, patched } from './helpers.ts';
import { CMYK, GREY, PROGRESSIVE } from './jpeg-samples.ts';

const read = (bytes: Uint8Array) => readRaster(bytes, 'a.jpg');
const BASELINE = tinyJpeg();
const FRAME = BASELINE.indexOf(Uint8Array.of(0xff, 0xc0));
const SCAN = BASELINE.indexOf(Uint8Array.of(0xff, 0xda));

function withSegment(bytes: Uint8Array, marker: number, name: string, body: Uint8Array): Buffer {
  const length = 2 + name.length + body.length;
  return inserted(bytes, 2, [0xff, marker, length >> 8, length], name, body);
}

/** The strongest channel of each 8 × 8 block, or a dot for black, with a slash between rows. */
function blocks(image: Image): string {
  const letterAt = (x: number, y: number) => 'RGB.'[pixelAt(image, x * 8, y * 8).findIndex((value) => value > 200)];
  return Array.from({ length: image.height / 8 }, (_, y) =>
    Array.from({ length: image.width / 8 }, (_, x) => letterAt(x, y)).join(''),
  ).join('/');
}

test.each([
  ['baseline', BASELINE, [...RED, ...BLUE], []],
  ['progressive', PROGRESSIVE, [...RED, ...BLUE], []],
  ['grey', GREY, [54, 54, 54, 255, 18, 18, 18, 255], []],
  [
    'CMYK',
    CMYK,
    [...RED, ...BLUE],
    ['Its CMYK colours were converted to RGB without a profile, so they are approximate.'],
  ],
])('a %s file is a sheet', async (_, bytes, colors, notices) => {
  const { images, ...rest } = await read(bytes);
  expect(rest).toEqual({ notices });
  expect(images).toMatchObject([{ width: 16, height: 8 }]);
  const found = [...pixelAt(images[0], 1, 1), ...pixelAt(images[0], 14, 6)];
  expect(Math.max(...found.map((value, at) => Math.abs(value - colors[at])))).toBeLessThanOrEqual(2);
});

test.each([
  [1, 'RG./B..'],
  [2, '.GR/..B'],
  [3, '..B/.GR'],
  [4, 'B../RG.'],
  [5, 'RB/G./..'],
  [6, 'BR/.G/..'],
  [7, '../.G/BR'],
  [8, '../G./RB'],
  [9, 'RG./B..'],
])('orientation %i shows %s', async (orientation, shown) => {
  const stored = toJpeg(draw(24, 16, [0, 0, 8, 8, RED], [8, 0, 8, 8, GREEN], [0, 8, 8, 8, BLUE]));
  for (const byteOrder of ['II', 'MM'] as const) {
    const art = await read(withSegment(stored, 0xe1, 'Exif\0\0', exif(orientation, byteOrder)));
    expect(blocks(art.images[0])).toBe(shown);
    expect(art.notices).toEqual(shown === 'RG./B..' ? [] : ['It was turned or mirrored as its EXIF orientation asks.']);
  }
});

test('channels that are marked as RGB are not converted', async () => {
  const art = await read(withSegment(BASELINE, 0xee, 'Adobe', Uint8Array.of(0, 100, 0, 0, 0, 0, 0)));
  expect(pixelAt(art.images[0], 0, 0)).toEqual([76, 85, 255, 255]);
});

test('only a profile other than sRGB gets a notice', async () => {
  const noticesWith = async (name: string) =>
    (await read(withSegment(BASELINE, 0xe2, 'ICC_PROFILE\0\x01\x01', Buffer.from(name)))).notices;
  expect(await noticesWith('sRGB IEC61966-2.1')).toEqual([]);
  expect(await noticesWith('Adobe RGB (1998)')).toHaveLength(1);
});

test('padding, broken metadata and appended data are passed over', async () => {
  const padded = withSegment(inserted(BASELINE, FRAME, [0, 0, 0xff, 0xff]), 0xe1, 'Exif\0\0', Buffer.alloc(20, 0xee));
  expect(await read(inserted(padded, padded.length, 'more'))).toEqual(await read(BASELINE));
});

const DAMAGED = 'a.jpg is a damaged JPEG; export or copy it again.';
const RARE = 'a.jpg is a rare kind of JPEG that Flipbake cannot read; export it as a PNG.';
const sized = (side: number) => patched(BASELINE, FRAME + 5, side >> 8, side, side >> 8, side);

test.each([
  ['only its thumbnail whole', withSegment(BASELINE, 0xe1, 'Exif\0\0', GREY).subarray(0, -9), 'a.jpg is cut off'],
  ['no scan', inserted(BASELINE.subarray(0, SCAN), SCAN, [0xff, 0xd9]), DAMAGED],
  ['too little data', sized(64), DAMAGED],
  ['far too little data', sized(8000), DAMAGED],
  ['endless scans', inserted(BASELINE, SCAN, ...Array(100).fill(BASELINE.subarray(SCAN, -2))), DAMAGED],
  ['arithmetic coding', patched(BASELINE, FRAME + 1, 0xc9), RARE],
  ['12 bits a channel', patched(BASELINE, FRAME + 4, 12), RARE],
  ['too many pixels', sized(9000), 'a.jpg is 9000 × 9000, and a JPEG may have as many pixels as 8192 × 8192; split'],
  ['gigapixels', sized(65_535), 'a.jpg is 65535 × 65535, and the limit is 16384 px a side; split it.'],
])('a file with %s is refused', async (_, bytes, message) => {
  await expect(read(bytes)).rejects.toThrow(message);
});
