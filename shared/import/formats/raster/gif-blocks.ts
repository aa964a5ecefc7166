/** The structure of a GIF file, with its pixels still compressed. */

import type { Rect, Size } from '../../../base/geometry.ts';
import { checkFrameCount } from './animation.ts';
import { cutOff, damaged } from './errors.ts';
import { hasText } from './signatures.ts';

const SIGNATURE_BYTES = 6;
const BLOCK = { padding: 0x00, extension: 0x21, image: 0x2c, trailer: 0x3b };
const EXTENSION = { text: 0x01, control: 0xf9, application: 0xff };
const HAS_PALETTE = 0x80;
const INTERLACED = 0x40;
const KEPT_SUB_BLOCKS = 8;

/** The aspect bytes that mean "not stated" and 1:1. */
const SQUARE_ASPECTS = [0, 49];

interface Control {
  /** In hundredths of a second. */
  delay: number;
  disposal: number;
  transparentIndex?: number;
}

const NO_CONTROL: Control = { delay: 0, disposal: 0 };

export interface GifImage extends Rect, Control {
  /** Red, green and blue for each index. */
  palette: Uint8Array;
  interlaced: boolean;
  rootBits: number;
  data: Uint8Array;
}

export interface GifFile extends Size {
  images: GifImage[];
  /** As stored: how often to go back to the start, 0 being for ever. */
  loops?: number;
  hasText: boolean;
  hasSquarePixels: boolean;
}

class Cursor {
  private at = SIGNATURE_BYTES;
  private readonly bytes: Uint8Array;
  private readonly file: string;

  constructor(bytes: Uint8Array, file: string) {
    this.bytes = bytes;
    this.file = file;
  }

  take(length: number): Uint8Array {
    this.at += length;
    if (this.at > this.bytes.length) throw cutOff(this.file);
    return this.bytes.subarray(this.at - length, this.at);
  }

  byte(): number {
    if (this.at >= this.bytes.length) throw cutOff(this.file);
    return this.bytes[this.at++];
  }

  word(): number {
    return this.byte() | (this.byte() << 8);
  }

  palette(flags: number): Uint8Array | undefined {
    return flags & HAS_PALETTE ? this.take(3 * (2 << (flags & 7))) : undefined;
  }

  /** Skips all the sub-blocks and returns the first few. No extension that is read needs more. */
  subBlocks(): Uint8Array[] {
    const blocks: Uint8Array[] = [];
    for (let length = this.byte(); length > 0; length = this.byte()) {
      if (blocks.length < KEPT_SUB_BLOCKS) blocks.push(this.take(length));
      else this.at += length;
    }
    return blocks;
  }

  /** Joins an image's sub-blocks into one array. There may be millions, so it makes no object for each. */
  joinedSubBlocks(): Uint8Array {
    const start = this.at;
    this.subBlocks();
    const joined = new Uint8Array(this.bytes.subarray(start, this.at));
    let written = 0;
    for (let at = 0, length = joined[0]; length > 0; at += 1 + length, length = joined[at]) {
      joined.copyWithin(written, at + 1, at + 1 + length);
      written += length;
    }
    return joined.subarray(0, written);
  }
}

/** The trailer is required: nothing else tells a whole file from one that was cut off between two frames. */
export function readGifBlocks(bytes: Uint8Array, file: string): GifFile {
  const cursor = new Cursor(bytes, file);
  const [width, height] = [cursor.word(), cursor.word()];
  const [screenFlags, , aspect] = cursor.take(3);
  const globalPalette = cursor.palette(screenFlags);
  const gif: GifFile = { width, height, images: [], hasText: false, hasSquarePixels: SQUARE_ASPECTS.includes(aspect) };
  let control = NO_CONTROL;

  for (let block = cursor.byte(); block !== BLOCK.trailer; block = cursor.byte()) {
    if (block === BLOCK.image) {
      const area = { x: cursor.word(), y: cursor.word(), width: cursor.word(), height: cursor.word() };
      const flags = cursor.byte();
      const palette = cursor.palette(flags) ?? globalPalette;
      if (!palette) throw damaged(file, 'GIF');
      const rootBits = cursor.byte();
      const data = cursor.joinedSubBlocks();
      gif.images.push({ ...area, ...control, palette, interlaced: (flags & INTERLACED) !== 0, rootBits, data });
      checkFrameCount(file, gif.images.length);
      control = NO_CONTROL;
    } else if (block === BLOCK.extension) {
      const label = cursor.byte();
      const subBlocks = cursor.subBlocks();
      if (label === EXTENSION.control) {
        control = readControl(subBlocks[0], file);
      } else if (label === EXTENSION.application) {
        gif.loops ??= readLoops(subBlocks);
      } else if (label === EXTENSION.text) {
        gif.hasText = true;
        control = NO_CONTROL;
      }
    } else if (block !== BLOCK.padding) {
      throw damaged(file, 'GIF');
    }
  }
  return gif;
}

function readControl(body: Uint8Array | undefined, file: string): Control {
  if (!body || body.length < 4) throw damaged(file, 'GIF');
  const [flags, low, high, index] = body;
  return { delay: low | (high << 8), disposal: (flags >> 2) & 7, transparentIndex: flags & 1 ? index : undefined };
}

function readLoops([name, ...subBlocks]: Uint8Array[]): number | undefined {
  if (!name || !(hasText(name, 0, 'NETSCAPE2.0') || hasText(name, 0, 'ANIMEXTS1.0'))) return undefined;
  const looping = subBlocks.find((subBlock) => subBlock.length >= 3 && subBlock[0] === 1);
  return looping && looping[1] | (looping[2] << 8);
}
