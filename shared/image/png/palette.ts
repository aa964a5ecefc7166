/** Indexed colour, for an image with few enough colours to need no rounding. */
import { type Bands, wordsOf } from '../image.ts';
import type { PngChunk } from './chunks.ts';

const MOST_COLORS = 256;
const SLOT_BITS = 11;
const SURVEYED_ROWS = 32;

/** A hash table from a colour to a number from 1 up. */
class ColorTable {
  readonly colors = new Int32Array(1 << SLOT_BITS);
  readonly numbers = new Uint16Array(1 << SLOT_BITS);

  /** The colour's slot, or the empty one where it belongs. */
  slotOf(color: number): number {
    let slot = Math.imul(color, 0x9e3779b1) >>> (32 - SLOT_BITS);
    while (this.numbers[slot] !== 0 && this.colors[slot] !== color) slot = (slot + 1) % (1 << SLOT_BITS);
    return slot;
  }

  /** Adds the colours that are new to `found` too. It stops once those are too many. */
  gather(pixels: Int32Array, found: number[]): void {
    for (let at = 0, previous = ~pixels[0]; at < pixels.length; at++) {
      if (pixels[at] === previous) continue;
      previous = pixels[at];
      const slot = this.slotOf(previous);
      if (this.numbers[slot] !== 0) continue;
      this.colors[slot] = previous;
      this.numbers[slot] = found.push(previous);
      if (found.length > MOST_COLORS) return;
    }
  }
}

export class Palette {
  /** The bits of an index. */
  readonly depth: number;
  /** `PLTE`, and `tRNS` unless every colour is opaque. */
  readonly chunks: PngChunk[];
  readonly #table: ColorTable;

  /** Undefined if the image has too many colours. Those of transparent pixels count, because bleeding sets them. */
  static of({ height, rows }: Bands): Palette | undefined {
    const table = new ColorTable();
    const found: number[] = [];
    for (let top = 0; top < height; top += SURVEYED_ROWS) {
      table.gather(wordsOf(rows(top, Math.min(SURVEYED_ROWS, height - top))), found);
      if (found.length > MOST_COLORS) return undefined;
    }
    return new Palette(table, found);
  }

  private constructor(table: ColorTable, found: number[]) {
    // Alpha is the top byte, so the opaque colours come last, where `tRNS` may leave them out.
    const colors = Uint32Array.from(found).sort();
    for (const [index, color] of colors.entries()) table.numbers[table.slotOf(color | 0)] = index + 1;
    const channels = new Uint8Array(colors.buffer);
    const alphas = channels.filter((alpha, at) => at % 4 === 3 && alpha < 255);
    this.chunks = [{ type: 'PLTE', body: channels.filter((_, at) => at % 4 < 3) }];
    if (alphas.length > 0) this.chunks.push({ type: 'tRNS', body: alphas });
    this.depth = [1, 2, 4].find((depth) => colors.length <= 1 << depth) ?? 8;
    this.#table = table;
  }

  /** Writes the indices of a row's pixels into `to` from the byte `start`, with the first in the highest bits. */
  writeRow(pixels: Int32Array, to: Uint8Array, start: number): void {
    const { depth } = this;
    const table = this.#table;
    let at = start;
    let held = 1; // this bit leads the indices, and shows when a byte is full
    for (let x = 0, previous = ~pixels[0], index = 0; x < pixels.length; x++) {
      if (pixels[x] !== previous) {
        previous = pixels[x];
        index = table.numbers[table.slotOf(previous)] - 1;
      }
      held = (held << depth) | index;
      if (held < 256) continue;
      to[at++] = held;
      held = 1;
    }
    if (held > 1) to[at] = held << (Math.clz32(held) - 23);
  }
}
