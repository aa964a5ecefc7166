import type { BakedAnimation } from '../blob/baked-animation.ts';
import { runStart } from '../blob/format.ts';
import type { Names } from '../blob/names.ts';
import { type MarkerData, readMarker } from '../blob/pose.ts';
import type { SpriteSet } from '../blob/sprite-set.ts';
import { SHOWING, type Timeline } from '../time/timeline.ts';

/** A frame that has this marker has started to show. */
export interface MarkerEvent<N extends Names = Names> extends MarkerData<N> {
  type: 'marker';
  animation: N['animation'];
  name: N['marker'];
  frame: number;
  cycle: number;
}

/** A whole cycle has ended. `count` is 1, unless a very long step folded that many cycles into this event. */
export interface CycleEvent<N extends Names = Names> {
  type: 'cycle';
  animation: N['animation'];
  cycle: number;
  count: number;
}

export interface CompleteEvent<N extends Names = Names> {
  type: 'complete';
  animation: N['animation'];
}

export interface PlayerEvents<N extends Names = Names> {
  marker: MarkerEvent<N>;
  cycle: CycleEvent<N>;
  complete: CompleteEvent<N>;
}

export type PlayerEvent = MarkerEvent | CycleEvent | CompleteEvent;

/** A step over more cycles than this folds the earlier ones, so that its cost is bounded. */
export const FOLD_ABOVE = 1000;

export function hasMarkers(set: SpriteSet, frameRow: number): boolean {
  return runStart(set.tables.frame.markers, frameRow) < set.tables.frame.markers[frameRow];
}

/**
 * Appends the marker and cycle events at times above `position`, up to and including `to`, in order. `atStart`
 * adds the markers at `position` itself. `ends` says that the animation goes no further, so nothing starts at `to`.
 */
export function collectEvents(
  events: PlayerEvent[],
  set: SpriteSet,
  { name: animation, firstFrame }: BakedAnimation,
  firstPose: number,
  flips: number,
  timeline: Timeline,
  position: number,
  to: number,
  atStart: boolean,
  ends: boolean,
): void {
  const { markers } = set.tables.frame;
  const firstCycle = timeline.cycleAt(position);
  if (timeline.cycleAt(to) - firstCycle > FOLD_ABOVE) {
    const cycle = timeline.cycleAt(to) - 2;
    const count = cycle - firstCycle + (position < timeline.cycleEnd(firstCycle) ? 1 : 0);
    events.push({ type: 'cycle', animation, cycle, count });
    position = timeline.cycleEnd(cycle);
    atStart = true;
  }

  for (; position < to || !ends; atStart = true) {
    const { kind, frame, cycle, end } = timeline.locate(position);
    if (atStart && kind === SHOWING) {
      for (let row = runStart(markers, firstFrame + frame); row < markers[firstFrame + frame]; row++) {
        const name = set.text[set.tables.marker.name[row]];
        const event: MarkerEvent = { type: 'marker', animation, name, payload: undefined, frame, cycle };
        readMarker(set, row, firstPose + frame, flips, event);
        events.push(event);
      }
    }
    if (end > to) break;
    if (end === timeline.cycleEnd(cycle)) events.push({ type: 'cycle', animation, cycle, count: 1 });
    position = end;
  }
}

/**
 * Animations whose `next` leads back to `entry` form a ring. If `ticks` would play more than `FOLD_ABOVE` cycles of it,
 * this folds all but the last whole lap into one event. Returns the ticks that are left to play.
 */
export function foldLaps(events: PlayerEvent[] | undefined, set: SpriteSet, entry: BakedAnimation, ticks: number) {
  let lapTicks = 0;
  let lapCycles = 0;
  let lastName = '';
  let lastCycle = 0;
  let link = entry;
  for (let hops = set.animations.length; hops > 0 && link && lapTicks < ticks; hops--) {
    const timeline = link.timeline;
    const final = timeline.cycleAt(timeline.max);
    const wholeCycles = timeline.cycleEnd(final) <= timeline.duration ? final + 1 : final;
    lapTicks += timeline.duration;
    lapCycles += wholeCycles;
    if (wholeCycles) {
      lastName = link.name;
      lastCycle = wholeCycles - 1;
    }
    link = set.animations[link.next];
    if (link !== entry) continue;

    const remaining = (ticks % lapTicks) + lapTicks;
    const folded = Math.round((ticks - remaining) / lapTicks);
    if (!(folded > 0 && (folded + 1) * (lapCycles || 1) > FOLD_ABOVE)) break;
    if (lapCycles) events?.push({ type: 'cycle', animation: lastName, cycle: lastCycle, count: folded * lapCycles });
    return remaining;
  }
  return ticks;
}
