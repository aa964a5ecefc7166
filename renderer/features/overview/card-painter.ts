/** Plays the overview's cards on one clock. Only those in view are compiled, and each is drawn only as its frame changes. */
import type { Rect, Size } from '../../../shared/base/geometry.ts';
import { findById } from '../../../shared/project/queries.ts';
import { type Facing, Player } from '../../../shared/runtime/index.ts';
import { editor } from '../../core/document/editor.ts';
import { type Preview, previewOf } from '../../core/playback/preview.ts';
import { drawStill } from '../../core/playback/still-frames.ts';
import { onScreenPixel, sharpScale } from '../../ui/canvas/camera.ts';
import { contain } from '../../ui/notices.ts';

const MARGIN = 8;
/** An animation that has ended rests this long before it plays again. */
const REST_MS = 500;
/** A first drawing compiles the animation, so cards that come into view are spread over several display frames. */
const BUDGET_MS = 10;

export interface Placement {
  /** Of the pivot, in the card's picture. */
  x: number;
  y: number;
  scale: number;
}

/** Centres an animation across its card, on the common ground line and at the common scale if it fits them. */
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

export type Paint = (ms: number) => void;

export function cardPainter(
  canvas: HTMLCanvasElement,
  animationId: string,
  size: Size,
  place: Placement,
  facing?: Facing,
): Paint {
  let shown: { preview?: Preview; player?: Player; frame?: number } = {};
  return (ms) => {
    const { project } = editor();
    const preview = previewOf(project, findById(project.animations, animationId));
    if (preview !== shown.preview) shown = { preview, player: preview && new Player(preview.set) };
    shown.player?.seek(ms % (shown.player.duration + REST_MS));
    const frame = shown.player?.visible ? shown.player.frame : -1;
    const context = canvas.getContext('2d');
    if (frame === shown.frame || !context) return;
    shown.frame = frame;
    const [width, height] = [size.width, size.height].map((side) => Math.round(side * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    context.clearRect(0, 0, size.width, size.height);
    if (preview && frame >= 0) drawStill(context, preview, frame, place.x, place.y, place.scale, { facing });
  };
}

export class CardClock {
  isPaused = false;
  readonly #inView = new Set<Paint>();
  #ms = 0;

  /** Paints a canvas whenever it is in view, until the returned function is called. */
  add(canvas: HTMLCanvasElement, paint: Paint): () => void {
    const observer = new IntersectionObserver((changes) =>
      changes[changes.length - 1].isIntersecting ? this.#inView.add(paint) : this.#inView.delete(paint),
    );
    observer.observe(canvas);
    return () => {
      observer.disconnect();
      this.#inView.delete(paint);
    };
  }

  /** Runs until the returned function is called. */
  start(): () => void {
    let last: number | undefined;
    const tick = (now: number) => {
      request = requestAnimationFrame(tick);
      if (!this.isPaused) this.#ms += now - (last ?? now);
      last = now;
      const began = performance.now();
      for (const paint of this.#inView) if (performance.now() - began < BUDGET_MS) contain(() => paint(this.#ms));
    };
    let request = requestAnimationFrame(tick);
    return () => cancelAnimationFrame(request);
  }
}
