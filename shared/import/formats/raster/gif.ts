import type { Size } from '../../../base/geometry.ts';
import { createImage, type Image, pixelsOf } from '../../../image/image.ts';
import type { Art, Progress } from '../art.ts';
import { composite, type Disposal, type Patch } from './animation.ts';
import { damaged } from './errors.ts';
import { type GifFile, type GifImage, readGifBlocks } from './gif-blocks.ts';
import { expandLzw } from './gif-lzw.ts';

/** Any other number keeps the pixels. The format does not define 4, but browsers read it as 3. */
const DISPOSALS: Record<number, Disposal> = { 2: 'clear', 3: 'restore', 4: 'restore' };

/** The first row of each pass over an image, and the step between its rows. */
const ONE_PASS = [[0, 1]];
const INTERLACED_PASSES = [
  [0, 8],
  [4, 8],
  [2, 4],
  [1, 2],
];

export function readGif(bytes: Uint8Array, file: string, onProgress?: Progress): Art {
  const gif = readGifBlocks(bytes, file);
  const { width, height } = canvasOf(gif);
  if (gif.images.length === 0 || width === 0 || height === 0) throw damaged(file, 'GIF');

  let lacksColors = false;
  const patches = gif.images.map(
    (image): Patch => ({
      x: image.x,
      y: image.y,
      width: image.width,
      height: image.height,
      delay: image.delay * 10,
      disposal: DISPOSALS[image.disposal] ?? 'keep',
      blends: true,
      decode() {
        const indices = expandLzw(image.data, image.rootBits, image.width * image.height);
        if (!indices) throw damaged(file, 'GIF');
        lacksColors ||= exceedsPalette(image, indices);
        return paint(image, indices);
      },
    }),
  );
  const repeat = gif.loops === 0 ? 'forever' : (gif.loops ?? 0) + 1;
  const art = composite({ width, height, patches, repeat }, file, onProgress);
  if (lacksColors) art.notices.push('Pixels whose colour is missing from the palette were left transparent.');
  if (gif.hasText) art.notices.push('Its text overlay was left out, as browsers leave it out.');
  if (!gif.hasSquarePixels) art.notices.push('Its pixels are not square, and were read as if they were.');
  return art;
}

/** A side that the file leaves at 0 is as long as its images need. */
function canvasOf({ width, height, images }: GifFile): Size {
  return {
    width: width || images.reduce((most, image) => Math.max(most, image.x + image.width), 0),
    height: height || images.reduce((most, image) => Math.max(most, image.y + image.height), 0),
  };
}

function exceedsPalette({ palette, transparentIndex }: GifImage, indices: Uint8Array): boolean {
  const colors = palette.length / 3;
  for (let at = 0; at < indices.length; at++) {
    if (indices[at] >= colors && indices[at] !== transparentIndex) return true;
  }
  return false;
}

function paint({ width, height, palette, transparentIndex, interlaced }: GifImage, indices: Uint8Array): Image {
  const colors = new Uint32Array(256);
  for (let index = 0, at = 0; at < palette.length; index++, at += 3) {
    if (index === transparentIndex) continue;
    colors[index] = 0xff000000 | (palette[at + 2] << 16) | (palette[at + 1] << 8) | palette[at];
  }
  const image = createImage(width, height);
  const pixels = pixelsOf(image);
  let read = 0;
  for (const [top, step] of interlaced ? INTERLACED_PASSES : ONE_PASS) {
    for (let y = top; y < height && read < indices.length; y += step) {
      for (let at = y * width; at < (y + 1) * width; at++) pixels[at] = colors[indices[read++]];
    }
  }
  return image;
}
