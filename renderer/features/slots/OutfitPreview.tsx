import { useEffect, useRef } from 'react';
import type { Size } from '../../../shared/base/geometry.ts';
import type { Animation } from '../../../shared/project/schema.ts';
import type { Facing } from '../../../shared/runtime/index.ts';
import type { Preview } from '../../core/playback/preview.ts';
import { replayerOf } from '../../core/playback/replay.ts';
import { drawStill } from '../../core/playback/still-frames.ts';
import { onScreenPixel, sharpScale } from '../../ui/canvas/camera.ts';

const SHOWN_FACINGS: Facing[] = ['down', 'right', 'up', 'left'];
const MARGIN = 8;
const LARGEST_SCALE = 6;

function paint(context: CanvasRenderingContext2D, size: Size, preview: Preview, frame: number, facings: Facing[]) {
  const columns = facings.length > 1 ? 2 : 1;
  const rows = Math.ceil(facings.length / columns) || 1;
  const [width, height] = [size.width / columns, size.height / rows];
  const { bounds } = preview;
  const fit = Math.min((width - 2 * MARGIN) / bounds.width, (height - 2 * MARGIN) / bounds.height);
  const scale = sharpScale(Math.min(fit, LARGEST_SCALE));
  for (const [index, facing] of (facings.length > 0 ? facings : [undefined]).entries()) {
    const x = ((index % columns) + 0.5) * width - (bounds.x + bounds.width / 2) * scale;
    const y = (Math.floor(index / columns) + 0.5) * height - (bounds.y + bounds.height / 2) * scale;
    drawStill(context, preview, frame, onScreenPixel(x), onScreenPixel(y), scale, { facing });
  }
}

/** Plays an animation's preview over and over, in up to four of its facings. A new preview keeps the beat. */
export function OutfitPreview({
  preview,
  animation,
}: {
  preview: Preview | undefined;
  animation: Animation | undefined;
}) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return undefined;
    const facings = SHOWN_FACINGS.filter((facing) => animation?.facings.some(({ name }) => name === facing));
    const replayAt = replayerOf(() => preview);
    function onFrame(now: number) {
      request = requestAnimationFrame(onFrame);
      const replay = replayAt(now);
      const frame = replay.player?.frame ?? -1;
      if (!context || frame === replay.drawnFrame) return;
      replay.drawnFrame = frame;
      const { clientWidth: width, clientHeight: height } = context.canvas;
      Object.assign(context.canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
      context.scale(devicePixelRatio, devicePixelRatio);
      if (preview) paint(context, { width, height }, preview, frame, facings);
    }
    let request = requestAnimationFrame(onFrame);
    return () => cancelAnimationFrame(request);
  }, [preview, animation]);
  return <canvas ref={canvas} className="outfit-preview" role="img" aria-label="The character, wearing it" />;
}
