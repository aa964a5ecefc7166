import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { type PngChunk, readChunks, writeChunks } from '../../../../../shared/image/png/chunks.ts';
import { readRaster } from '../../../../../shared/import/formats/raster/read.ts';
import { draw, pixelAt, type Rgba, toPng } from '../../../../support/images.ts';
import { toApng } from '../../../../support/raster-files.ts';
import { durations, exif, patched, picture, pictures } from './helpers.ts';

const read = (bytes: Uint8Array) => readRaster(bytes, 'a.png');
const chunk = (type: string, hex: string): PngChunk => ({ type, body: Buffer.from(hex.replaceAll(' ', ''), 'hex') });
const deflated = (hex: string) => deflateSync(Buffer.from(hex, 'hex')).toString('hex');
const TWO_FRAMES = toApng([{ image: picture('RR') }, { image: picture('G') }]);
const DAMAGED = 'a.png is a damaged PNG; export or copy it again.';

/** Overwrites part of the last chunk of a type, keeping the checksum sound. */
function edited(bytes: Uint8Array, type: string, at: number, ...values: number[]): Uint8Array {
  const { chunks } = readChunks(bytes);
  const index = chunks.findLastIndex((candidate) => candidate.type === type);
  return writeChunks(chunks.with(index, { type, body: patched(chunks[index].body, at, ...values) }));
}

const without = (type: string) => writeChunks(readChunks(TWO_FRAMES).chunks.filter((kept) => kept.type !== type));

test('a PNG, and an APNG of one frame, are sheets', async () => {
  const image = picture('R./GB');
  expect(await read(toPng(image))).toEqual({ images: [image], notices: [] });
  expect(await read(toApng([{ image }]))).toEqual({ images: [image], notices: [] });
});

test('16 bits are rounded to 8', async () => {
  const header = chunk('IHDR', '00000001 00000001 10 04 000000');
  const art = await read(writeChunks([header, chunk('IDAT', deflated('0080ffffff')), chunk('IEND', '')]));
  expect(pixelAt(art.images[0], 0, 0)).toEqual([128, 128, 128, 255]);
  expect(art.notices).toEqual(['Its 16-bit channels were rounded to 8 bits.']);
});

const profile = (text: string) => chunk('iCCP', `410000${deflated(Buffer.from(text).toString('hex'))}`);

test.each([
  ['the usual gamma', [chunk('gAMA', '0000b18f')], []],
  ['a linear gamma', [chunk('gAMA', '000186a0')], ['Its unusual gamma was ignored']],
  ['a linear gamma that sRGB overrides', [chunk('sRGB', '00'), chunk('gAMA', '000186a0')], []],
  ['an sRGB profile', [profile('\0s\0R\0G\0B')], []],
  ['another profile', [profile('Display P3')], ['Its colour profile was ignored']],
  ['a broken profile', [chunk('iCCP', '410000ffffffffffffffff')], ['Its colour profile was ignored']],
  ['an orientation', [{ type: 'eXIf', body: exif(6) }], ['Its EXIF orientation was ignored']],
])('%s leaves the pixels alone', async (_, extra, notices) => {
  const art = await read(writeChunks(readChunks(toPng(picture('RG'))).chunks.toSpliced(1, 0, ...extra)));
  expect(pictures(art)).toEqual(['RG']);
  expect(art.notices.map((notice) => notice.split(',')[0])).toEqual(notices);
});

test.each([
  [0, false, 'RGR', 'BGR'],
  [1, false, 'RGR', 'B..'],
  [2, false, 'RGR', 'BRR'],
  [0, true, 'RG.', 'BG.'],
  [2, true, 'RG.', 'BRR'],
])('disposal %i, replacing %s, shows %s then %s', async (disposal, replaces, second, last) => {
  const frames = [
    { image: picture('RRR') },
    { image: picture('G.'), x: 1, disposal, replaces },
    { image: picture('B') },
  ];
  expect(pictures(await read(toApng(frames)))).toEqual(['RRR', second, last]);
});

test('restoring after the first frame clears it', async () => {
  const frames = [{ image: picture('RR'), disposal: 2 }, { image: picture('G') }];
  expect(pictures(await read(toApng(frames)))).toEqual(['RR', 'G.']);
});

test.each<[Rgba, Rgba, Rgba]>([
  [
    [255, 0, 0, 128],
    [0, 0, 255, 255],
    [128, 0, 127, 255],
  ],
  [
    [255, 0, 0, 128],
    [0, 0, 255, 128],
    [170, 0, 85, 192],
  ],
  [
    [141, 63, 70, 1],
    [9, 9, 9, 0],
    [141, 63, 70, 1],
  ],
])('%j over %j is %j', async (top, bottom, blend) => {
  const art = await read(toApng([bottom, top].map((color) => ({ image: draw(1, 1, [0, 0, 1, 1, color]) }))));
  expect(pixelAt(art.images[1], 0, 0)).toEqual(blend);
});

test('a default image that is no frame is left out', async () => {
  const art = await read(toApng([{ image: picture('R') }, { image: picture('G'), x: 1 }], 0, picture('BB')));
  expect(pictures(art)).toEqual(['R.', 'RG']);
  expect(art.notices).toEqual(['The still image that it holds for viewers without animation was left out.']);
});

test('frames share the palette and its transparency', async () => {
  const control = (sequence: number) =>
    chunk('fcTL', `0000000${sequence} 00000002 00000001 ${'0'.repeat(16)} 0001000a 0000`);
  const bytes = writeChunks([
    chunk('IHDR', '00000002 00000001 08 03 000000'),
    chunk('acTL', '00000002 00000000'),
    chunk('PLTE', '000000 ff0000 00ff00'),
    chunk('tRNS', '00'),
    control(0),
    chunk('IDAT', deflated('000100')),
    control(1),
    chunk('fdAT', `00000002${deflated('000002').slice(0, 8)}`),
    chunk('fdAT', `00000003${deflated('000002').slice(8)}`),
    chunk('IEND', ''),
  ]);
  expect(pictures(await read(bytes))).toEqual(['R.', '.G']);
});

test.each([
  [0, 'forever'],
  [1, 1],
  [3, 3],
])('%i plays is a repeat of %s', async (plays, repeat) => {
  expect((await read(edited(TWO_FRAMES, 'acTL', 7, plays))).animated?.clips[0].repeat).toBe(repeat);
});

test.each([
  [1, 80, 12.5, 0],
  [5, 0, 50, 0],
  [1, 100, 100, 1],
  [0, 1, 100, 1],
])('a delay of %i/%i s is %d ms', async (numerator, denominator, duration, notices) => {
  const art = await read(edited(TWO_FRAMES, 'fcTL', 20, 0, numerator, 0, denominator));
  expect(durations(art)).toEqual([100, duration]);
  expect(art.notices).toHaveLength(notices);
});

test('a frame far outside the canvas draws nothing', async () => {
  const art = await read(edited(TWO_FRAMES, 'fcTL', 12, 255, 255, 255, 255));
  expect(pictures(art)).toEqual(['RR', 'RR']);
  expect(art.notices).toEqual(['What lies outside the 2 × 1 canvas was cut from 1 frame.']);
});

test.each([
  ['fewer frames than it says', edited(TWO_FRAMES, 'acTL', 3, 3), DAMAGED],
  ['more frames than it says', edited(TWO_FRAMES, 'acTL', 3, 1), DAMAGED],
  ['frames but no count', without('acTL'), DAMAGED],
  ['a frame with no pixels', without('fdAT'), DAMAGED],
  ['chunks out of sequence', edited(TWO_FRAMES, 'fdAT', 3, 9), DAMAGED],
  ['a flipped bit in a delay', patched(TWO_FRAMES, TWO_FRAMES.indexOf('fcTL') + 24, 1), DAMAGED],
  ['billions of frames', edited(TWO_FRAMES, 'acTL', 0, 255), 'a.png would decode to more than 1 GiB of pixels'],
  ['a huge frame', edited(TWO_FRAMES, 'fcTL', 5, 1), 'a.png is 65537 × 1, and the limit is'],
])('an APNG with %s is refused', async (_, bytes, message) => {
  await expect(read(bytes)).rejects.toThrow(message);
});
