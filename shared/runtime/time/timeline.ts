import { badArgument } from '../error.ts';
import { FILLS, ORDERS, STYLES, type TimeOptions } from './options.ts';
import { clamp, toTicks } from './ticks.ts';

export const SHOWING = 0;
export const DELAY = 1;
export const GAP = 2;

/** A stretch of the timeline in which nothing changes. It owns its start but not its end. Times are in ticks. */
export interface Span {
  kind: typeof SHOWING | typeof DELAY | typeof GAP;
  start: number;
  end: number;
  frame: number;
  cycle: number;
}

export function createSpan(): Span {
  return { kind: SHOWING, start: 0, end: 0, frame: 0, cycle: 0 };
}

const sharedSpan = createSpan();

/** A double holds every whole number up to this. */
export const MAX_TICKS = 2 ** 53;

/** An endless timeline ends here each way, after 283 years, so that sums of positions stay exact. */
const HORIZON = 2 ** 52;

/**
 * An animation's delay, cycles and gaps laid end to end, as pure functions of the position. All times are whole
 * ticks. Immutable, so any number of players share one.
 */
export class Timeline {
  declare readonly options: Readonly<TimeOptions>;
  declare readonly delay: number;
  declare readonly gap: number;
  /** Infinite for an endless animation. */
  declare readonly duration: number;
  /** The range of the position. */
  declare readonly min: number;
  declare readonly max: number;
  /** Whether odd cycles run the opposite way. */
  declare readonly alternates: boolean;
  declare readonly frameCount: number;

  readonly #ends: ArrayLike<number>;
  readonly #firstFrame: number;
  /** The length of cycle 0, and of the odd and even cycles after it, which `pingpong` shortens. */
  readonly #whole: number;
  readonly #odd: number;
  readonly #even: number;

  /** `ends[firstFrame + n]` is when frame n ends, from the start of a forward cycle. Throws on a bad option. */
  constructor(ends: ArrayLike<number>, firstFrame: number, frameCount: number, options: TimeOptions) {
    const { repeat, repeatFor } = options;
    oneOf('order', ORDERS, options.order);
    oneOf('style', STYLES, options.style);
    oneOf('fill', FILLS, options.fill);
    if (!(repeat === Infinity || (Number.isInteger(repeat) && repeat > 0))) {
      badArgument('repeat', 'Infinity or a whole number from 1', repeat);
    }
    this.options = options;
    this.delay = timeOption('delay', options.delay, 0);
    this.gap = timeOption('gap', options.gap, 0);
    this.frameCount = frameCount;
    this.#ends = ends;
    this.#firstFrame = firstFrame;

    const skipsTurns = options.style === 'pingpong' && frameCount > 1;
    const opening = options.order === 'reverse' ? frameCount - 1 : 0;
    this.alternates = skipsTurns || options.style === 'mirror';
    this.#whole = this.#frameStart(frameCount);
    this.#odd = this.#whole - (skipsTurns ? this.frameLength(frameCount - 1 - opening) : 0);
    this.#even = this.#whole - (skipsTurns ? this.frameLength(opening) : 0);

    const endless = repeatFor === undefined && repeat === Infinity;
    if (repeatFor !== undefined) this.duration = this.delay + timeOption('repeatFor', repeatFor, 1);
    else this.duration = endless ? Infinity : this.cycleEnd(repeat - 1);
    if (!(endless || this.duration <= MAX_TICKS)) badArgument('The duration', 'within 2^53 ticks', this.duration);
    this.min = endless ? -HORIZON : 0;
    this.max = endless ? HORIZON : this.duration;
  }

  #frameStart(frame: number): number {
    return frame > 0 ? this.#ends[this.#firstFrame + frame - 1] : 0;
  }

  frameLength(frame: number): number {
    return this.#ends[this.#firstFrame + frame] - this.#frameStart(frame);
  }

  /** Whether a cycle runs from the last frame to the first. */
  runsBackward(cycle: number): boolean {
    return (this.options.order === 'reverse') !== (this.alternates && cycle % 2 !== 0);
  }

  cycleStart(cycle: number): number {
    if (cycle === 0) return this.delay;
    const odds = Math.trunc(cycle / 2) * this.#odd;
    const evens = Math.floor((cycle > 0 ? cycle - 1 : cycle) / 2) * this.#even;
    // No gap lies between cycle -1 and 0.
    return (cycle > 0 ? this.delay + this.#whole : this.gap) + cycle * this.gap + odds + evens;
  }

  cycleLength(cycle: number): number {
    if (cycle === 0) return this.#whole;
    // Left of 0 it is the frame at a cycle's end that is left out, so odd and even change places.
    return (cycle % 2 !== 0) === cycle > 0 ? this.#odd : this.#even;
  }

  cycleEnd(cycle: number): number {
    return this.cycleStart(cycle) + this.cycleLength(cycle);
  }

  /** The cycle that a position reports: a gap belongs to its neighbour nearer to 0, and the delay to cycle 0. */
  cycleAt(position: number): number {
    const pair = this.#odd + this.#even + 2 * this.gap;
    const tick = Math.min(position, this.duration - 1);
    if (tick < 0) {
      const cycle = -1 - 2 * Math.floor((-1 - tick) / pair);
      return tick < this.cycleStart(cycle) - this.gap ? cycle - 1 : cycle;
    }
    const cycle = 2 * Math.floor(Math.max(0, tick - this.delay - this.#whole + this.#even) / pair);
    return tick < this.cycleStart(cycle + 1) ? cycle : cycle + 1;
  }

  /** When a cycle would start if `pingpong` did not leave out its opening frame. */
  #origin(cycle: number): number {
    return cycle > 0 ? this.cycleEnd(cycle) - this.#whole : this.cycleStart(cycle);
  }

  /** How far from its cycle's origin a frame starts. */
  #offsetOf(frame: number, backward: boolean): number {
    return backward ? this.#whole - this.#frameStart(frame + 1) : this.#frameStart(frame);
  }

  /** When `frame` starts to show in `cycle`; NaN if it does not show there. */
  showingStart(cycle: number, frame: number): number {
    const start = this.#origin(cycle) + this.#offsetOf(frame, this.runsBackward(cycle));
    const from = Math.max(this.cycleStart(cycle), this.min);
    return start >= from && start < Math.min(this.cycleEnd(cycle), this.duration) ? start : Number.NaN;
  }

  /**
   * Writes the span that holds `position` into `span`, in O(log frames). `duration` is in the last span. All callers
   * share the default `span`, so read it at once.
   */
  locate(position: number, span = sharedSpan): Span {
    const tick = Math.min(position, this.duration - 1);
    const cycle = this.cycleAt(tick);
    const start = this.cycleStart(cycle);
    const end = start + this.cycleLength(cycle);
    const origin = this.#origin(cycle);
    const backward = this.runsBackward(cycle);

    // Clamping is what makes a delay or a gap hold the frame that touches it.
    const travelled = clamp(tick, start, end - 1) - origin;
    const offset = backward ? this.#whole - 1 - travelled : travelled;
    let frame = 0;
    for (let last = this.frameCount - 1; frame < last; ) {
      const middle = (frame + last) >> 1;
      if (this.#ends[this.#firstFrame + middle] > offset) last = middle;
      else frame = middle + 1;
    }

    span.frame = frame;
    span.cycle = cycle;
    if (tick < start) {
      span.kind = cycle < 0 ? GAP : DELAY;
      span.start = cycle < 0 ? start - this.gap : 0;
      span.end = start;
    } else if (tick >= end) {
      span.kind = GAP;
      span.start = end;
      span.end = end + this.gap;
    } else {
      span.kind = SHOWING;
      span.start = origin + this.#offsetOf(frame, backward);
      span.end = span.start + this.frameLength(frame);
    }
    span.end = Math.min(span.end, this.duration);
    return span;
  }
}

export function oneOf(name: string, values: readonly string[], value: string): number {
  const index = values.indexOf(value);
  return index < 0 ? badArgument(name, `one of ${values.join(', ')}`, value) : index;
}

function timeOption(name: string, ms: number, minTicks: number): number {
  const ticks = toTicks(ms);
  const valid = Number.isFinite(ms) && ms >= 0 && ticks >= minTicks && ticks <= MAX_TICKS;
  return valid ? ticks : badArgument(name, `a time of ${minTicks ? 'a tick' : 0} or more`, ms);
}
