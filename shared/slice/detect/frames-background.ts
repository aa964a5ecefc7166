/** Finds the background colour that all the frames of an animation were drawn on. */
import { areaOf } from '../../base/geometry.ts';
import { maxDifference, pixelFromHex } from '../../image/color.ts';
import { clearEverywhere, isScreenColor, usesTransparency } from '../../image/color-key.ts';
import { type Image, inkBounds, LAST_TRANSPARENT, pixelsOf } from '../../image/image.ts';
import type { ColorKey } from '../../project/schema.ts';
import { detectBackground } from './background.ts';

/** How many frames, spread through the animation, are studied closely. */
const SAMPLES = 5;
/** The share of the frames' edges, taken together, that a colour which nobody paints with must cover. */
const LEAST_EDGE_IF_CUSTOMARY = 0.3;
/** The share that any other colour must cover. The ground of a backdrop takes more than the rest. */
const LEAST_EDGE = 0.85;
/** A figure fills at least this share of its bounds. The stars of a sky and the ripples of a tile do not. */
const LEAST_SOLID = 0.25;

/** Gives nothing for a backdrop or a tile, whose flat colour is part of the picture. */
export function detectFramesBackground(images: readonly Image[]): ColorKey | undefined {
  if (images.some(usesTransparency)) return undefined;
  const samples = images.filter((_, index) => index % Math.ceil(images.length / SAMPLES) === 0);
  for (const sample of samples) {
    const key = detectBackground(sample);
    if (key && isBehindAll(images, samples, key)) return key;
  }
  return undefined;
}

function isBehindAll(images: readonly Image[], samples: Image[], key: ColorKey): boolean {
  const edges = images.map((image) => shareOfEdge(image, key));
  const meanEdge = edges.reduce((sum, share) => sum + share) / edges.length;
  // Pure blue is a customary key too, but water and sky are painted with it.
  const isBlue = maxDifference(pixelFromHex(key.color), pixelFromHex('#0000ff')) < 128;
  if (isScreenColor(key.color) && !isBlue) return meanEdge >= LEAST_EDGE_IF_CUSTOMARY;
  const surroundsAll = images.length > 1 && meanEdge >= LEAST_EDGE && edges.every((share) => share > 0.5);
  return surroundsAll && 2 * samples.filter((image) => isSolid(clearEverywhere(image, key))).length >= samples.length;
}

function shareOfEdge(image: Image, { color, tolerance }: ColorKey): number {
  const [{ width, height }, pixels, wanted] = [image, pixelsOf(image), pixelFromHex(color)];
  const count = (at: number) => Number(maxDifference(pixels[at], wanted) <= tolerance);
  let found = 0;
  for (let x = 0; x < width; x++) found += count(x) + count((height - 1) * width + x);
  for (let y = 0; y < height; y++) found += count(y * width) + count((y + 1) * width - 1);
  return found / (2 * (width + height));
}

function isSolid(image: Image): boolean {
  const bounds = inkBounds(image, { x: 0, y: 0, ...image });
  const inked = pixelsOf(image).reduce((sum, pixel) => sum + Number(pixel > LAST_TRANSPARENT), 0);
  return bounds !== null && inked >= LEAST_SOLID * areaOf(bounds);
}
