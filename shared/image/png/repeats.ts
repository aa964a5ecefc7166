/**
 * Finds deflate's matches in art with few colours. It is fast because it goes by runs of equal pixels, and remembers only
 * where each run ends. An earlier run that ended in the same colours gives a distance to try for the whole of this one.
 */
import type { Block } from '../zlib/deflate.ts';
import { LONGEST_MATCH, MAX_DISTANCE, SHORTEST_MATCH } from '../zlib/format.ts';

export interface Search {
  /** The length of a row in bytes, including its filter byte. */
  stride: number;
  /** The bytes of a pixel. Indices of under 8 bits count by the byte. */
  step: 1 | 4;
  /** How many earlier runs are tried for each match. */
  depth: number;
}

/** A block's buffer must have this many bytes after it. */
export const READ_AHEAD = 8;

const HASH_BITS = 15;
const hash = (word: number) => Math.imul(word, 0x9e3779b1) >>> (32 - HASH_BITS);

/**
 * By hash, where a run of a colour last started, and where one last ended in certain colours. The third table links each
 * end to the one before it with the same hash.
 */
const lastStart = new Int32Array(1 << HASH_BITS);
const lastEnd = new Int32Array(1 << HASH_BITS);
const earlierEnd = new Int32Array(MAX_DISTANCE);

/** Estimates in half bits: what covering one more byte is worth, and the costs of a literal index and of a match. */
const WORTH_OF_INDEX = 5;
const WORTH_OF_CHANNEL = 3;
const COST_OF_INDEX = 10;
const costOfMatch = (distance: number) => 18 + 2 * (31 - Math.clz32(distance));

export function findAllRepeats(block: Block, search: Search): void {
  const { buffer, byteOffset, length } = block.bytes;
  const finder = new Finder(block, new DataView(buffer, byteOffset, length + READ_AHEAD), search);
  lastStart.fill(-MAX_DISTANCE);
  lastEnd.fill(-MAX_DISTANCE);
  for (let start = 0; start < length; start += search.stride) finder.addRow(start + 1, start + search.stride);
}

class Finder {
  /** The bytes before this are literals or in matches. */
  private covered = 1;
  /** The best match so far. */
  private length = 0;
  private distance = 0;
  private worth = 0;

  constructor(
    private readonly block: Block,
    private readonly words: DataView,
    private readonly search: Search,
  ) {}

  addRow(rowStart: number, rowEnd: number): void {
    const { words } = this;
    const { step } = this.search;
    const pixelMask = step === 1 ? 0xff : -1;
    const nextMask = step === 1 ? 0xffff : -1;
    for (let start = rowStart, end = start; start < rowEnd; start = end) {
      const pixel = words.getInt32(start, true) & pixelMask;
      let next = 0;
      do {
        end += step;
        next = words.getInt32(end, true);
      } while ((next & pixelMask) === pixel && end < rowEnd);
      const color = hash(pixel);
      const ending = hash(Math.imul(pixel, 0x85ebca6b) + (next & nextMask));
      while (this.covered < end) this.cover(start, end, start - lastStart[color], lastEnd[ending]);
      lastStart[color] = start;
      earlierEnd[end & (MAX_DISTANCE - 1)] = lastEnd[ending];
      lastEnd[ending] = end;
    }
  }

  /** Covers more of the run from `start` to `end`, with the best match or else with a literal pixel. */
  private cover(start: number, end: number, toSameColor: number, sameEnding: number): void {
    const { stride, step, depth } = this.search;
    const from = Math.max(this.covered, start);
    const longest = Math.min(LONGEST_MATCH, this.block.bytes.length - from);
    this.length = SHORTEST_MATCH - 1;
    this.worth = -costOfMatch(MAX_DISTANCE);
    this.consider(from, longest, from >= start + step ? step : toSameColor);
    for (let tries = depth, at = sameEnding; tries > 0 && end - at < MAX_DISTANCE && this.length < longest; tries--) {
      this.consider(from, longest, end - at);
      at = earlierEnd[at & (MAX_DISTANCE - 1)];
    }
    this.consider(from, longest, stride);

    const { length, distance } = this;
    const pays = length >= SHORTEST_MATCH && (step === 4 || length * COST_OF_INDEX >= costOfMatch(distance));
    if (pays) this.add(from, from + length, distance);
    else this.covered = from + step - ((from - start) & (step - 1));
  }

  /** Keeps the match at this distance if it is the best so far. */
  private consider(from: number, longest: number, distance: number): void {
    const { words } = this;
    if (distance > from || distance > MAX_DISTANCE || this.length >= longest) return;
    const last = from + this.length - 1;
    if (words.getUint16(last, true) !== words.getUint16(last - distance, true)) return;
    let length = 0;
    let difference = 0;
    for (; length < longest; length += 4) {
      difference = words.getInt32(from + length, true) ^ words.getInt32(from + length - distance, true);
      if (difference !== 0) break;
    }
    if (difference !== 0) length += (31 - Math.clz32(difference & -difference)) >> 3;
    if (length > longest) length = longest;
    const worth = length * (this.search.step === 1 ? WORTH_OF_INDEX : WORTH_OF_CHANNEL) - costOfMatch(distance);
    if (length <= this.length || worth <= this.worth) return;
    this.length = length;
    this.distance = distance;
    this.worth = worth;
  }

  /** The match also grows backwards, over literals and over any earlier match that it can replace. */
  private add(from: number, to: number, distance: number): void {
    const { block, words } = this;
    const { bytes, matches } = block;
    const least = Math.max(distance, to - LONGEST_MATCH);
    let start = from;
    while (start - 4 >= least && words.getInt32(start - 4, true) === words.getInt32(start - 4 - distance, true))
      start -= 4;
    while (start > least && bytes[start - 1] === bytes[start - 1 - distance]) start--;
    for (let last = block.matchesEnd - 3; last >= 0 && matches[last] + matches[last + 1] > start; last -= 3) {
      if (start - matches[last] >= SHORTEST_MATCH) {
        start = matches[last] + matches[last + 1];
        break;
      }
      block.matchesEnd = last;
    }
    block.addMatch(start, to - start, distance);
    this.covered = to;
  }
}
