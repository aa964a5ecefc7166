import { useEffect, useRef } from 'react';
import type { ArtLink } from '../../../shared/import/load-source.ts';
import { drawPicture } from '../../ui/canvas/pictures.ts';
import { picturesOfDropped } from './previews.ts';

/** A file's first image, all of it. */
export function WholePicture({ link, side }: { link: ArtLink; side: number }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    void picturesOfDropped(link).then(([image]) => {
      const context = canvas.current?.getContext('2d');
      if (!image || !context) return;
      const room = Math.round(side * devicePixelRatio);
      const fit = room / Math.max(image.width, image.height);
      const [width, height] = [image.width, image.height].map((it) => it * (fit >= 1 ? Math.floor(fit) : fit));
      const [x, y] = [width, height].map((length) => Math.round((room - length) / 2));
      Object.assign(context.canvas, { width: room, height: room });
      drawPicture(context, image, { x, y, width, height });
    });
  }, [link, side]);
  return <canvas ref={canvas} style={{ width: side, height: side }} />;
}
