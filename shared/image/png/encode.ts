import { clamp } from '../../base/math.ts';
import { type Bands, bandsOf, type Image, wordsOf } from '../image.ts';
import { Block, planCodes, ZlibWriter } from '../zlib/deflate.ts';
import { type PngChunk, writeChunks } from './chunks.ts';
import { COLOR_TYPE } from './colors.ts';
import { findCostlyRepeats } from './costly-repeats.ts';
import { FILTER, type Filter, filterWords } from './filters.ts';
import type { Palette } from './palette.ts';
import { findAllRepeats, READ_AHEAD, type Search } from './repeats.ts';

interface Method {
  filter: Filter;
  findMatches(block: Block, search: Search): void;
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
const SAMPLES_PER_BAND = 64;
const INDEXED_BAND_PIXELS = 1 << 19;

/** A sample has few earlier pixels to repeat, so it overstates the cost of a method that lives on repeats. */
const UNFILTERED_DISCOUNT = 0.85;

/** A smaller image is searched harder. The budget is a count and not a time, so every machine gives the same bytes. */
const searchDepth = ({ width, height }: Bands) => Math.round(clamp(2 ** 26 / (width * height), 8, 128));

/** Encodes an 8-bit RGBA PNG. */
export const encodePng = (image: Image, extraChunks: PngChunk[] = []) => encodeBands(bandsOf(image), extraChunks);

/**
 * Encodes a PNG in the colours of the image's `palette`, or else in 8-bit RGBA. The same arguments give the same bytes
 * everywhere, which a platform's zlib does not promise.
 */
export function encodeBands(image: Bands, extraChunks: PngChunk[], palette?: Palette): Uint8Array {
  const header = new DataView(new ArrayBuffer(13));
  header.setUint32(0, image.width);
  header.setUint32(4, image.height);
  header.setUint8(8, palette?.depth ?? 8);
  header.setUint8(9, palette ? COLOR_TYPE.indexed : COLOR_TYPE.rgba);
  return writeChunks([
    { type: 'IHDR', body: new Uint8Array(header.buffer) },
    ...extraChunks,
    ...(palette?.chunks ?? []),
    { type: 'IDAT', body: palette ? deflateIndices(image, palette) : deflateColors(image) },
    { type: 'IEND', body: new Uint8Array(0) },
  ]);
}

/** Indices are not filtered, because their differences mean nothing. */
function deflateIndices(image: Bands, palette: Palette): Uint8Array {
  const { width, height } = image;
  const stride = Math.ceil((width * palette.depth) / 8) + 1;
  const bandRows = Math.ceil(height / Math.ceil((width * height) / INDEXED_BAND_PIXELS));
  const band = new Uint8Array(bandRows * stride + READ_AHEAD);
  const block = new Block();
  const stream = new ZlibWriter();
  for (let top = 0; top < height; top += bandRows) {
    const rows = Math.min(bandRows, height - top);
    const pixels = wordsOf(image.rows(top, rows));
    for (let row = 0; row < rows; row++) {
      palette.writeRow(pixels.subarray(row * width, (row + 1) * width), band, row * stride + 1);
    }
    block.reset(band.subarray(0, rows * stride));
    findAllRepeats(block, { stride, step: 1, depth: searchDepth(image) });
    stream.add(block, top + rows === height);
  }
  return stream.finish();
}

function deflateColors(image: Bands): Uint8Array {
  const { width, height } = image;
  const stride = 4 * width + 1;
  const search: Search = { stride, step: 4, depth: searchDepth(image) };
  const sampleRows = Math.max(2, Math.ceil(SAMPLE_PIXELS / width));
  const bandRows = Math.min(height, sampleRows * SAMPLES_PER_BAND);
  const band = new Uint8Array(bandRows * stride + READ_AHEAD);
  const words = new DataView(band.buffer);
  const block = new Block();

  function prepare({ filter, findMatches }: Method, data: Uint8Array, top: number, rows: number): Block {
    const pixels = wordsOf(data);
    for (let row = 0; row < rows; row++) {
      const start = (top + row) * width;
      band[row * stride] = filter;
      if (filter === FILTER.none) band.set(data.subarray(4 * start, 4 * (start + width)), row * stride + 1);
      else filterWords(filter, pixels, start, width, words, row * stride + 1);
    }
    block.reset(band.subarray(0, rows * stride));
    findMatches(block, search);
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
    const bits = METHODS.map((method) => {
      const discount = method.filter === FILTER.none ? UNFILTERED_DISCOUNT : 1;
      return discount * planCodes(prepare(method, data, middle, sampled)).bits;
    });
    stream.add(prepare(METHODS[bits.indexOf(Math.min(...bits))], data, above, rows), top + rows === height);
  }
  return stream.finish();
}
