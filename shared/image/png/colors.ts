/** Converts a PNG's samples, of any colour type and depth, to 8-bit RGBA. */
import { packPixel } from '../color.ts';
import type { PngChunk } from './chunks.ts';

export const COLOR_TYPE = { grey: 0, rgb: 2, indexed: 3, greyAlpha: 4, rgba: 6 } as const;

/** Gives pixel `x` of the row that begins at the byte `start`, as 0xAABBGGRR. Throws if the palette lacks it. */
export type ColorReader = (rows: Uint8Array, start: number, x: number) => number;

function sampleAt(rows: Uint8Array, start: number, index: number, depth: number): number {
  if (depth === 8) return rows[start + index];
  if (depth === 16) return (rows[start + 2 * index] << 8) | rows[start + 2 * index + 1];
  const bit = index * depth;
  return (rows[start + (bit >> 3)] >> (8 - depth - (bit & 7))) & ((1 << depth) - 1);
}

/** Throws a `RangeError` if the chunks do not suit the colour type. */
export function colorReader(colorType: number, channels: number, depth: number, chunks: PngChunk[]): ColorReader {
  const [palette, transparency] = ['PLTE', 'tRNS'].map((wanted) => chunks.find(({ type }) => type === wanted)?.body);
  if (colorType === COLOR_TYPE.indexed) return paletteReader(depth, palette, transparency);

  const toByte = 255 / ((1 << depth) - 1);
  const byteOf = (sample: number) => (sample * toByte + 0.5) | 0;
  const hasAlpha = colorType === COLOR_TYPE.greyAlpha || colorType === COLOR_TYPE.rgba;
  const step = channels < 3 ? 0 : 1;
  const key = !hasAlpha && transparency;
  if (key && key.length < 2 * channels) throw new RangeError('The transparent colour is cut short.');
  const [clearRed, clearGreen, clearBlue] = [0, step, 2 * step].map((at) => (key ? sampleAt(key, 0, at, 16) : -1));
  return (rows, start, x) => {
    const first = x * channels;
    const red = sampleAt(rows, start, first, depth);
    const green = sampleAt(rows, start, first + step, depth);
    const blue = sampleAt(rows, start, first + 2 * step, depth);
    if (red === clearRed && green === clearGreen && blue === clearBlue) return 0;
    const alpha = hasAlpha ? byteOf(sampleAt(rows, start, first + channels - 1, depth)) : 255;
    return packPixel(byteOf(red), byteOf(green), byteOf(blue), alpha);
  };
}

function paletteReader(depth: number, palette: Uint8Array = new Uint8Array(0), alphas?: Uint8Array): ColorReader {
  const colors = Int32Array.from({ length: Math.min(256, palette.length / 3) }, (_, index) =>
    packPixel(palette[3 * index], palette[3 * index + 1], palette[3 * index + 2], alphas?.[index] ?? 255),
  );
  return (rows, start, x) => {
    const index = sampleAt(rows, start, x, depth);
    if (index >= colors.length) throw new RangeError('The palette lacks a colour.');
    return colors[index];
  };
}
