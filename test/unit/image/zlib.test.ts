import { constants, deflateSync, inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Block, ZlibWriter } from '../../../shared/image/zlib/deflate.ts';
import { codeLengths } from '../../../shared/image/zlib/huffman.ts';
import { inflateExactly, inflateStart } from '../../../shared/image/zlib/inflate.ts';

/** Short phrases, each repeated, so that there are literals and matches of every length. */
const contents = fc
  .array(fc.tuple(fc.uint8Array({ maxLength: 40 }), fc.integer({ min: 1, max: 200 })), { maxLength: 25 })
  .map((parts) => Buffer.concat(parts.flatMap(([phrase, count]) => new Array(count).fill(phrase))));

const options = fc.record({
  level: fc.nat(9),
  memLevel: fc.integer({ min: 1, max: 9 }),
  strategy: fc.constantFrom(constants.Z_DEFAULT_STRATEGY, constants.Z_FIXED, constants.Z_RLE, constants.Z_HUFFMAN_ONLY),
});

test('whatever zlib deflates is inflated, at its own size only', () => {
  const property = fc.property(contents, options, (bytes, settings) => {
    const stream = Buffer.concat([deflateSync(bytes, settings), Buffer.from('trailer')]);
    expect(bytes.equals(inflateExactly(stream, bytes.length) ?? expect.unreachable())).toBe(true);
    expect(inflateExactly(stream, bytes.length + 1, { checksum: false })).toBeUndefined();
    if (bytes.length > 0) expect(inflateExactly(stream, bytes.length - 1, { checksum: false })).toBeUndefined();
    expect(bytes.subarray(0, 300).equals(inflateStart(stream, 300) ?? expect.unreachable())).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('a stream that is cut off or damaged never gives other contents, nor throws', () => {
  const property = fc.property(contents, options, fc.nat(), fc.nat(7), (bytes, settings, place, bit) => {
    const stream = deflateSync(bytes, settings);
    expect(inflateExactly(stream.subarray(0, place % stream.length), bytes.length)).toBeUndefined();
    stream[place % stream.length] ^= 1 << bit;
    expect(bytes.equals(inflateExactly(stream, bytes.length) ?? bytes)).toBe(true);
  });
  fc.assert(property, { seed: 2, numRuns: 400 });
});

test('zlib inflates a match of every length, at every kind of distance', () => {
  const bytes = new Uint8Array(70_000);
  const block = new Block();
  block.reset(bytes);
  for (let length = 3, at = 33_000; length <= 258; at += length++) {
    block.addMatch(at, length, Math.round(2 ** (((length - 3) * 15) / 255)));
  }
  for (let at = 0; at < 33_000; at++) bytes[at] = (at * at) >> 7;
  for (let match = 0; match < block.matchesEnd; match += 3) {
    const [start, length, distance] = block.matches.subarray(match);
    for (let at = start; at < start + length; at++) bytes[at] = bytes[at - distance];
  }
  const writer = new ZlibWriter();
  writer.add(block, true);
  expect(inflateSync(writer.finish()).equals(bytes)).toBe(true);
});

test('code lengths are the shortest, and keep to their limit with no code left over', () => {
  expect([...codeLengths(Int32Array.of(1, 0, 1, 2, 9), 15)]).toEqual([3, 0, 3, 2, 1]);
  expect([...codeLengths(Int32Array.of(0, 0, 5), 15)]).toEqual([1, 0, 1]);
  const lengths = [
    ...codeLengths(
      Int32Array.from({ length: 28 }, (_, at) => 2 ** at),
      15,
    ),
  ];
  expect(Math.max(...lengths)).toBeLessThanOrEqual(15);
  expect(lengths.reduce((sum, length) => sum + 2 ** -length, 0)).toBe(1);
});
