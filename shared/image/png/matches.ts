/** Finds deflate's matches in the filtered rows of an RGBA image. It is fast because it compares whole pixels. */
import { viewOf } from '../../base/bytes.ts';
import type { Block } from '../zlib/deflate.ts';
import { LONGEST_MATCH, MAX_DISTANCE } from '../zlib/format.ts';

const PIXEL = 4;
const LONGEST = LONGEST_MATCH - (LONGEST_MATCH % PIXEL);
const HASH_BITS = 14;
/** How many earlier places with the same two pixels are tried. */
const SEARCH_DEPTH = 8;
/** A match of this many bytes ends the search, and the pixels inside it are not added to the hash tables. */
const GOOD_LENGTH = 16 * PIXEL;

/** Adds matches to `block`. `stride` is the length of a row in bytes, including its filter byte. */
export type MatchFinder = (block: Block, stride: number) => void;

const hash = (word: number) => Math.imul(word, 0x9e3779b1) >>> (32 - HASH_BITS);

/** Returns a length in bytes, which is always a whole number of pixels. */
function matchLength(words: DataView, at: number, distance: number, rowEnd: number): number {
  const last = Math.min(rowEnd, at + LONGEST);
  let end = at;
  while (end < last && words.getInt32(end, true) === words.getInt32(end - distance, true)) end += PIXEL;
  return end - at;
}

/**
 * The first two tables hold, by hash, the last offset of a pixel and of a pair of pixels. The third links each offset
 * to the previous one whose pair has the same hash.
 */
const lastOfPixel = new Int32Array(1 << HASH_BITS);
const lastOfPair = new Int32Array(1 << HASH_BITS);
const earlierOfPair = new Int32Array(MAX_DISTANCE / PIXEL);

/** Estimates of the cost in bits of each byte as a literal, and of a match without its distance's extra bits. */
const LITERAL_BITS = Uint8Array.from({ length: 256 }, (_, byte) =>
  Math.min(11, 2 + 2 * (32 - Math.clz32(Math.min(byte, 256 - byte)))),
);
const MATCH_BITS = 17;
const SHORTEST_ZEROS = 4;

/**
 * Suits painted art, whose small differences are cheap as literals. It matches only runs of zeros, and repeated pixels
 * whose literals would cost more than the match.
 */
export const findCostlyRepeats: MatchFinder = (block, stride) => {
  const words = viewOf(block.bytes);
  lastOfPixel.fill(-MAX_DISTANCE);
  for (let rowEnd = stride; rowEnd <= block.bytes.length; rowEnd += stride) {
    findCostlyRepeatsInRow(block, words, rowEnd - stride + 1, rowEnd);
  }
};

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

/**
 * Suits art with few colours. It tries the pixel to the left, the one above, and earlier offsets with the same pixels.
 */
export const findAllRepeats: MatchFinder = (block, stride) => {
  const words = viewOf(block.bytes);
  lastOfPixel.fill(-MAX_DISTANCE);
  lastOfPair.fill(-MAX_DISTANCE);
  for (let rowEnd = stride; rowEnd <= block.bytes.length; rowEnd += stride)
    findAllRepeatsInRow(block, words, stride, rowEnd);
};

function findAllRepeatsInRow(block: Block, words: DataView, stride: number, rowEnd: number): void {
  const start = rowEnd - stride + 1;
  for (let at = start, matchedTo = start, previous = 0; at < rowEnd; at += PIXEL) {
    const word = words.getInt32(at, true);
    const next = at + PIXEL < rowEnd ? words.getInt32(at + PIXEL, true) : 0;
    const isInRun = at > start && word === previous;
    previous = word;
    if (at < matchedTo && isInRun && word === next) continue;
    const single = hash(word);
    const pair = hash(word ^ Math.imul(next, 0x85ebca6b) ^ (next >>> 15));

    if (at >= matchedTo) {
      let distance = at - lastOfPixel[single];
      if (isInRun) distance = PIXEL;
      let length = distance < MAX_DISTANCE ? matchLength(words, at, distance, rowEnd) : 0;
      let place = at > stride ? at - stride : lastOfPair[pair];
      for (let tries = 0; tries <= SEARCH_DEPTH && length < GOOD_LENGTH && at + length < rowEnd; tries++) {
        const isNear = at - place < MAX_DISTANCE;
        if (!isNear && tries > 0) break;
        if (isNear && words.getInt32(place + length, true) === words.getInt32(at + length, true)) {
          const found = matchLength(words, at, at - place, rowEnd);
          if (found > length) {
            length = found;
            distance = at - place;
          }
        }
        place = tries === 0 ? lastOfPair[pair] : earlierOfPair[(place & (MAX_DISTANCE - 1)) >> 2];
      }
      if (length > 0) block.addMatch(at, length, distance);
      matchedTo = at + length;
    }
    earlierOfPair[(at & (MAX_DISTANCE - 1)) >> 2] = lastOfPair[pair];
    lastOfPair[pair] = at;
    lastOfPixel[single] = at;
    if (matchedTo - at >= GOOD_LENGTH) {
      at = matchedTo - 2 * PIXEL;
      previous = words.getInt32(at, true);
    }
  }
}
