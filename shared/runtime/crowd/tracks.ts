/**
 * Timelines unrolled into linked segments, one for each span, so that a crowd advances an instance by following a link
 * instead of searching. All times are in ticks.
 */

import type { BakedAnimation } from '../blob/baked-animation.ts';
import { runStart } from '../blob/format.ts';
import type { SpriteSet } from '../blob/sprite-set.ts';
import { isVisible } from '../time/controls.ts';
import { createSpan, SHOWING, type Timeline } from '../time/timeline.ts';

/** A stretch of a timeline that its segments cover once, or over and over. */
interface Region {
  from: number;
  until: number;
  /** Where its first segment starts, and how long all its segments last. */
  origin: number;
  period: number;
  firstSegment: number;
  endSegment: number;
}

/** An animation with one set of options, in one facing. */
export interface Track {
  readonly animation: BakedAnimation;
  readonly timeline: Timeline;
  /** Its row in the facing table, or -1. */
  readonly facingRow: number;
  readonly firstPose: number;
  readonly flips: number;
  /** Its segments are numbered from here, in an order that depends only on its timeline. */
  readonly firstSegment: number;
  readonly regions: Region[];
}

/** The layout of one segment in `Tracks.times`, and then in `Tracks.links`. Numbers that are read together lie together. */
export const SEGMENT_TIMES = 4;
export const LENGTH = 0;
export const REGION_FROM = 1;
export const REGION_UNTIL = 2;
const OFFSET = 3;

export const SEGMENT_LINKS = 4;
export const NEXT = 0;
const PREVIOUS = NEXT + 1;
export const FRAME = 2;
export const SPRITE = 3;

/** What `Crowd.writeLooks` writes for an instance that is not drawn. */
export const HIDDEN = -1;

/** A copy of `array` with room for `length` values. */
export function grown<Values extends { length: number; set(values: Values): void }>(
  array: Values,
  length: number,
): Values {
  const larger = new (array.constructor as new (length: number) => Values)(length);
  larger.set(array);
  return larger;
}

export class Tracks {
  times = new Float64Array(64 * SEGMENT_TIMES);
  links = new Int32Array(64 * SEGMENT_LINKS);
  /** What `Crowd.writeLooks` writes for each segment: one number for before the delay has been left, and one for after. */
  looks = new Int32Array(64 * 2);
  readonly trackOfSegment: Track[] = [];
  /** For each segment, the row of the frame that it is a showing of; -1 for a delay or a gap. */
  readonly frameRows: number[] = [];
  /** Where the segment that `find` last gave starts. */
  foundStart = 0;

  readonly #set: SpriteSet;
  /** For each timeline, the track of each of its animation's facings. */
  readonly #byTimeline = new Map<Timeline, (Track | undefined)[]>();

  constructor(set: SpriteSet) {
    this.#set = set;
  }

  /** Unrolled on first use. `Playheads.dropUnusedTracks` is what frees one. */
  get(animation: BakedAnimation, timeline: Timeline, facingRow: number): Track {
    let facings = this.#byTimeline.get(timeline);
    if (!facings) {
      facings = [];
      this.#byTimeline.set(timeline, facings);
    }
    const slot = facingRow < 0 ? 0 : facingRow - runStart(this.#set.tables.animation.facings, animation.index);
    const known = facings[slot];
    if (known) return known;

    const firstPose = facingRow < 0 ? animation.firstFrame : this.#set.tables.facing.firstPose[facingRow];
    const track: Track = {
      animation,
      timeline,
      facingRow,
      firstPose,
      flips: this.#set.tables.facing.flips[facingRow] ?? 0,
      firstSegment: this.trackOfSegment.length,
      regions: [],
    };
    facings[slot] = track;
    const { min, max, delay, duration } = timeline;
    const later = timeline.cycleStart(1);
    const pair = timeline.cycleStart(3) - later;
    // Leaving a region takes the slow path, so a region ends wherever more than the frame can change. Tick 0 is a
    // region of its own, because rewinding to it ends what `fill` hides and makes the first markers due again.
    this.#unroll(track, min, 0, -pair, 0);
    this.#unroll(track, 0, Math.min(1, duration));
    this.#unroll(track, 1, delay);
    this.#unroll(track, Math.max(1, delay), Math.min(later, duration));
    this.#unroll(track, later, Math.min(duration, max + 1), later, Math.min(later + pair, duration));
    if (duration < Infinity) this.#unroll(track, duration, duration + 1);
    return track;
  }

  /** Adds a region whose segments are the spans from `origin` to `end`. */
  #unroll(track: Track, from: number, until: number, origin = from, end = until): void {
    if (from >= until) return;
    const firstSegment = this.trackOfSegment.length;
    const span = createSpan();
    for (let at = origin; at < end; ) {
      const segment = this.trackOfSegment.push(track) - 1;
      if (segment * SEGMENT_TIMES >= this.times.length) {
        this.times = grown(this.times, 2 * this.times.length);
        this.links = grown(this.links, 2 * this.links.length);
        this.looks = grown(this.looks, 2 * this.looks.length);
      }
      const { frame, kind } = track.timeline.locate(at, span);
      this.frameRows.push(kind === SHOWING ? track.animation.firstFrame + frame : -1);
      const length = (span.end > at ? Math.min(span.end, end) : end) - at;
      this.times.set([length, from, until, at - origin], segment * SEGMENT_TIMES);
      this.links.set(
        [segment + 1, segment - 1, frame, this.#set.tables.pose.sprite[track.firstPose + frame]],
        segment * SEGMENT_LINKS,
      );
      this.looks.set(
        [false, true].map((hasLeftDelay) => this.#lookOf(track, frame, at, hasLeftDelay)),
        segment * 2,
      );
      at += length;
    }
    const endSegment = this.trackOfSegment.length;
    this.links[firstSegment * SEGMENT_LINKS + PREVIOUS] = endSegment - 1;
    this.links[(endSegment - 1) * SEGMENT_LINKS + NEXT] = firstSegment;
    track.regions.push({ from, until, origin, period: end - origin, firstSegment, endSegment });
  }

  #lookOf({ timeline, firstPose, flips }: Track, frame: number, position: number, hasLeftDelay: boolean): number {
    if (!isVisible(timeline.options.fill, position === timeline.duration, hasLeftDelay)) return HIDDEN;
    return 4 * (firstPose + frame) + flips;
  }

  /** The segment that holds `position`, in O(log frames). It also sets `foundStart`. */
  find({ regions }: Track, position: number): number {
    let index = regions.length - 1;
    while (position < regions[index].from) index--;
    const { origin, period, firstSegment, endSegment } = regions[index];
    const remainder = (position - origin) % period;
    const offset = remainder < 0 ? remainder + period : remainder;
    let segment = firstSegment;
    for (let last = endSegment - 1; segment < last; ) {
      const middle = (segment + last + 1) >> 1;
      if (this.times[middle * SEGMENT_TIMES + OFFSET] <= offset) segment = middle;
      else last = middle - 1;
    }
    this.foundStart = position - (offset - this.times[segment * SEGMENT_TIMES + OFFSET]);
    return segment;
  }
}
