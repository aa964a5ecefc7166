/** Edits of several durations at once. With a `rate`, every resulting duration is whole frames at that rate. */

import { UserError } from '../../base/errors.ts';
import { plural } from '../../base/wording.ts';
import { toMs, toTicks } from '../../runtime/time/ticks.ts';
import { redistribute } from '../easing.ts';
import { type Animation, type Frame, projectSchema } from '../schema.ts';
import { ticksOf, totalTicks } from '../timing.ts';
import { checked, checkTiming } from './checks.ts';
import { checkedDuration, framesWithIds } from './frames.ts';

/** The nearest whole number of frames at `rate`, and at least one. */
export function snapToRate(ms: number, rate: number): number {
  return (Math.max(1, Math.round((ms * rate) / 1000)) * 1000) / rate;
}

function assign(animation: Animation, frames: Frame[], durations: number[]): void {
  frames.forEach((frame, index) => {
    frame.duration = checkedDuration(durations[index]);
  });
  checkTiming(animation);
}

export function snapDurations(animation: Animation, ids: readonly string[], rate: number): void {
  const frames = framesWithIds(animation, ids);
  assign(
    animation,
    frames,
    frames.map((frame) => snapToRate(frame.duration, rate)),
  );
}

/** Makes the frames last `totalMs` together, exactly, keeping their rhythm. */
export function fitDurations(animation: Animation, ids: readonly string[], totalMs: number, rate?: number): void {
  const frames = framesWithIds(animation, ids);
  const steps = rate ? Math.round((totalMs * rate) / 1000) : toTicks(totalMs);
  if (!(steps >= frames.length)) {
    const least = rate ? ` when each is snapped to ${rate} fps` : '';
    throw new UserError(`That is too short for ${plural(frames.length, 'frame')}${least}.`);
  }
  const shares = redistribute(ticksOf(frames), steps);
  assign(
    animation,
    frames,
    shares.map((share) => (rate ? (share * 1000) / rate : toMs(share))),
  );
}

export function scaleDurations(animation: Animation, ids: readonly string[], factor: number, rate?: number): void {
  if (!(factor > 0)) throw new UserError('The factor must be more than 0.');
  fitDurations(animation, ids, toMs(totalTicks(framesWithIds(animation, ids)) * factor), rate);
}

/** Sets the duration of the frame at `index`, taking the time from the next frame, which keeps at least `leastMs`. */
export function borrowDuration(animation: Animation, index: number, ms: number, leastMs: number): void {
  const pair = animation.frames.slice(index, index + 2);
  const sum = totalTicks(pair);
  const kept = Math.min(toTicks(leastMs), ...ticksOf(pair.slice(1)));
  const own = pair.length > 1 ? Math.min(toTicks(ms), sum - kept) : toTicks(ms);
  assign(animation, pair, [toMs(own), toMs(sum - own)]);
}

export function setRate(project: { rate: number }, rate: number): void {
  project.rate = checked('The rate', projectSchema.shape.rate, rate);
}
