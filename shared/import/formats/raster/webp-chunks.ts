/** The RIFF container of a WebP file. Numbers are little-endian. */

import { viewOf } from '../../../base/bytes.ts';
import type { Size } from '../../../base/geometry.ts';
import { cutOff, damaged } from './errors.ts';

const FILE_HEADER_BYTES = 12;
const CHUNK_HEADER_BYTES = 8;
export const EXTENDED_HEADER_BYTES = 10;
const HAS_ALPHA = 0x10;

/** Well above a chunk for each of the most frames that a file may have. */
const MAX_CHUNKS = 1 << 20;

export interface WebpChunk {
  type: string;
  body: Uint8Array;
}

export function uint24(bytes: Uint8Array, at: number): number {
  return bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16);
}

export function readFileChunks(bytes: Uint8Array, file: string): WebpChunk[] {
  const end = CHUNK_HEADER_BYTES + viewOf(bytes).getUint32(4, true);
  // Some encoders leave the length at 0 until they have finished.
  if (end > bytes.length || end < FILE_HEADER_BYTES) throw cutOff(file);
  return readChunks(bytes.subarray(FILE_HEADER_BYTES, end), file);
}

export function readChunks(bytes: Uint8Array, file: string): WebpChunk[] {
  const view = viewOf(bytes);
  const chunks: WebpChunk[] = [];
  for (let at = 0; at < bytes.length; ) {
    const start = at + CHUNK_HEADER_BYTES;
    const end = start > bytes.length ? Infinity : start + view.getUint32(at + 4, true);
    if (end > bytes.length || chunks.length === MAX_CHUNKS) throw damaged(file, 'WebP');
    chunks.push({ type: String.fromCharCode(...bytes.subarray(at, at + 4)), body: bytes.subarray(start, end) });
    at = end + (end % 2);
  }
  return chunks;
}

/** Wraps one picture's chunks as a still WebP file. The decoder refuses it early if the picture states another size. */
export function stillFile({ width, height }: Size, picture: WebpChunk[]): Uint8Array<ArrayBuffer> {
  const sideBytes = (side: number) => [0, 8, 16].map((shift) => (side - 1) >> shift);
  const header = Uint8Array.of(HAS_ALPHA, 0, 0, 0, ...sideBytes(width), ...sideBytes(height));
  const chunks = [{ type: 'VP8X', body: header }, ...picture];
  const lengthOf = ({ body }: WebpChunk) => CHUNK_HEADER_BYTES + body.length + (body.length % 2);

  const bytes = new Uint8Array(chunks.reduce((sum, chunk) => sum + lengthOf(chunk), FILE_HEADER_BYTES));
  const view = viewOf(bytes);
  const encoder = new TextEncoder();
  bytes.set(encoder.encode('RIFF....WEBP'));
  view.setUint32(4, bytes.length - CHUNK_HEADER_BYTES, true);
  let at = FILE_HEADER_BYTES;
  for (const chunk of chunks) {
    bytes.set(encoder.encode(chunk.type), at);
    view.setUint32(at + 4, chunk.body.length, true);
    bytes.set(chunk.body, at + CHUNK_HEADER_BYTES);
    at += lengthOf(chunk);
  }
  return bytes;
}
