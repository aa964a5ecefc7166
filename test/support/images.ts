/** Draws the tests' art. PNG files go through pngjs, so that our own codec is never its own witness. */
import { PNG } from 'pngjs';
import type { Rect } from '../../shared/base/geometry.ts';
import { createImage, type Image } from '../../shared/image/image.ts';

export type Rgba = readonly [number, number, number, number];

export const RED: Rgba = [255, 0, 0, 255];
export const GREEN: Rgba = [0, 255, 0, 255];
export const BLUE: Rgba = [0, 0, 255, 255];

export type Patch = readonly [x: number, y: number, width: number, height: number, color: Rgba];

/** A transparent image with filled rectangles, later ones on top. */
export function draw(width: number, height: number, ...patches: Patch[]): Image {
  const image = createImage(width, height);
  for (const [left, top, across, down, color] of patches) {
    for (let y = top; y < top + down; y++) {
      for (let x = left; x < left + across; x++) image.data.set(color, (y * width + x) * 4);
    }
  }
  return image;
}

/** Opaque pixels that differ from place to place, and from seed to seed. */
export function noise(width: number, height: number, seed = 1): Image {
  const image = createImage(width, height);
  let state = seed;
  for (let at = 0; at < image.data.length; at++) {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) | 0;
    image.data[at] = at % 4 === 3 ? 255 : state >>> 24;
  }
  return image;
}

/** Five different 4 × 4 drawings on a 3 × 2 grid of 8 px cells. */
export function fiveSprites(): Image {
  const patches = [0, 1, 2, 3, 4].map((n): Patch => [(n % 3) * 8 + 2, n < 3 ? 2 : 10, 4, 4, [50 * n, 9, 9, 255]]);
  return draw(24, 16, ...patches);
}

export function pixelAt({ data, width }: Image, x: number, y: number): number[] {
  return [...data.subarray((y * width + x) * 4, (y * width + x + 1) * 4)];
}

/** The bytes of `area`, with every fully transparent pixel as zeros. */
export function visiblePixels(image: Image, area: Rect): Buffer {
  const bytes = Buffer.alloc(area.width * area.height * 4);
  for (let y = 0; y < area.height; y++) {
    const from = ((area.y + y) * image.width + area.x) * 4;
    bytes.set(image.data.subarray(from, from + area.width * 4), y * area.width * 4);
  }
  for (let at = 0; at < bytes.length; at += 4) if (bytes[at + 3] === 0) bytes.writeUInt32LE(0, at);
  return bytes;
}

export function toPng({ width, height, data }: Image): Buffer {
  return PNG.sync.write(Object.assign(new PNG({ width, height }), { data: Buffer.from(data) }));
}

export function fromPng(bytes: Uint8Array): Image {
  const { width, height, data } = PNG.sync.read(Buffer.from(bytes));
  return { width, height, data: new Uint8Array(data) };
}

/** The same outlines in other colours. */
export function recolored(image: Image): Image {
  return { ...image, data: image.data.map((byte, at) => (at % 4 < 3 ? 255 - byte : byte)) };
}

/** A sheet of rows of pictures, which all have the size of the first. A missing one leaves its cell blank. */
export function tiled(rows: (Image | undefined)[][]): Image {
  const { width, height } = rows.flat().find(Boolean) as Image;
  const sheet = createImage(width * Math.max(...rows.map(({ length }) => length)), height * rows.length);
  rows.forEach((cells, row) => {
    cells.forEach((cell, column) => {
      for (let y = 0; cell && y < height; y++) {
        const line = cell.data.subarray(4 * y * width, 4 * (y + 1) * width);
        sheet.data.set(line, 4 * ((row * height + y) * sheet.width + column * width));
      }
    });
  });
  return sheet;
}
