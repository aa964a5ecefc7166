/** What the two strips share: a ruler along the top, and the playhead. */

import { TICKS_PER_MS } from '../../../shared/runtime/time/ticks.ts';
import { label, textWidth, verticalLine } from '../../ui/canvas/draw.ts';
import { colors } from '../../ui/theme.ts';
import type { TimeUnits } from '../../ui/time-text.ts';
import { RULER_HEIGHT } from './strip.ts';

const LABEL_SPACING = 72;

export interface Ruler {
  /** The ticks in view. */
  from: number;
  to: number;
  /** Pixels a tick. */
  scale: number;
  units: TimeUnits;
  xOf(ticks: number): number;
  text(ms: number): string;
}

/** The least of 1, 2, 5, 10, 20, … (and their tenths) that is at least `least`. */
function roundStep(least: number): number {
  const magnitude = 10 ** Math.floor(Math.log10(least));
  return ([1, 2, 5].find((step) => step * magnitude >= least) ?? 10) * magnitude;
}

export function paintRuler(context: CanvasRenderingContext2D, { from, to, scale, units, xOf, text }: Ruler): void {
  const { muted, lineStrong } = colors();
  const isFrames = units.unit === 'frames';
  const unitTicks = isFrames ? (1000 * TICKS_PER_MS) / units.rate : TICKS_PER_MS;
  const major = Math.max(roundStep(LABEL_SPACING / scale / unitTicks), isFrames ? 1 : 0);
  const divisions = isFrames && major <= 10 ? major : String(major).includes('5') ? 5 : 2;
  const minorTicks = (major / divisions) * unitTicks;
  const first = Math.floor(from / minorTicks / divisions) * divisions;
  const width = context.canvas.width / devicePixelRatio; // reading `clientWidth` would force a layout
  // The loop counts marks, because adding a small step to a huge position might never advance it.
  for (let count = 0; count <= (to - first * minorTicks) / minorTicks + 1e-6; count++) {
    const ticks = (first + count) * minorTicks;
    const x = xOf(ticks);
    const isMajor = count % divisions === 0;
    verticalLine(context, x, isMajor ? 6 : RULER_HEIGHT - 7, RULER_HEIGHT - 3, isMajor ? muted : lineStrong);
    const caption = isMajor ? text(ticks / TICKS_PER_MS) : '';
    if (caption && x >= 0 && x + 5 + textWidth(context, caption) < width)
      label(context, caption, x + 5, 10, { color: muted });
  }
}

export function paintPlayhead(context: CanvasRenderingContext2D, x: number, height: number): void {
  const { accentInk } = colors();
  verticalLine(context, x, 4, height, accentInk, 2);
  const middle = Math.round(x);
  context.beginPath();
  context.moveTo(middle - 7, 3);
  context.lineTo(middle + 7, 3);
  context.lineTo(middle, 12);
  context.fill();
}
