import type { Placement } from '../../index.ts';

export type Context2D = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** Draws from `image`, a page with straight alpha, with the pivot at (x, y). */
export function drawPlacement(
  context: Context2D,
  { pageX, pageY, x: left, y: top, width, height, flipX, flipY }: Placement,
  image: CanvasImageSource,
  x: number,
  y: number,
  scale: number,
): void {
  if (width === 0 || height === 0) return;
  context.save();
  context.translate(x + (flipX ? left + width : left) * scale, y + (flipY ? top + height : top) * scale);
  context.scale(flipX ? -scale : scale, flipY ? -scale : scale);
  context.drawImage(image, pageX, pageY, width, height, 0, 0, width, height);
  context.restore();
}
