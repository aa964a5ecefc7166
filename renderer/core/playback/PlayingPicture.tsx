import { useEffect, useRef, useState } from 'react';
import type { Rect } from '../../../shared/base/geometry.ts';
import { onScreenPixel } from '../../ui/canvas/camera.ts';
import { CardClock, cardPainter } from './card-painter.ts';
import type { Preview } from './preview.ts';
import { replayerOf } from './replay.ts';

/** A clock that runs while the component is mounted. */
export function useCardClock(): CardClock {
  const [clock] = useState(() => new CardClock());
  useEffect(() => clock.start(), [clock]);
  return clock;
}

interface PlayingPictureProps {
  /** It is asked on every frame while the picture is in view, and must keep its identity. */
  preview(): Preview | undefined;
  /** What must be in view, from the pivot. Pictures of one area have one scale and one ground line. */
  area: Rect;
  side: number;
  clock: CardClock;
}

/** Room for a drawing that is larger than the area, as a share of the side. */
const MARGIN = 0.08;

/** An animation that plays over and over in a small square. */
export function PlayingPicture({ preview, area, side, clock }: PlayingPictureProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const fit = (side * (1 - 2 * MARGIN) * devicePixelRatio) / Math.max(area.width, area.height, 1);
  const scale = (fit >= 1 ? Math.floor(fit) : fit) / devicePixelRatio;
  const x = onScreenPixel(side / 2 - (area.x + area.width / 2) * scale, devicePixelRatio);
  const y = onScreenPixel(side / 2 - (area.y + area.height / 2) * scale, devicePixelRatio);

  useEffect(() => {
    if (!canvas.current) return undefined;
    const paint = cardPainter(canvas.current, replayerOf(preview), { width: side, height: side }, { x, y, scale });
    return clock.painters.add(canvas.current, paint);
  }, [clock, preview, side, x, y, scale]);

  return <canvas ref={canvas} style={{ width: side, height: side }} />;
}
