/** A palette chunk changes the previous palette. Each reader returns a new one, since earlier frames keep the old. */
import type { ByteReader } from './byte-reader.ts';
import type { Palette } from './document.ts';

/** A pixel's index is one byte, so later entries can never show. */
const USABLE_COLORS = 256;
const OPAQUE_BLACK = 0xff000000;
const ENTRY_HAS_NAME = 1;

export function readPalette(chunk: ByteReader, before: Palette): Palette {
  const size = Math.min(chunk.u32(), USABLE_COLORS);
  const palette = Array.from({ length: size }, (_, index) => before[index] ?? OPAQUE_BLACK);
  const first = chunk.u32();
  const last = chunk.u32();
  chunk.skip(8);
  for (let index = first; index <= last && index < size; index++) {
    const flags = chunk.u16();
    palette[index] = chunk.u32();
    if (flags & ENTRY_HAS_NAME) chunk.text();
  }
  return palette;
}

export function readOldPalette(chunk: ByteReader, before: Palette, channelBits: 6 | 8): Palette {
  const palette = [...before];
  const channel = () => {
    const value = chunk.u8();
    return channelBits === 8 ? value : ((value << 2) | (value >> 4)) & 255;
  };
  // As in Aseprite, a packet starts at the sum of the skips so far. The lengths of earlier packets are not added.
  let start = 0;
  for (let packets = chunk.u16(); packets > 0; packets--) {
    start += chunk.u8();
    const end = start + (chunk.u8() || 256);
    for (let index = start; index < end; index++) {
      const color = OPAQUE_BLACK + (channel() | (channel() << 8) | (channel() << 16));
      if (index < USABLE_COLORS) palette[index] = color;
    }
  }
  return Array.from(palette, (color) => color ?? OPAQUE_BLACK);
}
