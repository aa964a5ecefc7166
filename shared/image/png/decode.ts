import { viewOf } from '../../base/bytes.ts';
import { UserError } from '../../base/errors.ts';
import type { Size } from '../../base/geometry.ts';
import { createImage, type Image, pixelsOf } from '../image.ts';
import { checkDecodedSize } from '../size-limits.ts';
import { inflateExactly, joinStream } from '../zlib/inflate.ts';
import { hasRightChecksum, isPng, MAX_PNG_CHUNKS, type PngChunk, readChunks } from './chunks.ts';
import { COLOR_TYPE, type ColorReader, colorReader } from './colors.ts';
import { FILTER, unfilterBytes, unfilterWords } from './filters.ts';

const HEADER_BYTES = 13;
const DEPTHS = [1, 2, 4, 8, 16];
const PIXEL_CHUNKS = ['IHDR', 'PLTE', 'tRNS', 'IDAT', 'IEND'];

/** The number of channels in each colour type. */
const CHANNELS: Record<number, number> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };

/** The first column and row of each pass over an image, and the steps between its columns and rows. */
const ONE_PASS = [[0, 0, 1, 1]];
const INTERLACED_PASSES = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

/** A PNG that is complete and within the size limits. Its pixels have not been decoded or checked. */
export interface PngFile extends Size {
  /** Bits per channel. */
  depth: number;
  colorType: number;
  channels: number;
  interlaced: boolean;
  /** From `IHDR` to `IEND`. */
  chunks: PngChunk[];
  /** The file's bytes up to the end of `IEND`. Some tools append other data, which is dropped. */
  bytes: Uint8Array;
}

const damaged = (file: string) => new UserError(`${file} is a damaged PNG; export or copy it again.`);

export function openPng(bytes: Uint8Array, file: string): PngFile {
  if (!isPng(bytes)) {
    const what = bytes.length === 0 ? 'is empty' : 'is not a PNG image';
    throw new UserError(`${file} ${what}; export the art as a PNG and try again.`);
  }
  const { chunks, length } = readChunks(bytes);
  if (chunks.length === MAX_PNG_CHUNKS) throw damaged(file);
  if (chunks.at(-1)?.type !== 'IEND') throw new UserError(`${file} is cut off; export or copy it again.`);
  const { type, body } = chunks[0];
  if (type !== 'IHDR' || body.length !== HEADER_BYTES) throw damaged(file);
  if (chunks.findLastIndex((chunk) => chunk.type === 'IHDR') > 0) throw damaged(file);

  const header = viewOf(body);
  const [width, height] = [header.getUint32(0), header.getUint32(4)];
  const [depth, colorType, compression, filtering, interlace] = body.subarray(8);
  const [channels, interlaced] = [CHANNELS[colorType], interlace === 1];
  const isKnown = DEPTHS.includes(depth) && channels && compression === 0 && filtering === 0 && interlace <= 1;
  if (width === 0 || height === 0 || !isKnown) throw damaged(file);
  checkDecodedSize(file, width, height, width * height * (depth === 16 ? 2 : 1));
  return { width, height, depth, colorType, channels, interlaced, chunks, bytes: bytes.subarray(0, length) };
}

/** Decodes a PNG of any colour type, depth and interlace, with no gamma or colour profile applied. */
export function decodePng(bytes: Uint8Array, file: string): Image {
  return decodeOpenPng(openPng(bytes, file), file);
}

export function decodeOpenPng(png: PngFile, file: string): Image {
  const { width, height, depth, colorType, channels, chunks } = png;
  if (!chunks.every(isUsable)) throw damaged(file);
  const passes = passesOf(png);
  const pieces = chunks.filter(({ type }) => type === 'IDAT').map(({ body }) => body);
  const length = passes.reduce((sum, { rows, rowBytes }) => sum + rows * (1 + rowBytes), 0);
  let filtered = inflateExactly(joinStream(pieces), length, { checksum: false });
  if (!filtered) throw damaged(file);

  try {
    if (colorType === COLOR_TYPE.rgba && depth === 8 && !png.interlaced) {
      return { width, height, data: unfilter(filtered, passes[0], 4) };
    }
    const image = createImage(width, height);
    const colorAt = colorReader(colorType, channels, depth, chunks);
    for (const pass of passes) {
      paintPass(image, pass, unfilter(filtered, pass, Math.ceil((channels * depth) / 8)), colorAt);
      filtered = filtered.subarray(pass.rows * (1 + pass.rowBytes));
    }
    return image;
  } catch (error) {
    throw error instanceof RangeError ? damaged(file) : error;
  }
}

/** An unknown chunk may be skipped only if it is ancillary, which a lower-case first letter shows. */
function isUsable(chunk: PngChunk): boolean {
  return PIXEL_CHUNKS.includes(chunk.type) ? hasRightChecksum(chunk) : (chunk.type.charCodeAt(0) & 32) !== 0;
}

type Pass = ReturnType<typeof passesOf>[number];

function passesOf({ width, height, depth, channels, interlaced }: PngFile) {
  return (interlaced ? INTERLACED_PASSES : ONE_PASS).flatMap(([left, top, across, down]) => {
    const columns = Math.ceil((width - left) / across);
    const rows = Math.ceil((height - top) / down);
    const rowBytes = Math.ceil((columns * channels * depth) / 8);
    return columns > 0 && rows > 0 ? { left, top, across, down, columns, rows, rowBytes } : [];
  });
}

/** Removes each row's filter byte and undoes its filter, in place. Throws a `RangeError` at an unknown filter. */
function unfilter(bytes: Uint8Array, { rows, rowBytes }: Pass, pixelBytes: number): Uint8Array {
  const words = pixelBytes === 4 && bytes.byteOffset === 0 && new Int32Array(bytes.buffer, 0, (rows * rowBytes) / 4);
  for (let row = 0, start = 0; row < rows; row++, start += rowBytes) {
    const filter = bytes[start + row];
    if (filter > FILTER.paeth) throw new RangeError('A row has an unknown filter.');
    bytes.copyWithin(start, start + row + 1, start + row + 1 + rowBytes);
    if (filter === FILTER.none) continue;
    if (words) unfilterWords(filter, words, start >> 2, rowBytes >> 2);
    else unfilterBytes(filter, bytes, start, rowBytes, pixelBytes);
  }
  return bytes.subarray(0, rows * rowBytes);
}

function paintPass(image: Image, pass: Pass, samples: Uint8Array, colorAt: ColorReader): void {
  const { left, top, across, down, columns, rows, rowBytes } = pass;
  const pixels = pixelsOf(image);
  for (let row = 0; row < rows; row++) {
    const first = (top + row * down) * image.width + left;
    for (let x = 0; x < columns; x++) pixels[first + x * across] = colorAt(samples, row * rowBytes, x);
  }
}
