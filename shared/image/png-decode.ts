import { Buffer } from 'buffer'; // in the editor, the package of that name
import { PNG } from 'pngjs';
import { UserError } from '../project/user-error.ts';
import type { Image, Size } from './image.ts';
import { isPng, type PngChunk, readChunks } from './png-chunks.ts';
import { inflateUpTo } from './png-inflate.ts';
import { checkDecodedSize } from './size-limits.ts';

const HEADER_BYTES = 13;

/** By colour type. */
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

/** A file that is whole and of a size that we take. Its pixels have not been looked at. */
export interface PngFile extends Size {
  /** Bits a channel. */
  depth: number;
  channels: number;
  interlaced: boolean;
  /** From `IHDR` to `IEND`. */
  chunks: PngChunk[];
  /** Only up to `IEND`: some tools append data, which pngjs would refuse. */
  bytes: Uint8Array;
}

const damaged = (file: string) => new UserError(`${file} is a damaged PNG; export or copy it again.`);

export function openPng(bytes: Uint8Array, file: string): PngFile {
  if (!isPng(bytes)) {
    const what = bytes.length === 0 ? 'is empty' : 'is not a PNG image';
    throw new UserError(`${file} ${what}; export the art as a PNG and try again.`);
  }
  const { chunks, length } = readChunks(bytes);
  if (chunks.at(-1)?.type !== 'IEND') throw new UserError(`${file} is cut off; export or copy it again.`);
  const { type, body } = chunks[0];
  if (type !== 'IHDR' || body.length !== HEADER_BYTES) throw damaged(file);
  // pngjs would obey a second header, whose size nobody has checked.
  if (chunks.findLastIndex((chunk) => chunk.type === 'IHDR') > 0) throw damaged(file);

  const header = new DataView(body.buffer, body.byteOffset);
  const [width, height] = [header.getUint32(0), header.getUint32(4)];
  const [depth, channels, interlaced] = [body[8], CHANNELS[body[9]], body[12] !== 0];
  if (width === 0 || height === 0 || depth > 16 || !channels) throw damaged(file);
  checkDecodedSize(file, width, height, width * height * (depth === 16 ? 2 : 1));
  return { width, height, depth, channels, interlaced, chunks, bytes: bytes.subarray(0, length) };
}

/** Decodes a PNG of any colour type, depth and interlace, with no gamma or colour profile applied. */
export function decodePng(bytes: Uint8Array, file: string): Image {
  const png = openPng(bytes, file);
  try {
    if (!hasRightRows(png)) throw damaged(file);
    const { data } = PNG.sync.read(Buffer.from(bytes.buffer as ArrayBuffer, bytes.byteOffset, png.bytes.length));
    return { width: png.width, height: png.height, data: new Uint8Array(data) };
  } catch {
    throw damaged(file);
  }
}

/**
 * Where the pixels of a plain file end early, pngjs fills the rest of the image from uninitialised memory; those of
 * an interlaced file it inflates without limit; and a surplus it takes in Node but not in a browser. Throws if they
 * fail to inflate.
 */
function hasRightRows(png: PngFile): boolean {
  const expected = filteredLength(png);
  const deflated = Buffer.concat(png.chunks.filter(({ type }) => type === 'IDAT').map(({ body }) => body));
  return inflateUpTo(deflated, expected) === expected;
}

function filteredLength({ width, height, depth, channels, interlaced }: PngFile): number {
  let length = 0;
  for (const [left, top, across, down] of interlaced ? INTERLACED_PASSES : ONE_PASS) {
    const columns = Math.ceil((width - left) / across);
    const rows = Math.ceil((height - top) / down);
    if (columns > 0) length += rows * (1 + Math.ceil((columns * channels * depth) / 8));
  }
  return length;
}
