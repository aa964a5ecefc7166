/** Turns a timeline into what other formats know: a list of frames, and how often it plays. */

import type { Notices } from '../../base/notices.ts';
import { quoted } from '../../base/wording.ts';
import { isVisible } from '../../runtime/time/controls.ts';
import { TICKS_PER_MS } from '../../runtime/time/ticks.ts';
import { createSpan, DELAY, GAP, type Timeline } from '../../runtime/time/timeline.ts';
import { EMPTY_FRAME, type ReelFrame, type Sequence } from './flat-set.ts';

export interface Step extends ReelFrame {
  ticks: number;
}

export interface Run {
  /** The delay, where the format can play one before its loop. */
  lead?: Step;
  steps: Step[];
  /** Infinite for an endless loop. */
  plays: number;
}

/** How a format counts time. */
export interface Clock {
  /** In ticks. */
  unit: number;
  /** The fewest units that a frame may last. */
  shortest: number;
}

/** What a format can say for itself. All else is unrolled. */
export interface Abilities {
  /** The most plays that it can count, short of endless. */
  mostPlays: number;
  /** Left out, times are exact. A loop that is not whole units long would drift with every play. */
  clock?: Clock;
  /** Which delays it can play before a loop. */
  delays?: 'shown' | 'all';
  /** Whether it can hide the sprite at the end, without an empty frame. */
  hides?: boolean;
}

/** Repeats are unrolled up to this many frames. */
export const MOST_UNROLLED = 1000;

export const hidesDelay = ({ delay, options }: Timeline) => delay > 0 && !isVisible(options.fill, false, false);
export const hidesEnd = ({ duration, options }: Timeline) =>
  duration < Infinity && !isVisible(options.fill, true, true);

/** From the end of the delay, the picture repeats with this period. */
const periodOf = (timeline: Timeline) => timeline.cycleStart(timeline.alternates ? 3 : 2) - timeline.cycleStart(1);

/** A gap lengthens the frame that it holds. */
export function stepsBetween({ timeline, frames }: Sequence, from: number, until: number): Step[] {
  const steps: Step[] = [];
  const span = createSpan();
  for (let at = from; at < until; at = span.end) {
    const { kind, frame, end } = timeline.locate(at, span);
    const ticks = Math.min(end, until) - at;
    if (kind === GAP) steps[steps.length - 1].ticks += ticks;
    else if (kind === DELAY)
      steps.push({ ...(hidesDelay(timeline) ? EMPTY_FRAME : frames[frame]), markers: [], ticks });
    else steps.push({ ...frames[frame], ticks });
  }
  return steps;
}

function loopOf(sequence: Sequence): Step[] {
  const { delay, gap, alternates, options } = sequence.timeline;
  const steps = stepsBetween(sequence, delay, delay + periodOf(sequence.timeline));
  // The gap at a ping-pong's near turn falls across the loop's seam. Its frame's markers must not come on both sides.
  if (alternates && options.style === 'pingpong' && gap > 0) steps[steps.length - 1].markers = [];
  return steps;
}

export function unroll(sequence: Sequence, can: Abilities, notices: Notices): Run {
  const { timeline } = sequence;
  const { delay, duration, frameCount } = timeline;
  const note = (fate: string) => notices.addItem(fate, quoted(sequence.name));
  const period = periodOf(timeline);
  const plays = (duration - delay) / period;
  const drifts = period % (can.clock?.unit ?? 1) !== 0;
  const keepsDelay = can.delays === 'all' || (can.delays === 'shown' && !hidesDelay(timeline));
  const needsEmptyEnd = hidesEnd(timeline) && !can.hides;
  const lead = can.delays && stepsBetween(sequence, 0, delay)[0];

  if (duration < Infinity) {
    const isCountable = Number.isInteger(plays) && plays <= can.mostPlays && !drifts;
    if (isCountable && (delay === 0 || keepsDelay) && !needsEmptyEnd) return { lead, steps: loopOf(sequence), plays };

    const cycles = timeline.cycleAt(duration) + 1;
    if (cycles <= 2 || cycles * frameCount <= MOST_UNROLLED) {
      const steps = stepsBetween(sequence, keepsDelay ? delay : 0, duration);
      const moment = can.clock ? can.clock.unit * can.clock.shortest : TICKS_PER_MS;
      if (needsEmptyEnd) steps.push({ ...EMPTY_FRAME, ticks: moment });
      return { lead: keepsDelay ? lead : undefined, steps, plays: 1 };
    }
  }

  const counted = Math.round(plays) <= can.mostPlays ? Math.round(plays) : Infinity;
  const tooLong = `Repeats of over ${MOST_UNROLLED} frames are not unrolled, so these`;
  if (duration < Infinity && counted === Infinity) note(`${tooLong} loop for ever`);
  else if (duration < Infinity && counted !== plays) note(`${tooLong} end with the nearest whole loop`);
  if (drifts && counted < Infinity) note(`${tooLong} have each loop's time rounded`);
  if (needsEmptyEnd && counted < Infinity) note(`${tooLong} stay on show at their end`);
  if (delay > 0 && !keepsDelay) {
    note(
      lead ? 'A delay before a loop shows its first frame instead of nothing' : 'A delay before a loop was left out',
    );
  }
  return { lead, steps: loopOf(sequence), plays: counted };
}
