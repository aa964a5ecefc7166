/** Makes small GIF, APNG, JPEG and WebP files. Other people's encoders compress the pixels, to witness our decoders. */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import createWebpEncoder from '@jsquash/webp/codec/enc/webp_enc.js';
import { defaultOptions } from '@jsquash/webp/meta.js';
import jpeg from 'jpeg-js';
import { GifWriter } from 'omggif';
import type { Size } from '../../shared/base/geometry.ts';
import { type Image, LAST_TRANSPARENT, pixelsOf } from '../../shared/image/image.ts';
import { type PngChunk, readChunks, writeChunks } from '../../shared/image/png/chunks.ts';
import { BLUE, draw, GREEN, RED, toPng } from './images.ts';

export interface FramePatch {
  image: Image;
  x?: number;
  y?: number;
  /** In milliseconds; 100 unless given. */
  delay?: number;
  /** The format's own number. */
  disposal?: number;
  /** Instead of blending. Not in a GIF. */
  replaces?: boolean;
}

/** Each frame has a palette of its own, so at most 255 colours. `loops` is as stored, and is left out if undefined. */
export function toGif(canvas: Size, frames: FramePatch[], loops?: number): Buffer {
  const bytes = Buffer.alloc(frames.reduce((sum, { image }) => sum + 1024 + image.data.length, 1024));
  const writer = new GifWriter(bytes, canvas.width, canvas.height, { loop: loops });
  for (const { image, x = 0, y = 0, delay = 100, disposal = 0 } of frames) {
    const pixels = [...pixelsOf(image)].map((pixel) => (pixel > LAST_TRANSPARENT ? pixel : 0));
    const colors = [...new Set([0, ...pixels])];
    const palette = Array.from({ length: 2 ** Math.ceil(Math.log2(Math.max(2, colors.length))) }, (_, index) => {
      const color = colors[index] ?? 0;
      return ((color & 0xff) << 16) | (color & 0xff00) | ((color >> 16) & 0xff);
    });
    const indices = pixels.map((pixel) => colors.indexOf(pixel));
    writer.addFrame(x, y, image.width, image.height, indices, { palette, transparent: 0, delay: delay / 10, disposal });
  }
  return bytes.subarray(0, writer.end());
}

/** Three 8 × 8 frames, in which a 4 × 4 square moves right and is red, green and blue in turn. */
export function movingSquare(): Image[] {
  return [RED, GREEN, BLUE].map((color, step) => draw(8, 8, [step * 2, 2, 4, 4, color]));
}

/** `movingSquare`, for 100, 200 and 300 ms, looping for ever. */
export function tinyGif(): Buffer {
  const frames = movingSquare().map((image, step) => ({ image, delay: 100 * (step + 1), disposal: 2 }));
  return toGif({ width: 8, height: 8 }, frames, 0);
}

function bigEndian(...words: number[]): Buffer {
  const bytes = Buffer.alloc(words.length * 4);
  for (const [at, word] of words.entries()) bytes.writeUInt32BE(word, at * 4);
  return bytes;
}

/** `still` is a default image that is no frame. Without one, the first frame must fill the canvas. */
export function toApng(frames: FramePatch[], plays = 0, still?: Image): Buffer {
  const chunksOf = (image: Image) => readChunks(toPng(image)).chunks;
  const dataOf = (image: Image) => chunksOf(image).filter(({ type }) => type === 'IDAT');
  const chunks: PngChunk[] = [
    chunksOf(still ?? frames[0].image)[0],
    { type: 'acTL', body: bigEndian(frames.length, plays) },
    ...(still ? dataOf(still) : []),
  ];
  let sequence = 0;
  for (const [index, { image, x = 0, y = 0, delay = 100, disposal = 0, replaces }] of frames.entries()) {
    const control = bigEndian(sequence++, image.width, image.height, x, y, delay * 0x10000 + 1000);
    chunks.push({ type: 'fcTL', body: Buffer.concat([control, Uint8Array.of(disposal, replaces ? 0 : 1)]) });
    for (const data of dataOf(image)) {
      if (index === 0 && !still) chunks.push(data);
      else chunks.push({ type: 'fdAT', body: Buffer.concat([bigEndian(sequence++), data.body]) });
    }
  }
  return Buffer.from(writeChunks([...chunks, { type: 'IEND', body: new Uint8Array(0) }]));
}

/** Baseline, at the best quality: flat 8 × 8 blocks come back within 2 of each channel. */
export function toJpeg(image: Image): Buffer {
  return jpeg.encode(image, 100).data;
}

/** 16 × 8: red on the left, blue on the right. */
export function tinyJpeg(): Buffer {
  return toJpeg(draw(16, 8, [0, 0, 8, 8, RED], [8, 0, 8, 8, BLUE]));
}

let webpEncoder: ReturnType<typeof createWebpEncoder> | undefined;

/** Lossless and exact, unless a quality up to 100 is given. */
export async function toWebp({ data, width, height }: Image, quality?: number): Promise<Buffer> {
  const binaryPath = createRequire(import.meta.url).resolve('@jsquash/webp/codec/enc/webp_enc.wasm');
  const options = { wasmBinary: readFileSync(binaryPath), noInitialRun: true };
  webpEncoder ??= createWebpEncoder(options);
  const settings = { ...defaultOptions, ...(quality === undefined ? { lossless: 1, exact: 1 } : { quality }) };
  const bytes = (await webpEncoder).encode(new Uint8Array(data), width, height, settings);
  if (!bytes) throw new Error('The WebP encoder failed.');
  return Buffer.from(bytes);
}

/** The first frame of `movingSquare`, lossless. */
export function tinyWebp(): Promise<Buffer> {
  return toWebp(movingSquare()[0]);
}

export function riffChunk(type: string, ...parts: Uint8Array[]): Buffer {
  const body = Buffer.concat(parts);
  return Buffer.concat([Buffer.from(type), bigEndian(body.length).reverse(), body, Buffer.alloc(body.length % 2)]);
}

const uint24s = (...values: number[]) => Uint8Array.from(values.flatMap((value) => [value, value >> 8, value >> 16]));

/** Frames must start on even coordinates. */
export async function toAnimatedWebp(canvas: Size, frames: FramePatch[], plays = 0, quality?: number): Promise<Buffer> {
  const animatedWithAlpha = Uint8Array.of(0x12, 0, 0, 0);
  const chunks = [
    riffChunk('VP8X', animatedWithAlpha, uint24s(canvas.width - 1, canvas.height - 1)),
    riffChunk('ANIM', Uint8Array.of(255, 255, 255, 255, plays, plays >> 8)),
  ];
  for (const { image, x = 0, y = 0, delay = 100, disposal = 0, replaces } of frames) {
    const still = await toWebp(image, quality);
    const picture = still.subarray(still.toString('latin1', 12, 16) === 'VP8X' ? 30 : 12);
    const header = uint24s(x / 2, y / 2, image.width - 1, image.height - 1, delay);
    chunks.push(riffChunk('ANMF', header, Uint8Array.of(disposal | (replaces ? 2 : 0)), picture));
  }
  return riffChunk('RIFF', Buffer.from('WEBP'), ...chunks);
}
