/** Image registration: finds the shift at which one drawing best matches another. */

import type { Rect } from '../base/geometry.ts';
import { totalDifference } from './color.ts';
import { type Image, pixelsOf } from './image.ts';

type Pair = [number, number];

/** A view of a sprite's visible pixels, flipped as a pose shows them. It shares the image's memory. */
export interface Drawing {
  image: Image;
  width: number;
  height: number;
  /** The index in the image of its top left pixel, and the steps in that index to go one pixel across and one down. */
  corner: number;
  across: number;
  down: number;
}

export interface Match {
  /** Where the first drawing's corner lies in the second. */
  shift: Pair;
  /** The share of the first drawing that matches the second in colour at that shift. */
  agreement: number;
}

/** Colours whose four channels differ by this much in all have nothing in common. */
const COLOR_REACH = 96;
const COARSE_SAMPLES = 160;
const FINE_SAMPLES = 1200;
/** The coarse search tries this many places to each side of the guess. */
const COARSE_STEPS = 4;

const drawings = new WeakMap<Image, Map<string, Drawing>>();
const matches = new WeakMap<Drawing, WeakMap<Drawing, Match>>();

/** Returns the same object for the same arguments while the image lives, so that `register` can cache its results. */
export function drawingIn(image: Image, { x, y, width, height }: Rect, flipX: boolean, flipY: boolean): Drawing {
  const known = drawings.get(image) ?? new Map<string, Drawing>();
  const key = [x, y, width, height, flipX, flipY].join();
  const drawing = known.get(key) ?? {
    image,
    width,
    height,
    corner: (flipY ? y + height - 1 : y) * image.width + (flipX ? x + width - 1 : x),
    across: flipX ? -1 : 1,
    down: flipY ? -image.width : image.width,
  };
  drawings.set(image, known.set(key, drawing));
  return drawing;
}

/**
 * Samples about `count` pixels, and returns x, y and colour for each visible one. The rows and columns are staggered,
 * so that a straight edge cannot fall between samples.
 */
function samplesOf({ image, width, height, corner, across, down }: Drawing, count: number): Int32Array {
  const pixels = pixelsOf(image);
  const stride = Math.max(1, Math.floor(Math.sqrt((width * height) / count)));
  const samples = new Int32Array(3 * Math.ceil(width / stride) * Math.ceil(height / stride));
  let length = 0;
  for (let top = 0, row = 0; top < height; top += stride, row++) {
    for (let x = row % stride, column = 0; x < width; x += stride, column++) {
      const y = top + (column % stride);
      const color = y < height ? pixels[corner + x * across + y * down] : 0;
      if (color >>> 24 === 0) continue;
      samples[length++] = x;
      samples[length++] = y;
      samples[length++] = color;
    }
  }
  return samples.subarray(0, length);
}

function agreementAt(samples: Int32Array, other: Drawing, shiftX: number, shiftY: number): number {
  const { image, width, height, corner, across, down } = other;
  const pixels = pixelsOf(image);
  let shared = 0;
  let whole = 0;
  for (let at = 0; at < samples.length; at += 3) {
    const x = samples[at] + shiftX;
    const y = samples[at + 1] + shiftY;
    const a = samples[at + 2];
    whole += a >>> 24;
    if (x < 0 || y < 0 || x >= width || y >= height) continue;
    const b = pixels[corner + x * across + y * down];
    if (b >>> 24 === 0) continue;
    const distance = totalDifference(a, b) + Math.abs((a >>> 24) - (b >>> 24));
    if (distance < COLOR_REACH) shared += (a >>> 24) * (COLOR_REACH - distance);
  }
  return shared / (COLOR_REACH * whole || 1);
}

/** Returns the best of a square of shifts round `middle`. In a tie, `middle` wins. */
function bestAround(samples: Int32Array, other: Drawing, middle: Pair, steps: number, step: number): Match {
  let best: Match = { shift: middle, agreement: agreementAt(samples, other, middle[0], middle[1]) };
  for (let y = middle[1] - steps * step; y <= middle[1] + steps * step; y += step) {
    for (let x = middle[0] - steps * step; x <= middle[0] + steps * step; x += step) {
      const agreement = x === middle[0] && y === middle[1] ? 0 : agreementAt(samples, other, x, y);
      if (agreement > best.agreement) best = { shift: [x, y], agreement };
    }
  }
  return best;
}

/** Searches within an eighth of the drawing's size of `guess`. */
export function matchNear(drawing: Drawing, other: Drawing, guess: Pair): Match {
  let step = Math.ceil(Math.max(drawing.width, drawing.height) / 8 / COARSE_STEPS);
  let match = bestAround(samplesOf(drawing, COARSE_SAMPLES), other, guess, COARSE_STEPS, step);
  const samples = samplesOf(drawing, FINE_SAMPLES);
  for (let isSettled = false; !isSettled; ) {
    const from: Pair = match.shift;
    const wasFinest = step === 1;
    step = Math.ceil(step / 2);
    match = bestAround(samples, other, from, 1, step);
    isSettled = wasFinest && match.shift === from;
  }
  return match;
}

/** As `matchNear`, but the result is cached for the pair, so `guess` must depend only on the two drawings. */
export function register(drawing: Drawing, other: Drawing, guess: Pair): Match {
  const known = matches.get(drawing) ?? new WeakMap<Drawing, Match>();
  const match = known.get(other) ?? matchNear(drawing, other, guess);
  matches.set(drawing, known.set(other, match));
  return match;
}
