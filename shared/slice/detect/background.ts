/** Finds the background colour of a sheet that has no transparency. */
import { maxDifference, pixelToHex } from '../../image/color.ts';
import { usesTransparency } from '../../image/color-key.ts';
import { type Image, pixelsOf } from '../../image/image.ts';
import type { ColorKey } from '../../project/schema.ts';

/** A background covers at least this share of the sheet's border. */
const LEAST_BORDER_SHARE = 0.6;
/** The border is also sampled up to this many pixels in, in case the sheet has a frame drawn round it. */
const DEEPEST_BORDER = 3;
/** Ripples, which are the noise of lossy compression, differ from the background by at most this much. */
const MOST_TOLERANCE = 64;
/**
 * Most pixels of a background are within this distance of its colour, however strong its worst ripples are. Those of a
 * textured tile are not.
 */
const USUAL_RIPPLE = 12;
const NEARLY_BACKGROUND = 4;
const COLOR_SAMPLES = 50_000;
const RIPPLE_SAMPLES = 500_000;

export function detectBackground(image: Image): ColorKey | undefined {
  if (usesTransparency(image)) return undefined;
  const pixels = pixelsOf(image);
  const samples = sampleOf(pixels);
  for (const color of commonColors(samples)) {
    const tolerance = rippleHeight(image, color);
    const shareOf = (values: ArrayLike<number>) => {
      let near = 0;
      for (let at = 0; at < values.length; at++)
        if (maxDifference(values[at], color) <= Math.min(tolerance, USUAL_RIPPLE)) near++;
      return near / values.length;
    };
    if (!pixels.some((pixel) => maxDifference(pixel, color) > tolerance)) return undefined;
    const borders = bordersOf(image).map(shareOf);
    const surrounds = Math.max(...borders) >= LEAST_BORDER_SHARE && shareOf(samples) >= 0.15;
    const fillsCorners = shareOf(samples) >= 0.3 && shareOf(cornersOf(image)) >= 0.75 && borders[0] >= 0.3;
    if (surrounds || fillsCorners || (isKeyColor(color) && shareOf(samples) >= 0.005))
      return { color: pixelToHex(color), tolerance };
  }
  return undefined;
}

/** Pure magenta, green and cyan are used as keys because nobody paints with them, so they need not surround the art. */
function isKeyColor(color: number): boolean {
  return [0xff00ff, 0x00ff00, 0xffff00].some((key) => maxDifference(color, key) <= 8);
}

/** Samples at multiples of the golden ratio, because a fixed stride could coincide with the pitch of the cells. */
function sampleOf(pixels: Uint32Array): Uint32Array {
  if (pixels.length <= COLOR_SAMPLES) return pixels;
  return Uint32Array.from(
    { length: COLOR_SAMPLES },
    (_, n) => pixels[Math.floor(((n * 0.618_033_988_75) % 1) * pixels.length)],
  );
}

/** Returns up to four candidates, commonest first: the three most frequent colours, and any that is a customary key. */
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

/** Returns the ring of pixels along the sheet's edge, then the ring one pixel further in, and so on. */
function bordersOf(image: Image): number[][] {
  const { width, height } = image;
  const pixels = pixelsOf(image);
  const deepest = Math.min(DEEPEST_BORDER, Math.floor(Math.min(width, height) / 16));
  return Array.from({ length: deepest + 1 }, (_, inset) => {
    const border: number[] = [];
    for (let x = inset; x < width - inset; x++) {
      border.push(pixels[inset * width + x], pixels[(height - 1 - inset) * width + x]);
    }
    for (let y = inset; y < height - inset; y++) {
      border.push(pixels[y * width + inset], pixels[(y + 1) * width - 1 - inset]);
    }
    return border;
  });
}

/**
 * Measures how far lossy compression has pushed the background from `color`, which is 0 in a clean image. A ripple is a
 * pixel that differs slightly from `color`, between pixels that differ less. Ripples are numerous and vary in strength,
 * which tells them from an outline of nearly the background's colour.
 */
function rippleHeight(image: Image, color: number): number {
  const { width, height } = image;
  const pixels = pixelsOf(image);
  const ripples = new Uint32Array(MOST_TOLERANCE + 1);
  const line = new Uint8Array(width);
  let outlines = 0;
  let ripplesOnBackground = 0;
  for (let y = 0; y < height; y += Math.floor(pixels.length / RIPPLE_SAMPLES / 2) * 2 + 1) {
    for (let x = 0; x < width; x++) line[x] = maxDifference(pixels[y * width + x], color);
    for (let x = 2; x < width - 2; x++) {
      const peak = line[x];
      if (peak > MOST_TOLERANCE) {
        if (line[x - 1] <= MOST_TOLERANCE) outlines++;
      } else if (peak > line[x - 1] && peak >= line[x + 1]) {
        const floor = Math.max(Math.min(line[x - 1], line[x - 2]), Math.min(line[x + 1], line[x + 2]));
        if (floor > peak * 0.6) continue;
        ripples[peak]++;
        if (floor <= NEARLY_BACKGROUND) ripplesOnBackground++;
      }
    }
  }
  const total = ripples.reduce((sum, count) => sum + count, 0);
  if (ripplesOnBackground < outlines * 0.15 || ripples.filter((count) => count > 0).length < 5) return 0;
  let tolerance = 0;
  for (let covered = 0; covered < total * 0.99; covered += ripples[tolerance]) tolerance++;
  return Math.min(MOST_TOLERANCE, Math.ceil(tolerance * 1.25));
}
