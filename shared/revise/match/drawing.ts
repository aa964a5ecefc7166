/** One type for both old sprites and new cutouts, and measures of how different two of them look. */
import {
  type Likeness,
  readSignature,
  THUMBNAIL_CHANNELS,
  THUMBNAIL_MAX,
  THUMBNAIL_SIDE,
  thumbnailOf,
} from '../../image/fingerprint.ts';
import { cropInk, type Image } from '../../image/image.ts';
import { type Cutout, inkRect } from '../../slice/sprites/cutout.ts';

export interface Drawing extends Cutout, Likeness {
  /** Its visible pixels. Only new art has them, since the project stores just a signature of the old. */
  pixels?: () => Image;
  /** The image that it was cut from, likewise. */
  sheet?: Image;
}

export function drawingOf(cutout: Cutout, image?: Image): Drawing {
  const drawing = { ...cutout, ...readSignature(cutout.signature) };
  if (!image) return drawing;
  let ink: Image | undefined;
  return { ...drawing, sheet: image, pixels: () => (ink ??= cropInk(image, inkRect(cutout))) };
}

/** Signatures by hash, for `describeCutout` to reuse. An unreadable one is left out, so that it is computed again. */
export function signaturesOf(drawings: Drawing[]): Map<string, string> {
  return new Map(drawings.filter(({ silhouette }) => silhouette).map(({ hash, signature }) => [hash, signature]));
}

/** At most `count` of the items, evenly spread. */
export const sampleOf = <Item>(items: Item[], count: number) =>
  items.filter((_, index) => index % Math.ceil(items.length / count) === 0);

/** The range of the thumbnail's channels to compare. The end is not included. */
export type Measure = readonly [number, number];
export const BY_COLOR: Measure = [0, 4];
/** It gives the same distance after a recolour. */
export const BY_SHAPE: Measure = [3, 5];
export const MEASURES = [BY_COLOR, BY_SHAPE];

/** Drawings at a greater distance than this are treated as unrelated. */
export const PLAUSIBLE = 0.15;
/** A difference between distances that is smaller than this is only rounding error. */
export const NOISE = 0.002;
/** What a drawing twice as wide and twice as tall adds to the distance. */
const SIZE_WEIGHT = 0.1;

export function sizeDistance({ ink: a }: Cutout, { ink: b }: Cutout): number {
  const across = Math.abs(a[2] - b[2]) / Math.max(1, a[2], b[2]);
  return SIZE_WEIGHT * (across + Math.abs(a[3] - b[3]) / Math.max(1, a[3], b[3]));
}

export function thumbnailDistance(a: Uint8Array, b: Uint8Array, [first, end]: Measure): number {
  let sum = 0;
  for (let cell = 0; cell < a.length; cell += THUMBNAIL_CHANNELS) {
    for (let at = cell + first; at < cell + end; at++) sum += Math.abs(a[at] - b[at]);
  }
  return sum / (THUMBNAIL_SIDE ** 2 * (end - first) * THUMBNAIL_MAX);
}

/** A distance from the signatures alone: 0 for the same drawing, and about 1 at most. */
export function roughDistance(a: Drawing, b: Drawing, measure: Measure): number {
  return thumbnailDistance(a.thumbnail, b.thumbnail, measure) + sizeDistance(a, b);
}

/** The distance from `old` to the new pixels, with the top left of its ink placed at `x`, `y` in them. */
export function distanceAt(old: Drawing, pixels: Image, x: number, y: number, measure: Measure): number {
  const area = { x, y, width: old.ink[2], height: old.ink[3] };
  return thumbnailDistance(old.thumbnail, thumbnailOf(pixels, area), measure);
}

/**
 * Like `roughDistance`, but it also tries aligning each corner. A touch-up that moves an edge of the ink would
 * otherwise shift every cell of the thumbnail.
 */
export function distance(old: Drawing, next: Drawing, measure: Measure): number {
  let least = thumbnailDistance(old.thumbnail, next.thumbnail, measure);
  const apart = sizeDistance(old, next);
  if (next.pixels && apart > 0 && apart < SIZE_WEIGHT) {
    for (const x of new Set([0, next.ink[2] - old.ink[2]])) {
      for (const y of new Set([0, next.ink[3] - old.ink[3]])) {
        least = Math.min(least, distanceAt(old, next.pixels(), x, y, measure));
      }
    }
  }
  return least + apart;
}
