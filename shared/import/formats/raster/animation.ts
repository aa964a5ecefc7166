/** GIF, APNG and WebP all animate by drawing patches on a canvas. This draws them in order, and keeps each frame. */

import { UserError } from '../../../base/errors.ts';
import type { Rect, Size } from '../../../base/geometry.ts';
import { plural } from '../../../base/wording.ts';
import { createImage, type Image, LAST_TRANSPARENT, pixelsOf } from '../../../image/image.ts';
import { checkDecodedSize } from '../../../image/size-limits.ts';
import { MAX_CYCLE_MS, MAX_SPRITES } from '../../../project/limits.ts';
import type { Art, Progress } from '../art.ts';

/** Browsers replace a delay of this many milliseconds or less with `BROWSER_DELAY`, and files are made for browsers. */
const LONGEST_IGNORED_DELAY = 10;
const BROWSER_DELAY = 100;

/** What becomes of a patch's rectangle once its frame has been shown. */
export type Disposal = 'keep' | 'clear' | 'restore';

/** One frame's change to the canvas. Its `x` and `y` are not negative, but it may reach past the far edges. */
export interface Patch extends Rect {
  /** In milliseconds, as stored. */
  delay: number;
  disposal: Disposal;
  /** Whether it is laid over the canvas. Otherwise it replaces its rectangle, alpha included. */
  blends: boolean;
  /** Gives an image of the patch's size. Not called until every size has been checked. */
  decode(): Image;
}

export interface Animation extends Size {
  /** At least one. */
  patches: Patch[];
  repeat: number | 'forever';
}

/** Readers call this as they go, so that a file of nothing but frame headers is refused before it fills the memory. */
export function checkFrameCount(file: string, count: number): void {
  if (count > MAX_SPRITES) throw new UserError(`${file} has more than ${MAX_SPRITES} frames; split it.`);
}

export const browserDelay = (delay: number) => (delay > LONGEST_IGNORED_DELAY ? delay : BROWSER_DELAY);

export function shortDelayNotices(frames: { delay: number }[]): string[] {
  const count = frames.filter(({ delay }) => browserDelay(delay) !== delay).length;
  const change = `A delay of ${LONGEST_IGNORED_DELAY} ms or less became ${BROWSER_DELAY} ms`;
  return count > 0 ? [`${change} in ${plural(count, 'frame')}, as browsers show it.`] : [];
}

/** Draws every frame. A file with only one frame is returned as a sheet. */
export function composite(animation: Animation, file: string, onProgress?: Progress): Art {
  const { width, height, patches, repeat } = animation;
  checkSizes(animation, file);
  const durations = patches.map(({ delay }) => browserDelay(delay));
  if (patches.length > 1 && durations.reduce((sum, duration) => sum + duration) > MAX_CYCLE_MS) {
    throw new UserError(`${file} lasts more than two hours; shorten its delays.`);
  }
  const images = drawFrames(animation, onProgress);

  const notices: string[] = [];
  const overhanging = patches.filter(
    (patch) => patch.x + patch.width > width || patch.y + patch.height > height,
  ).length;
  if (overhanging > 0) {
    notices.push(`What lies outside the ${width} × ${height} canvas was cut from ${plural(overhanging, 'frame')}.`);
  }
  if (images.length === 1) return { images, notices };

  notices.push(...shortDelayNotices(patches));
  return {
    images,
    animated: {
      frames: durations.map((duration) => ({ duration, boxes: [], markers: [] })),
      clips: [{ frames: [...images.keys()], order: 'forward', style: 'loop', repeat }],
    },
    notices,
  };
}

function checkSizes({ width, height, patches }: Animation, file: string): void {
  checkDecodedSize(file, width, height, width * height * patches.length);
  let patchPixels = 0;
  for (const patch of patches) {
    patchPixels += patch.width * patch.height;
    checkDecodedSize(file, patch.width, patch.height, patchPixels);
  }
}

function drawFrames({ width, height, patches }: Animation, onProgress?: Progress): Image[] {
  const frames: Image[] = [];
  let backdrop: Image | undefined;
  for (const patch of patches) {
    const pixels = patch.decode();
    const area = {
      x: patch.x,
      y: patch.y,
      width: Math.max(0, Math.min(patch.width, width - patch.x)),
      height: Math.max(0, Math.min(patch.height, height - patch.y)),
    };
    const frame = backdrop ? copyOf(backdrop) : createImage(width, height);
    draw(frame, area, pixels, patch.blends);
    frames.push(frame);
    if (patch.disposal === 'keep') backdrop = frame;
    else if (patch.disposal === 'clear') backdrop = withCleared(frame, area);
    onProgress?.(frames.length / patches.length);
  }
  return frames;
}

function copyOf(image: Image): Image {
  return { ...image, data: image.data.slice() };
}

function withCleared(image: Image, area: Rect): Image {
  const copy = copyOf(image);
  const pixels = pixelsOf(copy);
  for (let y = area.y; y < area.y + area.height; y++) {
    const start = y * image.width + area.x;
    pixels.fill(0, start, start + area.width);
  }
  return copy;
}

function draw(canvas: Image, area: Rect, patch: Image, blends: boolean): void {
  const from = pixelsOf(patch);
  const to = pixelsOf(canvas);
  for (let y = 0; y < area.height; y++) {
    const source = y * patch.width;
    const target = (area.y + y) * canvas.width + area.x;
    for (let x = 0; x < area.width; x++) {
      to[target + x] = blends ? over(from[source + x], to[target + x]) : from[source + x];
    }
  }
}

/** Alpha-over of straight-alpha pixels. Where only one of the two shows, its bytes are kept exactly. */
function over(top: number, bottom: number): number {
  const topAlpha = top >>> 24;
  if (topAlpha === 0) return bottom;
  if (topAlpha === 255 || bottom <= LAST_TRANSPARENT) return top;
  const topWeight = topAlpha * 255;
  const bottomWeight = (bottom >>> 24) * (255 - topAlpha);
  const weight = topWeight + bottomWeight;
  let pixel = Math.round(weight / 255) << 24;
  for (let shift = 0; shift < 24; shift += 8) {
    const sum = ((top >>> shift) & 255) * topWeight + ((bottom >>> shift) & 255) * bottomWeight;
    pixel |= Math.round(sum / weight) << shift;
  }
  return pixel;
}
