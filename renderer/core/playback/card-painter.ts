/** Plays cards on one clock. Only those in view are compiled, and each is drawn only as its frame changes. */

import type { Point, Size } from '../../../shared/base/geometry.ts';
import type { Facing } from '../../../shared/runtime/index.ts';
import { type Paint, VisiblePainters } from '../../ui/canvas/visible-painters.ts';
import type { Replayer } from './replay.ts';
import { drawStill } from './still-frames.ts';

/** The pivot's place in a card's picture, and the scale of its art. */
export interface Placement extends Point {
  scale: number;
}

const FRAME_BUDGET_MS = 10;

export function cardPainter(
  canvas: HTMLCanvasElement,
  replayAt: Replayer,
  size: Size,
  place: Placement,
  facing?: Facing,
): Paint {
  return (ms) => {
    const replay = replayAt(ms);
    const { preview, player } = replay;
    const frame = player?.visible ? player.frame : -1;
    const context = canvas.getContext('2d');
    if (frame === replay.drawnFrame || !context) return;
    replay.drawnFrame = frame;
    const [width, height] = [size.width, size.height].map((side) => Math.round(side * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    context.clearRect(0, 0, size.width, size.height);
    if (preview && frame >= 0) drawStill(context, preview, frame, place.x, place.y, place.scale, { facing });
  };
}

export class CardClock {
  isPaused = false;
  readonly painters = new VisiblePainters(FRAME_BUDGET_MS);
  #ms = 0;

  /** Runs until the returned function is called. */
  start(): () => void {
    let last: number | undefined;
    const tick = (now: number) => {
      request = requestAnimationFrame(tick);
      if (!this.isPaused) this.#ms += now - (last ?? now);
      last = now;
      this.painters.paint(this.#ms);
    };
    let request = requestAnimationFrame(tick);
    return () => cancelAnimationFrame(request);
  }
}
