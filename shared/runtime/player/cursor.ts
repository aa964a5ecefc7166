import type { BakedAnimation } from '../blob/baked-animation.ts';
import { FRESH_REMAINDER } from '../time/step.ts';
import { clamp } from '../time/ticks.ts';
import { createSpan, SHOWING, type Span, type Timeline } from '../time/timeline.ts';

/** The largest offset, about 18 minutes. Up to here JavaScript engines store an integer without allocating. */
const MAX_OFFSET = 2 ** 29;

const toOffset = (ticks: number) => clamp(ticks, -MAX_OFFSET, MAX_OFFSET) | 0;

const sharedSpan = createSpan();

/**
 * A position on a timeline, and `Player`'s fast path. Most steps stay in one frame or enter the next, and send no
 * event; `tryStep` makes those without a search. It only saves time: if it always refused, playback would be the same.
 * A port needs no more of this file than `moveTo`.
 */
export class Cursor {
  /** The part of a tick that is carried into the next step, in subticks. */
  remainder = FRESH_REMAINDER;
  // The position is #base + #offset. The three bounds are offsets from #base too.
  #offset = 0;
  #spanFrom = 0;
  #spanUntil = 0;
  #cycleUntil = 0;
  #frame = 0;
  /** 1, or -1 in a cycle that runs from the last frame to the first. */
  #frameStride = 1;
  /** The length of a cycle if the fast path may start the next one; otherwise 0. */
  #loopLength = 0;
  #base = 0;
  #timeline: Timeline;
  #withMarkers: BakedAnimation | undefined;

  constructor(timeline: Timeline) {
    this.#timeline = timeline;
  }

  get timeline(): Timeline {
    return this.#timeline;
  }

  get position(): number {
    return this.#base + this.#offset;
  }

  get frame(): number {
    return this.#frame;
  }

  /** The span that holds the position. All cursors share the object, so read it at once. */
  get span(): Span {
    return this.#timeline.locate(this.position, sharedSpan);
  }

  /** Goes to a position and gives its span. The fast path is closed until `open` is called. */
  moveTo(timeline: Timeline, position: number): Span {
    this.#timeline = timeline;
    this.#base = position;
    this.#offset = 0;
    const { span } = this;
    this.#frame = span.frame;
    this.close();
    return span;
  }

  /** Makes `tryStep` refuse every step. */
  close(): void {
    this.#spanFrom = this.#spanUntil = this.#cycleUntil = -MAX_OFFSET;
    this.#loopLength = 0;
  }

  /**
   * Opens the fast path, given the span from `moveTo`. It will not enter a frame that has markers in `withMarkers`, and
   * crosses the end of a cycle only if `mayLoop`.
   */
  open({ kind, start, end, cycle }: Span, withMarkers: BakedAnimation | undefined, mayLoop: boolean): void {
    const timeline = this.#timeline;
    // The span's first tick is left out, because a rewind that reaches 0 or the timeline's start has rules of its own.
    this.#spanFrom = toOffset(Math.max(start, timeline.min) + 1 - this.#base);
    this.#spanUntil = toOffset(Math.min(end, timeline.max) - this.#base);
    if (kind !== SHOWING) return;

    this.#cycleUntil = toOffset(Math.min(timeline.cycleEnd(cycle), timeline.max) - this.#base);
    this.#frameStride = timeline.runsBackward(cycle) ? -1 : 1;
    this.#withMarkers = withMarkers;
    const isPlainLoop = !timeline.alternates && !timeline.gap && timeline.duration === Infinity && cycle >= 0;
    const length = timeline.cycleLength(0);
    if (mayLoop && isPlainLoop && length < MAX_OFFSET) this.#loopLength = length | 0;
  }

  /** Moves by whole ticks if the fast path can. Otherwise it returns false and changes nothing. */
  tryStep(ticks: number): boolean {
    const offset = this.#offset + ticks;
    if (offset < this.#spanUntil) {
      if (offset < this.#spanFrom) return false;
      this.#offset = offset | 0;
      return true;
    }
    return offset < this.#cycleUntil ? this.#tryNextFrame(offset) : this.#tryNextCycle(offset);
  }

  #tryNextFrame(offset: number): boolean {
    const frame = this.#frame + this.#frameStride;
    const end = this.#spanUntil + this.#timeline.frameLength(frame);
    if (offset >= end || end > this.#cycleUntil || this.#withMarkers?.hasMarkers(frame)) return false;
    this.#show(frame, this.#spanUntil, end, offset);
    return true;
  }

  #tryNextCycle(offset: number): boolean {
    const length = this.#loopLength;
    if (length === 0 || this.#base + 2 * length >= this.#timeline.max) return false;
    const frame = this.#frameStride > 0 ? 0 : this.#timeline.frameCount - 1;
    const end = this.#cycleUntil + this.#timeline.frameLength(frame);
    if (offset >= end) return false;
    // The base moves on by a cycle, so the offsets stay small and #cycleUntil stays right.
    this.#base += length;
    this.#show(frame, this.#cycleUntil - length, end - length, offset - length);
    return true;
  }

  #show(frame: number, from: number, until: number, offset: number): void {
    this.#frame = frame;
    this.#spanFrom = from | 0;
    this.#spanUntil = until | 0;
    this.#offset = offset | 0;
  }
}
