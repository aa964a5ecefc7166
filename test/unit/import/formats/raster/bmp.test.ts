import { expect, test } from 'vitest';
import { artKindOf } from '../../../../../shared/import/art-kind.ts';
import { readRaster } from '../../../../../shared/import/formats/raster/read.ts';
import { BMP_KINDS, toBmp } from '../../../../support/bmp-file.ts';
import { patched, pictures } from './helpers.ts';

const read = (bytes) => readRaster(bytes, 'art.bmp');

test.each(Object.keys(BMP_KINDS))('reads %s, and refuses it when it is cut off', async (kind) => {
  const bytes = toBmp(BMP_KINDS[kind]);
  expect(pictures(await read(bytes))).toEqual(['RGB/GGR']);
  await expect(read(bytes.subarray(0, -4))).rejects.toThrow('art.bmp is cut off');
});

test('reads one bit a pixel', async () => {
  const bytes = toBmp({ width: 9, height: 1, depth: 1, palette: [0xff0000, 0xff], rows: [[0b01100001, 0x80]] });
  expect(pictures(await read(bytes))).toEqual(['RBBRRRRBB']);
});

test.each([
  ['in the spare byte', {}, [3, 2, 1, 128, 0, 0, 0, 0]],
  [
    'by a mask',
    { headerSize: 56, compression: 3, masks: [0xff000000, 0xff0000, 0xff00, 0xff] },
    [128, 3, 2, 1, 0, 0, 0, 0],
  ],
])('keeps alpha that is given %s', async (_, fields, row) => {
  const { images } = await read(toBmp({ width: 2, height: 1, depth: 32, rows: [row], ...fields }));
  expect([...images[0].data]).toEqual([1, 2, 3, 128, 0, 0, 0, 0]);
});

test('says what is wrong with a file that it cannot read', async () => {
  const bytes = toBmp(BMP_KINDS['24 bits']);
  await expect(read(patched(bytes, 30, 4))).rejects.toThrow('art.bmp is a rare kind of BMP');
  await expect(read(patched(bytes, 18, 0))).rejects.toThrow('art.bmp is a damaged BMP');
});

test('is a picture, which can be a numbered frame, unlike text that starts with its letters', () => {
  expect(artKindOf(toBmp(BMP_KINDS.RLE8))).toBe('picture');
  expect(artKindOf(Buffer.from('BMX riders, a pack of sprites'))).toBe('other');
});
