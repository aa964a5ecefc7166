import { drawPlayer } from '../../../shared/runtime/adapters/canvas/index.ts';
import { RADIANS_PER_DEGREE } from '../../../shared/runtime/adapters/layer-bounds.ts';
import { effectsAt, playerOfEffect } from '../../core/playback/effects.ts';
import { playhead } from '../../core/playback/playhead.ts';
import { stageCamera } from './stage-camera.ts';

export function paintEffects(context: CanvasRenderingContext2D): void {
  const { staged, shown, clock } = playhead;
  if (!staged || shown?.unseen === 'cut off') return;
  for (const effect of effectsAt(staged, clock)) {
    const { x, y, zoom } = stageCamera.viewFrom(effect.place);
    context.save();
    context.translate(x, y);
    context.rotate(effect.angle * RADIANS_PER_DEGREE);
    drawPlayer(context, playerOfEffect(effect), effect.preview.pages, 0, 0, zoom);
    context.restore();
  }
}
