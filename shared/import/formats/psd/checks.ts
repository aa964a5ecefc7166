/** The library fills in missing data and trusts the sizes that it reads, so both are checked before it decodes. */
import { viewOf } from '../../../base/bytes.ts';
import { UserError } from '../../../base/errors.ts';
import type { Size } from '../../../base/geometry.ts';
import { checkDecodedSize } from '../../../image/size-limits.ts';
import { cutOff, damaged } from '../raster/errors.ts';

export const COLOR_MODE = { bitmap: 0, grey: 1, indexed: 2, rgb: 3, cmyk: 4 };
const UNREAD_MODES: Record<number, string | undefined> = { 7: 'Multichannel', 8: 'Duotone', 9: 'Lab' };
const COMPRESSION = { none: 0, rle: 1 };
const HEADER_BYTES = 26;
/** Deflate shrinks nothing by more than this. */
const BEST_ZIP_RATIO = 1032;
/** A run of two bytes stands for at most 128. */
const BEST_RLE_RATIO = 64;

export interface PsdHeader extends Size {
  channels: number;
  /** Bits a channel. */
  depth: number;
  mode: number;
  /** True for a PSB, whose lengths take twice the bytes. */
  isLarge: boolean;
}

export function readPsdHeader(bytes: Uint8Array, file: string): PsdHeader {
  if (bytes.length < HEADER_BYTES) throw cutOff(file);
  const view = viewOf(bytes);
  const header = {
    isLarge: view.getUint16(4) === 2,
    channels: view.getUint16(12),
    height: view.getUint32(14),
    width: view.getUint32(18),
    depth: view.getUint16(22),
    mode: view.getUint16(24),
  };
  const unread = header.depth === 32 ? '32-bit' : UNREAD_MODES[header.mode];
  if (unread) {
    const wayOut = 'choose RGB Color and 8 Bits/Channel under Image ▸ Mode, and save it again';
    throw new UserError(`${file} is a ${unread} PSD, which Flipbake does not read; ${wayOut}.`);
  }
  if (header.width === 0 || header.height === 0) throw damaged(file, 'PSD');
  checkPixelSize(file, header, header);
  checkMergedImage(bytes, header, file);
  return header;
}

export function checkPixelSize(subject: string, { width, height }: Size, { depth }: PsdHeader): void {
  checkDecodedSize(subject, width, height, width * height * Math.ceil(depth / 8));
}

/** The fewest bytes that can hold one channel of this size. */
export function leastChannelBytes({ width, height }: Size, { depth }: PsdHeader, compression: number): number {
  const ratio =
    compression === COMPRESSION.none ? 1 : compression === COMPRESSION.rle ? BEST_RLE_RATIO : BEST_ZIP_RATIO;
  return (Math.ceil((width * depth) / 8) * height) / ratio;
}

/** The merged image ends the file, so it is whole only if all the rest is. */
function checkMergedImage(bytes: Uint8Array, header: PsdHeader, file: string): void {
  const view = viewOf(bytes);
  let at = HEADER_BYTES;
  const take = (size: number) => {
    if (at + size > bytes.length) throw cutOff(file);
    at += size;
    return size === 2 ? view.getUint16(at - 2) : view.getUint32(at - 4);
  };
  // The palette, the resources and the layers each start with their length.
  for (const size of [4, 4, header.isLarge ? 8 : 4]) {
    const length = take(size);
    at += length;
  }
  const compression = take(2);
  const least = header.channels * leastChannelBytes(header, header, compression);
  let stated = least;
  if (compression === COMPRESSION.rle) {
    stated = 0;
    for (let row = 0; row < header.channels * header.height; row++) stated += take(header.isLarge ? 4 : 2);
  }
  if (at + stated > bytes.length) throw cutOff(file);
  if (stated < least) throw damaged(file, 'PSD');
}
