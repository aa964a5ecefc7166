import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bandsOf, createImage, pixelsOf } from '../../../shared/image/image.ts';
import { readChunks, writeChunks } from '../../../shared/image/png/chunks.ts';
import { decodePng } from '../../../shared/image/png/decode.ts';
import { encodeBands, encodePng } from '../../../shared/image/png/encode.ts';
import { Palette } from '../../../shared/image/png/palette.ts';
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

/** A PNG with a palette, if the colours are few enough. */
const indexed = (image) => encodeBands(bandsOf(image), [], Palette.of(bandsOf(image)));

test.each([
  [1, 1, 3],
  [2, 1, 3],
  [3, 2, 3],
  [4, 2, 3],
  [5, 4, 3],
  [16, 4, 3],
  [17, 8, 3],
  [256, 8, 3],
  [257, 8, 6],
])(
  '%i colours take %i bits of colour type %i, and come back unchanged, even under transparency',
  (count, depth, type) => {
    for (const width of [1, 7, 64, 1031]) {
      const image = createImage(width, width > 1000 ? 520 : 300);
      const pixels = pixelsOf(image);
      for (let at = 0; at < pixels.length; at++) {
        const color = at < count ? at : ((Math.imul(at >> (at & 3), 0x9e3779b1) >>> 27) + (at >> 9)) % count;
        pixels[at] = ([0, 255, 128][color % 3] << 24) | (0x203040 + color);
      }
      const bytes = indexed(image);
      expect([bytes[24], bytes[25]]).toEqual([depth, type]);
      expect(Buffer.compare(fromPng(bytes).data, image.data)).toBe(0);
    }
  },
);

test('an opaque palette has no transparency chunk', () => {
  const { chunks } = readChunks(indexed({ width: 1, height: 1, data: Uint8Array.of(1, 2, 3, 255) }));
  expect(chunks.map(({ type }) => type)).toEqual(['IHDR', 'PLTE', 'IDAT', 'IEND']);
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

test('pixel data that swells past what the header asks for is refused', () => {
  const bomb = deflateSync(new Uint8Array(64 << 20));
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

test('runs, repeats, gradients and grain come back unchanged, at any width and over several bands', () => {
  const stretch = fc.tuple(fc.nat(3), fc.integer({ min: 1, max: 700 }), fc.integer());
  const sizes = fc.constantFrom([1, 900], [2, 300], [67, 60], [300, 20], [2100, 260], [8191, 3], [8192, 3]);
  const property = fc.property(
    sizes,
    fc.array(stretch, { minLength: 1, maxLength: 12 }),
    ([width, height], stretches) => {
      const image = createImage(width, height);
      const pixels = pixelsOf(image);
      for (let at = 0, turn = 0; at < pixels.length; turn++) {
        const [kind, length, color] = stretches[turn % stretches.length];
        for (const end = at + length; at < end; at++) {
          const grain = Math.imul(at * at, 0x9e3779b1) & 0x01000301;
          pixels[at] = [0, color, color + at * 0x0100, color + at + grain][kind];
        }
      }
      for (const encode of [encodePng, indexed])
        expect(Buffer.compare(fromPng(encode(image)).data, image.data)).toBe(0);
    },
  );
  fc.assert(property, { seed: 4, numRuns: 25 });
});

test('every colour type, depth and filter is read as pngjs reads it', () => {
  const formats = [
    ...[1, 2, 4, 8, 16].map((depth) => [0, 1, depth]),
    ...[1, 2, 4, 8].map((depth) => [3, 1, depth]),
    ...[8, 16].flatMap((depth) => [
      [2, 3, depth],
      [4, 2, depth],
      [6, 4, depth],
    ]),
  ];
  const side = fc.integer({ min: 1, max: 9 });
  const property = fc.property(
    fc.constantFrom(...formats),
    side,
    side,
    fc.nat(),
    fc.boolean(),
    ([colorType, channels, depth], width, height, seed, isKeyed) => {
      const stride = 1 + Math.ceil((width * channels * depth) / 8);
      const rows = noise(stride, height, seed)
        .data.filter((_, at) => at % 4 === 0)
        .map((byte, at) => (at % stride ? byte : byte % 5));
      const {
        chunks: [header, ...rest],
      } = readChunks(pngOf(width, height, deflateSync(rows)));
      const colors = [
        ...(colorType === 3 ? [{ type: 'PLTE', body: noise(192, 1).data }] : []),
        ...(isKeyed && colorType < 4 ? [{ type: 'tRNS', body: new Uint8Array(2 * channels).fill(1, -1) }] : []),
      ];
      const bytes = writeChunks([
        { type: 'IHDR', body: header.body.with(8, depth).with(9, colorType) },
        ...colors,
        ...rest,
      ]);
      expect(decodePng(bytes, 'a.png')).toEqual(fromPng(bytes));
    },
  );
  fc.assert(property, { seed: 5, numRuns: 300 });
});

test('an unknown filter, an unknown critical chunk and a colour missing from the palette are refused', () => {
  const [header, ...rest] = readChunks(pngOf(1, 1, deflateSync(Uint8Array.of(0, 1)))).chunks;
  const ofIndices = { type: 'IHDR', body: header.body.with(9, 3) };
  const palette = (count: number) => ({ type: 'PLTE', body: new Uint8Array(3 * count) });
  expect(decodePng(writeChunks([ofIndices, palette(2), ...rest]), 'a.png').width).toBe(1);
  for (const bytes of [
    pngOf(1, 1, deflateSync(Uint8Array.of(5, 1, 2, 3, 4))),
    writeChunks([ofIndices, palette(2), { type: 'ABCD', body: new Uint8Array(0) }, ...rest]),
    writeChunks([ofIndices, palette(1), ...rest]),
  ]) {
    expect(() => decodePng(bytes, 'a.png')).toThrow(DAMAGED);
  }
});
