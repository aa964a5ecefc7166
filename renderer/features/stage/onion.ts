import { drawPlayer } from '../../../shared/runtime/adapters/canvas/index.ts';
import { playhead } from '../../core/playback/playhead.ts';
import { sequelOnStage } from '../../core/playback/sequel.ts';
import { stillPlayer } from '../../core/playback/still-frames.ts';
import { preferences } from '../../core/view/preferences.ts';
import { faded } from '../../ui/canvas/draw.ts';
import type { Painter } from '../../ui/canvas/scene.ts';
import { shownPath, startOfNeighbour } from '../motion/index.ts';
import { setSmoothing } from './paint-stage.ts';
import { motionStage, stageCamera } from './stage-camera.ts';

/** How much of a ghost's colour is its tint; the rest keeps the drawing readable. */
const TINT_STRENGTH = 0.65;

/** Up to `count` frames on one side of `frame`, nearest first. With `wraps`, they continue round the loop. */
function neighbours(frame: number, count: number, side: 1 | -1, frameCount: number, wraps: boolean): number[] {
  return Array.from({ length: Math.min(count, frameCount - 1) }, (_, index) => frame + side * (index + 1))
    .map((other) => (wraps ? (other + frameCount) % frameCount : other))
    .filter((other) => other >= 0 && other < frameCount);
}

let scratch: OffscreenCanvasRenderingContext2D | null | undefined;

/** The frames before and after the one on show, tinted, and fainter with distance. Each is where its frame starts. */
export const paintOnion: Painter = (context, size) => {
  const { onion, onionBefore, onionAfter, onionTintBefore, onionTintAfter, onionOpacity } = preferences();
  const { shown } = playhead;
  if (!onion || !shown || sequelOnStage()) return;
  const { player, preview, animation } = shown;
  const { width, height } = context.canvas;
  if (scratch?.canvas.width !== width || scratch.canvas.height !== height) {
    scratch = new OffscreenCanvas(width, height).getContext('2d');
  }
  const ghost = scratch;
  if (!ghost) return;

  const wraps = animation.style === 'loop' && animation.repeat !== 1;
  const earlier = animation.order === 'reverse' ? 1 : -1;
  const path = preview.set.hasMotion ? shownPath(motionStage) : undefined;
  for (const [count, side, tint] of [
    [onionAfter, earlier > 0 ? -1 : 1, onionTintAfter],
    [onionBefore, earlier, onionTintBefore],
  ] as const) {
    const frames = neighbours(player.frame, count, side, animation.frames.length, wraps);
    ghost.reset();
    ghost.scale(width / size.width, height / size.height);
    setSmoothing(ghost);
    for (const [index, frame] of [...frames.entries()].reverse()) {
      const later = -earlier * side * (index + 1);
      const { x, y, zoom } = path ? stageCamera.viewFrom(startOfNeighbour(path, later)) : stageCamera.view;
      drawPlayer(ghost, stillPlayer(preview, frame, player), preview.pages, x, y, zoom);
      if (index === 0) break;
      // Each is faded once it is whole, so that the body does not show through its parts. It ends at 1 - index / count.
      ghost.save();
      Object.assign(ghost, { globalCompositeOperation: 'destination-out', globalAlpha: 1 / (count - index + 1) });
      ghost.fillRect(0, 0, size.width, size.height);
      ghost.restore();
    }
    Object.assign(ghost, { globalCompositeOperation: 'source-atop', globalAlpha: TINT_STRENGTH, fillStyle: tint });
    ghost.fillRect(0, 0, size.width, size.height);
    faded(context, onionOpacity, () => context.drawImage(ghost.canvas, 0, 0, size.width, size.height));
  }
};
