/** Unrolls a timeline into what other formats can express: a list of frames, and the number of times that it plays. */

import type { Point } from '../../base/geometry.ts';
import type { Notices } from '../../base/notices.ts';
import { quoted } from '../../base/wording.ts';
import { isVisible } from '../../runtime/time/controls.ts';
import { TICKS_PER_MS } from '../../runtime/time/ticks.ts';
import { createSpan, DELAY, GAP, type Timeline } from '../../runtime/time/timeline.ts';
import { EMPTY_FRAME, type FlatFrame, type Sequence, type TimedFrames } from './flat-set.ts';

export interface Step extends FlatFrame {
  ticks: number;
  /** How many of its last ticks are a gap between cycles, in which it stands still. */
  gap?: number;
  /** How far it carries the character, if at all. */
  motion?: Point;
}

export interface Playback {
  /** The delay before the loop, if there is one and the format can play it. */
  lead?: Step;
  steps: Step[];
  /** Infinite for an endless loop. */
  plays: number;
}

/** How a format counts time. */
export interface Clock {
  /** The length of the format's unit of time, in ticks. */
  unit: number;
  /** The fewest units that a frame may last. */
  shortest: number;
}

/** The features of playback that a format supports. All others are unrolled into frames. */
export interface FormatFeatures {
  /** The greatest finite number of plays that it can store. */
  mostPlays: number;
  /**
   * Leave it out if the format stores exact times. A loop that is not a whole number of units long would drift on every
   * play, so it is unrolled.
   */
  clock?: Clock;
  /** Which delays it can play before a loop: all, or only those during which the sprite is shown. */
  delays?: 'shown' | 'all';
  /** Whether it can hide the sprite at the end, without an empty frame. */
  hides?: boolean;
}

/** Repeats are unrolled up to this many frames. */
const MOST_UNROLLED = 1000;

const hidesDelay = ({ delay, options }: Timeline) => delay > 0 && !isVisible(options.fill, false, false);
export const hidesEnd = ({ duration, options }: Timeline) =>
  duration < Infinity && !isVisible(options.fill, true, true);

/** After the delay, the sequence of frames repeats with this period, in ticks. */
const periodOf = (timeline: Timeline) => timeline.cycleStart(timeline.alternates ? 3 : 2) - timeline.cycleStart(1);

/** Lists the steps between two times, in ticks. A gap between cycles lengthens the step before it. */
export function stepsBetween({ timeline, frames, motionBetween }: TimedFrames, from: number, until: number): Step[] {
  const steps: Step[] = [];
  const span = createSpan();
  for (let at = from; at < until; at = span.end) {
    const { kind, frame, end } = timeline.locate(at, span);
    const ticks = Math.min(end, until) - at;
    const last = steps[steps.length - 1];
    if (kind === GAP) Object.assign(last, { ticks: last.ticks + ticks, gap: ticks });
    else if (kind === DELAY)
      steps.push({ ...(hidesDelay(timeline) ? EMPTY_FRAME : frames[frame]), markers: [], ticks });
    else {
      const motion = motionBetween?.(at, at + ticks);
      steps.push({ ...frames[frame], ticks, ...((motion?.x || motion?.y) && { motion }) });
    }
  }
  return steps;
}

function loopOf(sequence: Sequence): Step[] {
  const { delay, gap, alternates, options } = sequence.timeline;
  const steps = stepsBetween(sequence, delay, delay + periodOf(sequence.timeline));
  // With a gap, a ping-pong's first frame appears at both the start and the end of the loop. Only the start may have
  // its markers.
  if (alternates && options.style === 'pingpong' && gap > 0) steps[steps.length - 1].markers = [];
  return steps;
}

/** For a format that keeps motion. */
export function noteTurningMotion({ name, timeline }: Sequence, { steps, plays }: Playback, notices: Notices): void {
  if (timeline.alternates && timeline.options.style === 'pingpong' && plays > 1 && steps[0].motion) {
    const reason = "In a game a ping-pong's first frame moves the other way after the first play, but not in these";
    notices.addItem(reason, quoted(name));
  }
}

export function unroll(sequence: Sequence, format: FormatFeatures, notices: Notices): Playback {
  const { timeline } = sequence;
  const { delay, duration, frameCount } = timeline;
  const note = (message: string) => notices.addItem(message, quoted(sequence.name));
  const period = periodOf(timeline);
  const plays = (duration - delay) / period;
  const drifts = period % (format.clock?.unit ?? 1) !== 0;
  const keepsDelay = format.delays === 'all' || (format.delays === 'shown' && !hidesDelay(timeline));
  const needsEmptyEnd = hidesEnd(timeline) && !format.hides;
  const lead = format.delays && stepsBetween(sequence, 0, delay)[0];

  if (duration < Infinity) {
    const isCountable = Number.isInteger(plays) && plays <= format.mostPlays && !drifts;
    if (isCountable && (delay === 0 || keepsDelay) && !needsEmptyEnd) return { lead, steps: loopOf(sequence), plays };

    const cycles = timeline.cycleAt(duration) + 1;
    if (cycles <= 2 || cycles * frameCount <= MOST_UNROLLED) {
      const steps = stepsBetween(sequence, keepsDelay ? delay : 0, duration);
      const moment = format.clock ? format.clock.unit * format.clock.shortest : TICKS_PER_MS;
      if (needsEmptyEnd) steps.push({ ...EMPTY_FRAME, ticks: moment });
      return { lead: keepsDelay ? lead : undefined, steps, plays: 1 };
    }
  }

  const counted = Math.round(plays) <= format.mostPlays ? Math.round(plays) : Infinity;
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
