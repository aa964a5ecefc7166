/** Reads and checks any version of a BMP's header, and writes the one version that the decoder gets right. */
import { joinBytes, viewOf } from '../../../base/bytes.ts';
import { UserError } from '../../../base/errors.ts';
import { checkDecodedSize } from '../../../image/size-limits.ts';
import { cutOff, damaged } from './errors.ts';

const FILE_HEADER_BYTES = 14;
const HEADER_BYTES = { os2: 12, info: 40, withAlphaMask: 56, v5: 124 };
const MASKS_AT = FILE_HEADER_BYTES + HEADER_BYTES.info;
const COMPRESSION = { none: 0, rle8: 1, rle4: 2, bitFields: 3, alphaBitFields: 6 };
/** The bits a pixel that each compression allows. */
const DEPTHS: Record<number, number[] | undefined> = {
  [COMPRESSION.none]: [1, 4, 8, 16, 24, 32],
  [COMPRESSION.rle8]: [8],
  [COMPRESSION.rle4]: [4],
  [COMPRESSION.bitFields]: [16, 32],
  [COMPRESSION.alphaBitFields]: [16, 32],
};
/** By bits a pixel, for a file without bit fields. Photoshop, Aseprite and Pillow put alpha in the spare byte. */
const USUAL_MASKS: Record<number, number[] | undefined> = {
  16: [0x7c00, 0x03e0, 0x001f, 0],
  32: [0xff0000, 0xff00, 0xff, 0xff000000],
};
const EMBEDDED_PROFILE = 0x4d424544;

export interface BmpHeader {
  width: number;
  /** Negative if the rows run from the top. */
  height: number;
  depth: number;
  compression: number;
  /** Of red, green, blue and alpha. Empty unless a pixel has 16 or 32 bits. */
  masks: number[];
  /** Blue, green, red and a spare byte for each colour that a pixel can name. */
  palette: Uint8Array;
  rows: Uint8Array;
  profile?: Uint8Array;
}

export function readBmpHeader(bytes: Uint8Array, file: string): BmpHeader {
  const view = viewOf(bytes);
  const u32 = (at: number) => view.getUint32(at, true);
  const [rowsAt, size] = [u32(10), u32(14)];
  if (rowsAt >= bytes.length) throw cutOff(file);
  if (rowsAt < FILE_HEADER_BYTES + size) throw damaged(file, 'BMP');
  const isOs2 = size === HEADER_BYTES.os2;
  const [width, height, depth, compression] = isOs2
    ? [view.getUint16(18, true), view.getUint16(20, true), view.getUint16(24, true), COMPRESSION.none]
    : [view.getInt32(18, true), view.getInt32(22, true), view.getUint16(28, true), u32(30)];
  if (width <= 0 || height === 0) throw damaged(file, 'BMP');
  if (!DEPTHS[compression]?.includes(depth)) {
    throw new UserError(`${file} is a rare kind of BMP that Flipbake cannot read; export it as a PNG.`);
  }
  checkDecodedSize(file, width, Math.abs(height));

  const rows = bytes.subarray(rowsAt);
  const isRle = compression === COMPRESSION.rle8 || compression === COMPRESSION.rle4;
  const rowBytes = Math.ceil((width * depth) / 8);
  const needed = isRle ? u32(34) : Math.ceil(rowBytes / 4) * 4 * (Math.abs(height) - 1) + rowBytes;
  if (rows.length < needed) throw cutOff(file);

  let masks = USUAL_MASKS[depth] ?? [];
  if (compression >= COMPRESSION.bitFields) {
    const count = compression === COMPRESSION.alphaBitFields || size >= HEADER_BYTES.withAlphaMask ? 4 : 3;
    if (rowsAt < MASKS_AT + 4 * count) throw damaged(file, 'BMP');
    masks = masks.map((_, channel) => (channel < count ? u32(MASKS_AT + 4 * channel) : 0));
  }
  const palette = readPalette(bytes.subarray(FILE_HEADER_BYTES + size, rowsAt), depth, isOs2 ? 3 : 4);
  const hasProfile = size === HEADER_BYTES.v5 && u32(70) === EMBEDDED_PROFILE;
  const profile = hasProfile ? bytes.subarray(FILE_HEADER_BYTES + u32(126)).subarray(0, u32(130)) : undefined;
  return { width, height, depth, compression: isRle ? compression : COMPRESSION.none, masks, palette, rows, profile };
}

/** Colours that the file lacks are black, as Windows shows them. */
function readPalette(stored: Uint8Array, depth: number, bytesPerColor: number): Uint8Array {
  const palette = new Uint8Array(depth <= 8 ? 4 * 2 ** depth : 0);
  for (let color = 0; color < palette.length / 4; color++)
    palette.set(stored.subarray(color * bytesPerColor, color * bytesPerColor + 3), color * 4);
  return palette;
}

/** The same picture as a file whose header states all four masks, and whose palette is whole. */
export function withUsualHeader({ width, height, depth, compression, masks, palette, rows }: BmpHeader): Uint8Array {
  const header = new Uint8Array(FILE_HEADER_BYTES + HEADER_BYTES.withAlphaMask);
  const view = viewOf(header);
  header.set([0x42, 0x4d]);
  view.setUint32(10, header.length + palette.length, true);
  view.setUint32(14, HEADER_BYTES.withAlphaMask, true);
  view.setInt32(18, width, true);
  view.setInt32(22, height, true);
  view.setUint16(28, depth, true);
  view.setUint32(30, compression, true);
  for (const [channel, mask] of masks.entries()) view.setUint32(MASKS_AT + 4 * channel, mask, true);
  return joinBytes([header, palette, rows]);
}
