import type { BrowserWindow } from 'electron';
import type { Rect } from '../../shared/base/geometry.ts';

export const LEAST_SIZE = { width: 1024, height: 640 };
const FIRST_SIZE = { width: 1440, height: 900 };

function overlapOf(a: Rect, b: Rect): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(width, 0) * Math.max(height, 0);
}

/** Where it was, moved and shrunk to fit the screen that shows most of it; if none does, in the middle of the first. */
export function placeWindow(last: Rect | undefined, workAreas: readonly Rect[]): Rect {
  const showing = last && workAreas.filter((area) => overlapOf(area, last) > 0);
  const home = last && showing?.sort((a, b) => overlapOf(b, last) - overlapOf(a, last))[0];
  const area = home ?? workAreas[0];
  const along = (start: 'x' | 'y', length: 'width' | 'height') => {
    const size = Math.max(Math.min((last ?? FIRST_SIZE)[length], area[length]), LEAST_SIZE[length]);
    const room = Math.max(area[length] - size, 0);
    const offset = last && home ? last[start] - area[start] : Math.round(room / 2);
    return [area[start] + Math.min(Math.max(offset, 0), room), size];
  };
  const [[x, width], [y, height]] = [along('x', 'width'), along('y', 'height')];
  return { x, y, width, height };
}

const THICKEST_FRAME = 100;
/** A window manager has framed a new window by then, and the artist has not yet moved it. */
const FRAMED_WITHIN_MS = 1000;

/**
 * Gives the bounds to ask for, to have a window where this one is. On X11 Electron places a window by its frame but
 * reports its inside, so it would creep down at each start. The frame is measured by the first move, which it causes.
 */
export function trackPlace(window: Pick<BrowserWindow, 'once' | 'getNormalBounds'>): () => Rect {
  const asked = window.getNormalBounds();
  let frame = [0, 0];
  window.once('show', () => {
    const shownAt = Date.now();
    window.once('move', () => {
      const { x, y } = window.getNormalBounds();
      const shift = [x - asked.x, y - asked.y];
      const isFrame = shift.every((side) => side >= 0 && side <= THICKEST_FRAME);
      if (isFrame && Date.now() - shownAt < FRAMED_WITHIN_MS) frame = shift;
    });
  });
  return () => {
    const bounds = window.getNormalBounds();
    return { ...bounds, x: bounds.x - frame[0], y: bounds.y - frame[1] };
  };
}
