/** Finds frames so short that a display at the project's rate may never show them. */

import { checkTiming } from '../../project/edits/checks.ts';
import { checkedDuration } from '../../project/edits/frames.ts';
import type { Animation } from '../../project/schema.ts';
import { isEndless, playedTicks } from '../../project/timing.ts';
import { toMs, toTicks } from '../../runtime/time/ticks.ts';
import { atFrames, type Problem } from '../problem.ts';

/**
 * The length of one display frame, as an artist would enter it: to a hundredth of a millisecond, or in whole
 * milliseconds as most art files store it, whichever is less.
 */
const leastTicks = (rate: number) => toTicks(Math.min(Math.floor(100_000 / rate) / 100, Math.round(1000 / rate)));

/** Yields one problem for the short frames that are dismissed, and one for the others. */
export function* findShortFrames(animation: Animation, rate: number): Generator<Problem> {
  const { frames } = animation;
  if (frames.length === 1 && isEndless(animation)) return;
  const [ticks, least] = [playedTicks(animation), leastTicks(rate)];
  const short = [...ticks.keys()].filter((index) => ticks[index] < least);
  for (const isDismissed of [false, true]) {
    const indexes = short.filter((index) => Boolean(frames[index].dismissed?.includes('short')) === isDismissed);
    if (indexes.length === 0) continue;
    const shortest = indexes.reduce((lowest, index) => Math.min(lowest, ticks[index]), least);
    const isEven = indexes.every((index) => ticks[index] === shortest);
    const lasts = `${indexes.length > 1 ? 'last' : 'lasts'} ${isEven ? '' : 'as little as '}`;
    const time = `${Number(toMs(shortest).toFixed(2))} ms${animation.easing === 'linear' ? '' : ' after easing'}`;
    yield { check: 'short', ...atFrames(animation, indexes), fault: `${lasts}${time}, under a frame at ${rate} fps` };
  }
}

const MOST_ROUNDS = 50;

/**
 * Lengthens each short frame to one display frame. Easing redistributes the time after each change, so this may take
 * several rounds.
 */
export function lengthenFrames(animation: Animation, rate: number): void {
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const ticks = playedTicks(animation);
    const short = [...animation.frames.entries()].filter(
      ([index, { dismissed }]) => ticks[index] < leastTicks(rate) && !dismissed?.includes('short'),
    );
    if (short.length === 0) break;
    for (const [index, frame] of short) {
      frame.duration = checkedDuration(frame.duration + 1000 / rate - toMs(ticks[index]));
    }
  }
  checkTiming(animation);
}
