import type { Timeline } from '../../../shared/runtime/index.ts';

/** A stretch of the timeline, in ticks. */
export interface Range {
  from: number;
  to: number;
}

/**
 * The range of a timeline that the overview shows. A finite timeline is shown whole. An endless one is shown four
 * cycles at a time, starting with cycles -1 to 2, so that every page looks alike.
 */
export function overviewRange(timeline: Timeline, position: number): Range {
  if (timeline.duration < Infinity) return { from: 0, to: timeline.duration };
  const first = 4 * Math.floor((timeline.cycleAt(position) + 1) / 4) - 1;
  return {
    from: timeline.cycleStart(first) - (first < 0 ? timeline.gap : 0),
    to: timeline.cycleEnd(first + 3) + (first + 3 >= 0 ? timeline.gap : 0),
  };
}

/** Cycles as artists count them: 1, 2, 3 from 0 on, and −1, −2 before it. */
export function cycleNumber(cycle: number): string {
  return cycle < 0 ? `−${-cycle}` : String(cycle + 1);
}
