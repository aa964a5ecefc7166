import type { Point } from '../../../shared/base/geometry.ts';
import type { Scene } from './scene.ts';

/** Chromium reports one notch of a mouse wheel as this much `wheelDeltaY`. */
const NOTCH = 120;
/** Two fingers start a scroll with smaller moves than this. */
const LEAST_NOTCH_PIXELS = 50;
const NOTCH_ZOOM = 1.25;

/** A touchpad's scroll can look like a wheel's notch by chance, so it counts as a scroll until it pauses this long. */
const SCROLL_LINGERS_MS = 150;

let scrolledAt = -Infinity;

/** A mouse wheel and a pinch zoom at the pointer. Two fingers, or the wheel with Shift, pan. */
export function applyWheel(scene: Scene, event: WheelEvent, point: Point): void {
  const { deltaX, deltaY, deltaMode, timeStamp, wheelDeltaY = 0 } = event as WheelEvent & { wheelDeltaY?: number };
  const isStep = (wheelDeltaY !== 0 && wheelDeltaY % NOTCH === 0) || Math.abs(deltaY) >= LEAST_NOTCH_PIXELS;
  const looksNotched = deltaMode !== event.DOM_DELTA_PIXEL || (deltaX === 0 && isStep);
  const isNotch = looksNotched && timeStamp - scrolledAt > SCROLL_LINGERS_MS;

  if (event.shiftKey) scene.panBy(-(deltaX || deltaY), 0);
  else if (isNotch) scene.zoomAt(point, deltaY < 0 ? NOTCH_ZOOM : 1 / NOTCH_ZOOM, true);
  else if (event.ctrlKey || event.metaKey) scene.zoomAt(point, Math.exp(-deltaY / 100), false);
  else {
    scrolledAt = timeStamp;
    scene.panBy(-deltaX, -deltaY);
  }
}
