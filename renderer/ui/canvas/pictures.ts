/** Draws pictures of any size quickly. Shrinking a large one is slow, so the worker supplies smaller copies. */

import type { Rect } from '../../../shared/base/geometry.ts';

interface Picture {
  full: ImageBitmap;
  /** Each half the size of the one before. None for a small picture. */
  reductions: ImageBitmap[];
}

const reductionsOf = new WeakMap<ImageBitmap, ImageBitmap[]>();

/** Returns the full-size picture, and remembers its smaller copies for drawing it small. */
export function adoptPicture({ full, reductions }: Picture): ImageBitmap {
  reductionsOf.set(full, reductions);
  return full;
}

/** The smallest copy of a picture that is at least `width` wide, or else the picture itself. */
export const nearestCopyOf = (full: ImageBitmap, width: number) =>
  reductionsOf.get(full)?.findLast((reduced) => reduced.width >= width) ?? full;

/** Draws a picture sharply when it is enlarged, and smoothly when it is shrunk. */
export function drawPicture(context: CanvasRenderingContext2D, full: ImageBitmap, { x, y, width, height }: Rect): void {
  const onScreen = width * devicePixelRatio;
  const nearest = nearestCopyOf(full, onScreen);
  context.imageSmoothingEnabled = onScreen < full.width;
  // Low quality is enough when shrinking by less than half. High quality would first reduce the whole picture.
  context.imageSmoothingQuality = nearest.width > 2 * onScreen ? 'high' : 'low';
  context.drawImage(nearest, x, y, width, height);
}
