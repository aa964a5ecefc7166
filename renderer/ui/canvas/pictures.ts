/** Draws whole pictures, however large. Shrinking one takes as long as it is large, so the worker does that ahead. */
import type { Rect } from '../../../shared/base/geometry.ts';

interface Picture {
  full: ImageBitmap;
  /** Each half the size of the one before. None for a small picture. */
  reductions: ImageBitmap[];
}

const reductionsOf = new WeakMap<ImageBitmap, ImageBitmap[]>();

/** Gives the picture at its full size, by which `drawPicture` finds the others. */
export function adoptPicture({ full, reductions }: Picture): ImageBitmap {
  reductionsOf.set(full, reductions);
  return full;
}

/** Sharp when it is enlarged, and smooth when it is shrunk. */
export function drawPicture(context: CanvasRenderingContext2D, full: ImageBitmap, { x, y, width, height }: Rect): void {
  const onScreen = width * devicePixelRatio;
  const reductions = reductionsOf.get(full) ?? [];
  const nearest = reductions.findLast((reduced) => reduced.width >= onScreen) ?? full;
  context.imageSmoothingEnabled = onScreen < full.width;
  // Shrinking by less than half needs no more than this, and anything better first reduces the whole picture.
  context.imageSmoothingQuality = nearest.width > 2 * onScreen ? 'high' : 'low';
  context.drawImage(nearest, x, y, width, height);
}
