import { useEffect, useRef } from 'react';
import { findById } from '../../shared/project/queries.ts';
import { previewOf } from '../playback/preview.ts';
import { drawStill } from '../playback/still-frames.ts';
import { useArt } from '../state/art.ts';
import { useEditor } from '../state/editor.ts';
import { onScreenPixel, sharpScale } from '../ui/canvas/camera.ts';

const SIDE = 36;

export function Thumbnail({ animationId }: { animationId: string }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const animation = useEditor((state) => findById(state.project.animations, animationId));
  const sources = useEditor((state) => state.project.sources);
  const preview = useArt(() => previewOf({ sources }, animation));

  useEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return;
    context.canvas.width = context.canvas.height = SIDE * devicePixelRatio;
    if (!preview) return;
    const { x, y, width, height } = preview.bounds;
    const scale = sharpScale((SIDE - 2) / Math.max(width, height));
    context.scale(devicePixelRatio, devicePixelRatio);
    drawStill(
      context,
      preview,
      0,
      onScreenPixel(SIDE / 2 - (x + width / 2) * scale),
      onScreenPixel(SIDE / 2 - (y + height / 2) * scale),
      scale,
    );
  }, [preview]);

  return <canvas ref={canvas} className="thumbnail" />;
}
