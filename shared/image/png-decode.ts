import { Buffer } from 'buffer'; // in the editor, the package of that name
import { PNG } from 'pngjs';
import { MAX_IMAGE_SIDE } from '../project/limits.ts';
import { UserError } from '../project/user-error.ts';
import type { Image } from './image.ts';
import { isPng, readChunks } from './png-chunks.ts';

const HEADER_BYTES = 13;

/** Decodes a PNG of any colour type, depth and interlace, with no gamma or colour profile applied. */
export function decodePng(bytes: Uint8Array, file: string): Image {
  if (!isPng(bytes)) {
    const what = bytes.length === 0 ? 'is empty' : 'is not a PNG image';
    throw new UserError(`${file} ${what}; export the art as a PNG and try again.`);
  }
  const { chunks, length } = readChunks(bytes);
  if (chunks.at(-1)?.type !== 'IEND') throw new UserError(`${file} is cut off; export or copy it again.`);
  const damaged = () => new UserError(`${file} is a damaged PNG; export or copy it again.`);
  const { type, body } = chunks[0];
  if (type !== 'IHDR' || body.length !== HEADER_BYTES) throw damaged();

  const header = new DataView(body.buffer, body.byteOffset);
  const [width, height] = [header.getUint32(0), header.getUint32(4)];
  if (width === 0 || height === 0 || !chunks.some((chunk) => chunk.type === 'IDAT')) throw damaged();
  if (Math.max(width, height) > MAX_IMAGE_SIDE) {
    throw new UserError(`${file} is ${width} × ${height}, and the limit is ${MAX_IMAGE_SIDE} px a side; split it.`);
  }
  try {
    // Only up to IEND: some tools append data, which pngjs would refuse.
    const { data } = PNG.sync.read(Buffer.from(bytes.buffer as ArrayBuffer, bytes.byteOffset, length));
    return { width, height, data: new Uint8Array(data) };
  } catch {
    throw damaged();
  }
}
