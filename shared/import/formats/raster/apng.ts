/** Each frame of an APNG is wrapped as a PNG file of its own, and given to the ordinary decoder. */

import { equalBytes, viewOf } from '../../../base/bytes.ts';
import type { Size } from '../../../base/geometry.ts';
import type { Image } from '../../../image/image.ts';
import { type PngChunk, writeChunks } from '../../../image/png/chunks.ts';
import { decodePng, type PngFile } from '../../../image/png/decode.ts';
import { checkDecodedSize } from '../../../image/size-limits.ts';
import type { Art, Progress } from '../art.ts';
import { checkFrameCount, composite, type Disposal, type Patch } from './animation.ts';
import { damaged } from './errors.ts';

const ANIMATION_CONTROL_BYTES = 8;
const FRAME_CONTROL_BYTES = 26;
const SEQUENCE_BYTES = 4;
const MAX_PALETTE_BYTES = 256 * 3;
const DISPOSALS: Disposal[] = ['keep', 'clear', 'restore'];

interface StoredFrame {
  control: DataView;
  data: Uint8Array[];
}

export function readApng(png: PngFile, file: string, onProgress?: Progress): Art {
  const { width, height, chunks } = png;
  const control = chunks.find(({ type }) => type === 'acTL')?.body;
  if (control?.length !== ANIMATION_CONTROL_BYTES) throw damaged(file, 'PNG');
  const [count, plays] = [viewOf(control).getUint32(0), viewOf(control).getUint32(4)];
  checkDecodedSize(file, width, height, width * height * count);
  checkFrameCount(file, count);
  // Wrapping gives the frames new checksums, so the stored ones are checked here.
  if (!equalBytes(writeChunks(chunks), png.bytes)) throw damaged(file, 'PNG');

  const frames = storedFrames(chunks, count);
  const colors = ['PLTE', 'tRNS'].flatMap((wanted) => chunks.find(({ type }) => type === wanted) ?? []);
  if (!frames || colors.some(({ body }) => body.length > MAX_PALETTE_BYTES)) throw damaged(file, 'PNG');

  const patches = frames.map(({ control, data }): Patch => {
    const size = { width: control.getUint32(4), height: control.getUint32(8) };
    const [disposal, blend] = [DISPOSALS[control.getUint8(24)], control.getUint8(25)];
    if (!disposal || blend > 1) throw damaged(file, 'PNG');
    return {
      ...size,
      x: control.getUint32(12),
      y: control.getUint32(16),
      delay: (control.getUint16(20) * 1000) / (control.getUint16(22) || 100),
      disposal,
      blends: blend === 1,
      decode: () => decodeFrame(chunks[0], size, colors, data, file),
    };
  });
  const art = composite({ width, height, patches, repeat: plays || 'forever' }, file, onProgress);
  if (chunks.find(({ type }) => type === 'IDAT' || type === 'fcTL')?.type === 'IDAT') {
    art.notices.push('The still image that it holds for viewers without animation was left out.');
  }
  return art;
}

/** Undefined unless there are `count` frames, with their chunks in sequence. */
function storedFrames(chunks: PngChunk[], count: number): StoredFrame[] | undefined {
  const frames: StoredFrame[] = [];
  let sequence = 0;
  for (const { type, body } of chunks) {
    // Before any frame control, this is the default image and no part of the animation.
    if (type === 'IDAT') frames.at(-1)?.data.push(body);
    if (type !== 'fcTL' && type !== 'fdAT') continue;
    if (body.length < SEQUENCE_BYTES || viewOf(body).getUint32(0) !== sequence++) return undefined;
    if (type === 'fcTL') {
      if (body.length !== FRAME_CONTROL_BYTES || frames.length === count) return undefined;
      frames.push({ control: viewOf(body), data: [] });
    } else {
      if (frames.length === 0) return undefined;
      frames[frames.length - 1].data.push(body.subarray(SEQUENCE_BYTES));
    }
  }
  return count > 0 && frames.length === count ? frames : undefined;
}

function decodeFrame(header: PngChunk, size: Size, colors: PngChunk[], data: Uint8Array[], file: string): Image {
  const resized = new Uint8Array(header.body);
  viewOf(resized).setUint32(0, size.width);
  viewOf(resized).setUint32(4, size.height);
  const bytes = writeChunks([
    { type: 'IHDR', body: resized },
    ...colors,
    ...data.map((body) => ({ type: 'IDAT', body })),
    { type: 'IEND', body: new Uint8Array(0) },
  ]);
  return decodePng(bytes, file);
}
