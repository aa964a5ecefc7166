import fc from 'fast-check';
import { expect, it } from 'vitest';
import { crc32 } from '../../../shared/runtime/blob/crc32.ts';
import { animationId } from '../../../shared/runtime/index.ts';
import { runs } from './helpers.ts';

it.each([
  ['Idle', 2081823275],
  ['Run', 1748754976],
  ['Attack', 1080829965],
  ['JumpDown', -1289821550],
  ['Victory', -1090111034],
  ['', 0],
  ['idle', -601574123],
  ['walk', -1919845803],
  ['Base Layer.Idle', 1432961145],
  ['\u00e9', 235179326],
])('gives "%s" the id %i', (name, id) => {
  expect(animationId(name)).toBe(id);
});

it('agrees with a bit-by-bit CRC-32 at any length and offset', () => {
  const property = fc.property(fc.uint8Array({ maxLength: 64 }), fc.nat(7), (bytes, offset) => {
    let crc = -1;
    for (const byte of bytes.subarray(offset)) {
      crc ^= byte;
      for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? (crc >>> 1) ^ 0xedb88320 : crc >>> 1;
    }
    expect(crc32(bytes.subarray(offset))).toBe(~crc);
  });
  fc.assert(property, runs(300));
});
