import type { BrowserWindow } from 'electron';
import { overlapArea, type Rect } from '../../shared/base/geometry.ts';

export const MIN_SIZE = { width: 1024, height: 640 };
const DEFAULT_SIZE = { width: 1440, height: 900 };

/**
 * The bounds for a new window: its last ones, moved and shrunk to fit the screen that shows most of them. If no screen
 * shows them, the window is centred on the first screen.
 */
export function placeWindow(last: Rect | undefined, workAreas: readonly Rect[]): Rect {
  const showing = last && workAreas.filter((area) => overlapArea(area, last) > 0);
  const home = last && showing?.sort((a, b) => overlapArea(b, last) - overlapArea(a, last))[0];
  const area = home ?? workAreas[0];
  const along = (start: 'x' | 'y', length: 'width' | 'height') => {
    const size = Math.max(Math.min((last ?? DEFAULT_SIZE)[length], area[length]), MIN_SIZE[length]);
    const room = Math.max(area[length] - size, 0);
    const offset = last && home ? last[start] - area[start] : Math.round(room / 2);
    return [area[start] + Math.min(Math.max(offset, 0), room), size];
  };
  const [[x, width], [y, height]] = [along('x', 'width'), along('y', 'height')];
  return { x, y, width, height };
}

const MAX_FRAME_THICKNESS = 100;
/** Within this time a window manager has framed a new window, and the artist has not yet moved it. */
const FRAMED_WITHIN_MS = 1000;

/**
 * Returns a function that gives the bounds with which to reopen this window in the same place. On X11, Electron
 * positions a window by its outer frame but reports its content, so the window would move down at each start. Adding
 * the frame causes the first `move` event, which shows how thick the frame is.
 */
export function trackBounds(window: Pick<BrowserWindow, 'once' | 'getNormalBounds'>): () => Rect {
  const asked = window.getNormalBounds();
  let frame = [0, 0];
  window.once('show', () => {
    const shownAt = Date.now();
    window.once('move', () => {
      const { x, y } = window.getNormalBounds();
      const shift = [x - asked.x, y - asked.y];
      const isFrame = shift.every((side) => side >= 0 && side <= MAX_FRAME_THICKNESS);
      if (isFrame && Date.now() - shownAt < FRAMED_WITHIN_MS) frame = shift;
    });
  });
  return () => {
    const bounds = window.getNormalBounds();
    return { ...bounds, x: bounds.x - frame[0], y: bounds.y - frame[1] };
  };
}
