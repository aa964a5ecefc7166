import { useLayoutEffect, useRef } from 'react';
import type { Sprite } from '../../../shared/project/schema.ts';
import { pictureScale } from './picture-scale.ts';

interface SpritePictureProps {
  images: ImageBitmap[] | undefined;
  sprite: Pick<Sprite, 'image' | 'x' | 'y' | 'ink'> | undefined;
  /** In CSS pixels. */
  side?: number;
  /** The `extentOf` the drawings that it is shown among. */
  extent?: number;
}

/** A sprite's drawing in a small square, or a question mark if its image is not available. */
export function SpritePicture({ images, sprite, side: cssSide = 56, extent }: SpritePictureProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const image = sprite && images?.[sprite.image];

  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!image || !context) return;
    const [x, y, width, height] = sprite.ink;
    const side = Math.round(cssSide * devicePixelRatio);
    const scale = pictureScale(sprite, cssSide - 4, extent) * devicePixelRatio;
    Object.assign(context.canvas, { width: side, height: side });
    context.imageSmoothingEnabled = scale < 1;
    const [left, top] = [width, height].map((length) => Math.round((side - length * scale) / 2));
    context.drawImage(image, sprite.x + x, sprite.y + y, width, height, left, top, width * scale, height * scale);
  }, [image, sprite, cssSide, extent]);

  const look = { className: 'sprite-picture', style: { width: cssSide, height: cssSide } };
  return image ? <canvas ref={canvas} {...look} /> : <span {...look}>?</span>;
}
