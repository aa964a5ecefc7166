/** Finds the colour that stands for "nothing" in a sheet without transparency. */
import { type Image, pixelsOf } from '../../image/image.ts';
import type { ColorKey } from '../../project/schema.ts';

/** With more than this share of see-through pixels, transparency is the background. */
const MOST_SEE_THROUGH = 0.0005;
/** A background holds at least this share of the sheet's outline. */
const LEAST_OF_OUTLINE = 0.6;
/** The outline is also tried this far in, past a drawn frame. */
const DEEPEST_OUTLINE = 3;
/** Compression ripples are never further than this from the background. */
const MOST_TOLERANCE = 64;
/** Most of a background is this near its colour, however high its worst ripples; a textured tile is not. */
const USUAL_RIPPLE = 12;
const NEARLY_BACKGROUND = 4;
const COLOR_SAMPLES = 50_000;
const RIPPLE_SAMPLES = 500_000;

export function detectBackground(image: Image): ColorKey | undefined {
  const pixels = pixelsOf(image);
  if (usesTransparency(pixels)) return undefined;

  const samples = sampleOf(pixels);
  for (const color of commonColors(samples)) {
    const tolerance = rippleHeight(image, color);
    const shareOf = (values: ArrayLike<number>) => {
      let near = 0;
      for (let at = 0; at < values.length; at++)
        if (distance(values[at], color) <= Math.min(tolerance, USUAL_RIPPLE)) near++;
      return near / values.length;
    };
    if (!pixels.some((pixel) => distance(pixel, color) > tolerance)) return undefined;
    const outlines = outlinesOf(image).map(shareOf);
    const surrounds = Math.max(...outlines) >= LEAST_OF_OUTLINE && shareOf(samples) >= 0.15;
    const fillsCorners = shareOf(samples) >= 0.3 && shareOf(cornersOf(image)) >= 0.75 && outlines[0] >= 0.3;
    if (surrounds || fillsCorners || (isKeyColor(color) && shareOf(samples) >= 0.005))
      return { color: toHex(color), tolerance };
  }
  return undefined;
}

function usesTransparency(pixels: Uint32Array): boolean {
  let allowance = pixels.length * MOST_SEE_THROUGH;
  for (let at = 0; at < pixels.length && allowance >= 0; at++) if (pixels[at] >>> 24 < 128) allowance--;
  return allowance < 0;
}

/** As a colour key measures it: the greatest difference in any channel. */
function distance(a: number, b: number): number {
  return Math.max(
    Math.abs((a & 255) - (b & 255)),
    Math.abs(((a >> 8) & 255) - ((b >> 8) & 255)),
    Math.abs(((a >> 16) & 255) - ((b >> 16) & 255)),
  );
}

/** Pure magenta, green and cyan are used as keys because nobody paints with them, so they need not surround the art. */
function isKeyColor(color: number): boolean {
  return [0xff00ff, 0x00ff00, 0xffff00].some((key) => distance(color, key) <= 8);
}

function toHex(color: number): string {
  return `#${[0, 8, 16].map((shift) => ((color >> shift) & 255).toString(16).padStart(2, '0')).join('')}`;
}

/** Spread by the golden ratio, since a fixed stride could fall in step with the cells. */
function sampleOf(pixels: Uint32Array): Uint32Array {
  if (pixels.length <= COLOR_SAMPLES) return pixels;
  return Uint32Array.from(
    { length: COLOR_SAMPLES },
    (_, n) => pixels[Math.floor(((n * 0.618_033_988_75) % 1) * pixels.length)],
  );
}

/** The few most frequent colours and a key colour, the commonest first. */
function commonColors(samples: Uint32Array): number[] {
  const counts = new Map<number, number>();
  for (const pixel of samples) counts.set(pixel & 0xffffff, (counts.get(pixel & 0xffffff) ?? 0) + 1);
  return [...counts]
    .filter(([color, count]) => count >= samples.length * 0.01 || isKeyColor(color))
    .sort((a, b) => b[1] - a[1])
    .map(([color]) => color)
    .filter((color, rank) => rank < 3 || isKeyColor(color))
    .slice(0, 4);
}

function cornersOf(image: Image): number[] {
  const pixels = pixelsOf(image);
  return [0, image.width - 1, pixels.length - image.width, pixels.length - 1].map((at) => pixels[at]);
}

/** The pixels along the sheet's edge, then those one further in, and so on. */
function outlinesOf(image: Image): number[][] {
  const { width, height } = image;
  const pixels = pixelsOf(image);
  const deepest = Math.min(DEEPEST_OUTLINE, Math.floor(Math.min(width, height) / 16));
  return Array.from({ length: deepest + 1 }, (_, inset) => {
    const outline: number[] = [];
    for (let x = inset; x < width - inset; x++) {
      outline.push(pixels[inset * width + x], pixels[(height - 1 - inset) * width + x]);
    }
    for (let y = inset; y < height - inset; y++) {
      outline.push(pixels[y * width + inset], pixels[(y + 1) * width - 1 - inset]);
    }
    return outline;
  });
}

/**
 * How far lossy compression has pushed the background from `color`; 0 in a clean image. A ripple is a faint pixel with
 * fainter ones on both sides. Ripples are many and of many heights, which tells them from a near-black outline.
 */
function rippleHeight(image: Image, color: number): number {
  const { width, height } = image;
  const pixels = pixelsOf(image);
  const ripples = new Uint32Array(MOST_TOLERANCE + 1);
  const line = new Uint8Array(width);
  let outlines = 0;
  let inTheOpen = 0;
  for (let y = 0; y < height; y += Math.floor(pixels.length / RIPPLE_SAMPLES / 2) * 2 + 1) {
    for (let x = 0; x < width; x++) line[x] = distance(pixels[y * width + x], color);
    for (let x = 2; x < width - 2; x++) {
      const peak = line[x];
      if (peak > MOST_TOLERANCE) {
        if (line[x - 1] <= MOST_TOLERANCE) outlines++;
      } else if (peak > line[x - 1] && peak >= line[x + 1]) {
        const floor = Math.max(Math.min(line[x - 1], line[x - 2]), Math.min(line[x + 1], line[x + 2]));
        if (floor > peak * 0.6) continue;
        ripples[peak]++;
        if (floor <= NEARLY_BACKGROUND) inTheOpen++;
      }
    }
  }
  const total = ripples.reduce((sum, count) => sum + count, 0);
  if (inTheOpen < outlines * 0.15 || ripples.filter((count) => count > 0).length < 5) return 0;
  let tolerance = 0;
  for (let covered = 0; covered < total * 0.99; covered += ripples[tolerance]) tolerance++;
  return Math.min(MOST_TOLERANCE, Math.ceil(tolerance * 1.25));
}
