/** The rows that show how long effects last, and when the move meets its opponent. */

import { toMs } from '../../../shared/runtime/time/ticks.ts';
import { createSpan } from '../../../shared/runtime/time/timeline.ts';
import { spawnsOf } from '../../core/playback/effects.ts';
import type { StagedAnimation } from '../../core/playback/playhead.ts';
import { sparring } from '../../core/playback/sparring.ts';
import { timeUnits } from '../../core/view/time-units.ts';
import { clipped, faded, fill, label, outline } from '../../ui/canvas/draw.ts';
import { colors } from '../../ui/theme.ts';
import { showTime } from '../../ui/time-text.ts';
import { LANE_HEIGHT } from './lane-rows.ts';
import { strip } from './strip.ts';

type Context = CanvasRenderingContext2D;

/** Where on the canvas a time of the first cycle is. Beyond that cycle, time runs on at the strip's scale. */
function xOfTicks({ player: { timeline } }: StagedAnimation, ticks: number): number {
  const within = Math.min(ticks, timeline.cycleEnd(0) - 1, timeline.duration - 1);
  const { frame, start, end } = timeline.locate(within, createSpan());
  const [share, beyond] = [(within - start) / (end - start), (ticks - within) * strip.layout.scale];
  return strip.toCanvas(
    timeline.runsBackward(0) ? strip.layout.xOf(frame, 1 - share) - beyond : strip.layout.xOf(frame, share) + beyond,
  );
}

function barBetween(staged: StagedAnimation, start: number, end: number, top: number) {
  const [left, right] = [start, end].map((ticks) => xOfTicks(staged, ticks)).sort((a, b) => a - b);
  return { x: left, y: top + 3, width: Math.max(3, right - left), height: LANE_HEIGHT - 6 };
}

export function paintEffectLengths(context: Context, staged: StagedAnimation, top: number): void {
  const { purple, purpleFill, text } = colors();
  for (const { frame, animation, length } of spawnsOf(staged)) {
    const start = staged.player.timeline.showingStart(0, frame);
    if (Number.isNaN(start)) continue;
    const bar = barBetween(staged, start, start + length, top);
    fill(context, bar, purpleFill, 4);
    outline(context, bar, purple, 1, 4);
    const caption = `${animation.name} · ${showTime(toMs(length), timeUnits(), true)}`;
    clipped(context, bar, () => label(context, caption, bar.x + 6, top + LANE_HEIGHT / 2, { color: text }));
  }
}

const connectingFrames = () => new Set(sparring()?.bout.contacts.map(({ frame }) => frame));

/** A frame that connects is tinted, and is solid for as long as the boxes meet. */
export function paintContacts(context: Context, staged: StagedAnimation, top: number): void {
  const { accent } = colors();
  for (const frame of connectingFrames()) {
    const { x, width } = strip.cardOf(frame);
    faded(context, 0.3, () => fill(context, { x, y: top + 3, width, height: LANE_HEIGHT - 6 }, accent));
  }
  const cycleEnd = staged.player.timeline.cycleEnd(0);
  for (const { start, end } of sparring()?.bout.contacts ?? []) {
    if (start < cycleEnd) fill(context, barBetween(staged, start, end, top), accent);
  }
}

export function lightConnectingCards(context: Context, radius: number): void {
  const { accent } = colors();
  for (const frame of connectingFrames()) {
    const { x, y, width, height } = strip.cardOf(frame);
    faded(context, 0.1, () => fill(context, { x: x + 1, y, width: width - 2, height }, accent, radius));
    fill(context, { x: x + 1, y, width: width - 2, height: radius }, accent, radius / 2);
  }
}
