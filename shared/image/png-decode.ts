import { Buffer } from 'buffer'; // in the editor, the package of that name
import { unzlibSync } from 'fflate';
import { PNG } from 'pngjs';
import { MAX_IMAGE_SIDE } from '../project/limits.ts';
import { UserError } from '../project/user-error.ts';
import type { Image } from './image.ts';
import { isPng, type PngChunk, readChunks } from './png-chunks.ts';

const HEADER_BYTES = 13;

/** By colour type. */
const CHANNELS: Record<number, number> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };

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
    if (!hasEveryRow(header, chunks)) throw damaged();
    // Only up to IEND: some tools append data, which pngjs would refuse.
    const { data } = PNG.sync.read(Buffer.from(bytes.buffer as ArrayBuffer, bytes.byteOffset, length));
    return { width, height, data: new Uint8Array(data) };
  } catch {
    throw damaged();
  }
}

/**
 * pngjs does not notice when the pixels of a file that is not interlaced end early or fail to inflate: it fills the
 * rest of the image from uninitialised memory. Throws if they fail to inflate.
 */
function hasEveryRow(header: DataView, chunks: PngChunk[]): boolean {
  const [depth, colorType, interlaced] = [header.getUint8(8), header.getUint8(9), header.getUint8(12)];
  if (interlaced) return true;
  if (depth > 16 || !CHANNELS[colorType]) return false;
  const rowBytes = 1 + Math.ceil((header.getUint32(0) * CHANNELS[colorType] * depth) / 8);
  const out = new Uint8Array(rowBytes * header.getUint32(4));
  const deflated = Buffer.concat(chunks.filter(({ type }) => type === 'IDAT').map(({ body }) => body));
  return unzlibSync(deflated, { out }).length === out.length;
}
