/** Plays the overview's cards on one clock. Only those in view are compiled, and each is drawn only as its frame changes. */

import type { Rect, Size } from '../../../shared/base/geometry.ts';
import type { Facing } from '../../../shared/runtime/index.ts';
import type { Replayer } from '../../core/playback/replay.ts';
import { drawStill } from '../../core/playback/still-frames.ts';
import { onScreenPixel, sharpScale } from '../../ui/canvas/camera.ts';
import { type Paint, VisiblePainters } from '../../ui/canvas/visible-painters.ts';

const MARGIN = 8;
const FRAME_BUDGET_MS = 10;

export interface Placement {
  /** The pivot's position in the card's picture. */
  x: number;
  y: number;
  scale: number;
}

/** Centres an animation in its card. It uses the common ground line and scale if the animation fits them. */
export function placementOf(bounds: Rect | undefined, common: Rect, { width, height }: Size): Placement {
  const isWithin = ({ y, width, height }: Rect) =>
    width <= common.width && y >= common.y && y + height <= common.y + common.height;
  const area = bounds && !isWithin(bounds) ? bounds : common;
  const scale = sharpScale(Math.min((width - 2 * MARGIN) / area.width, (height - 2 * MARGIN) / area.height));
  const across = bounds ?? common;
  return {
    x: onScreenPixel(width / 2 - (across.x + across.width / 2) * scale),
    y: onScreenPixel(height / 2 - (area.y + area.height / 2) * scale),
    scale,
  };
}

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
