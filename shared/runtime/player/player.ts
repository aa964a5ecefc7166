import type { BakedAnimation } from '../blob/baked-animation.ts';
import { FLIP_X, FLIP_Y } from '../blob/format.ts';
import type { AnimationKey, Names } from '../blob/names.ts';
import {
  type Box,
  findNamed,
  nearestFacing,
  type Placement,
  type Point,
  readBox,
  readPlacement,
  readPoint,
} from '../blob/pose.ts';
import type { SpriteSet, Value } from '../blob/sprite-set.ts';
import { badArgument } from '../error.ts';
import { angleOf, checkSpeed, checkStep, type Direction, isVisible, seekTarget, signOf } from '../time/controls.ts';
import { FACINGS, type Facing, mergeOptions, type TimeOptions } from '../time/options.ts';
import { keepFrame, keepShare, nearestShowing } from '../time/reposition.ts';
import { clamp, TICKS_PER_MS, toMs } from '../time/ticks.ts';
import { createSpan, DELAY, GAP, MAX_TICKS, oneOf, SHOWING, type Span, type Timeline } from '../time/timeline.ts';
import { collectEvents, foldLaps, hasMarkers, type PlayerEvent, type PlayerEvents } from './events.ts';

export interface PlayOptions extends Partial<TimeOptions> {
  /** Start over even if this animation is the current one. */
  restart?: boolean;
  /** Start at the same share of the cycle's time as the current animation has reached, silently. */
  keepPosition?: boolean;
}

/** The fraction of a tick that makes `floor` round to the nearest, ties up. */
const NO_REMAINDER = 0.5;

/** How far the position may be from its base (18 minutes). Within that, fractions stay fine and integers small. */
const REACH = 2 ** 29;

const withinReach = (ticks: number) => clamp(ticks, -REACH, REACH) | 0;

/** Always below 1, which the subtraction alone would round to for a number just under 0. */
const fractionOf = (ticks: number) => Math.min(ticks - Math.floor(ticks), 1 - Number.EPSILON);

const scratchSpan = createSpan();

type Listener = { type: string; call: (event: never) => void };

/** Shared, so that a player without listeners has one object less to fetch from memory. */
const NO_LISTENERS: readonly Listener[] = [];

/** One playhead on a set. A call that throws leaves the player as it was. `docs/reference/time-model.md` has the rules. */
export class Player<N extends Names = Names> {
  /** Mirror the sprite, boxes and points about the pivot. */
  flipX = false;
  flipY = false;
  /** While true, `update` does nothing. */
  paused = false;

  // The position is #base + floor(#ahead). Most steps touch only these first fields, whose times are counted from
  // #base so that they stay small integers, which engines keep unboxed.
  #ahead = NO_REMAINDER;
  /** Ticks along the timeline for each millisecond: speed and direction in one. */
  #rate = TICKS_PER_MS;
  /** Between these, a step changes nothing but the position. */
  #quietFrom = 0;
  #quietUntil = 0;
  /** Before this, it changes the frame too, by #frameStride each time, and nothing more. */
  #plainUntil = 0;
  #frame = 0;
  #frameStride = 1;
  /** The length of a cycle if each that follows is like this one, with nothing between; otherwise 0. */
  #lap = 0;
  #base = 0;

  #speed = 1;
  #direction: Direction = 'forward';
  #set: SpriteSet<N>;
  #animation: BakedAnimation;
  #overrides: Partial<TimeOptions> | undefined;
  #timeline: Timeline;
  #hasLeftDelay = false;
  /** Events at the position itself, which the next forward step still has to send. */
  #markersDue = false;
  #completeDue = false;
  #queued: BakedAnimation | undefined;
  /** Where the queue hands over. Fixed by the first forward step, so that it does not depend on the step size. */
  #queuedAt: number | undefined;
  #angle = Number.NaN;
  #facingRow = -1;
  #facingShown = -1;
  #listeners = NO_LISTENERS;
  /** Counts jumps of the position, so that a step can tell that a listener has interfered. */
  #moves = 0;

  /** Starts on the set's initial animation. */
  constructor(set: SpriteSet<N>) {
    this.#set = set;
    this.#animation = set.initial;
    this.#timeline = set.initial.timeline;
    this.#start(set.initial);
    set.onUse?.(this);
  }

  get set(): SpriteSet<N> {
    return this.#set;
  }

  /** The current animation's name. */
  get animation(): N['animation'] {
    return this.#animation.name;
  }

  /** The current animation's timeline, overrides included. Its `options` are the ones in force. */
  get timeline(): Timeline {
    return this.#timeline;
  }

  /** The position on the timeline, in ms. Negative once an endless animation is rewound past 0. */
  get elapsed(): number {
    return toMs(this.#position);
  }

  /** The timeline's length in ms; `Infinity` for an endless animation. */
  get duration(): number {
    return toMs(this.#timeline.duration);
  }

  get frame(): number {
    return this.#frame;
  }

  get cycle(): number {
    return this.#timeline.cycleAt(this.#position);
  }

  get completed(): boolean {
    return this.#position === this.#timeline.duration;
  }

  /** False where the animation's `fill` hides the delay or the end. */
  get visible(): boolean {
    return isVisible(this.#timeline.options.fill, this.completed, this.#hasLeftDelay);
  }

  /** A finite factor, 0 or more. Changing it never moves the position. */
  get speed(): number {
    return this.#speed;
  }

  set speed(speed: number) {
    checkSpeed(speed);
    this.#speed = speed;
    this.direction = this.#direction;
  }

  /** Which way `update` moves the position. Which way the character looks is its `facing`. */
  get direction(): Direction {
    return this.#direction;
  }

  set direction(direction: Direction) {
    const sign = signOf(direction);
    this.#direction = direction;
    this.#rate = sign * this.#speed * TICKS_PER_MS;
  }

  /** Switches animation, by name or id. Does nothing for the current one, unless `restart` is set. */
  play(animation: AnimationKey<N>, options?: PlayOptions): void {
    const target = this.#set.animation(animation);
    if (target === this.#animation && !options?.restart) return;
    const timeline = target.timelineWith(options);
    const position = options?.keepPosition ? keepShare(this.#timeline, this.#position, timeline) : 0;
    const markersDue = !options?.keepPosition || (this.#markersDue && position === 0);
    this.#ahead = NO_REMAINDER;
    this.#start(target, timeline, position, markersDue);
    this.#overrides = options && { ...options };
  }

  /** Hands over to an animation at the end of the current cycle. There is one slot, and it beats `next`. */
  queue(animation: AnimationKey<N>): void {
    this.#queued = this.#set.animation(animation);
    this.#queuedAt = undefined;
    this.#attendNextStep();
  }

  /** Changes options of the current animation, keeping the frame on show and the time spent in it. */
  configure(options: Partial<TimeOptions>): void {
    const overrides = mergeOptions(this.#overrides ?? {}, options);
    this.#retime(this.#animation.timelineWith(overrides), this.frame);
    this.#overrides = overrides;
  }

  /**
   * Moves to a skin or a re-bake, keeping the place as `configure` does. `frame` says where the frame on show has
   * gone, if frames were moved. If the new set lacks the current animation, its initial one starts.
   */
  swap(set: SpriteSet<N>, frame = this.frame): void {
    const current = set.has(this.#animation.id) ? set.animation(this.#animation.id) : undefined;
    const timeline = current?.timelineWith(this.#overrides);
    const queued = this.#queued && set.has(this.#queued.id) ? set.animation(this.#queued.id) : undefined;
    this.#set = set;
    if (current && timeline) {
      this.#animation = current;
      this.#queued = queued;
      this.#retime(timeline, clamp(frame | 0, 0, timeline.frameCount - 1));
      this.#turn();
    } else {
      this.#start(set.initial);
    }
    set.onUse?.(this);
  }

  /** Goes to a position in ms, sending nothing. A finite animation stays within 0 and its duration. */
  seek(ms: number): void {
    const position = seekTarget(this.#timeline, ms);
    this.#ahead = NO_REMAINDER;
    this.#jump(position, position === 0);
  }

  /** Goes to the start of the nearest showing of a frame. The next forward step sends that frame's markers. */
  seekFrame(frame: number): void {
    const { frameCount } = this.#timeline;
    if (!(Number.isInteger(frame) && frame >= 0 && frame < frameCount)) {
      badArgument('frame', `a whole number below ${frameCount}`, frame);
    }
    const position = nearestShowing(this.#timeline, this.#position, frame);
    this.#ahead = NO_REMAINDER;
    this.#jump(position, true);
  }

  /** Moves by `ms × speed` in the current direction, then calls the listeners. */
  update(ms: number): void {
    checkStep(ms);
    if (this.paused) return;
    const ahead = this.#ahead + ms * this.#rate;
    const isQuiet = ahead < this.#quietUntil ? ahead >= this.#quietFrom : this.#showNextFrame(ahead);
    if (isQuiet) this.#ahead = ahead;
    else if (!this.#startNextLap(ahead)) this.#move(ms);
  }

  /** Listens for `marker`, `cycle` or `complete`. Returns a function that stops listening. */
  on<Type extends keyof PlayerEvents>(type: Type, listener: (event: PlayerEvents<N>[Type]) => void): () => void {
    oneOf('The event', ['marker', 'cycle', 'complete'], type);
    if (typeof listener !== 'function') badArgument('The listener', 'a function', listener);
    const entry = { type, call: listener };
    this.#listeners = [...this.#listeners, entry];
    return () => {
      entry.call = () => {};
      this.#listeners = this.#listeners.filter((other) => other !== entry);
    };
  }

  /** Turns to a named facing, or to the one nearest an angle in degrees, clockwise from the right. Lasts across `play`. */
  face(facing: Facing | number): void {
    this.#angle = angleOf(facing);
    this.#turn();
  }

  /** The facing on show; undefined if the current animation has none. */
  get facing(): Facing | undefined {
    return this.#facingRow < 0 ? undefined : FACINGS[this.#facingShown];
  }

  /** The sprite on show, as an index for `set.sprite`. */
  get sprite(): number {
    return this.#set.tables.pose.sprite[this.#pose];
  }

  /** What to draw and where, from the pivot, with trim, offset and flips applied. Pass `out` to allocate nothing. */
  placement(out: Partial<Placement> = {}): Placement {
    return readPlacement(this.#set, this.#pose, this.#flips, out);
  }

  /** Writes a box of this frame into `out`. False, with `out` untouched, where the frame has none of that name. */
  box(name: N['box'], out: Partial<Box> = {}): boolean {
    return readBox(this.#set, this.#pose, this.#flips, name, out);
  }

  /** As `box`, for a point. */
  point(name: N['point'], out: Partial<Point> = {}): boolean {
    return readPoint(this.#set, this.#pose, this.#flips, name, out);
  }

  /** As `box`, for a marker: for games that poll instead of listening. */
  marker(name: N['marker'], out: { payload?: Value } = {}): boolean {
    const { frame, marker } = this.#set.tables;
    const row = findNamed(this.#set, frame.markers, this.#animation.firstFrame + this.frame, marker.name, name);
    if (row >= 0) out.payload = this.#set.value(marker.payload[row]);
    return row >= 0;
  }

  get #position(): number {
    return this.#base + Math.floor(this.#ahead);
  }

  /** Valid until any player next asks. */
  get #span(): Span {
    return this.#timeline.locate(this.#position, scratchSpan);
  }

  get #pose(): number {
    const row = this.#facingRow;
    return (row < 0 ? this.#animation.firstFrame : this.#set.tables.facing.firstPose[row]) + this.#frame;
  }

  get #flips(): number {
    const ofFacing = this.#facingRow < 0 ? 0 : this.#set.tables.facing.flips[this.#facingRow];
    return ofFacing ^ (this.flipX ? FLIP_X : 0) ^ (this.flipY ? FLIP_Y : 0);
  }

  #turn(): void {
    this.#facingRow = nearestFacing(this.#set, this.#animation, this.#angle, this.#facingShown);
    if (this.#facingRow >= 0) this.#facingShown = this.#set.tables.facing.direction[this.#facingRow];
  }

  #start(animation: BakedAnimation, timeline = animation.timeline, position = 0, markersDue = true): void {
    this.#animation = animation;
    this.#timeline = timeline;
    this.#overrides = undefined;
    this.#queued = undefined;
    this.#hasLeftDelay = false;
    this.#jump(position, markersDue);
    this.#turn();
  }

  #retime(timeline: Timeline, frame: number): void {
    const position = keepFrame(this.#timeline, this.#span, this.#position, timeline, frame);
    const completeDue = position === timeline.duration && (this.#completeDue || !this.completed);
    // The delay, or a gap left of 0, holds a frame that is still to come: cut short, it owes that frame's markers.
    const waiting = this.#position < this.#timeline.cycleStart(this.cycle);
    this.#timeline = timeline;
    this.#jump(position, this.#markersDue || waiting);
    this.#completeDue = completeDue;
  }

  /** Moves the position other than by playing forward. */
  #jump(position: number, markersDue: boolean): void {
    this.#moves++;
    this.#queuedAt = undefined;
    const { kind, start } = this.#settle(position);
    this.#markersDue = markersDue && kind === SHOWING && position === start;
    if (this.#markersDue || this.#queued) this.#attendNextStep();
  }

  /** Sets the position, keeping the fraction of a tick. */
  #settle(position: number): Span {
    const timeline = this.#timeline;
    const span = timeline.locate(position, scratchSpan);
    this.#base = position;
    this.#ahead = fractionOf(this.#ahead);
    this.#frame = span.frame;
    this.#frameStride = timeline.runsBackward(span.cycle) ? -1 : 1;
    // A rewind to the very start of a span is never quiet, since that may be 0 or the end of the line.
    this.#quietFrom = withinReach(Math.max(span.start, timeline.min) + 1 - position);
    this.#quietUntil = withinReach(Math.min(span.end, timeline.max) - position);
    const plainUntil = span.kind === SHOWING ? Math.min(timeline.cycleEnd(span.cycle), timeline.max) : -Infinity;
    this.#plainUntil = withinReach(plainUntil - position);
    const repeatsAlike = !timeline.alternates && !timeline.gap && timeline.duration === Infinity && !this.#queued;
    const lap = timeline.cycleLength(0);
    this.#lap = repeatsAlike && span.kind === SHOWING && span.cycle >= 0 && lap < REACH ? lap | 0 : 0;
    // A rewind within a gap moves the hand-over point, so it may not pass unseen.
    if (this.#queued && span.kind === GAP) this.#attendNextStep();
    this.#hasLeftDelay ||= span.kind !== DELAY;
    this.#markersDue = false;
    this.#completeDue = false;
    return span;
  }

  /** Sends the next step through `#move`, however short it is. */
  #attendNextStep(): void {
    this.#quietFrom = this.#quietUntil = this.#plainUntil = -REACH;
    this.#lap = 0;
  }

  /** The usual change of frame, with no search. Refuses unless the step ends in the next frame and sends no event. */
  #showNextFrame(ahead: number): boolean {
    if (!(ahead < this.#plainUntil)) return false;
    const frame = this.#frame + this.#frameStride;
    const end = this.#quietUntil + this.#timeline.frameLength(frame);
    if (!(ahead < end && end <= this.#plainUntil)) return false;
    if (this.#listeners.length > 0 && hasMarkers(this.#set, this.#animation, frame)) return false;
    this.#frame = frame;
    this.#quietFrom = this.#quietUntil;
    this.#quietUntil = end | 0;
    return true;
  }

  /** As `#showNextFrame`, for a plain loop that starts again. */
  #startNextLap(ahead: number): boolean {
    const lap = this.#lap;
    if (lap === 0 || this.#listeners.length > 0 || this.#base + 2 * lap >= this.#timeline.max) return false;
    const frame = this.#frameStride > 0 ? 0 : this.#timeline.frameCount - 1;
    const end = this.#plainUntil + this.#timeline.frameLength(frame);
    if (!(ahead >= this.#plainUntil && ahead < end)) return false;
    this.#base += lap;
    this.#ahead = ahead - lap;
    this.#frame = frame;
    this.#quietFrom = this.#plainUntil - lap;
    this.#quietUntil = (end - lap) | 0;
    return true;
  }

  #move(ms: number): void {
    // Whole ticks and fractions are summed apart, which is exact for a step of any length.
    const ticks = clamp(ms * this.#rate, -MAX_TICKS, MAX_TICKS) || 0;
    const fraction = fractionOf(ticks) + fractionOf(this.#ahead);
    const step = Math.floor(ticks) + Math.floor(fraction);
    this.#base = this.#position;
    this.#ahead = fractionOf(fraction);
    if (step > 0) this.#advance(step);
    else if (step < 0) this.#rewind(this.#base + step);
    else this.#attendNextStep();
  }

  #rewind(target: number): void {
    const position = Math.max(target, this.#timeline.min);
    if (position === this.#timeline.min) this.#ahead = NO_REMAINDER;
    this.#hasLeftDelay ||= position <= 0;
    this.#jump(position, position === 0);
  }

  #advance(step: number): void {
    const events: PlayerEvent[] | undefined = this.#listeners.length ? [] : undefined;
    for (let ticks = step; ; ) {
      const timeline = this.#timeline;
      const from = this.#position;
      const stop = Math.min(timeline.duration, this.#handOverPoint());
      const to = Math.min(from + ticks, stop, timeline.max);
      if (events) {
        collectEvents(events, this.#set, this.#animation, timeline, from, to, this.#markersDue, to === stop);
        if (to === timeline.duration && (from < to || this.#completeDue)) {
          events.push({ type: 'complete', animation: this.animation });
        }
      }
      const successor = to === stop && (this.#queued ?? this.#set.animations[this.#animation.next]);
      if (!successor) {
        if (to === timeline.max) this.#ahead = NO_REMAINDER;
        this.#settle(to);
        break;
      }
      ticks = foldLaps(events, this.#set, successor, ticks - (to - from));
      this.#start(successor);
    }
    if (events) this.#dispatch(events);
  }

  #handOverPoint(): number {
    if (!this.#queued) return Infinity;
    const { kind, cycle } = this.#span;
    const closingCycle = this.#timeline.alternates && cycle % 2 === 0 ? cycle + 1 : cycle;
    this.#queuedAt ??= kind === SHOWING ? this.#timeline.cycleEnd(closingCycle) : this.#position;
    return this.#queuedAt;
  }

  #dispatch(events: PlayerEvent[]): void {
    const moves = this.#moves;
    const position = this.#position;
    for (const event of events) {
      for (const listener of this.#listeners) if (listener.type === event.type) listener.call(event as never);
      if (this.#moves !== moves || this.#position !== position) return;
    }
  }
}
