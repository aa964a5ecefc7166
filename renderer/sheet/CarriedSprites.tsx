import { useLayoutEffect, useRef } from 'react';
import { createPortal } from 'react-dom';
import { spritesById } from '../../shared/project/queries.ts';
import { artOf } from '../state/art.ts';
import { editor } from '../state/editor.ts';
import { sharpScale } from '../ui/canvas/camera.ts';
import { useSheetPointing } from './picking.ts';

const SIDE = 56;

/** Follows the pointer while sprites are being carried to the timeline. */
export function CarriedSprites() {
  const carried = useSheetPointing((state) => state.carried);
  const canvas = useRef<HTMLCanvasElement>(null);
  const firstId = carried?.spriteIds[0];

  useLayoutEffect(() => {
    const { source, sprite } = spritesById(editor().project).get(firstId ?? '') ?? {};
    const image = sprite && artOf(source)?.images?.[sprite.image];
    const context = canvas.current?.getContext('2d');
    if (!image || !context) return;
    const [x, y, width, height] = sprite.ink;
    const scale = sharpScale(SIDE / Math.max(width, height)) * devicePixelRatio;
    const side = SIDE * devicePixelRatio;
    Object.assign(context.canvas, { width: side, height: side });
    context.imageSmoothingEnabled = scale < 1;
    const [left, top] = [width, height].map((length) => Math.round((side - length * scale) / 2));
    context.drawImage(image, sprite.x + x, sprite.y + y, width, height, left, top, width * scale, height * scale);
  }, [firstId]);

  if (!carried) return null;
  return createPortal(
    <div className="popup carried-sprites" style={{ left: carried.x + 12, top: carried.y - SIDE - 20 }} aria-hidden>
      <canvas ref={canvas} style={{ width: SIDE, height: SIDE }} />
      {carried.spriteIds.length > 1 && <span>{carried.spriteIds.length}</span>}
    </div>,
    document.body,
  );
}
