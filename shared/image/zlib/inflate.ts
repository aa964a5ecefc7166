/**
 * Inflates zlib streams into a buffer of the size that the file states, and stops when it is full. A stream that
 * expands beyond that size therefore costs no extra time or memory.
 */
import { joinBytes } from '../../base/bytes.ts';
import {
  adler32,
  CODE_LENGTH_ORDER,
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
} from './format.ts';

/** Deflate cannot shrink anything by more than this. */
const BEST_RATIO = 1032;

/** A match shorter than this is copied faster by a loop than by a call. */
const LONG_MATCH = 40;

/**
 * A decoding table. The index is the stream's next bits, as many as the longest code has. An entry is symbol × 16 +
 * code length, or 0 for an invalid code.
 */
type Table = Uint16Array;

/** Thrown to stop inflating. */
class CorruptStream extends Error {}

function fail(): never {
  throw new CorruptStream();
}

/** Builds the table in `space`, because allocating one takes longer than inflating a small image. */
function tableOf(lengths: Uint8Array, space: Uint16Array): Table {
  const codes = codesOf(lengths) ?? fail();
  let longest = 0;
  for (let symbol = 0; symbol < lengths.length; symbol++) longest = Math.max(longest, lengths[symbol]);
  const size = 1 << longest;
  space.fill(0, 0, size);
  for (let symbol = 0; symbol < lengths.length; symbol++) {
    const length = lengths[symbol];
    if (length > 0) for (let at = codes[symbol]; at < size; at += 1 << length) space[at] = (symbol << 4) | length;
  }
  return space.subarray(0, size);
}

const LITERAL_SPACE = new Uint16Array(1 << 15);
const DISTANCE_SPACE = new Uint16Array(1 << 15);
const FIXED_LITERALS = tableOf(FIXED_LITERAL_LENGTHS, new Uint16Array(512));
const FIXED_DISTANCES = tableOf(FIXED_DISTANCE_LENGTHS, new Uint16Array(32));

/** The decoder may read this many bytes past the end of the stream, which saves bounds checks within a match. */
const PADDING = 16;

/** Joins pieces into one stream with `PADDING` bytes after it, so that inflating does not have to copy it again. */
export function joinStream(pieces: Uint8Array[]): Uint8Array {
  const [first] = pieces;
  const isReady = pieces.length === 1 && first.byteOffset + first.length + PADDING <= first.buffer.byteLength;
  return isReady ? first : joinBytes([...pieces, new Uint8Array(PADDING)]).subarray(0, -PADDING);
}

class Inflater {
  written = 0;
  /** Whether the stream had more than the output holds. */
  overflowed = false;
  readonly #input: Uint8Array;
  readonly #words: DataView;
  readonly #length: number;
  readonly #output: Uint8Array;
  /** The next byte, and how many of its bits have been read. */
  #at = 0;
  #bit = 0;

  constructor(stream: Uint8Array, output: Uint8Array) {
    this.#input = joinStream([stream]);
    this.#words = new DataView(this.#input.buffer, this.#input.byteOffset);
    this.#length = stream.length;
    this.#output = output;
  }

  /** Inflates until the stream ends or the output is full. Returns false if what it read is corrupt. */
  run(): boolean {
    try {
      const [method, flags] = [this.#read(8), this.#read(8)];
      if ((method & 15) !== 8 || method >> 4 > 7 || flags & 32 || ((method << 8) | flags) % 31 !== 0) fail();
      for (let isLast = false; !isLast && !this.overflowed; ) {
        isLast = this.#read(1) === 1;
        const kind = this.#read(2);
        if (kind === 0) this.#copyStored();
        else if (kind === 1) this.#expand(FIXED_LITERALS, FIXED_DISTANCES);
        else if (kind === 2) this.#expand(...this.#readTables());
        else fail();
      }
      this.#skipToByte();
      return this.#at <= this.#length;
    } catch (error) {
      if (error instanceof CorruptStream) return false;
      throw error;
    }
  }

  /** Call this only after `run` has reached the end of the stream. */
  hasRightChecksum(): boolean {
    return this.#at + 4 <= this.#length && this.#words.getInt32(this.#at) === adler32(this.#output);
  }

  /** Returns the next bits without consuming them. At least the low 25 are valid. */
  #peek(): number {
    return this.#at < this.#length ? this.#words.getInt32(this.#at, true) >> this.#bit : fail();
  }

  #read(count: number): number {
    const value = this.#peek() & ((1 << count) - 1);
    this.#at += (this.#bit + count) >> 3;
    this.#bit = (this.#bit + count) & 7;
    return value;
  }

  #skipToByte(): void {
    if (this.#bit > 0) this.#at++;
    this.#bit = 0;
  }

  #copyStored(): void {
    this.#skipToByte();
    const length = this.#read(16);
    if ((length ^ this.#read(16)) !== 0xffff || this.#at + length > this.#length) fail();
    const taken = Math.min(length, this.#output.length - this.written);
    this.#output.set(this.#input.subarray(this.#at, this.#at + taken), this.written);
    this.#at += length;
    this.written += taken;
    this.overflowed = taken < length;
  }

  #readTables(): [literals: Table, distances: Table] {
    const literalCount = this.#read(5) + FIRST_LENGTH;
    const lengths = new Uint8Array(literalCount + this.#read(5) + 1);
    const lengthLengths = new Uint8Array(CODE_LENGTH_ORDER.length);
    for (let at = 0, count = this.#read(4) + 4; at < count; at++) lengthLengths[CODE_LENGTH_ORDER[at]] = this.#read(3);
    const table = tableOf(lengthLengths, LITERAL_SPACE);

    for (let at = 0; at < lengths.length; ) {
      const entry = table[this.#peek() & (table.length - 1)] || fail();
      this.#read(entry & 15);
      const symbol = entry >> 4;
      if (symbol < 16) {
        lengths[at++] = symbol;
        continue;
      }
      const end = at + (symbol === 16 ? 3 + this.#read(2) : symbol === 17 ? 3 + this.#read(3) : 11 + this.#read(7));
      if (end > lengths.length) fail();
      if (symbol === 16) lengths.fill(lengths[at - 1] ?? fail(), at, end);
      at = end;
    }
    return [
      tableOf(lengths.subarray(0, literalCount), LITERAL_SPACE),
      tableOf(lengths.subarray(literalCount), DISTANCE_SPACE),
    ];
  }

  /** This is the hot loop, so it keeps its position in local variables. */
  #expand(literals: Table, distances: Table): void {
    const words = this.#words;
    const output = this.#output;
    const literalMask = literals.length - 1;
    const distanceMask = distances.length - 1;
    const inputEnd = this.#length;
    const outputEnd = output.length;
    let at = this.#at;
    let bit = this.#bit;
    let written = this.written;
    let entry = 0;
    for (;;) {
      at += bit >> 3;
      bit &= 7;
      if (at >= inputEnd) fail();
      let bits = words.getInt32(at, true) >> bit;
      entry = literals[bits & literalMask];
      bit += entry & 15;
      const symbol = entry >> 4;
      if (entry === 0 || symbol >= LITERAL_SYMBOLS) fail();
      if (symbol === END_OF_BLOCK || written === outputEnd) break;
      if (symbol < END_OF_BLOCK) {
        output[written++] = symbol;
        // The bits already loaded usually hold a few more literals.
        for (bits >>= entry & 15; written < outputEnd; bits >>= entry & 15) {
          entry = literals[bits & literalMask];
          if (entry === 0 || entry >= END_OF_BLOCK << 4 || bit + (entry & 15) > 31) break;
          output[written++] = entry >> 4;
          bit += entry & 15;
        }
        continue;
      }

      const lengthBits = LENGTH_BITS[symbol - FIRST_LENGTH];
      const end = written + LENGTH_BASES[symbol - FIRST_LENGTH] + ((bits >> (entry & 15)) & ((1 << lengthBits) - 1));
      bit += lengthBits;
      const distanceEntry = distances[(words.getInt32(at + (bit >> 3), true) >> (bit & 7)) & distanceMask];
      if (distanceEntry === 0 || distanceEntry >> 4 >= DISTANCE_SYMBOLS) fail();
      bit += distanceEntry & 15;
      const distanceBits = DISTANCE_BITS[distanceEntry >> 4];
      bits = words.getInt32(at + (bit >> 3), true) >> (bit & 7);
      const distance = DISTANCE_BASES[distanceEntry >> 4] + (bits & ((1 << distanceBits) - 1));
      bit += distanceBits;
      if (distance > written) fail();
      written = repeat(output, written, Math.min(end, outputEnd), distance);
      if (end > outputEnd) break;
    }
    this.overflowed = entry >> 4 !== END_OF_BLOCK;
    this.#at = at + (bit >> 3);
    this.#bit = bit & 7;
    this.written = written;
  }
}

/** Fills `start` up to `end`, which must still be zeros, from `distance` bytes back. Returns `end`. */
function repeat(bytes: Uint8Array, start: number, end: number, distance: number): number {
  const from = start - distance;
  if (distance === 1 && bytes[from] === 0) return end;
  if (end - start < LONG_MATCH) for (let at = start; at < end; at++) bytes[at] = bytes[at - distance];
  else if (distance === 1) bytes.fill(bytes[from], start, end);
  else for (let at = start; at < end; at += at - from) bytes.copyWithin(at, from, Math.min(at, from + end - at));
  return end;
}

/**
 * Inflates a stream, which other data may follow. Returns undefined if it is corrupt or does not hold exactly `size`
 * bytes. The checksum can be skipped when the container has its own.
 */
export function inflateExactly(stream: Uint8Array, size: number, { checksum = true } = {}): Uint8Array | undefined {
  if (size > stream.length * BEST_RATIO) return undefined;
  const contents = new Uint8Array(size);
  const inflater = new Inflater(stream, contents);
  const isComplete = inflater.run() && !inflater.overflowed && inflater.written === size;
  return isComplete && (!checksum || inflater.hasRightChecksum()) ? contents : undefined;
}

/** Inflates up to `size` bytes from the start of a stream. Returns undefined if those are corrupt. */
export function inflateStart(stream: Uint8Array, size: number): Uint8Array | undefined {
  const contents = new Uint8Array(size);
  const inflater = new Inflater(stream, contents);
  return inflater.run() ? contents.subarray(0, inflater.written) : undefined;
}
