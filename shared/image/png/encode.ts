import { clamp } from '../../base/math.ts';
import { type Bands, bandsOf, type Image, wordsOf } from '../image.ts';
import { Block, planCodes, ZlibWriter } from '../zlib/deflate.ts';
import { MAX_DISTANCE } from '../zlib/format.ts';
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

/** Each band of rows is deflated by the method that does best on samples, spaced unevenly so that not all fall between drawings. */
const SAMPLED_AT = [0.2, 0.45, 0.8];
const SAMPLE_PIXELS = 2048;

/** The rows of the image's bands, which are of about equal size. */
const bandRowsOf = ({ width, height }: Bands) => Math.ceil(height / Math.ceil((width * height) / 2 ** 19));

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
  const bandRows = bandRowsOf(image);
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
  const bandRows = bandRowsOf(image);
  const band = new Uint8Array((bandRows + 1) * stride + READ_AHEAD);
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

  /** The bits that a sample takes, from row `top` of `data`. */
  function sampleBits(method: Method, data: Uint8Array, top: number, rows: number): number {
    // Unfiltered rows live on repeating earlier ones, so their sample is given those.
    const earlier = method.filter === FILTER.none ? Math.min(top, Math.ceil(MAX_DISTANCE / stride)) : 0;
    return planCodes(prepare(method, data, top - earlier, earlier + rows), earlier * stride).bits;
  }

  const stream = new ZlibWriter();
  for (let top = 0; top < height; top += bandRows) {
    const rows = Math.min(bandRows, height - top);
    const sampled = Math.min(Math.ceil(SAMPLE_PIXELS / width), rows);
    // The filters look at the row above the band.
    const above = top > 0 ? 1 : 0;
    const data = image.rows(top - above, above + rows);
    const tops = [...new Set(SAMPLED_AT.map((share) => above + Math.floor(share * (rows - sampled))))];
    const bits = METHODS.map((method) => tops.reduce((sum, at) => sum + sampleBits(method, data, at, sampled), 0));
    stream.add(prepare(METHODS[bits.indexOf(Math.min(...bits))], data, above, rows), top + rows === height);
  }
  return stream.finish();
}
