import type { BakedAnimation } from '../blob/baked-animation.ts';
import type { AnimationKey, Names } from '../blob/names.ts';
import type { SpriteSet } from '../blob/sprite-set.ts';
import { badArgument } from '../error.ts';
import { checkSpeed, type Direction, isVisible, seekTarget, signOf } from '../time/controls.ts';
import { mergeOptions, type TimeOptions } from '../time/options.ts';
import { keepFrame, keepShare, nearestShowing } from '../time/reposition.ts';
import { FRESH_REMAINDER, SUBTICKS, splitStep } from '../time/step.ts';
import { clamp, toMs } from '../time/ticks.ts';
import { DELAY, GAP, MAX_TICKS, oneOf, SHOWING, type Span, type Timeline } from '../time/timeline.ts';
import { collectEvents, foldLaps, hasMarkers, type PlayerEvent, type PlayerEvents } from './events.ts';
import { addMotion, foldedLaps, type Motion } from './motion.ts';
import { checkState, type Overrides, type PlayerState, toOptions, toOverrides } from './state.ts';

export interface PlayOptions extends Partial<TimeOptions> {
  /** Start over even if this animation is the current one. */
  restart?: boolean;
  /** Start at the same share of the cycle's time as the current animation has reached, silently. */
  keepPosition?: boolean;
}

type Listener = { type: string; call: (event: never) => void };

const NO_LISTENERS: readonly Listener[] = [];

/** The fast path counts ticks up to this, about half an hour, since engines store such integers without allocating. */
const MAX_LENGTH = 1e9;

/**
 * The half of `Player` that keeps time, by the rules of `docs/reference/time-model.md`: which animation plays, which
 * frame is on show, and the events on the way. `PlayerState` describes the private fields that are saved. It has no
 * set until its first `swap`.
 */
export abstract class Playhead<N extends Names = Names> {
  /** While true, `update` does nothing. */
  paused = false;

  // A step on the fast path touches only this first group of fields, which then share a cache line or two.
  /** Of the last update. Undefined until the player has had a set with motion. */
  #motion: Motion | undefined;
  /** The speed, negated for a rewind. */
  #rate = 1;
  #remainder = FRESH_REMAINDER;
  /** The position is `#origin + #offset`. While the fast path is open, the span lasts `#length` from `#origin`. */
  #offset = 0;
  #length = 0;
  #origin = 0;
  /** How many ticks of further frames the fast path may enter. */
  #room = 0;
  #frame = 0;
  /** 1, or -1 in a cycle that runs from the last frame to the first. */
  #stride = 1;
  #timeline!: Timeline;
  /** In the order of calling. Replaced, never changed, so that a listener may add or remove another. */
  #listeners = NO_LISTENERS;

  #direction: Direction = 'forward';
  #set!: SpriteSet<N>;
  #animation!: BakedAnimation;
  #overrides: Overrides | null = null;
  #hasLeftDelay = false;
  #markersDue = false;
  #completeDue = false;
  #queued: BakedAnimation | undefined;
  #waitsOutGap = false;
  /** Counts jumps of the position, so that `#dispatch` can tell when a listener has made one. */
  #jumps = 0;

  /** Called whenever the animation or the set has been replaced, even in the middle of a step. */
  protected abstract enterAnimation(animation: BakedAnimation): void;

  /** The row of the pose for the current animation's frame 0, and the flips of the facing and the player together. */
  protected abstract get firstPose(): number;
  protected abstract get flips(): number;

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
    return Math.abs(this.#rate);
  }

  set speed(speed: number) {
    checkSpeed(speed);
    this.#rate = speed * signOf(this.#direction);
  }

  /** Which way `update` moves the position. Which way the character looks is its `facing`. */
  get direction(): Direction {
    return this.#direction;
  }

  set direction(direction: Direction) {
    this.#rate = this.speed * signOf(direction);
    this.#direction = direction;
  }

  /** Switches animation, by name or id. Does nothing for the current one, unless `restart` is set. */
  play(animation: AnimationKey<N>, options?: PlayOptions): void {
    const target = this.#set.animation(animation);
    if (target === this.#animation && !options?.restart) return;
    const timeline = target.timelineWith(options);
    const position = options?.keepPosition ? keepShare(this.#timeline, this.#position, timeline) : 0;
    const markersDue = !options?.keepPosition || (this.#markersDue && position === 0);
    this.#remainder = FRESH_REMAINDER;
    this.#start(target, timeline, position, markersDue);
    this.#overrides = toOverrides(options);
  }

  /** Hands over to an animation at the end of the current cycle. There is one slot, and it beats `next`. */
  queue(animation: AnimationKey<N>): void {
    this.#queued = this.#set.animation(animation);
    this.#waitsOutGap = false;
    this.#closeFastPath();
  }

  /** Changes options of the current animation, keeping the frame on show and the time spent in it. */
  configure(options: Partial<TimeOptions>): void {
    const merged = mergeOptions({ ...toOptions(this.#overrides) }, options);
    this.#retime(this.#animation.timelineWith(merged), this.#frame);
    this.#overrides = toOverrides(merged);
  }

  /**
   * Moves to a skin or a re-bake, keeping the place as `configure` does. `frame` says where the frame on show has
   * gone, if frames were moved. If the new set lacks the current animation, its initial one starts.
   */
  swap(set: SpriteSet<N>, frame = this.#frame): void {
    const inSet = (old: BakedAnimation | undefined) => (old && set.has(old.id) ? set.animation(old.id) : undefined);
    const current = inSet(this.#animation);
    const timeline = current?.timelineWith(toOptions(this.#overrides));
    this.#set = set;
    if (set.hasMotion) this.#motion ??= { x: 0, y: 0 };
    if (current && timeline) {
      this.#animation = current;
      this.#queued = inSet(this.#queued);
      this.#retime(timeline, clamp(frame | 0, 0, timeline.frameCount - 1));
      this.enterAnimation(current);
    } else {
      this.#start(set.initial);
    }
    set.onUse?.(this);
  }

  /** Goes to a position in ms, sending nothing. A finite animation stays within 0 and its duration. */
  seek(ms: number): void {
    const position = seekTarget(this.#timeline, ms);
    this.#remainder = FRESH_REMAINDER;
    this.#jump(this.#timeline, position, position === 0);
  }

  /** Goes to the start of the nearest showing of a frame. The next forward step sends that frame's markers. */
  seekFrame(frame: number): void {
    const { frameCount } = this.#timeline;
    if (!(Number.isInteger(frame) && frame >= 0 && frame < frameCount)) {
      badArgument('frame', `a whole number below ${frameCount}`, frame);
    }
    const position = nearestShowing(this.#timeline, this.#position, frame);
    this.#remainder = FRESH_REMAINDER;
    this.#jump(this.#timeline, position, true);
  }

  /** Moves by `ms × speed` in the current direction, then calls the listeners. */
  update(ms: number): void {
    // This and `#tryStep` are kept short, so that engines inline them into a game's loop.
    const step = splitStep(ms, this.#rate);
    let ticks = 0;
    if (!this.paused) {
      const excess = this.#remainder - SUBTICKS + step.subticks;
      const borrow = excess >> 31; // -1 unless a whole tick is carried; a branch would be mispredicted
      this.#remainder = excess + (borrow & SUBTICKS);
      ticks = step.ticks + 1 + borrow;
    }
    if (this.#motion !== undefined || !this.#tryStep(ticks)) this.#move(ticks);
  }

  /** How far the last update carried the character. Pass `out` to allocate nothing. */
  motion(out: Partial<Motion> = {}): Motion {
    out.x = this.#motion ? this.#motion.x : 0;
    out.y = this.#motion ? this.#motion.y : 0;
    return out as Motion;
  }

  /** Writes the fields about time. `Player` adds the others. */
  save(out: Partial<PlayerState>): Partial<PlayerState> {
    out.animation = this.#animation.name;
    out.overrides = this.#overrides;
    out.position = this.#position;
    out.remainder = this.#remainder;
    out.speed = this.speed;
    out.direction = this.direction;
    out.paused = !!this.paused;
    out.hasLeftDelay = this.#hasLeftDelay;
    out.markersDue = this.#markersDue;
    out.completeDue = this.#completeDue;
    out.queued = this.#queued?.name ?? null;
    out.waitsOutGap = this.#waitsOutGap;
    return out;
  }

  /** Checks the whole state, and takes on the fields about time. It does not call `enterAnimation`. */
  restore(state: PlayerState): void {
    checkState(state);
    const animation = this.#set.animation(state.animation);
    const queued = state.queued === null ? undefined : this.#set.animation(state.queued);
    const timeline = animation.timelineWith(toOptions(state.overrides));

    this.#animation = animation;
    this.#overrides = toOverrides(toOptions(state.overrides));
    this.#remainder = state.remainder;
    this.speed = state.speed;
    this.direction = state.direction;
    this.paused = state.paused;
    this.#hasLeftDelay = state.hasLeftDelay;
    this.#queued = queued;
    this.#clearMotion();
    this.#jump(timeline, clamp(state.position, timeline.min, timeline.max), state.markersDue);
    this.#completeDue = state.completeDue && this.completed;
    this.#waitsOutGap = state.waitsOutGap && this.#isQueuedInGap;
  }

  /** Listens for `marker`, `cycle` or `complete`. Returns a function that stops listening. */
  on<Type extends keyof PlayerEvents>(type: Type, listener: (event: PlayerEvents<N>[Type]) => void): () => void {
    oneOf('type', ['marker', 'cycle', 'complete'], type);
    if (typeof listener !== 'function') badArgument('listener', 'a function', listener);
    const added: Listener = { type, call: listener };
    this.#listeners = [...this.#listeners, added];
    this.#closeFastPath();
    return () => {
      this.#listeners = this.#listeners.filter((other) => other !== added);
      added.type = ''; // takes effect even in the middle of an event
    };
  }

  get #position(): number {
    return this.#origin + this.#offset;
  }

  /** The span that holds the position. All players share the object, so read it at once. */
  get #span(): Span {
    return this.#timeline.locate(this.#position);
  }

  get #isQueuedInGap(): boolean {
    return this.#queued !== undefined && this.#span.kind === GAP;
  }

  /** Makes an animation the current one, with no overrides and nothing queued. */
  #start(animation: BakedAnimation, timeline = animation.timeline, position = 0, markersDue = true): void {
    this.#animation = animation;
    this.#overrides = null;
    this.#queued = undefined;
    this.#hasLeftDelay = false;
    this.#jump(timeline, position, markersDue);
    this.enterAnimation(animation);
  }

  /** Moves to another timeline of the current animation, keeping `frame` and the time spent in it. */
  #retime(timeline: Timeline, frame: number): void {
    const position = keepFrame(this.#timeline, this.#span, this.#position, timeline, frame);
    const completeDue = position === timeline.duration && (this.#completeDue || !this.completed);
    // The delay, and a gap left of 0, hold a frame that has yet to start. If the wait is cut short, its markers are due.
    const isWaiting = this.#position < this.#timeline.cycleStart(this.cycle);
    this.#jump(timeline, position, this.#markersDue || isWaiting);
    this.#completeDue = completeDue;
  }

  /** Moves the position in any way but playing forward. */
  #jump(timeline: Timeline, position: number, markersDue: boolean): void {
    this.#jumps++;
    this.#moveTo(timeline, position, markersDue);
  }

  /** Markers can be due only where a showing starts, so elsewhere `markersDue` is ignored. */
  #moveTo(timeline: Timeline, position: number, markersDue: boolean): void {
    this.#timeline = timeline;
    this.#origin = position;
    this.#offset = 0;
    const { kind, start, end, frame, cycle } = this.#span;
    this.#frame = frame;
    this.#hasLeftDelay ||= kind !== DELAY;
    this.#markersDue = markersDue && kind === SHOWING && position === start;
    this.#completeDue = false;
    this.#waitsOutGap = false;
    this.#closeFastPath();

    // The fast path is for steps that send no event and do not hand over.
    if (this.#markersDue || position === timeline.duration || (this.#queued && kind !== SHOWING)) return;
    if (start < timeline.min || end > timeline.max || end - start >= MAX_LENGTH) return;
    this.#origin = start;
    this.#offset = (position - start) | 0;
    this.#length = (end - start) | 0;
    if (kind !== SHOWING) return;
    const stopsAtCycleEnd =
      this.#listeners.length > 0 || this.#queued || timeline.alternates || timeline.gap || cycle < 0;
    const until = Math.min(stopsAtCycleEnd ? timeline.cycleEnd(cycle) : Infinity, timeline.max);
    this.#room = Math.min(until - end, MAX_LENGTH) | 0;
    this.#stride = timeline.runsBackward(cycle) ? -1 : 1;
  }

  #closeFastPath(): void {
    this.#length = this.#room = 0;
  }

  /**
   * The fast path. Most steps stay in one frame or enter the next, and send no event, so they need no search. For any
   * other it returns false, and has not moved. It only saves time: if it always refused, playback would be the same.
   */
  #tryStep(ticks: number): boolean {
    let offset = this.#offset + ticks;
    if (offset >= this.#length) {
      const timeline = this.#timeline;
      const { frameCount } = timeline;
      let frame = this.#frame + this.#stride;
      if (frame < 0 || frame === frameCount) frame -= this.#stride * frameCount;
      const length = timeline.frameLength(frame);
      offset -= this.#length;
      if (offset >= length || length > this.#room) return false;
      if (this.#listeners.length > 0 && hasMarkers(this.#set, this.#animation.firstFrame + frame)) return false;
      this.#frame = frame;
      this.#origin += this.#length;
      this.#length = length | 0;
      this.#room -= this.#length;
    } else if (offset <= 0) {
      // A span's first tick may be 0 or the timeline's start, where a rewind has rules of its own.
      return false;
    }
    this.#offset = offset | 0;
    return true;
  }

  #move(ticks: number): void {
    const from = this.#position;
    this.#clearMotion();
    if (this.#tryStep(ticks)) this.#addMotion(from, from + ticks);
    else if (ticks > 0) this.#advance(Math.min(ticks, MAX_TICKS));
    else if (ticks < 0) this.#rewind(ticks);
  }

  #clearMotion(): void {
    if (this.#motion) this.#motion.x = this.#motion.y = 0;
  }

  #addMotion(from: number, to: number, times = 1): void {
    if (!this.#motion) return;
    addMotion(this.#motion, this.#set.tables.pose, this.firstPose, this.flips, this.#timeline, from, to, times);
  }

  /** Moves back by a negative number of ticks, sending nothing. */
  #rewind(ticks: number): void {
    const position = Math.max(this.#position + ticks, this.#timeline.min);
    if (position === this.#timeline.min) this.#remainder = FRESH_REMAINDER;
    this.#hasLeftDelay ||= position <= 0;
    this.#addMotion(this.#position, position);
    this.#jump(this.#timeline, position, position === 0);
  }

  /** Plays forward through any hand-overs, and then sends the events. */
  #advance(step: number): void {
    const events: PlayerEvent[] | undefined = this.#listeners.length > 0 ? [] : undefined;
    for (let ticks = step; ; ) {
      const timeline = this.#timeline;
      const from = this.#position;
      const stop = Math.min(timeline.duration, this.#handOverPoint());
      const to = Math.min(from + ticks, stop, timeline.max);
      this.#addMotion(from, to);
      if (events) {
        collectEvents(
          events,
          this.#set,
          this.#animation,
          this.firstPose,
          this.flips,
          timeline,
          from,
          to,
          this.#markersDue,
          to === stop,
        );
        if (to === timeline.duration && (from < to || this.#completeDue)) {
          events.push({ type: 'complete', animation: this.animation });
        }
      }
      const successor = to === stop && (this.#queued ?? this.#set.animations[this.#animation.next]);
      if (!successor) {
        if (to === timeline.max) this.#remainder = FRESH_REMAINDER;
        this.#moveTo(timeline, to, false);
        this.#waitsOutGap = this.#isQueuedInGap;
        break;
      }
      const left = ticks - (to - from);
      ticks = foldLaps(events, this.#set, successor, left);
      if (this.#motion && ticks < left) {
        for (const [link, times] of foldedLaps(this.#set, successor, left - ticks)) {
          this.#start(link);
          this.#addMotion(0, link.timeline.duration, times);
        }
      }
      this.#start(successor);
    }
    if (events) this.#dispatch(events);
  }

  /** Where the queued animation takes over: at once from a delay or a gap, and otherwise at the end of a cycle. */
  #handOverPoint(): number {
    if (!this.#queued) return Infinity;
    const { kind, cycle } = this.#span;
    if (kind !== SHOWING && !this.#waitsOutGap) return this.#position;
    // An alternating animation ends only after an odd cycle, which brings it back to its start.
    const lastCycle = this.#timeline.alternates && cycle % 2 === 0 ? cycle + 1 : cycle;
    return Math.max(this.#timeline.cycleEnd(lastCycle), this.#position);
  }

  /**
   * A listener that moves the playhead makes the later events out of date, so they are dropped. One that throws stops
   * nothing: the first error is thrown last.
   */
  #dispatch(events: PlayerEvent[]): void {
    const jumps = this.#jumps;
    const position = this.#position;
    const errors = [];
    for (const event of events) {
      if (this.#jumps !== jumps || this.#position !== position) break;
      for (const listener of this.#listeners) {
        try {
          if (listener.type === event.type) listener.call(event as never);
        } catch (error) {
          errors.push(error);
        }
      }
    }
    if (errors.length > 0) throw errors[0];
  }
}
