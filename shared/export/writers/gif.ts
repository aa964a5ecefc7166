import { GifWriter } from 'omggif';
import { powerOfTwoFrom } from '../../bake/atlas/pack.ts';
import { joinBytes } from '../../base/bytes.ts';
import { quoted } from '../../base/wording.ts';
import { pixelsOf } from '../../image/image.ts';
import { TICKS_PER_MS } from '../../runtime/time/ticks.ts';
import { oncePerPicture, paintCanvas } from '../flatten/canvas.ts';
import type { Picture } from '../flatten/flat-set.ts';
import { type Movie, planMovies } from './common/animated-image.ts';
import type { Job, Writer } from './common/job.ts';
import { type Census, MOST_COLORS, type Palette, paletteOf } from './gif-palette.ts';

/** Browsers show a frame of less than two hundredths of a second for ten. */
const CLOCK = { unit: 10 * TICKS_PER_MS, shortest: 2 };

const [KEEP, CLEAR] = [1, 2];

/** A frame's codes have at most 12 bits a pixel, and its headers and palette less than this. */
const FRAME_OVERHEAD = 2048;

/** A GIF's pixel is opaque or it is not there. */
const hardened = (pixel: number) => (pixel >>> 31 ? (pixel | 0xff000000) >>> 0 : 0);

/** Calls `visit` for each stretch of equal pixels, which enlarged art is made of. */
function forEachRun(pixels: Uint32Array, visit: (pixel: number, start: number, end: number) => void): void {
  for (let start = 0, end = 1; start < pixels.length; start = end++) {
    while (end < pixels.length && pixels[end] === pixels[start]) end++;
    visit(pixels[start], start, end);
  }
}

/** One palette for all frames, unless only a palette for each keeps every colour. */
function choosePalettes(
  { name, steps }: Movie,
  { background, notices }: Job,
  paint: (picture?: Picture) => Uint32Array,
) {
  const whole: Census = new Map();
  let isSoft = false;
  const censusOf = oncePerPicture((picture) => {
    const own: Census = new Map();
    forEachRun(paint(picture), (pixel, start, end) => {
      const color = hardened(pixel);
      isSoft ||= color !== pixel;
      for (const census of [own, whole]) census.set(color, (census.get(color) ?? 0) + end - start);
    });
    return own.size <= MOST_COLORS && own;
  });
  const censuses = steps.map(({ picture }) => censusOf(picture));
  const exact = censuses.filter((census) => census !== false);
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

/** As 0xRRGGBB, and of a length that GIF allows. */
function tableOf({ colors }: Palette): number[] {
  return Array.from({ length: Math.max(2, powerOfTwoFrom(colors.length)) }, (_, index) => {
    const color = colors[index] ?? 0;
    return ((color & 255) << 16) | (color & 0xff00) | ((color >> 16) & 255);
  });
}

function encode(movie: Movie, job: Job): Uint8Array {
  const { reel, background } = job;
  const { width, height } = reel;
  const paint = (picture?: Picture) => pixelsOf(paintCanvas(reel, picture, background));
  const palettes = choosePalettes(movie, job, paint);
  const scratch = new Uint8Array(2 * width * height + FRAME_OVERHEAD);
  // A GIF counts the plays after the first, with 0 for endless.
  const loop = movie.plays === Infinity ? 0 : movie.plays - 1 || undefined;
  const writer = new GifWriter(scratch, width, height, { loop, palette: tableOf(palettes[0]) });
  const indices = new Uint8Array(width * height);

  const pieces = movie.steps.map(({ picture, units }, step) => {
    const palette = palettes[step];
    forEachRun(paint(picture), (pixel, start, end) => indices.fill(palette.indexOf(hardened(pixel)), start, end));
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
  planMovies(job, { extension: '.gif', clock: CLOCK, mostPlays: 0x10000, encode });
