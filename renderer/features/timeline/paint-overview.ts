/** Paints the whole timeline: delay, cycles and gaps. In each cycle, a staircase shows which frame plays when. */

import type { Rect, Size } from '../../../shared/base/geometry.ts';
import type { Timeline } from '../../../shared/runtime/index.ts';
import { createSpan } from '../../../shared/runtime/time/timeline.ts';
import { timeUnits } from '../../core/view/time-units.ts';
import { faded, fill, horizontalLine, label, textWidth, tiled, verticalLine } from '../../ui/canvas/draw.ts';
import { showNumber } from '../../ui/number-text.ts';
import { colors } from '../../ui/theme.ts';
import { showTime } from '../../ui/time-text.ts';
import { cycleNumber, type Range } from './overview-range.ts';
import { paintRuler } from './paint-ruler.ts';
import { LEAD_IN, LEAD_OUT, RULER_HEIGHT } from './strip.ts';

type Context = CanvasRenderingContext2D;

/** Narrower cycles than this are drawn as one band. */
const NARROWEST_CYCLE = 5;

/** Maps between ticks and the overview's pixels. */
export function overviewAxis({ from, to }: Range, width: number) {
  const scale = (width - LEAD_IN - LEAD_OUT) / (to - from);
  return {
    scale,
    xOf: (ticks: number) => LEAD_IN + (ticks - from) * scale,
    ticksAt: (x: number) => from + (x - LEAD_IN) / scale,
  };
}

function paintPause(context: Context, area: Rect, name: string): void {
  if (area.width <= 0) return;
  const { line, muted } = colors();
  const hatching = tiled(context, `hatch ${line}`, 8, { x: 0, y: 0 }, (tile, pixels) => {
    tile.fillStyle = line;
    for (let at = 0; at < pixels; at++) tile.fillRect(at, pixels - 1 - at, Math.ceil(pixels / 8), 1);
  });
  fill(context, area, hatching);
  if (textWidth(context, name) + 6 < area.width) {
    label(context, name, area.x + area.width / 2, area.y + area.height / 2, { color: muted, align: 'center' });
  }
}

function paintCycle(
  context: Context,
  timeline: Timeline,
  cycle: number,
  area: Rect,
  axis: ReturnType<typeof overviewAxis>,
) {
  const { blue, blueFill, purple, purpleFill, canvas, text } = colors();
  const backward = timeline.runsBackward(cycle);
  fill(context, { ...area, width: area.width - 1 }, backward ? purpleFill : blueFill, 2);

  const end = Math.min(timeline.cycleEnd(cycle), timeline.duration);
  const span = createSpan();
  // At most one step a pixel, however many frames there are.
  for (let at = timeline.cycleStart(cycle); at < end; at = Math.max(span.end, at + Math.ceil(1 / axis.scale))) {
    timeline.locate(at, span);
    const [left, right] = [
      Math.max(axis.xOf(span.start), area.x),
      Math.min(axis.xOf(span.end), area.x + area.width - 1),
    ];
    if (right + 1 < left) continue;
    const height = timeline.frameCount > 1 ? span.frame / (timeline.frameCount - 1) : 0;
    const y = area.y + area.height - 4 - height * (area.height - 8);
    horizontalLine(context, y, left, Math.max(right, left + 1), backward ? purple : blue, 2);
    if (right - left > 5 && left > area.x + 1)
      faded(context, 0.6, () => verticalLine(context, left, area.y, area.y + area.height, canvas));
  }

  const number = cycleNumber(cycle);
  const numberWidth = textWidth(context, number, true);
  if (area.width < numberWidth + 22) return;
  const inset = Math.min(10, area.height / 2);
  const y = backward ? area.y + area.height - inset : area.y + inset;
  label(context, number, area.x + 6, y, { color: text, bold: true });
  const [back, tip] = backward ? [15, 10] : [10, 15];
  context.beginPath();
  context.moveTo(area.x + numberWidth + back, y - 3);
  context.lineTo(area.x + numberWidth + back, y + 3);
  context.lineTo(area.x + numberWidth + tip, y);
  context.fill();
}

export function paintOverview(context: Context, size: Size, timeline: Timeline, range: Range): void {
  const axis = overviewAxis(range, size.width);
  const units = timeUnits();
  const text = (ms: number) =>
    (units.unit === 'frames' ? showTime(ms, units) : `${showNumber(ms / 1000, 6)} s`).replace('-', '−');
  paintRuler(context, { ...range, ...axis, units, text });

  const areaOf = (from: number, to: number): Rect => {
    const x = axis.xOf(Math.max(from, range.from));
    const right = axis.xOf(Math.min(to, range.to));
    return { x, y: RULER_HEIGHT, width: right - x, height: size.height - RULER_HEIGHT - 6 };
  };
  paintPause(context, areaOf(0, timeline.delay), 'delay');

  const [first, last] = [timeline.cycleAt(range.from), timeline.cycleAt(range.to - 1)];
  if ((last - first) * NARROWEST_CYCLE > size.width) {
    const band = areaOf(timeline.cycleStart(first), timeline.duration);
    fill(context, band, colors().blueFill, 2);
    label(context, `${last - first + 1} cycles`, band.x + 8, band.y + band.height / 2, { color: colors().text });
    return;
  }
  for (let cycle = first; cycle <= last; cycle++) {
    const [start, end] = [timeline.cycleStart(cycle), timeline.cycleEnd(cycle)];
    paintPause(context, cycle < 0 ? areaOf(start - timeline.gap, start) : areaOf(end, end + timeline.gap), 'gap');
    const area = areaOf(start, end);
    // Only rewinding reaches the cycles left of 0.
    if (area.width > 0) faded(context, cycle < 0 ? 0.55 : 1, () => paintCycle(context, timeline, cycle, area, axis));
  }
  if (timeline.min < 0) verticalLine(context, axis.xOf(0), 6, size.height - 2, colors().muted);
}
