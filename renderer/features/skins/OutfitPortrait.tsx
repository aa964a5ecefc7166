import { useLayoutEffect, useMemo, useRef } from 'react';
import type { Animation, Skin } from '../../../shared/project/schema.ts';
import { useArt } from '../../core/art/art.ts';
import { drawStill } from '../../core/playback/still-frames.ts';
import { onScreenPixel, sharpScale } from '../../ui/canvas/camera.ts';
import { skinPreviewer } from './skin-preview.ts';

/** The first frame of an animation, in a skin of the current set that has an outfit. */
export function OutfitPortrait({ skin, animation, side }: { skin: Skin; animation: Animation; side: number }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const preview = useArt(useMemo(() => skinPreviewer(skin, animation), [skin, animation]));

  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return;
    const pixels = Math.round(side * devicePixelRatio);
    Object.assign(context.canvas, { width: pixels, height: pixels });
    context.scale(devicePixelRatio, devicePixelRatio);
    const { x, y, width, height } = preview.inksOfFrames()[0] ?? preview.bounds;
    const scale = sharpScale((side - 4) / Math.max(width, height));
    const [left, top] = [x + width / 2, y + height / 2].map((middle) => onScreenPixel(side / 2 - middle * scale));
    drawStill(context, preview, 0, left, top, scale);
  }, [preview, side]);

  return <canvas ref={canvas} className="sprite-picture" style={{ width: side, height: side }} />;
}
