import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createImage } from '../../../shared/image/image.ts';
import { readChunks, writeChunks } from '../../../shared/image/png-chunks.ts';
import { decodePng } from '../../../shared/image/png-decode.ts';
import { encodePng } from '../../../shared/image/png-encode.ts';
import { inflateUpTo } from '../../../shared/image/png-inflate.ts';
import { fromPng, noise, pixelAt, toPng } from '../../support/images.ts';

/** An 8-bit RGBA file with sound chunks and checksums round any pixel data. */
function pngOf(width: number, height: number, ...data: Uint8Array[]): Uint8Array {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 6, 0, 0, 0]);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  const chunks = data.map((body) => ({ type: 'IDAT', body }));
  return writeChunks([{ type: 'IHDR', body: header }, ...chunks, { type: 'IEND', body: new Uint8Array(0) }]);
}

test('any pixels come back unchanged from writing and reading', () => {
  const side = fc.integer({ min: 1, max: 12 });
  const bytes = fc.uint8Array({ minLength: 576, maxLength: 576 });
  const property = fc.property(side, side, bytes, (width, height, data) => {
    const image = { width, height, data: data.slice(0, width * height * 4) };
    expect(fromPng(encodePng(image))).toEqual(image);
    expect(decodePng(encodePng(image), 'a.png')).toEqual(image);
    expect(decodePng(toPng(image), 'a.png')).toEqual(image);
  });
  fc.assert(property, { seed: 3, numRuns: 50 });
});

test('soft art is filtered, and comes back unchanged', () => {
  const image = createImage(200, 200);
  for (let y = 0; y < 200; y++) for (let x = 0; x < 200; x++) image.data.set([x, y, x + y, 255 - y], (y * 200 + x) * 4);
  const bytes = encodePng(image);
  expect(bytes.length).toBeLessThan(4000);
  expect(Buffer.compare(fromPng(bytes).data, image.data)).toBe(0);
});

test('a file is read at any offset of its buffer, and with data after its end', () => {
  const bytes = Buffer.concat([Buffer.from('x'), toPng(noise(3, 2)), Buffer.from('trailer')]).subarray(1);
  expect(decodePng(bytes, 'a.png')).toEqual(noise(3, 2));
});

test('pixel data may be split over chunks', () => {
  const data = deflateSync(Uint8Array.of(0, 1, 2, 3, 4));
  expect(pixelAt(decodePng(pngOf(1, 1, data.subarray(0, 3), data.subarray(3)), 'a.png'), 0, 0)).toEqual([1, 2, 3, 4]);
});

const GOOD = toPng(noise(8, 8));
const ROWS = new Uint8Array(33 * 8);
const DAMAGED = 'a.png is a damaged PNG; export or copy it again.';
test.each([
  ['nothing in it', new Uint8Array(0), 'a.png is empty; export the art as a PNG and try again.'],
  ['another format', Buffer.from('GIF89a'), 'a.png is not a PNG image; export the art as a PNG and try again.'],
  ['its end missing', GOOD.subarray(0, 100), 'a.png is cut off; export or copy it again.'],
  ['a flipped bit', GOOD.map((byte, at) => (at === 100 ? byte ^ 1 : byte)), DAMAGED],
  ['no pixel data', pngOf(8, 8), DAMAGED],
  ['no width', pngOf(0, 8, deflateSync(ROWS)), DAMAGED],
  ['too few rows', pngOf(8, 8, deflateSync(ROWS.subarray(33))), DAMAGED],
  ['too many rows', pngOf(8, 7, deflateSync(ROWS)), DAMAGED],
  ['pixel data that stops short', pngOf(8, 8, deflateSync(ROWS, { level: 0 }).subarray(0, 100)), DAMAGED],
  ['pixel data that is not deflated', pngOf(8, 8, ROWS), DAMAGED],
  ['too long a side', pngOf(20_000, 8, ROWS), 'a.png is 20000 × 8, and the limit is 16384 px a side; split it.'],
])('a file with %s is refused', (_, bytes, message) => {
  expect(() => decodePng(bytes, 'a.png')).toThrow(message);
});

/** The same file, marked as interlaced. */
function interlaced(bytes: Uint8Array): Uint8Array {
  const [header, ...rest] = readChunks(bytes).chunks;
  return writeChunks([{ type: 'IHDR', body: header.body.with(12, 1) }, ...rest]);
}

test('an interlaced file too small for some of its passes is read', () => {
  const passes = Uint8Array.of(0, 1, 1, 1, 1, 0, 2, 2, 2, 2, 0, 3, 3, 3, 3, 4, 4, 4, 4);
  const { data } = decodePng(interlaced(pngOf(2, 2, deflateSync(passes))), 'a.png');
  expect([...data]).toEqual([1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4]);
});

test('inflating stops soon after the pixels that the header asks for', () => {
  const bomb = deflateSync(new Uint8Array(64 << 20));
  expect(inflateUpTo(bomb, 5)).toBeLessThan(17 << 20);
  expect(() => decodePng(pngOf(1, 1, bomb), 'a.png')).toThrow(DAMAGED);
  expect(() => decodePng(interlaced(pngOf(1, 1, bomb)), 'a.png')).toThrow(DAMAGED);
});

test('pixel data that is stored without compression is read', () => {
  const bytes = pngOf(300, 300, deflateSync(new Uint8Array(1201 * 300), { level: 0 }));
  expect(decodePng(bytes, 'a.png').height).toBe(300);
});

test('a second header is refused', () => {
  const { chunks } = readChunks(GOOD);
  expect(() => decodePng(writeChunks([chunks[0], ...chunks]), 'a.png')).toThrow(DAMAGED);
});
