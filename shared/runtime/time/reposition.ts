/** Where the position goes when the timeline under it changes, or a frame is asked for. All times are in ticks. */
import { clamp } from './ticks.ts';
import { DELAY, GAP, SHOWING, type Span, type Timeline } from './timeline.ts';

/**
 * The cycles to search from `cycle`, nearest first, with ties toward 0. Cycles repeat in pairs, so two each way are
 * enough. Cycles 0, 1 and -1 are added because in `pingpong` only they may show a turning frame in the right direction.
 */
function cyclesNear(timeline: Timeline, cycle: number): number[] {
  const nearest = clamp(cycle, timeline.cycleAt(timeline.min), timeline.cycleAt(timeline.max));
  const inward = nearest > 0 ? -1 : 1;
  return [nearest, nearest + inward, nearest - inward, nearest + 2 * inward, nearest - 2 * inward, 0, 1, -1];
}

/** The position on `to` that shows `frame` with the time that has been spent in `span` of `from`. */
export function keepFrame(from: Timeline, span: Span, position: number, to: Timeline, frame: number): number {
  const spent = position - span.start;
  if (span.kind === DELAY && to.showingStart(0, frame) === to.delay) return Math.min(spent, to.delay);

  const length = to.frameLength(frame);
  let best = to.duration; // where `repeatFor` ends before the frame ever shows
  // A cycle with no gap beside the frame costs 2 if the position was in a gap, and one that runs the other way costs 1.
  let bestCost = Infinity;
  for (const cycle of cyclesNear(to, span.cycle)) {
    const start = to.showingStart(cycle, frame);
    const end = start + length;
    const keepsGap = span.kind === GAP && (cycle < 0 ? start === to.cycleStart(cycle) : end === to.cycleEnd(cycle));
    const cost =
      (span.kind === GAP && !keepsGap ? 2 : 0) + (to.runsBackward(cycle) === from.runsBackward(span.cycle) ? 0 : 1);
    if (Number.isNaN(start) || cost >= bestCost) continue;
    bestCost = cost;

    if (keepsGap && cycle < 0) {
      best = start - Math.max(to.gap - spent, Math.min(to.gap, 1));
    } else {
      // A gap left of 0 holds a frame that is still to come, so without the gap that frame starts.
      const held = keepsGap || (span.kind === GAP && span.cycle >= 0);
      const wanted = held ? end + spent : start + (span.kind === SHOWING ? spent : 0);
      const heldUntil = keepsGap ? end + to.gap : end;
      best = Math.min(wanted, heldUntil < to.duration ? heldUntil - 1 : to.duration);
    }
  }
  return best;
}

/** The position on `to` at the same share of its cycle's time as `position` is on `from`. */
export function keepShare(from: Timeline, position: number, to: Timeline): number {
  const oldCycle = from.cycleAt(position);
  const keepsParity = from.alternates && to.alternates && oldCycle % 2 !== 0 && to.cycleStart(1) < to.duration;
  const cycle = keepsParity ? 1 : 0;
  const length = to.cycleLength(cycle);
  const share = (position - from.cycleStart(oldCycle)) / from.cycleLength(oldCycle);
  return Math.min(to.cycleStart(cycle) + clamp(Math.round(share * length), 0, length - 1), to.duration - 1);
}

/** The start of the showing of `frame` nearest to `position`; the end of the timeline if it never shows. */
export function nearestShowing(timeline: Timeline, position: number, frame: number): number {
  let best = timeline.duration;
  let bestDistance = Infinity;
  for (const cycle of cyclesNear(timeline, timeline.cycleAt(position))) {
    const start = timeline.showingStart(cycle, frame);
    const distance = Math.max(start - position, position + 1 - start - timeline.frameLength(frame), 0);
    if (distance < bestDistance) {
      best = start;
      bestDistance = distance;
    }
  }
  return best;
}
