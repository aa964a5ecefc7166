import type { BakedAnimation } from '../blob/baked-animation.ts';
import { nearestFacing } from '../blob/pose.ts';
import type { SpriteSet } from '../blob/sprite-set.ts';
import { foldLaps } from '../player/events.ts';
import { isVisible } from '../time/controls.ts';
import { keepFrame } from '../time/reposition.ts';
import { clamp, TICKS_PER_MS } from '../time/ticks.ts';
import { createSpan, MAX_TICKS, type Timeline } from '../time/timeline.ts';
import { MarkerLog } from './markers.ts';
import {
  ALIVE,
  AT_ONCE,
  angleOfSector,
  BACKWARD,
  LEFT_DELAY,
  MARKERS_DUE,
  NEVER,
  type Slots,
  TOUCHED,
} from './slots.ts';
import {
  FRAME,
  LENGTH,
  NEXT,
  REGION_FROM,
  REGION_UNTIL,
  SPRITE,
  STEP_LINKS,
  STEP_TIMES,
  type Track,
  Tracks,
} from './tracks.ts';

/** The clock is set back to 0 here, about every 35 minutes, which keeps it in 32 bits and its fractions fine. */
const CLOCK_LIMIT = 2 ** 30;

/** An instance that has passed more steps than this in one update is found by search instead. */
const MOST_HOPS = 4;

/** What takes a track's place in another set. */
export type Successor = Pick<Track, 'animation' | 'timeline'>;

/**
 * Moves a crowd's instances against one clock. It trusts its arguments.
 *
 * A position is `origin + rate × clock`, so nothing adds up or drifts, and an update has work only for the instances
 * whose time of next change has come. Within an update no fraction is passed to or from a function, because an
 * engine allocates a box for it.
 */
export class Playheads {
  tracks: Tracks;
  markers: MarkerLog;
  /** How much of the slots' two lists the last update filled. */
  changedCount = 0;
  completedCount = 0;

  /** The clock, in whole ticks, the fraction of one, and both together. */
  #ticks = 0;
  #fraction = 0;
  #now = 0;
  #set: SpriteSet;
  readonly #slots: Slots;
  readonly #listsMarkers: boolean;

  constructor(set: SpriteSet, slots: Slots, listsMarkers: boolean) {
    this.tracks = new Tracks(set);
    this.markers = new MarkerLog(set);
    this.#set = set;
    this.#slots = slots;
    this.#listsMarkers = listsMarkers;
  }

  update(ms: number): void {
    const exact = Math.min(ms * TICKS_PER_MS + this.#fraction, MAX_TICKS);
    const whole = Math.floor(exact);
    this.#fraction = exact - whole;
    this.#ticks += whole;
    if (this.#ticks >= CLOCK_LIMIT) this.#setClockBack();
    this.#now = this.#ticks + this.#fraction;
    this.completedCount = 0;
    this.markers.count = 0;
    this.changedCount = 0;

    // The list of those that are due is whittled down in place to those that look different.
    const list = this.#slots.changed;
    const dueCount = this.#slots.listDue(this.#ticks | 0);
    for (let at = 0; at < dueCount; at++) {
      at = this.#listsMarkers ? this.#followLinksWithMarkers(at, dueCount) : this.#followLinks(at, dueCount);
      if (at < dueCount && this.#moveSlowly(list[at])) list[this.changedCount++] = list[at];
    }
  }

  /**
   * Moves on the due instances from `first`, until one needs more than a few links, and gives that one's place.
   * The loop calls nothing, so the engine keeps the arrays in registers, and it has no branch on direction.
   */
  #followLinks(first: number, dueCount: number): number {
    const { changed: list, due, origin: origins, rate: rates, step: steps, start: starts, sprites } = this.#slots;
    const { times, links } = this.tracks;
    const now = this.#now;
    let changedCount = this.changedCount;
    let at = first;

    for (; at < dueCount; at++) {
      const i = list[at];
      const origin = origins[i];
      const rate = rates[i];
      const rewinds = +(rate < 0);
      const position = origin + rate * now + 0.5; // not floored, since it is only compared with whole ticks
      let step = steps[i];
      let start = starts[i];
      let length = times[step * STEP_TIMES + LENGTH];
      const oldFrame = links[step * STEP_LINKS + FRAME];
      const until = times[step * STEP_TIMES + REGION_UNTIL];
      if (due[i] === AT_ONCE || position < times[step * STEP_TIMES + REGION_FROM]) break;

      let hops = MOST_HOPS;
      do {
        step = links[step * STEP_LINKS + NEXT + rewinds];
        const oldLength = length;
        length = times[step * STEP_TIMES + LENGTH];
        start += oldLength - rewinds * (oldLength + length);
      } while ((position < start || position >= start + length) && --hops > 0);
      if (hops === 0 || start + length > until) break;

      steps[i] = step;
      starts[i] = start;
      sprites[i] = links[step * STEP_LINKS + SPRITE];
      const time = (start + length - rewinds * length - 0.5 - origin) / rate; // as in #timeOfReaching
      due[i] = Math.min(time, NEVER) | 0;
      list[changedCount] = i;
      changedCount += +(links[step * STEP_LINKS + FRAME] !== oldFrame);
    }
    this.changedCount = changedCount;
    return at;
  }

  /** As `#followLinks`, an instance at a time, going over each one's links again for the markers on the way. */
  #followLinksWithMarkers(first: number, dueCount: number): number {
    const { changed: list, step: steps, start: starts } = this.#slots;
    const { times, links, frameRows } = this.tracks;
    for (let at = first; at < dueCount; at++) {
      const i = list[at];
      let step = steps[i];
      let start = starts[i];
      if (this.#followLinks(at, at + 1) === at) return at;
      while (start < starts[i]) {
        start += times[step * STEP_TIMES + LENGTH];
        step = links[step * STEP_LINKS + NEXT];
        if (frameRows[step] >= 0) this.markers.addShowing(i, frameRows[step], links[step * STEP_LINKS + FRAME]);
      }
    }
    return dueCount;
  }

  /** For whatever following a link cannot do. Says whether the instance looks different. */
  #moveSlowly(i: number): boolean {
    const { owners, links } = this.tracks;
    const oldStep = this.#slots.step[i];
    const wasVisible = this.isVisible(i);
    const wasTouched = (this.#slots.flags[i] & TOUCHED) > 0;
    this.#slots.flags[i] &= ~TOUCHED;
    this.settle(i, true);
    const step = this.#slots.step[i];
    const hasOtherFrame = this.tracks.links[step * STEP_LINKS + FRAME] !== links[oldStep * STEP_LINKS + FRAME];
    return wasTouched || hasOtherFrame || owners[step] !== owners[oldStep] || wasVisible !== this.isVisible(i);
  }

  /** Brings an instance to the clock's time, through any hand-overs. With `reports`, it lists what it passes. */
  settle(i: number, reports: boolean): void {
    let track = this.tracks.owners[this.#slots.step[i]];
    let from = this.#slots.start[i];
    let markersDue = (this.#slots.flags[i] & MARKERS_DUE) > 0;
    let hasCompleted = false;
    let position = this.#unclampedPosition(i);
    let isMovingOn = this.#slots.rate[i] > 0 && position > from;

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
      const left = foldLaps(undefined, this.#set, next, Math.min(position - duration, MAX_TICKS));
      this.#shiftTo(i, left);
      track = this.trackOf(i, next, next.timeline, track.facingRow);
      this.#slots.flags[i] &= ~LEFT_DELAY;
      position = left;
      from = 0;
      markersDue = next.timeline.delay === 0;
    }
    if (reports && hasCompleted) this.#slots.completed[this.completedCount++] = i;

    const { min, max, delay } = track.timeline;
    // Running into an end leaves no fraction over, as for a `Player`.
    if (position !== from && position === (this.#slots.rate[i] > 0 ? max : min)) this.#anchor(i, position);
    if (this.#slots.rate[i] < 0 && position !== from) markersDue = clamp(position, min, max) === 0 && delay === 0;
    if (this.#slots.rate[i] < 0 && position <= 0 && position !== from) this.#slots.flags[i] |= LEFT_DELAY;
    this.#slots.flags[i] = markersDue ? this.#slots.flags[i] | MARKERS_DUE : this.#slots.flags[i] & ~MARKERS_DUE;
    this.show(i, track, clamp(position, min, max));
  }

  /** Puts an instance on the step for `position`, and works out when it next changes. */
  show(i: number, track: Track, position: number): void {
    const step = this.tracks.find(track, position);
    const { times, links, foundStart: start } = this.tracks;
    const { min, max, delay, duration } = track.timeline;
    const rate = this.#slots.rate[i];
    this.#slots.step[i] = step;
    this.#slots.start[i] = start;
    this.#slots.sprites[i] = links[step * STEP_LINKS + SPRITE];
    if (position < 0 || position >= delay) this.#slots.flags[i] |= LEFT_DELAY;

    const flags = this.#slots.flags[i];
    const end = Math.min(start + times[step * STEP_TIMES + LENGTH], times[step * STEP_TIMES + REGION_UNTIL]);
    // Rewinding against the start makes the first frame's markers due again, so that takes one more look.
    const awaitsMarkers = this.#listsMarkers && min === 0 && delay === 0 && !(flags & MARKERS_DUE);
    const isParkedAtEnd = position === max && (max < duration || track.animation.next < 0);
    const isParked = rate > 0 ? isParkedAtEnd : position === min && flags & LEFT_DELAY && !awaitsMarkers;
    if (rate === 0 || isParked) this.#slots.due[i] = NEVER;
    else if (flags & MARKERS_DUE && this.#listsMarkers) this.#slots.due[i] = AT_ONCE;
    else this.#slots.due[i] = this.#timeOfReaching(i, rate > 0 ? end : start);
    if (flags & TOUCHED) this.touch(i);
  }

  /** Has the next update list an instance as changed. */
  touch(i: number): void {
    this.#slots.flags[i] |= TOUCHED;
    this.#slots.due[i] = AT_ONCE;
  }

  /** Starts an instance afresh at `position`. `markersDue` is only ever true at 0. */
  jump(i: number, track: Track, position: number, markersDue: boolean): void {
    const owesMarkers = markersDue && track.timeline.delay === 0;
    this.#slots.flags[i] = (this.#slots.flags[i] & ~MARKERS_DUE) | TOUCHED | (owesMarkers ? MARKERS_DUE : 0);
    this.#anchor(i, position);
    this.show(i, track, position);
  }

  steer(i: number, track: Track, speed: number, sign: number): void {
    const position = this.position(i, track);
    const exact = this.#slots.origin[i] + this.#slots.rate[i] * this.#now;
    const isPastAnEnd = this.#unclampedPosition(i) !== position;
    this.#slots.flags[i] = sign < 0 ? this.#slots.flags[i] | BACKWARD : this.#slots.flags[i] & ~BACKWARD;
    this.#slots.rate[i] = sign * speed;
    this.#anchor(i, isPastAnEnd ? position : exact);
    this.show(i, track, position);
  }

  /** Moves every instance, sleepers once they are settled, to `set`. One with no successor starts its initial animation. */
  swap(set: SpriteSet, successors: Map<Track, Successor>): void {
    const { flags, step, used } = this.#slots;
    const { owners } = this.tracks;
    const directions = this.#set.tables.facing.direction;
    const span = createSpan();
    this.tracks = new Tracks(set);
    this.markers = new MarkerLog(set);
    this.#set = set;

    for (let i = 0; i < used; i++) {
      if (!(flags[i] & ALIVE)) continue;
      const old = owners[step[i]];
      const successor = successors.get(old);
      const { animation, timeline } = successor ?? { animation: set.initial, timeline: set.initial.timeline };
      const track = this.#trackFacing(i, animation, timeline, directions[old.facingRow] ?? -1);
      if (!successor) {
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
      flags[i] |= TOUCHED;
      if (from === this.#unclampedPosition(i)) this.#shiftTo(i, position);
      else this.#anchor(i, position);
      this.show(i, track, position);
    }
  }

  #anchor(i: number, position: number): void {
    this.#slots.origin[i] = position - this.#slots.rate[i] * this.#now;
  }

  /** As `#anchor`, keeping the fraction of a tick. */
  #shiftTo(i: number, position: number): void {
    const travelled = this.#slots.rate[i] * this.#now;
    const exact = this.#slots.origin[i] + travelled;
    this.#slots.origin[i] = position + (exact - Math.floor(exact + 0.5) || 0) - travelled;
  }

  #unclampedPosition(i: number): number {
    return Math.floor(this.#slots.origin[i] + this.#slots.rate[i] * this.#now + 0.5);
  }

  /** The clock's tick at which a position crosses `edge`, rounded down: too early costs a look, too late a wrong frame. */
  #timeOfReaching(i: number, edge: number): number {
    return clamp(Math.floor((edge - 0.5 - this.#slots.origin[i]) / this.#slots.rate[i]), 0, NEVER);
  }

  position(i: number, { timeline }: Track): number {
    return clamp(this.#unclampedPosition(i), timeline.min, timeline.max);
  }

  #setClockBack(): void {
    for (let i = 0; i < this.#slots.used; i++) {
      this.#slots.origin[i] += this.#slots.rate[i] * this.#ticks;
      this.#slots.due[i] = AT_ONCE;
    }
    this.#ticks = 0;
  }

  isVisible(i: number): boolean {
    const { options, duration } = this.tracks.owners[this.#slots.step[i]].timeline;
    return isVisible(options.fill, this.#slots.start[i] === duration, (this.#slots.flags[i] & LEFT_DELAY) > 0);
  }

  /** The steps of an animation in the facing nearest to the instance's angle. */
  trackOf(i: number, animation: BakedAnimation, timeline: Timeline, oldFacingRow: number): Track {
    return this.#trackFacing(
      i,
      animation,
      timeline,
      oldFacingRow < 0 ? -1 : this.#set.tables.facing.direction[oldFacingRow],
    );
  }

  /** `shown` is the direction that wins a tie. */
  #trackFacing(i: number, animation: BakedAnimation, timeline: Timeline, shown: number): Track {
    return this.tracks.get(
      animation,
      timeline,
      nearestFacing(this.#set, animation, angleOfSector(this.#slots.sector[i]), shown),
    );
  }
}
