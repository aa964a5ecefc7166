/**
 * Timelines unrolled into linked steps, one for each span, so that a crowd moves an instance on by following a link
 * instead of searching. All times are in ticks.
 */

import type { BakedAnimation } from '../blob/baked-animation.ts';
import { runStart } from '../blob/format.ts';
import type { SpriteSet } from '../blob/sprite-set.ts';
import { isVisible } from '../time/controls.ts';
import { createSpan, SHOWING, type Timeline } from '../time/timeline.ts';

/** A stretch of a timeline that its steps cover once, or over and over. */
interface Region {
  from: number;
  until: number;
  /** Where its first step starts, and how long all its steps last. */
  origin: number;
  period: number;
  firstStep: number;
  endStep: number;
}

/** An animation with one set of options, in one facing. */
export interface Track {
  readonly animation: BakedAnimation;
  readonly timeline: Timeline;
  /** Its row in the facing table, or -1. */
  readonly facingRow: number;
  readonly firstPose: number;
  readonly regions: Region[];
}

/** A step's numbers lie together, since they are read together. */
export const STEP_TIMES = 4;
export const LENGTH = 0;
export const REGION_FROM = 1;
export const REGION_UNTIL = 2;
const OFFSET = 3;

export const STEP_LINKS = 4;
export const NEXT = 0;
const PREVIOUS = NEXT + 1;
export const FRAME = 2;
export const SPRITE = 3;

/** In place of a look, for an instance that is not drawn. */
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
  times = new Float64Array(64 * STEP_TIMES);
  links = new Int32Array(64 * STEP_LINKS);
  /** Two for each step, as `Crowd.writeLooks` gives them: before the delay has been left, and after. */
  looks = new Int32Array(64 * 2);
  /** The track of each step. */
  readonly owners: Track[] = [];
  /** For each step, the row of the frame that it is a showing of; -1 for a delay or a gap. */
  readonly frameRows: number[] = [];
  /** Where the step that `find` last gave starts. */
  foundStart = 0;

  readonly #set: SpriteSet;
  /** For each timeline, the track of each of its animation's facings. */
  readonly #byTimeline = new Map<Timeline, (Track | undefined)[]>();

  constructor(set: SpriteSet) {
    this.#set = set;
  }

  /** Unrolled on first use, and kept from then on. */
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
    const track: Track = { animation, timeline, facingRow, firstPose, regions: [] };
    facings[slot] = track;
    const { min, max, delay, duration } = timeline;
    const later = timeline.cycleStart(1);
    const pair = timeline.cycleStart(3) - later;
    // Leaving a region takes the slow path, so their edges are where more than the frame can change. Tick 0 is
    // one of its own, because rewinding to it ends what `fill` hides and makes the first markers due again.
    this.#unroll(track, min, 0, -pair, 0);
    this.#unroll(track, 0, Math.min(1, duration));
    this.#unroll(track, 1, delay);
    this.#unroll(track, Math.max(1, delay), Math.min(later, duration));
    this.#unroll(track, later, Math.min(duration, max + 1), later, Math.min(later + pair, duration));
    if (duration < Infinity) this.#unroll(track, duration, duration + 1);
    return track;
  }

  /** Adds a region whose steps are the spans from `origin` to `end`. */
  #unroll(track: Track, from: number, until: number, origin = from, end = until): void {
    if (from >= until) return;
    const firstStep = this.owners.length;
    const span = createSpan();
    for (let at = origin; at < end; ) {
      const step = this.owners.push(track) - 1;
      if (step * STEP_TIMES >= this.times.length) {
        this.times = grown(this.times, 2 * this.times.length);
        this.links = grown(this.links, 2 * this.links.length);
        this.looks = grown(this.looks, 2 * this.looks.length);
      }
      const { frame, kind } = track.timeline.locate(at, span);
      this.frameRows.push(kind === SHOWING ? track.animation.firstFrame + frame : -1);
      const length = (span.end > at ? Math.min(span.end, end) : end) - at;
      this.times.set([length, from, until, at - origin], step * STEP_TIMES);
      this.links.set(
        [step + 1, step - 1, frame, this.#set.tables.pose.sprite[track.firstPose + frame]],
        step * STEP_LINKS,
      );
      this.looks.set(
        [false, true].map((hasLeftDelay) => this.#lookOf(track, frame, at, hasLeftDelay)),
        step * 2,
      );
      at += length;
    }
    const endStep = this.owners.length;
    this.links[firstStep * STEP_LINKS + PREVIOUS] = endStep - 1;
    this.links[(endStep - 1) * STEP_LINKS + NEXT] = firstStep;
    track.regions.push({ from, until, origin, period: end - origin, firstStep, endStep });
  }

  #lookOf({ timeline, firstPose, facingRow }: Track, frame: number, position: number, hasLeftDelay: boolean): number {
    if (!isVisible(timeline.options.fill, position === timeline.duration, hasLeftDelay)) return HIDDEN;
    return 4 * (firstPose + frame) + ((this.#set.tables.facing.flips[facingRow] ?? 0) & 3);
  }

  /** The step that holds `position`, in O(log frames). It also sets `foundStart`. */
  find({ regions }: Track, position: number): number {
    let index = regions.length - 1;
    while (position < regions[index].from) index--;
    const { origin, period, firstStep, endStep } = regions[index];
    const remainder = (position - origin) % period;
    const offset = remainder < 0 ? remainder + period : remainder;
    let step = firstStep;
    for (let last = endStep - 1; step < last; ) {
      const middle = (step + last + 1) >> 1;
      if (this.times[middle * STEP_TIMES + OFFSET] <= offset) step = middle;
      else last = middle - 1;
    }
    this.foundStart = position - (offset - this.times[step * STEP_TIMES + OFFSET]);
    return step;
  }
}
