/** Names each marker and hit where it happened, and then fades it. */

import type { Point } from '../../../shared/base/geometry.ts';
import { faded, fill, label, textWidth } from '../../ui/canvas/draw.ts';
import { BACKING } from '../stage/index.ts';
import { describeHit, describeMarker } from './event-log.ts';
import { game } from './game.ts';
import type { ToCanvas } from './paint-figures.ts';
import { playtest } from './playtest-state.ts';

const CALL_OUT = { ms: 800, drift: 36, most: 12 };
const COLORS = { marker: '#d9b8ff', hit: '#ffb3b8' };

/** Markers sink into the ground, which is `toFeet` below the pivot. Hits float up from where the boxes met. */
export function paintCallOuts(context: CanvasRenderingContext2D, toCanvas: ToCanvas, toFeet: number): void {
  const { hiddenEvents } = playtest();
  for (const { time, events, place } of game.recent) {
    const age = (game.wallTime - time) / CALL_OUT.ms;
    if (age >= 1) continue;
    const paint = (text: string, color: string, at: Point, down: number) => {
      const width = textWidth(context, text, true) + 14;
      const middle = toCanvas(at);
      const [x, y] = [middle.x - width / 2, middle.y + down];
      faded(context, Math.min(0.9, 3 * (1 - age)), () => {
        fill(context, { x, y, width, height: 19 }, BACKING, 9);
        label(context, text, x + 7, y + 9, { color, bold: true });
      });
    };
    const shown = events.filter(({ type }) => !hiddenEvents.includes(type));
    const drift = (index: number) => CALL_OUT.drift * age + 22 * index;
    const feet = { x: place.x, y: place.y + toFeet };
    for (const [index, marker] of shown
      .filter((it) => it.type === 'marker')
      .slice(-CALL_OUT.most)
      .entries())
      paint(`◆ ${describeMarker(marker)}`, COLORS.marker, feet, 20 + drift(index));
    for (const [index, hit] of shown
      .filter((it) => it.type === 'hit')
      .slice(-CALL_OUT.most)
      .entries())
      paint(describeHit(hit), COLORS.hit, { x: hit.area.x + hit.area.width / 2, y: hit.area.y }, -64 - drift(index));
  }
}
