import { GifWriter } from 'omggif';
import { powerOfTwoFrom } from '../../bake/atlas/pack.ts';
import { joinBytes } from '../../base/bytes.ts';
import { quoted } from '../../base/wording.ts';
import { pixelsOf } from '../../image/image.ts';
import { TICKS_PER_MS } from '../../runtime/time/ticks.ts';
import { oncePerPicture, paintCanvas } from '../flatten/canvas.ts';
import type { Picture } from '../flatten/flat-set.ts';
import { type AnimatedImage, planAnimatedImages } from './common/animated-image.ts';
import type { Job, Writer } from './common/job.ts';
import { type Histogram, MOST_COLORS, type Palette, paletteOf } from './gif-palette.ts';

/** Browsers show a frame of less than 20 ms for 100 ms. */
const CLOCK = { unit: 10 * TICKS_PER_MS, shortest: 2 };

/** Disposal methods, which say what happens to a frame before the next is drawn. */
const [KEEP, CLEAR] = [1, 2];

/** A frame's headers and palette take fewer bytes than this. Its pixels take at most 12 bits each. */
const FRAME_OVERHEAD = 2048;

/** A GIF's pixels are either opaque or fully transparent, so alpha is rounded to one or the other. */
const thresholdAlpha = (pixel: number) => (pixel >>> 31 ? (pixel | 0xff000000) >>> 0 : 0);

/** Calls `visit` for each run of equal pixels. Enlarged art has long runs, so this saves work. */
function forEachRun(pixels: Uint32Array, visit: (pixel: number, start: number, end: number) => void): void {
  for (let start = 0, end = 1; start < pixels.length; start = end++) {
    while (end < pixels.length && pixels[end] === pixels[start]) end++;
    visit(pixels[start], start, end);
  }
}

/**
 * Returns a palette for each step. All steps share one, unless separate palettes are the only way to keep every colour.
 */
function choosePalettes(
  { name, steps }: AnimatedImage,
  { background, notices }: Job,
  paint: (picture?: Picture) => Uint32Array,
) {
  const whole: Histogram = new Map();
  let isSoft = false;
  const histogramOf = oncePerPicture((picture) => {
    const own: Histogram = new Map();
    forEachRun(paint(picture), (pixel, start, end) => {
      const color = thresholdAlpha(pixel);
      isSoft ||= color !== pixel;
      for (const histogram of [own, whole]) histogram.set(color, (histogram.get(color) ?? 0) + end - start);
    });
    return own.size <= MOST_COLORS && own;
  });
  const histograms = steps.map(({ picture }) => histogramOf(picture));
  const exact = histograms.filter((histogram) => histogram !== false);
  if (isSoft) {
    notices.addItem(
      'GIF has no soft edges, so they became hard; choose a background or APNG to keep them',
      quoted(name),
    );
  }
  if (exact.length < steps.length) notices.addItem(`Colours were reduced to ${MOST_COLORS}`, quoted(name));
  else if (whole.size > MOST_COLORS) {
    // Some viewers clear a frame to an opaque colour unless it names a transparent one.
    return exact.map((own) => paletteOf(whole.has(0) && own.size < MOST_COLORS ? own.set(0, 0) : own, background));
  }
  return new Array<Palette>(steps.length).fill(paletteOf(whole, background));
}

/** Returns the palette's colours as 0xRRGGBB, padded to a power of two as GIF requires. */
function tableOf({ colors }: Palette): number[] {
  return Array.from({ length: Math.max(2, powerOfTwoFrom(colors.length)) }, (_, index) => {
    const color = colors[index] ?? 0;
    return ((color & 255) << 16) | (color & 0xff00) | ((color >> 16) & 255);
  });
}

function encode(image: AnimatedImage, job: Job): Uint8Array {
  const { flatSet, background } = job;
  const { width, height } = flatSet;
  const paint = (picture?: Picture) => pixelsOf(paintCanvas(flatSet, picture, background));
  const palettes = choosePalettes(image, job, paint);
  const scratch = new Uint8Array(2 * width * height + FRAME_OVERHEAD);
  // A GIF counts the plays after the first, with 0 for endless.
  const loop = image.plays === Infinity ? 0 : image.plays - 1 || undefined;
  const writer = new GifWriter(scratch, width, height, { loop, palette: tableOf(palettes[0]) });
  const indices = new Uint8Array(width * height);

  const pieces = image.steps.map(({ picture, units }, step) => {
    const palette = palettes[step];
    forEachRun(paint(picture), (pixel, start, end) => indices.fill(palette.indexOf(thresholdAlpha(pixel)), start, end));
    const end = writer.addFrame(0, 0, width, height, indices as unknown as number[], {
      delay: units,
      disposal: background ? KEEP : CLEAR,
      transparent: palette.colors[0] === 0 ? 0 : undefined,
      palette: palette === palettes[0] ? undefined : tableOf(palette),
    });
    writer.setOutputBufferPosition(0);
    return scratch.slice(0, end);
  });
  return joinBytes([...pieces, scratch.subarray(0, writer.end())]);
}

export const planGif: Writer = (job) =>
  planAnimatedImages(job, { extension: '.gif', clock: CLOCK, mostPlays: 0x10000, encode });
