import type { Size } from '../../base/geometry.ts';
import type { Image } from '../image.ts';
import { Block, planCodes, ZlibWriter } from '../zlib/deflate.ts';
import { type PngChunk, writeChunks } from './chunks.ts';
import { COLOR_TYPE } from './colors.ts';
import { FILTER, type Filter, filterWords } from './filters.ts';
import { findAllRepeats, findCostlyRepeats, type MatchFinder } from './matches.ts';

interface Method {
  filter: Filter;
  findMatches: MatchFinder;
}

/**
 * Pixel art deflates best unfiltered, smooth art with the Paeth filter, and grainy art with the average filter. One
 * page may hold all three, so the method is chosen for each band of rows.
 */
const METHODS: Method[] = [
  { filter: FILTER.none, findMatches: findAllRepeats },
  { filter: FILTER.paeth, findMatches: findCostlyRepeats },
  { filter: FILTER.average, findMatches: findCostlyRepeats },
  { filter: FILTER.paeth, findMatches: findAllRepeats },
];

/** Each band of rows is deflated by the method that does best on a sample from its middle. */
const SAMPLE_PIXELS = 4096;
const SAMPLES_PER_BAND = 32;

const ADLER_BYTES = 4;

/** An image that supplies its rows on demand, so that it never has to be in memory all at once. */
export interface Bands extends Size {
  /** Returns the pixels of `count` rows from `top`. The next call may overwrite them. */
  rows(top: number, count: number): Uint8Array;
}

export function encodePng({ width, height, data }: Image, extraChunks: PngChunk[] = []): Uint8Array {
  const rows = (top: number, count: number) => data.subarray(4 * width * top, 4 * width * (top + count));
  return encodeBands({ width, height, rows }, extraChunks);
}

/**
 * Encodes an 8-bit RGBA PNG. The same arguments give the same bytes everywhere, which a platform's zlib does not
 * promise.
 */
export function encodeBands(image: Bands, extraChunks: PngChunk[]): Uint8Array {
  const header = new DataView(new ArrayBuffer(13));
  header.setUint32(0, image.width);
  header.setUint32(4, image.height);
  header.setUint8(8, 8); // bits per channel
  header.setUint8(9, COLOR_TYPE.rgba);
  const stream = deflateRows(image);
  return writeChunks([
    { type: 'IHDR', body: new Uint8Array(header.buffer) },
    ...extraChunks,
    // Pages are told apart by the CRC-32 of the whole file. But a chunk ends in its own CRC-32, which cancels all but
    // 16 bits of the chunk's effect on the file's. Putting the zlib checksum in a second chunk restores the other 16.
    { type: 'IDAT', body: stream.subarray(0, -ADLER_BYTES) },
    { type: 'IDAT', body: stream.subarray(-ADLER_BYTES) },
    { type: 'IEND', body: new Uint8Array(0) },
  ]);
}

function deflateRows(image: Bands): Uint8Array {
  const { width, height } = image;
  const stride = 4 * width + 1;
  const sampleRows = Math.max(2, Math.ceil(SAMPLE_PIXELS / width));
  const bandRows = Math.min(height, sampleRows * SAMPLES_PER_BAND);
  const band = new Uint8Array(bandRows * stride);
  const words = new DataView(band.buffer);
  const block = new Block();

  function prepare({ filter, findMatches }: Method, data: Uint8Array, top: number, rows: number): Block {
    const pixels = new Int32Array(data.buffer, data.byteOffset, data.length / 4);
    for (let row = 0; row < rows; row++) {
      const start = (top + row) * width;
      band[row * stride] = filter;
      if (filter === FILTER.none) band.set(data.subarray(4 * start, 4 * (start + width)), row * stride + 1);
      else filterWords(filter, pixels, start, width, words, row * stride + 1);
    }
    block.reset(band.subarray(0, rows * stride));
    findMatches(block, stride);
    return block;
  }

  const stream = new ZlibWriter();
  for (let top = 0; top < height; top += bandRows) {
    const rows = Math.min(bandRows, height - top);
    const sampled = Math.min(sampleRows, rows);
    // The filters look at the row above the band.
    const above = top > 0 ? 1 : 0;
    const data = image.rows(top - above, above + rows);
    const middle = above + ((rows - sampled) >> 1);
    const bits = METHODS.map((method) => planCodes(prepare(method, data, middle, sampled)).bits);
    stream.add(prepare(METHODS[bits.indexOf(Math.min(...bits))], data, above, rows), top + rows === height);
  }
  return stream.finish();
}
