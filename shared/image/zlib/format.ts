/** What inflating and deflating share: the tables of RFC 1951 and the checksum of RFC 1950. */
import { viewOf } from '../../base/bytes.ts';

export const END_OF_BLOCK = 256;
export const FIRST_LENGTH = 257;
export const LITERAL_SYMBOLS = 286;
export const DISTANCE_SYMBOLS = 30;
export const LONGEST_CODE = 15;
export const SHORTEST_MATCH = 3;
export const LONGEST_MATCH = 258;
export const MAX_DISTANCE = 32_768;

/** A block's code lengths are themselves Huffman-coded. The lengths of that code are stored in this order. */
export const CODE_LENGTH_ORDER = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15];

function basesOf(extraBits: Uint8Array, first: number): Uint16Array {
  const bases = new Uint16Array(extraBits.length).fill(first);
  for (let at = 1; at < bases.length; at++) bases[at] = bases[at - 1] + (1 << extraBits[at - 1]);
  return bases;
}

/**
 * For each length symbol (from `FIRST_LENGTH`) and each distance symbol, these give the number of extra bits that
 * follow it and the base that they are added to.
 */
export const LENGTH_BITS = Uint8Array.from({ length: 29 }, (_, at) => (at < 4 || at === 28 ? 0 : (at >> 2) - 1));
export const LENGTH_BASES = basesOf(LENGTH_BITS, 3).fill(LONGEST_MATCH, 28);
export const DISTANCE_BITS = Uint8Array.from({ length: DISTANCE_SYMBOLS }, (_, at) => Math.max(0, (at >> 1) - 1));
export const DISTANCE_BASES = basesOf(DISTANCE_BITS, 1);

/** The code lengths of a block that states none. */
export const FIXED_LITERAL_LENGTHS = new Uint8Array(288).fill(8).fill(9, 144, 256).fill(7, 256, 280);
export const FIXED_DISTANCE_LENGTHS = new Uint8Array(32).fill(5);

const REVERSED_BYTES = new Uint8Array(256);
for (let byte = 1; byte < 256; byte++) REVERSED_BYTES[byte] = (REVERSED_BYTES[byte >> 1] >> 1) | ((byte & 1) << 7);

/** Returns the canonical Huffman code of each symbol, first bit lowest, or undefined if no code has these lengths. */
export function codesOf(lengths: Uint8Array): Uint16Array | undefined {
  const next = new Int32Array(LONGEST_CODE + 1);
  for (let symbol = 0; symbol < lengths.length; symbol++) next[lengths[symbol]]++;
  for (let length = 1, code = 0; length <= LONGEST_CODE; length++) {
    const end = code + next[length];
    if (end > 1 << length) return undefined;
    next[length] = code;
    code = end << 1;
  }
  const codes = new Uint16Array(lengths.length);
  for (let symbol = 0; symbol < lengths.length; symbol++) {
    const length = lengths[symbol];
    if (length === 0) continue;
    const code = next[length]++;
    codes[symbol] = ((REVERSED_BYTES[code & 255] << 8) | REVERSED_BYTES[code >> 8]) >> (16 - length);
  }
  return codes;
}

const MODULUS = 65_521;
/** The most bytes whose sums stay within 31 bits. */
const SUMMED_AT_ONCE = 3800;

/** Continues the checksum `from` over `bytes`. The result is signed. */
export function adler32(bytes: Uint8Array, from = 1): number {
  const words = viewOf(bytes);
  let low = from & 0xffff;
  let high = from >>> 16;
  for (let at = 0; at < bytes.length; low %= MODULUS, high %= MODULUS) {
    const end = Math.min(at + SUMMED_AT_ONCE, bytes.length);
    for (; at + 4 <= end; at += 4) {
      const word = words.getInt32(at, true);
      const first = low + (word & 255);
      const second = first + ((word >> 8) & 255);
      const third = second + ((word >> 16) & 255);
      low = third + (word >>> 24);
      high = (high + first + second + third + low) | 0;
    }
    for (; at < end; at++) {
      low += bytes[at];
      high += low;
    }
  }
  return (high << 16) | low;
}
