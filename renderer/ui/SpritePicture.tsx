import { useLayoutEffect, useRef } from 'react';
import type { Sprite } from '../../shared/project/schema.ts';
import { sharpScale } from './canvas/camera.ts';

const SIDE = 56;

interface SpritePictureProps {
  images: ImageBitmap[] | undefined;
  sprite: Pick<Sprite, 'image' | 'x' | 'y' | 'ink'> | undefined;
}

/** A sprite's drawing in a small square; a question mark if its image is not to be had. */
export function SpritePicture({ images, sprite }: SpritePictureProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const image = sprite && images?.[sprite.image];

  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!image || !context) return;
    const [x, y, width, height] = sprite.ink;
    const side = Math.round(SIDE * devicePixelRatio);
    const scale = sharpScale((SIDE - 4) / Math.max(width, height, 1)) * devicePixelRatio;
    Object.assign(context.canvas, { width: side, height: side });
    context.imageSmoothingEnabled = scale < 1;
    const [left, top] = [width, height].map((length) => Math.round((side - length * scale) / 2));
    context.drawImage(image, sprite.x + x, sprite.y + y, width, height, left, top, width * scale, height * scale);
  }, [image, sprite]);

  return image ? <canvas ref={canvas} className="sprite-picture" /> : <span className="sprite-picture">?</span>;
}
