import type { Layer, Placement } from '../../index.ts';
import { RADIANS_PER_DEGREE } from '../layer-bounds.ts';

export type Context2D = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** Draws a placement or a layer from `image`, a page with straight alpha, with the pivot at (x, y). */
export function drawPlacement(
  context: Context2D,
  placement: Placement & Partial<Layer>,
  image: CanvasImageSource,
  x: number,
  y: number,
  scale: number,
): void {
  const { pageX, pageY, x: left, y: top, width, height, flipX, flipY, angle, originX = 0, originY = 0 } = placement;
  if (width === 0 || height === 0) return;
  context.save();
  if (angle) {
    context.translate(x + originX * scale, y + originY * scale);
    context.rotate(angle * RADIANS_PER_DEGREE);
    context.translate(-x - originX * scale, -y - originY * scale);
  }
  context.translate(x + (flipX ? left + width : left) * scale, y + (flipY ? top + height : top) * scale);
  context.scale(flipX ? -scale : scale, flipY ? -scale : scale);
  context.drawImage(image, pageX, pageY, width, height, 0, 0, width, height);
  context.restore();
}
