/**
 * Inflates zlib streams straight into a buffer of the size that a file has stated, and stops when that is full. So a
 * stream that swells past its size costs neither time nor memory.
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
  LENGTH_BASES,
  LENGTH_BITS,
  LITERAL_SYMBOLS,
} from './format.ts';

/** Deflate cannot shrink anything by more than this. */
const BEST_RATIO = 1032;

/** A shorter match is copied sooner by a loop than by a call. */
const LONG_MATCH = 40;

/** Indexed by as many of the next bits as the longest code has. Gives symbol × 16 + code length, or 0 for no code. */
type Table = Uint16Array;

/** Thrown to stop inflating. */
class Unsound extends Error {}

function fail(): never {
  throw new Unsound();
}

/** `space` is reused, since a small image takes less time to inflate than a table does to allocate. */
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
const FIXED_LITERALS = tableOf(new Uint8Array(288).fill(8).fill(9, 144, 256).fill(7, 256, 280), new Uint16Array(512));
const FIXED_DISTANCES = tableOf(new Uint8Array(32).fill(5), new Uint16Array(32));

/** Bytes that may be read past the stream's end before that is noticed, which spares checks within a match. */
const PADDING = 16;

/** One stream from its pieces, with room after it so that inflating need not copy it again. */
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

  /** False if the stream is unsound as far as it was read. */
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
      if (error instanceof Unsound) return false;
      throw error;
    }
  }

  /** After a whole `run`. */
  hasRightChecksum(): boolean {
    return this.#at + 4 <= this.#length && this.#words.getInt32(this.#at) === adler32(this.#output);
  }

  /** At least 25 bits. */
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

  /** The hot loop, which is why it keeps its place in local variables. */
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
        // The bits in hand usually hold a few more literals.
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
      const far = distances[(words.getInt32(at + (bit >> 3), true) >> (bit & 7)) & distanceMask];
      if (far === 0 || far >> 4 >= DISTANCE_SYMBOLS) fail();
      bit += far & 15;
      const distanceBits = DISTANCE_BITS[far >> 4];
      bits = words.getInt32(at + (bit >> 3), true) >> (bit & 7);
      const distance = DISTANCE_BASES[far >> 4] + (bits & ((1 << distanceBits) - 1));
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

/** Fills `start` up to `end` from `distance` bytes back, and returns `end`. */
function repeat(bytes: Uint8Array, start: number, end: number, distance: number): number {
  const from = start - distance;
  if (end - start < LONG_MATCH) for (let at = start; at < end; at++) bytes[at] = bytes[at - distance];
  else if (distance === 1) bytes.fill(bytes[from], start, end);
  else for (let at = start; at < end; at += at - from) bytes.copyWithin(at, from, Math.min(at, from + end - at));
  return end;
}

/**
 * The contents of a zlib stream, which other data may follow; undefined unless it is sound and holds exactly `size`
 * bytes. Its checksum can be skipped where the container has one of its own.
 */
export function inflateExactly(stream: Uint8Array, size: number, { checksum = true } = {}): Uint8Array | undefined {
  if (size > stream.length * BEST_RATIO) return undefined;
  const contents = new Uint8Array(size);
  const inflater = new Inflater(stream, contents);
  const isWhole = inflater.run() && !inflater.overflowed && inflater.written === size;
  return isWhole && (!checksum || inflater.hasRightChecksum()) ? contents : undefined;
}

/** Up to `size` bytes from the start of a zlib stream; undefined if it is unsound that far. */
export function inflateStart(stream: Uint8Array, size: number): Uint8Array | undefined {
  const contents = new Uint8Array(size);
  const inflater = new Inflater(stream, contents);
  return inflater.run() ? contents.subarray(0, inflater.written) : undefined;
}
