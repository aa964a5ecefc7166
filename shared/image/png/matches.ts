/** Finds what repeats in the filtered rows of an RGBA image. Looking only at whole pixels is what makes it quick. */
import { viewOf } from '../../base/bytes.ts';
import type { Block } from '../zlib/deflate.ts';
import { LONGEST_MATCH, WINDOW } from '../zlib/format.ts';

const PIXEL = 4;
const LONGEST = LONGEST_MATCH - (LONGEST_MATCH % PIXEL);
const HASH_BITS = 14;
/** How many earlier places with the same two pixels are tried. */
const SEARCH_DEPTH = 8;
/** A match of this many bytes ends the search, and the pixels within it are not noted for later ones. */
const GOOD_LENGTH = 16 * PIXEL;

/** `stride` is the length of a row, with its filter's byte. */
export type MatchFinder = (block: Block, stride: number) => void;

const hash = (word: number) => Math.imul(word, 0x9e3779b1) >>> (32 - HASH_BITS);

/** In bytes, and whole pixels. */
function matchLength(words: DataView, at: number, distance: number, rowEnd: number): number {
  const last = Math.min(rowEnd, at + LONGEST);
  let end = at;
  while (end < last && words.getInt32(end, true) === words.getInt32(end - distance, true)) end += PIXEL;
  return end - at;
}

/** By hash, the last place of a pixel and of a pair of them; and by place in the window, the pair's place before that. */
const lastOfPixel = new Int32Array(1 << HASH_BITS);
const lastOfPair = new Int32Array(1 << HASH_BITS);
const earlierOfPair = new Int32Array(WINDOW / PIXEL);

/** About how many bits a difference takes as a literal, and a match besides its distance's own. */
const LITERAL_BITS = Uint8Array.from({ length: 256 }, (_, byte) =>
  Math.min(11, 2 + 2 * (32 - Math.clz32(Math.min(byte, 256 - byte)))),
);
const MATCH_BITS = 17;
const SHORTEST_ZEROS = 4;

/** For painted art, whose small differences are cheap as they are: takes runs of zeros, and repeats of costly pixels. */
export const findSavings: MatchFinder = (block, stride) => {
  const words = viewOf(block.bytes);
  lastOfPixel.fill(-WINDOW);
  for (let rowEnd = stride; rowEnd <= block.bytes.length; rowEnd += stride) {
    findSavingsInRow(block, words, rowEnd - stride + 1, rowEnd);
  }
};

function findSavingsInRow(block: Block, words: DataView, start: number, rowEnd: number): void {
  const { bytes } = block;
  for (let at = start, matchedTo = start, previous = 0; at < rowEnd; at += PIXEL) {
    const word = words.getInt32(at, true);
    if (word === 0) {
      // The first zero stays a literal, for the run to repeat.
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
      const slot = hash(word);
      const distance = word === previous ? PIXEL : at - lastOfPixel[slot];
      const end = distance < WINDOW ? at + matchLength(words, at, distance, rowEnd) : at;
      const from = Math.max(at, matchedTo);
      lastOfPixel[slot] = at;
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

/** For art of few colours: tries the pixel to the left, the one above, and earlier places with the same pixels. */
export const findRepeats: MatchFinder = (block, stride) => {
  const words = viewOf(block.bytes);
  lastOfPixel.fill(-WINDOW);
  lastOfPair.fill(-WINDOW);
  for (let rowEnd = stride; rowEnd <= block.bytes.length; rowEnd += stride)
    findRepeatsInRow(block, words, stride, rowEnd);
};

function findRepeatsInRow(block: Block, words: DataView, stride: number, rowEnd: number): void {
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
      let length = distance < WINDOW ? matchLength(words, at, distance, rowEnd) : 0;
      let place = at > stride ? at - stride : lastOfPair[pair];
      for (let tries = 0; tries <= SEARCH_DEPTH && length < GOOD_LENGTH && at + length < rowEnd; tries++) {
        const isNear = at - place < WINDOW;
        if (!isNear && tries > 0) break;
        if (isNear && words.getInt32(place + length, true) === words.getInt32(at + length, true)) {
          const found = matchLength(words, at, at - place, rowEnd);
          if (found > length) {
            length = found;
            distance = at - place;
          }
        }
        place = tries === 0 ? lastOfPair[pair] : earlierOfPair[(place & (WINDOW - 1)) >> 2];
      }
      if (length > 0) block.addMatch(at, length, distance);
      matchedTo = at + length;
    }
    earlierOfPair[(at & (WINDOW - 1)) >> 2] = lastOfPair[pair];
    lastOfPair[pair] = at;
    lastOfPixel[single] = at;
    if (matchedTo - at >= GOOD_LENGTH) {
      at = matchedTo - 2 * PIXEL;
      previous = words.getInt32(at, true);
    }
  }
}
