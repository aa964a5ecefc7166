/** Takes a blob apart and puts it together again, for tests that damage it under a good checksum. */
import { crc32 } from '../../shared/runtime/blob/crc32.ts';
import { MAGIC } from '../../shared/runtime/blob/format.ts';

type Sections = Map<number, { buffer: ArrayBufferLike; byteOffset: number; byteLength: number }>;

/** Writes the right length and checksum into `bytes`. */
export function sealed(bytes: Uint8Array): Uint8Array {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  view.setUint32(8, bytes.length, true);
  view.setInt32(12, crc32(bytes.subarray(16)), true);
  return bytes;
}

/** Copies, by tag. */
export function sectionsOf(blob: Uint8Array): Sections {
  const words = new Uint32Array(blob.buffer, 0, blob.length >> 2);
  const sections: Sections = new Map();
  for (let at = 5; at < 5 + 3 * words[4]; at += 3) {
    sections.set(words[at], blob.slice(words[at + 1], words[at + 1] + words[at + 2]));
  }
  return sections;
}

export function layOutBlob(sections: Sections): Uint8Array {
  const aligned = (length: number) => 8 * Math.ceil(length / 8);
  let offset = aligned(20 + 12 * sections.size);
  const bytes = new Uint8Array([...sections.values()].reduce((sum, it) => sum + aligned(it.byteLength), offset));
  const header = [MAGIC, 1, 0, 0, sections.size];
  for (const [tag, { buffer, byteOffset, byteLength }] of sections) {
    bytes.set(new Uint8Array(buffer, byteOffset, byteLength), offset);
    header.push(tag, offset, byteLength);
    offset += aligned(byteLength);
  }
  new Uint32Array(bytes.buffer).set(header);
  return sealed(bytes);
}
