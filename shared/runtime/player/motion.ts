/** How far an animation carries its character between two positions. */
import type { BakedAnimation } from '../blob/baked-animation.ts';
import { FLIP_X, FLIP_Y, type Tables } from '../blob/format.ts';
import type { SpriteSet } from '../blob/sprite-set.ts';
import { SHOWING, type Timeline } from '../time/timeline.ts';

/** A distance in pixels, with y running down. */
export interface Motion {
  x: number;
  y: number;
}

/**
 * Adds the motion from `from` to `to`, `times` over, to `sum`. `firstPose` is the row of frame 0's pose. A frame covers
 * its distance evenly while it shows, and covers it backward in a cycle that runs backward.
 */
export function addMotion(
  sum: Motion,
  pose: Tables['pose'],
  firstPose: number,
  flips: number,
  timeline: Timeline,
  from: number,
  to: number,
  times: number,
): void {
  if (to < from) addMotion(sum, pose, firstPose, flips, timeline, to, from, -times);
  const periodicFrom = timeline.cycleStart(1);
  const period = timeline.cycleStart(3) - periodicFrom;
  for (let at = from; at < to; ) {
    // Left of 0, and right of cycle 0, every two cycles are alike. So a long step costs no more than a few cycles.
    const periods = at >= 0 && at < periodicFrom ? 0 : Math.floor(((at < 0 && to > 0 ? 0 : to) - at) / period);
    if (periods > 1) {
      addMotion(sum, pose, firstPose, flips, timeline, at, at + period, times * periods);
      at += periods * period;
      continue;
    }
    const { kind, frame, cycle, end } = timeline.locate(at);
    if (kind === SHOWING) {
      const share = (Math.min(end, to) - at) / timeline.frameLength(frame);
      const factor = share * (timeline.runsBackward(cycle) ? -times : times);
      sum.x += (flips & FLIP_X ? -factor : factor) * pose.motionX[firstPose + frame];
      sum.y += (flips & FLIP_Y ? -factor : factor) * pose.motionY[firstPose + frame];
    }
    at = end;
  }
}

/**
 * The animations that `foldLaps` has left out by skipping `ticks` of the ring from `entry`, in order, and how often each
 * plays. The first lap stands alone, because it may start in another facing than the rest.
 */
export function foldedLaps(set: SpriteSet, entry: BakedAnimation, ticks: number) {
  const ring = new Set([entry]);
  let lapTicks = 0;
  for (const link of ring) {
    ring.add(set.animations[link.next]);
    lapTicks += link.timeline.duration;
  }
  return [1, Math.round(ticks / lapTicks) - 1].flatMap((times) => Array.from(ring, (link) => [link, times] as const));
}
