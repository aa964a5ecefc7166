import { viewOf } from '../../base/bytes.ts';
import { crc32 } from '../../runtime/blob/crc32.ts';

const PNG_SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);

/** The bytes that a chunk's length, type and checksum take. */
const CHUNK_OVERHEAD = 12;

/** The largest file that is accepted has a quarter as many chunks, at the usual 8 kB each. */
export const MAX_PNG_CHUNKS = 500_000;

export interface PngChunk {
  type: string;
  body: Uint8Array;
}

export function isPng(bytes: Uint8Array): boolean {
  return PNG_SIGNATURE.every((byte, at) => bytes[at] === byte);
}

/**
 * Reads the complete chunks of a PNG, up to its `IEND`. If the file is cut off or has too many, the list has no `IEND`.
 */
export function readChunks(bytes: Uint8Array): { chunks: PngChunk[]; length: number } {
  const view = viewOf(bytes);
  const chunks: PngChunk[] = [];
  let at = PNG_SIGNATURE.length;
  while (at + CHUNK_OVERHEAD <= bytes.length && chunks.at(-1)?.type !== 'IEND') {
    const end = at + CHUNK_OVERHEAD + view.getUint32(at);
    if (end > bytes.length || chunks.length === MAX_PNG_CHUNKS) break;
    chunks.push({
      type: String.fromCharCode(bytes[at + 4], bytes[at + 5], bytes[at + 6], bytes[at + 7]),
      body: bytes.subarray(at + 8, end - 4),
    });
    at = end;
  }
  return { chunks, length: at };
}

/** The chunk must come from `readChunks`, because this reads the type and the checksum on either side of its body. */
export function hasRightChecksum({ body: { buffer, byteOffset, length } }: PngChunk): boolean {
  return (
    crc32(new Uint8Array(buffer, byteOffset - 4, length + 4)) === new DataView(buffer).getInt32(byteOffset + length)
  );
}

export function writeChunks(chunks: PngChunk[]): Uint8Array {
  const length = chunks.reduce((sum, { body }) => sum + CHUNK_OVERHEAD + body.length, PNG_SIGNATURE.length);
  const bytes = new Uint8Array(length);
  const view = new DataView(bytes.buffer);
  bytes.set(PNG_SIGNATURE);
  let at = PNG_SIGNATURE.length;
  for (const { type, body } of chunks) {
    const bodyEnd = at + 8 + body.length;
    view.setUint32(at, body.length);
    bytes.set(new TextEncoder().encode(type), at + 4);
    bytes.set(body, at + 8);
    view.setInt32(bodyEnd, crc32(bytes.subarray(at + 4, bodyEnd)));
    at = bodyEnd + 4;
  }
  return bytes;
}

/** The width and height in a PNG's header, which is always its first chunk. Undefined for any other file. */
export function statedSize(bytes: Uint8Array): [width: number, height: number] | undefined {
  if (!isPng(bytes) || bytes.length < 24) return undefined;
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  return [view.getUint32(16), view.getUint32(20)];
}
