/** Fits steps to a format that counts time in coarse units. */

import { UserError } from '../../base/errors.ts';
import type { Notices } from '../../base/notices.ts';
import { quoted } from '../../base/wording.ts';
import { TICKS_PER_MS } from '../../runtime/time/ticks.ts';
import type { Clock, Step } from './unroll.ts';

/** GIF, APNG and Aseprite all keep a frame's time in 16 bits. */
export const LONGEST_FRAME = 0xffff;
const MOST_PIECES = 1000;

export interface TimedStep extends Step {
  units: number;
}

/**
 * Rounds each step's end rather than its length, so that errors do not accumulate. A step that is too short takes time
 * from the next, and is dropped if there is none left to take. The last step always shows. A step that is too long is
 * split into several.
 */
export function fitToClock(name: string, steps: Step[], { unit, shortest }: Clock, notices: Notices): TimedStep[] {
  const total = Math.max(shortest, Math.round(steps.reduce((sum, { ticks }) => sum + ticks, 0) / unit));
  const tooShort = `Frames under ${(shortest * unit) / TICKS_PER_MS} ms were lengthened or dropped, keeping the total time`;
  const timed: TimedStep[] = [];
  let [exact, shown] = [0, 0];
  for (const [index, step] of steps.entries()) {
    exact += step.ticks;
    const isLast = index === steps.length - 1;
    const latest = isLast ? total : total - shortest;
    const wanted = isLast ? total : Math.min(Math.round(exact / unit), latest);
    if (step.ticks < shortest * unit) notices.addItem(tooShort, quoted(name));
    if (wanted <= shown || shown + shortest > latest) continue;

    const length = Math.max(wanted - shown, shortest);
    const pieces = Math.ceil(length / LONGEST_FRAME);
    if (pieces > MOST_PIECES) {
      throw new UserError(`${quoted(name)} holds a frame for longer than this format can; shorten its delay or gap.`);
    }
    for (let piece = 0; piece < pieces; piece++) timed.push({ ...step, units: Math.floor((length + piece) / pieces) });
    shown += length;
  }
  return timed;
}
