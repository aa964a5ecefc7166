/**
 * Finds deflate's matches in the filtered rows of painted art, whose small differences are cheap as literals. It matches
 * only runs of zeros, and repeated pixels whose literals would cost more than the match.
 */
import { viewOf } from '../../base/bytes.ts';
import type { Block } from '../zlib/deflate.ts';
import { LONGEST_MATCH, MAX_DISTANCE } from '../zlib/format.ts';

const PIXEL = 4;
const LONGEST = LONGEST_MATCH - (LONGEST_MATCH % PIXEL);
const HASH_BITS = 14;

const hash = (word: number) => Math.imul(word, 0x9e3779b1) >>> (32 - HASH_BITS);

/** Returns a length in bytes, which is always a whole number of pixels. */
function matchLength(words: DataView, at: number, distance: number, rowEnd: number): number {
  const last = Math.min(rowEnd, at + LONGEST);
  let end = at;
  while (end < last && words.getInt32(end, true) === words.getInt32(end - distance, true)) end += PIXEL;
  return end - at;
}

/** By hash, the last offset of a pixel. */
const lastOfPixel = new Int32Array(1 << HASH_BITS);

/** Estimates of the cost in bits of each byte as a literal, and of a match without its distance's extra bits. */
const LITERAL_BITS = Uint8Array.from({ length: 256 }, (_, byte) =>
  Math.min(11, 2 + 2 * (32 - Math.clz32(Math.min(byte, 256 - byte)))),
);
const MATCH_BITS = 17;
/** Fewer zeros than this are cheaper as literals. */
const SHORTEST_ZEROS = 7;

/** `stride` is the length of a row in bytes, including its filter byte. */
export function findCostlyRepeats(block: Block, { stride }: { stride: number }): void {
  const words = viewOf(block.bytes);
  lastOfPixel.fill(-MAX_DISTANCE);
  for (let rowEnd = stride; rowEnd <= block.bytes.length; rowEnd += stride) {
    findCostlyRepeatsInRow(block, words, rowEnd - stride + 1, rowEnd);
  }
}

function findCostlyRepeatsInRow(block: Block, words: DataView, start: number, rowEnd: number): void {
  const { bytes } = block;
  for (let at = start, matchedTo = start, previous = 0; at < rowEnd; at += PIXEL) {
    const word = words.getInt32(at, true);
    if (word === 0) {
      // The first zero stays a literal, and the match repeats it.
      let from = at + 1;
      while (from > matchedTo && from > at - 2 && bytes[from - 2] === 0) from--;
      let to = at + PIXEL;
      while (to < rowEnd && words.getInt32(to, true) === 0) to += PIXEL;
      at = to - PIXEL;
      while (to < rowEnd && bytes[to] === 0) to++;
      for (; to - from >= SHORTEST_ZEROS; from = matchedTo) {
        matchedTo = Math.min(to, from + LONGEST_MATCH);
        block.addMatch(from, matchedTo - from, 1);
      }
    } else if (word === previous || isLarge(word)) {
      const bucket = hash(word);
      const distance = word === previous ? PIXEL : at - lastOfPixel[bucket];
      const end = distance < MAX_DISTANCE ? at + matchLength(words, at, distance, rowEnd) : at;
      const from = Math.max(at, matchedTo);
      lastOfPixel[bucket] = at;
      let saved = Math.clz32(distance) - 32 - MATCH_BITS;
      for (let byte = from; byte < end && saved <= 0; byte++) saved += LITERAL_BITS[bytes[byte]];
      if (saved > 0 && end - from >= PIXEL) {
        block.addMatch(from, end - from, distance);
        matchedTo = end;
        at = end - PIXEL;
      }
    }
    previous = word;
  }
}

/** Whether any of four differences is outside about ±4. */
const isLarge = (word: number) => ((word ^ (word << 1)) & 0xf8f8f8f8) !== 0;
