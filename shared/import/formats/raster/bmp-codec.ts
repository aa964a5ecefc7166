/** The BMP decoder. It needs Node's `Buffer`, which a worker lacks, so import this module only when a BMP is to be read. */
import { decode } from 'bmp-ts';
import { Buffer as PortableBuffer } from 'buffer/index.js';
import type { Image } from '../../../image/image.ts';

if (!('Buffer' in globalThis)) Object.assign(globalThis, { Buffer: PortableBuffer });

/** The caller must have checked the size. Returns undefined if the file is damaged. */
export function decodeBmp(bytes: Uint8Array): Image | undefined {
  try {
    const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    const { width, height, data } = decode(buffer, { toRGBA: true, maxResolutionInMP: Infinity });
    return { width, height, data: new Uint8Array(data.buffer, data.byteOffset, data.length) };
  } catch {
    return undefined;
  }
}
