/** Writes zlib streams. The caller finds the matches, because it knows best where its data repeats. */
import { blockHeader } from './block-header.ts';
import {
  adler32,
  codesOf,
  DISTANCE_BASES,
  DISTANCE_BITS,
  DISTANCE_SYMBOLS,
  END_OF_BLOCK,
  FIRST_LENGTH,
  FIXED_DISTANCE_LENGTHS,
  FIXED_LITERAL_LENGTHS,
  LENGTH_BASES,
  LENGTH_BITS,
  LITERAL_SYMBOLS,
  LONGEST_CODE,
  LONGEST_MATCH,
} from './format.ts';
import { codeLengths } from './huffman.ts';

/** The symbol for each match length, counted from `FIRST_LENGTH`. */
const LENGTH_SYMBOLS = new Uint8Array(LONGEST_MATCH + 1);
for (const [symbol, base] of LENGTH_BASES.entries()) LENGTH_SYMBOLS.fill(symbol, base);

function distanceSymbol(distance: number): number {
  const power = 31 - Math.clz32(distance - 1);
  return distance <= 4 ? distance - 1 : 2 * power + (((distance - 1) >> (power - 1)) & 1);
}

/** The bytes of one deflate block, and the matches found in them. Call `reset` to reuse its memory. */
export class Block {
  bytes: Uint8Array = new Uint8Array(0);
  /** A start, a length and a distance for each match, up to `matchesEnd`. */
  matches = new Int32Array(3 * 1024);
  matchesEnd = 0;

  reset(bytes: Uint8Array): void {
    this.bytes = bytes;
    this.matchesEnd = 0;
  }

  /**
   * Matches must come in order and not overlap. `length` is from 3 to `LONGEST_MATCH`, and `distance` is at most
   * `MAX_DISTANCE`.
   */
  addMatch(start: number, length: number, distance: number): void {
    if (this.matchesEnd === this.matches.length) {
      const grown = new Int32Array(2 * this.matchesEnd);
      grown.set(this.matches);
      this.matches = grown;
    }
    this.matches[this.matchesEnd++] = start;
    this.matches[this.matchesEnd++] = length;
    this.matches[this.matchesEnd++] = distance;
  }
}

/**
 * Returns the best code lengths for a block, and the bits that its symbols take with them and with the fixed ones. Symbols
 * that start before the byte `from` are left out.
 */
export function planCodes(block: Block, from = 0) {
  const literalCounts = new Int32Array(LITERAL_SYMBOLS);
  const distanceCounts = new Int32Array(DISTANCE_SYMBOLS);
  literalCounts[END_OF_BLOCK] = 1;
  countSymbols(block, from, literalCounts, distanceCounts);
  const literals = codeLengths(literalCounts, LONGEST_CODE);
  const distances = codeLengths(distanceCounts, LONGEST_CODE);
  function bitsWith(literalLengths: Uint8Array, distanceLengths: Uint8Array): number {
    let bits = 0;
    for (let at = 0; at < LITERAL_SYMBOLS; at++) {
      bits += literalCounts[at] * (literalLengths[at] + (at < FIRST_LENGTH ? 0 : LENGTH_BITS[at - FIRST_LENGTH]));
    }
    for (let at = 0; at < DISTANCE_SYMBOLS; at++)
      bits += distanceCounts[at] * (distanceLengths[at] + DISTANCE_BITS[at]);
    return bits;
  }
  const fixedBits = bitsWith(FIXED_LITERAL_LENGTHS, FIXED_DISTANCE_LENGTHS);
  return { literals, distances, bits: bitsWith(literals, distances), fixedBits };
}

function countSymbols(
  { bytes, matches, matchesEnd }: Block,
  from: number,
  literals: Int32Array,
  distances: Int32Array,
): void {
  let at = from;
  let match = 0;
  for (; match < matchesEnd && matches[match] < from; match += 3)
    at = Math.max(from, matches[match] + matches[match + 1]);
  for (; at < bytes.length; match += 3) {
    for (const end = match < matchesEnd ? matches[match] : bytes.length; at < end; at++) literals[bytes[at]]++;
    if (match === matchesEnd) break;
    literals[FIRST_LENGTH + LENGTH_SYMBOLS[matches[match + 1]]]++;
    distances[distanceSymbol(matches[match + 2])]++;
    at += matches[match + 1];
  }
}

/** For each symbol, its code × 16 + the code's length. */
function codeTable(lengths: Uint8Array): Int32Array {
  const codes = codesOf(lengths) as Uint16Array;
  return Int32Array.from(lengths, (length, symbol) => (codes[symbol] << 4) | length);
}

/** The code lengths of a block take under this many bytes. */
const HEADER_ROOM = 320;
const FIXED_CODES = 1;
const OWN_CODES = 2;

export class ZlibWriter {
  #output = new DataView(new ArrayBuffer(HEADER_ROOM));
  /** The bytes written so far, always an even number. Up to 15 further bits wait in `#held`. */
  #length = 0;
  #held = 0;
  #heldCount = 0;
  #checksum = 1;

  constructor() {
    this.#write(0x9c78, 16); // deflate, with a 32 KiB window
  }

  add(block: Block, isLast: boolean): void {
    const { literals, distances, bits, fixedBits } = planCodes(block);
    const header = blockHeader(literals, distances);
    this.#reserve(HEADER_ROOM + Math.ceil(bits / 8));
    this.#write(isLast ? 1 : 0, 1);
    if (fixedBits <= header.reduce((sum, [, count]) => sum + count, bits)) {
      this.#write(FIXED_CODES, 2);
      this.#writeSymbols(block, codeTable(FIXED_LITERAL_LENGTHS), codeTable(FIXED_DISTANCE_LENGTHS));
    } else {
      this.#write(OWN_CODES, 2);
      for (const [value, count] of header) this.#write(value, count);
      this.#writeSymbols(block, codeTable(literals), codeTable(distances));
    }
    this.#checksum = adler32(block.bytes, this.#checksum);
  }

  /** Ends the stream and returns it. Call it after adding the last block. */
  finish(): Uint8Array {
    this.#reserve(8);
    this.#output.setUint16(this.#length, this.#held, true);
    const end = this.#length + Math.ceil(this.#heldCount / 8);
    this.#output.setInt32(end, this.#checksum);
    return new Uint8Array(this.#output.buffer, 0, end + 4);
  }

  #reserve(count: number): void {
    if (this.#length + count <= this.#output.byteLength) return;
    const grown = new Uint8Array(2 * (this.#length + count));
    grown.set(new Uint8Array(this.#output.buffer, 0, this.#length));
    this.#output = new DataView(grown.buffer);
  }

  /** Writes the low `count` bits of `value`. `count` is at most 16. */
  #write(value: number, count: number): void {
    this.#held |= value << this.#heldCount;
    this.#heldCount += count;
    if (this.#heldCount < 16) return;
    this.#output.setUint16(this.#length, this.#held, true);
    this.#length += 2;
    this.#held >>= 16;
    this.#heldCount -= 16;
  }

  #writeCode(entry: number): void {
    this.#write(entry >> 4, entry & 15);
  }

  #writeSymbols({ bytes, matches, matchesEnd }: Block, literals: Int32Array, distances: Int32Array): void {
    let at = 0;
    for (let match = 0; match < matchesEnd; match += 3) {
      const length = matches[match + 1];
      const distance = matches[match + 2];
      if (at < matches[match]) this.#writeLiterals(bytes, at, matches[match], literals);
      at = matches[match] + length;
      const lengthCode = LENGTH_SYMBOLS[length];
      const distanceCode = distanceSymbol(distance);
      this.#writeCode(literals[FIRST_LENGTH + lengthCode]);
      this.#write(length - LENGTH_BASES[lengthCode], LENGTH_BITS[lengthCode]);
      this.#writeCode(distances[distanceCode]);
      this.#write(distance - DISTANCE_BASES[distanceCode], DISTANCE_BITS[distanceCode]);
    }
    this.#writeLiterals(bytes, at, bytes.length, literals);
    this.#writeCode(literals[END_OF_BLOCK]);
  }

  /** This is the hot loop. It stores after every code or two, full or not, because a mispredicted branch costs more. */
  #writeLiterals(bytes: Uint8Array, start: number, end: number, literals: Int32Array): void {
    const output = this.#output;
    let length = this.#length;
    let held = this.#held;
    let heldCount = this.#heldCount;
    for (let at = start; at < end; at++) {
      const entry = literals[bytes[at]];
      held |= (entry >> 4) << heldCount;
      heldCount += entry & 15;
      if (at + 1 < end) {
        const next = literals[bytes[at + 1]];
        if (heldCount + (next & 15) < 32) {
          held |= (next >> 4) << heldCount;
          heldCount += next & 15;
          at++;
        }
      }
      output.setUint16(length, held, true);
      length += (heldCount & 16) >> 3;
      held >>= heldCount & 16;
      heldCount &= 15;
    }
    this.#length = length;
    this.#held = held;
    this.#heldCount = heldCount;
  }
}
