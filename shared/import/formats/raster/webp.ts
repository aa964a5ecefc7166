/** The codec reads only still files, so each frame of an animation is handed to it as one. */

import { viewOf } from '../../../base/bytes.ts';
import type { Size } from '../../../base/geometry.ts';
import type { Image } from '../../../image/image.ts';
import { checkDecodedSize } from '../../../image/size-limits.ts';
import type { Art, Progress } from '../art.ts';
import { checkFrameCount, composite, type Patch } from './animation.ts';
import { profileNotices } from './color-profile.ts';
import { damaged } from './errors.ts';
import { ignoredOrientationNotices } from './orientation.ts';
import { EXTENDED_HEADER_BYTES, readChunks, readFileChunks, stillFile, uint24, type WebpChunk } from './webp-chunks.ts';

const ANIMATION_HEADER_BYTES = 6;
const FRAME_HEADER_BYTES = 16;
const CLEARS = 1;
const REPLACES = 2;

type DecodePicture = (size: Size, chunks: WebpChunk[]) => Image;

const bodyOf = (chunks: WebpChunk[], wanted: string) => chunks.find(({ type }) => type === wanted)?.body;

export async function readWebp(bytes: Uint8Array, file: string, onProgress?: Progress): Promise<Art> {
  const chunks = readFileChunks(bytes, file);
  const canvas = chunks.length > 0 && canvasOf(chunks[0]);
  if (!canvas || canvas.width === 0 || canvas.height === 0) throw damaged(file, 'WebP');
  const frames = chunks.filter(({ type }) => type === 'ANMF');
  checkDecodedSize(file, canvas.width, canvas.height);
  checkFrameCount(file, frames.length);

  const decode = await pictureDecoder(file);
  let art: Art;
  if (frames.length === 0) {
    art = { images: [decode(canvas, chunks)], notices: [] };
  } else {
    const header = bodyOf(chunks, 'ANIM');
    if (!header || header.length < ANIMATION_HEADER_BYTES) throw damaged(file, 'WebP');
    const patches = frames.map(({ body }) => readPatch(body, decode, file));
    const repeat = viewOf(header).getUint16(4, true) || 'forever';
    art = composite({ ...canvas, patches, repeat }, file, onProgress);
  }
  art.notices.push(...profileNotices(bodyOf(chunks, 'ICCP')), ...ignoredOrientationNotices(bodyOf(chunks, 'EXIF')));
  return art;
}

/** The first chunk states the size, each of the three kinds in its own way. */
function canvasOf({ type, body }: WebpChunk): Size | undefined {
  const view = viewOf(body);
  if (type === 'VP8X' && body.length >= EXTENDED_HEADER_BYTES) {
    return { width: uint24(body, 4) + 1, height: uint24(body, 7) + 1 };
  }
  if (type === 'VP8L' && body.length >= 5) {
    const sides = view.getUint32(1, true);
    return { width: (sides & 0x3fff) + 1, height: ((sides >> 14) & 0x3fff) + 1 };
  }
  if (type === 'VP8 ' && body.length >= 10) {
    return { width: view.getUint16(6, true) & 0x3fff, height: view.getUint16(8, true) & 0x3fff };
  }
  return undefined;
}

async function pictureDecoder(file: string): Promise<DecodePicture> {
  const { createWebpDecoder } = await import('./webp-codec.ts');
  const decode = await createWebpDecoder();
  return (size, chunks) => {
    const picture = chunks.filter(({ type }) => type === 'ALPH' || type === 'VP8 ' || type === 'VP8L');
    const image = decode(stillFile(size, picture));
    if (!image) throw damaged(file, 'WebP');
    return image;
  };
}

function readPatch(body: Uint8Array, decode: DecodePicture, file: string): Patch {
  if (body.length < FRAME_HEADER_BYTES) throw damaged(file, 'WebP');
  const size = { width: uint24(body, 6) + 1, height: uint24(body, 9) + 1 };
  const flags = body[15];
  return {
    ...size,
    x: uint24(body, 0) * 2,
    y: uint24(body, 3) * 2,
    delay: uint24(body, 12),
    disposal: flags & CLEARS ? 'clear' : 'keep',
    blends: !(flags & REPLACES),
    decode: () => decode(size, readChunks(body.subarray(FRAME_HEADER_BYTES), file)),
  };
}
