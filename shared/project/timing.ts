/** Converts an animation's authored times to the ticks that the runtime counts. */
import { FlipbakeError } from '../runtime/error.ts';
import type { TimeOptions } from '../runtime/time/options.ts';
import { toMs, toTicks } from '../runtime/time/ticks.ts';
import { Timeline } from '../runtime/time/timeline.ts';
import { applyEasing } from './easing.ts';
import { MAX_CYCLE_TICKS } from './limits.ts';
import type { Animation, Frame } from './schema.ts';

/** The nearest time that a file can store. */
export function snapToTick(ms: number): number {
  return toMs(toTicks(ms));
}

export function ticksOf(frames: readonly Frame[]): number[] {
  return frames.map((frame) => toTicks(frame.duration));
}

export function totalTicks(frames: readonly Frame[]): number {
  return ticksOf(frames).reduce((a, b) => a + b, 0);
}

/** How long each frame shows, with easing applied. */
export function playedTicks({ frames, easing }: Animation): readonly number[] {
  return applyEasing(ticksOf(frames), easing);
}

/** When each frame ends in a forward cycle, in ticks, with easing applied. */
export function frameEnds(animation: Animation): number[] {
  let end = 0;
  return playedTicks(animation).map((ticks) => {
    end += ticks;
    return end;
  });
}

export const isEndless = ({ repeat, repeatFor }: Animation) => repeat === 'forever' && repeatFor === undefined;

export function timeOptionsOf({ order, style, repeat, repeatFor, delay, gap, fill }: Animation): TimeOptions {
  return { order, style, repeat: repeat === 'forever' ? Infinity : repeat, repeatFor, delay, gap, fill };
}

/** Why the runtime cannot play this timing, if it cannot, as the rest of a sentence that starts with the animation. */
export function timingProblem(animation: Animation): string | undefined {
  if (totalTicks(animation.frames) > MAX_CYCLE_TICKS) return 'has a cycle of over two hours; shorten its frames';
  if (animation.repeatFor !== undefined && animation.repeat !== 'forever') return 'has both repeat and repeatFor';
  if (animation.frames.length === 0 || animation.repeat === 'forever') return undefined;
  try {
    new Timeline(frameEnds(animation), 0, animation.frames.length, timeOptionsOf(animation));
    return undefined;
  } catch (error) {
    if (error instanceof FlipbakeError) return 'lasts too long to count; repeat it fewer times, or forever';
    throw error;
  }
}

/** How long something lasts that is meant to play once. An endless one is given one cycle. */
export const lengthOnce = (timeline: Timeline) =>
  timeline.duration === Infinity ? timeline.cycleEnd(timeline.alternates ? 1 : 0) : timeline.duration;
