import type { BakedAnimation } from '../blob/baked-animation.ts';
import { nearestFacing } from '../blob/pose.ts';
import type { SpriteSet } from '../blob/sprite-set.ts';
import { foldLaps } from '../player/events.ts';
import { foldedLaps } from '../player/motion.ts';
import { isVisible } from '../time/controls.ts';
import { keepFrame } from '../time/reposition.ts';
import { SUBTICKS, splitStep } from '../time/step.ts';
import { clamp } from '../time/ticks.ts';
import { createSpan, MAX_TICKS, type Timeline } from '../time/timeline.ts';
import {
  ALIVE,
  ASLEEP,
  AT_ONCE,
  angleOfSector,
  BACKWARD,
  DIRTY,
  type Instances,
  LEFT_DELAY,
  MARKERS_DUE,
  NEVER,
} from './instances.ts';
import { MarkerLog } from './markers.ts';
import type { MotionLog } from './motions.ts';
import {
  FRAME,
  LENGTH,
  NEXT,
  REGION_FROM,
  REGION_UNTIL,
  SEGMENT_LINKS,
  SEGMENT_TIMES,
  SPRITE,
  type Track,
  Tracks,
} from './tracks.ts';

/** The clock is set back to 0 here, about every 35 minutes, so that it fits in 32 bits and its fractions stay precise. */
const CLOCK_LIMIT = 2 ** 30;

/** Added before rounding down. The excess outweighs floating-point error, so that a tie goes up as it does for a `Player`. */
const HALF = 0.5 + 2 ** -21;

/** An instance that has passed more segments than this in one update is found by search instead. */
const MAX_HOPS = 4;

/** The animation and timeline that a track's instances move to in another set. */
export type Replacement = Pick<Track, 'animation' | 'timeline'>;

/**
 * Moves a crowd's instances against one clock. It trusts its arguments.
 *
 * A position is `origin + rate × clock`, so an update has work only for the instances that are due to change. The
 * loops over instances pass no fractional number to or from a function, because JavaScript engines allocate for that.
 */
export class Playheads {
  tracks: Tracks;
  markers: MarkerLog;
  /** Undefined unless the crowd measures motion. */
  readonly motions: MotionLog | undefined;
  /** How many entries of `Instances.changed` and `Instances.completed` the last update wrote. */
  changedCount = 0;
  completedCount = 0;

  /** The clock: whole ticks, the remainder in subticks, and their sum in ticks. */
  #ticks = 0;
  #remainder = 0;
  #now = 0;
  #set: SpriteSet;
  readonly #instances: Instances;
  readonly #listsMarkers: boolean;

  constructor(set: SpriteSet, instances: Instances, listsMarkers: boolean, motions?: MotionLog) {
    this.motions = motions;
    this.tracks = new Tracks(set);
    this.markers = new MarkerLog(set);
    this.#set = set;
    this.#instances = instances;
    this.#listsMarkers = listsMarkers;
  }

  update(ms: number): void {
    if (this.motions && this.#set.hasMotion) {
      this.#updateWithMotion(ms, this.motions);
    } else {
      this.motions?.clear(0);
      this.#move(ms);
    }
  }

  /** Motion changes within a frame too, so this visits every instance that is awake. `catchUp` adds that of hand-overs. */
  #updateWithMotion(ms: number, motions: MotionLog): void {
    const { flags, segment, used } = this.#instances;
    const { trackOfSegment } = this.tracks;
    motions.clear(flags.length);
    for (let i = 0; i < used; i++) {
      if ((flags[i] & (ALIVE | ASLEEP)) === ALIVE) motions.startAt(i, this.position(i, trackOfSegment[segment[i]]));
    }
    this.#move(ms);
    for (let i = 0; i < used; i++) {
      if ((flags[i] & (ALIVE | ASLEEP)) !== ALIVE) continue;
      const track = trackOfSegment[segment[i]];
      motions.add(i, this.#set.tables.pose, track, this.position(i, track), 1);
    }
  }

  /** Adds the motion to the end of `track`, and that of the laps which were folded out of the ring that follows it. */
  #addHandOver(i: number, motions: MotionLog, track: Track, foldedTicks: number): void {
    const { tables, animations } = this.#set;
    motions.add(i, tables.pose, track, track.timeline.duration, 1);
    if (foldedTicks === 0) return;
    for (const [link, times] of foldedLaps(this.#set, animations[track.animation.next], foldedTicks)) {
      motions.add(i, tables.pose, this.turn(i, link, link.timeline), link.timeline.duration, times);
    }
  }

  #move(ms: number): void {
    const step = splitStep(ms, 1);
    const subticks = this.#remainder + step.subticks;
    const carry = +(subticks >= SUBTICKS);
    this.#remainder = subticks - carry * SUBTICKS;
    this.#ticks += Math.min(step.ticks + carry, MAX_TICKS);
    if (this.#ticks >= CLOCK_LIMIT) this.#setClockBack();
    this.#now = this.#ticks + this.#remainder / SUBTICKS;
    this.completedCount = 0;
    this.markers.clear();
    this.changedCount = 0;

    // The list starts as the instances that are due, and is overwritten with those of them that changed.
    const list = this.#instances.changed;
    const dueCount = this.#instances.listDue(this.#ticks | 0);
    for (let at = 0; at < dueCount; at++) {
      at = this.#listsMarkers ? this.#followLinksWithMarkers(at, dueCount) : this.#followLinks(at, dueCount);
      if (at < dueCount && this.#moveSlowly(list[at])) list[this.changedCount++] = list[at];
    }
  }

  /**
   * The fast path. Moves the due instances from `first` on along their segments' links. It stops at one that needs
   * the slow path, and returns that one's place in the list.
   * The loop calls nothing, so the engine keeps the arrays in registers, and it has no branch on direction.
   */
  #followLinks(first: number, dueCount: number): number {
    const {
      changed: list,
      due,
      origin: origins,
      rate: rates,
      segment: segments,
      start: starts,
      sprites,
    } = this.#instances;
    const { times, links } = this.tracks;
    const now = this.#now;
    let changedCount = this.changedCount;
    let at = first;

    for (; at < dueCount; at++) {
      const i = list[at];
      const origin = origins[i];
      const rate = rates[i];
      const rewinds = +(rate < 0);
      const position = origin + rate * now + HALF; // not floored, since it is only compared with whole ticks
      let segment = segments[i];
      let start = starts[i];
      let length = times[segment * SEGMENT_TIMES + LENGTH];
      const oldFrame = links[segment * SEGMENT_LINKS + FRAME];
      const until = times[segment * SEGMENT_TIMES + REGION_UNTIL];
      if (due[i] === AT_ONCE || position < times[segment * SEGMENT_TIMES + REGION_FROM]) break;

      let hops = MAX_HOPS;
      do {
        segment = links[segment * SEGMENT_LINKS + NEXT + rewinds];
        const oldLength = length;
        length = times[segment * SEGMENT_TIMES + LENGTH];
        start += oldLength - rewinds * (oldLength + length);
      } while ((position < start || position >= start + length) && --hops > 0);
      if (hops === 0 || start + length > until) break;

      segments[i] = segment;
      starts[i] = start;
      sprites[i] = links[segment * SEGMENT_LINKS + SPRITE];
      const time = (start + length - rewinds * length - HALF - origin) / rate; // as in #timeOfReaching
      due[i] = Math.min(time, NEVER) | 0;
      list[changedCount] = i;
      changedCount += +(links[segment * SEGMENT_LINKS + FRAME] !== oldFrame);
    }
    this.changedCount = changedCount;
    return at;
  }

  /** As `#followLinks`, but it also walks each instance's links again to list the markers that it crossed. */
  #followLinksWithMarkers(first: number, dueCount: number): number {
    const { changed: list, segment: segments, start: starts } = this.#instances;
    const { times, links, frameRows, trackOfSegment } = this.tracks;
    for (let at = first; at < dueCount; at++) {
      const i = list[at];
      let segment = segments[i];
      let start = starts[i];
      if (this.#followLinks(at, at + 1) === at) return at;
      while (start < starts[i]) {
        start += times[segment * SEGMENT_TIMES + LENGTH];
        segment = links[segment * SEGMENT_LINKS + NEXT];
        const frame = links[segment * SEGMENT_LINKS + FRAME];
        if (frameRows[segment] >= 0) this.markers.addShowing(i, trackOfSegment[segment], frameRows[segment], frame);
      }
    }
    return dueCount;
  }

  /** The slow path, which handles every case. Returns whether the instance has changed. */
  #moveSlowly(i: number): boolean {
    const { trackOfSegment, links } = this.tracks;
    const oldSegment = this.#instances.segment[i];
    const wasVisible = this.isVisible(i);
    const wasDirty = (this.#instances.flags[i] & DIRTY) > 0;
    this.#instances.flags[i] &= ~DIRTY;
    this.catchUp(i, true);
    const segment = this.#instances.segment[i];
    const hasOtherFrame =
      this.tracks.links[segment * SEGMENT_LINKS + FRAME] !== links[oldSegment * SEGMENT_LINKS + FRAME];
    return (
      wasDirty ||
      hasOtherFrame ||
      trackOfSegment[segment] !== trackOfSegment[oldSegment] ||
      wasVisible !== this.isVisible(i)
    );
  }

  /** Brings an instance to the clock's time, through any hand-overs. With `reports`, it lists what it passes. */
  catchUp(i: number, reports: boolean): void {
    let track = this.tracks.trackOfSegment[this.#instances.segment[i]];
    let from = this.#instances.start[i];
    let markersDue = (this.#instances.flags[i] & MARKERS_DUE) > 0;
    let hasCompleted = false;
    let position = this.#unclampedPosition(i);
    let isMovingOn = this.#instances.rate[i] > 0 && position > from;

    while (isMovingOn) {
      const { timeline, animation } = track;
      const { duration } = timeline;
      if (reports && this.#listsMarkers)
        this.markers.collect(i, track, from, Math.min(position, timeline.max), markersDue);
      markersDue = false;
      hasCompleted ||= position >= duration && from < duration;
      isMovingOn = position >= duration && animation.next >= 0;
      if (!isMovingOn) break;

      const next = this.#set.animations[animation.next];
      const over = Math.min(position - duration, MAX_TICKS);
      const left = foldLaps(undefined, this.#set, next, over);
      if (reports && this.motions && this.#set.hasMotion) this.#addHandOver(i, this.motions, track, over - left);
      this.#shiftTo(i, left);
      track = this.turn(i, next, next.timeline);
      this.#instances.flags[i] &= ~LEFT_DELAY;
      position = left;
      from = 0;
      markersDue = next.timeline.delay === 0;
    }
    if (reports && hasCompleted) this.#instances.completed[this.completedCount++] = i;

    const { min, max, delay } = track.timeline;
    // Running into an end leaves no fraction over, as for a `Player`.
    if (position !== from && position === (this.#instances.rate[i] > 0 ? max : min)) this.#anchor(i, position);
    if (this.#instances.rate[i] < 0 && position !== from) markersDue = clamp(position, min, max) === 0 && delay === 0;
    if (this.#instances.rate[i] < 0 && position <= 0 && position !== from) this.#instances.flags[i] |= LEFT_DELAY;
    this.#instances.flags[i] = markersDue
      ? this.#instances.flags[i] | MARKERS_DUE
      : this.#instances.flags[i] & ~MARKERS_DUE;
    this.show(i, track, clamp(position, min, max));
  }

  /** Puts an instance on the segment for `position`, and works out when it next changes. */
  show(i: number, track: Track, position: number): void {
    const segment = this.tracks.find(track, position);
    const { times, links, foundStart: start } = this.tracks;
    const { min, max, delay, duration } = track.timeline;
    const rate = this.#instances.rate[i];
    this.#instances.segment[i] = segment;
    this.#instances.start[i] = start;
    this.#instances.sprites[i] = links[segment * SEGMENT_LINKS + SPRITE];
    if (position < 0 || position >= delay) this.#instances.flags[i] |= LEFT_DELAY;

    const flags = this.#instances.flags[i];
    const end = Math.min(
      start + times[segment * SEGMENT_TIMES + LENGTH],
      times[segment * SEGMENT_TIMES + REGION_UNTIL],
    );
    // Rewinding against the start makes the first frame's markers due again, so the instance is due once more.
    const awaitsMarkers = this.#listsMarkers && min === 0 && delay === 0 && !(flags & MARKERS_DUE);
    const isParkedAtEnd = position === max && (max < duration || track.animation.next < 0);
    const isParked = rate > 0 ? isParkedAtEnd : position === min && flags & LEFT_DELAY && !awaitsMarkers;
    if (rate === 0 || isParked) this.#instances.due[i] = NEVER;
    else if (flags & MARKERS_DUE && this.#listsMarkers) this.#instances.due[i] = AT_ONCE;
    else this.#instances.due[i] = this.#timeOfReaching(i, rate > 0 ? end : start);
    if (flags & DIRTY) this.markDirty(i);
  }

  /** Has the next update list an instance as changed. */
  markDirty(i: number): void {
    this.#instances.flags[i] |= DIRTY;
    this.#instances.due[i] = AT_ONCE;
  }

  /** Starts an instance afresh at `position`. `markersDue` is only ever true at 0. */
  jump(i: number, track: Track, position: number, markersDue: boolean): void {
    const owesMarkers = markersDue && track.timeline.delay === 0;
    this.#instances.flags[i] = (this.#instances.flags[i] & ~MARKERS_DUE) | DIRTY | (owesMarkers ? MARKERS_DUE : 0);
    this.#anchor(i, position);
    this.show(i, track, position);
  }

  setRate(i: number, track: Track, speed: number, sign: number): void {
    const position = this.position(i, track);
    const exact = this.#instances.origin[i] + this.#instances.rate[i] * this.#now;
    const isPastAnEnd = this.#unclampedPosition(i) !== position;
    this.#instances.flags[i] = sign < 0 ? this.#instances.flags[i] | BACKWARD : this.#instances.flags[i] & ~BACKWARD;
    this.#instances.rate[i] = sign * speed;
    this.#anchor(i, isPastAnEnd ? position : exact);
    this.show(i, track, position);
  }

  /** Moves every instance to `set`. One with no replacement starts its initial animation. Catch sleepers up first. */
  swap(set: SpriteSet, replacements: Map<Track, Replacement>): void {
    const { flags, segment, used } = this.#instances;
    const { trackOfSegment } = this.tracks;
    const span = createSpan();
    this.tracks = new Tracks(set);
    this.markers = new MarkerLog(set);
    this.#set = set;

    for (let i = 0; i < used; i++) {
      if (!(flags[i] & ALIVE)) continue;
      const old = trackOfSegment[segment[i]];
      const replacement = replacements.get(old);
      const { animation, timeline } = replacement ?? { animation: set.initial, timeline: set.initial.timeline };
      const track = this.turn(i, animation, timeline);
      if (!replacement) {
        flags[i] &= ~LEFT_DELAY;
        this.jump(i, track, 0, true);
        continue;
      }
      const from = this.position(i, old);
      const frame = Math.min(old.timeline.locate(from, span).frame, timeline.frameCount - 1);
      const kept = keepFrame(old.timeline, span, from, timeline, frame);
      // One that would land on its end stops a tick short, so that an update reports it as completed.
      const position = kept === timeline.duration && from < old.timeline.duration ? kept - 1 : kept;
      if (position > 0 || timeline.delay > 0) flags[i] &= ~MARKERS_DUE;
      flags[i] |= DIRTY;
      if (from === this.#unclampedPosition(i)) this.#shiftTo(i, position);
      else this.#anchor(i, position);
      this.show(i, track, position);
    }
  }

  /** Unrolls the tracks that instances are on into fresh memory, which frees the others. Returns their timelines. */
  dropUnusedTracks(): Set<Timeline> {
    const { flags, segment, used } = this.#instances;
    const { trackOfSegment } = this.tracks;
    const timelines = new Set<Timeline>();
    this.tracks = new Tracks(this.#set);
    for (let i = 0; i < used; i++) {
      if (!(flags[i] & ALIVE)) continue;
      const { animation, timeline, facingRow, firstSegment } = trackOfSegment[segment[i]];
      segment[i] += this.tracks.get(animation, timeline, facingRow).firstSegment - firstSegment;
      timelines.add(timeline);
    }
    return timelines;
  }

  /** Sets an instance's origin so that it is at `position` now. */
  #anchor(i: number, position: number): void {
    this.#instances.origin[i] = position - this.#instances.rate[i] * this.#now;
  }

  /** As `#anchor`, keeping the fraction of a tick. */
  #shiftTo(i: number, position: number): void {
    const travelled = this.#instances.rate[i] * this.#now;
    const exact = this.#instances.origin[i] + travelled;
    this.#instances.origin[i] = position + (exact - Math.floor(exact + HALF) || 0) - travelled;
  }

  #unclampedPosition(i: number): number {
    return Math.floor(this.#instances.origin[i] + this.#instances.rate[i] * this.#now + HALF);
  }

  /** The clock's tick at which the position crosses `edge`. It is rounded down, since a late time would show a wrong frame. */
  #timeOfReaching(i: number, edge: number): number {
    return clamp(Math.floor((edge - HALF - this.#instances.origin[i]) / this.#instances.rate[i]), 0, NEVER);
  }

  position(i: number, { timeline }: Track): number {
    return clamp(this.#unclampedPosition(i), timeline.min, timeline.max);
  }

  #setClockBack(): void {
    for (let i = 0; i < this.#instances.used; i++) {
      this.#instances.origin[i] += this.#instances.rate[i] * this.#ticks;
      this.#instances.due[i] = AT_ONCE;
    }
    this.#ticks = 0;
  }

  isVisible(i: number): boolean {
    const { options, duration } = this.tracks.trackOfSegment[this.#instances.segment[i]].timeline;
    return isVisible(options.fill, this.#instances.start[i] === duration, (this.#instances.flags[i] & LEFT_DELAY) > 0);
  }

  /** Turns an instance to the animation's facing that is nearest to its angle, and gives that facing's track. */
  turn(i: number, animation: BakedAnimation, timeline: Timeline): Track {
    const { sector, lastFacing } = this.#instances;
    const row = nearestFacing(this.#set, animation, angleOfSector(sector[i]), lastFacing[i]);
    if (row >= 0) lastFacing[i] = this.#set.tables.facing.direction[row];
    return this.tracks.get(animation, timeline, row);
  }
}
