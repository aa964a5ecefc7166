/** The time model, walked one span at a time. It shares no code and no arithmetic with the runtime. */

const ticks = (ms) => Math.round(ms * 504);

const BILLION = 1_000_000_000n;

export class NaiveTimeline {
  constructor({ durations, markers, order, style, repeat = Infinity, repeatFor, delay, gap, fill, next, motions }) {
    Object.assign(this, { motions, markers, order, repeat, fill, next, delay: ticks(delay), gap: ticks(gap) });
    this.lengths = durations.map(ticks);
    this.style = style === 'pingpong' && durations.length === 1 ? 'loop' : style;
    this.alternates = this.style !== 'loop';
    this.duration = repeatFor === undefined ? Infinity : this.delay + ticks(repeatFor);
    if (repeat < Infinity) this.duration = [...this.rightward()].at(-1).end;
  }

  runsBackward(cycle) {
    const opposite = this.alternates && Math.abs(cycle) % 2 === 1;
    return opposite ? this.order === 'forward' : this.order === 'reverse';
  }

  framesOf(cycle) {
    const frames = [...this.lengths.keys()];
    if (this.runsBackward(cycle)) frames.reverse();
    if (this.style === 'pingpong' && cycle > 0) frames.shift();
    if (this.style === 'pingpong' && cycle < 0) frames.pop();
    return frames;
  }

  *rightward() {
    let at = 0;
    const span = (kind, length, frame, cycle, closes) => {
      at += length;
      return { kind, start: at - length, end: at, frame, cycle, closes };
    };
    if (this.delay) yield span('delay', this.delay, this.framesOf(0)[0], 0);
    for (let cycle = 0; cycle < this.repeat; cycle++) {
      const frames = this.framesOf(cycle);
      for (const frame of frames) yield span('showing', this.lengths[frame], frame, cycle, frame === frames.at(-1));
      if (this.gap && cycle + 1 < this.repeat) yield span('gap', this.gap, frames.at(-1), cycle);
    }
  }

  *leftward() {
    let at = 0;
    const span = (kind, length, frame, cycle, closes) => {
      at -= length;
      return { kind, start: at, end: at + length, frame, cycle, closes };
    };
    for (let cycle = -1; this.duration === Infinity; cycle--) {
      const frames = this.framesOf(cycle).reverse();
      for (const frame of frames) yield span('showing', this.lengths[frame], frame, cycle, frame === frames[0]);
      if (this.gap) yield span('gap', this.gap, frames.at(-1), cycle);
    }
  }

  /** Every span that touches `from`..`to`, in time order. */
  spans(from, to) {
    const spans = [];
    for (const span of this.leftward()) {
      if (span.end < from) break;
      if (span.start <= to) spans.push(span);
    }
    spans.reverse();
    for (const span of this.rightward()) {
      if (span.start > to || span.start >= this.duration) break;
      if (span.end >= from) spans.push(span);
    }
    return spans;
  }

  spanAt(position) {
    const tick = position === this.duration ? position - 1 : position;
    return this.spans(tick, tick).find(({ start, end }) => start <= tick && tick < end);
  }

  /** The sum over all showings of the share of each that lies between two positions. */
  motionBetween(from, to) {
    const [low, high] = [Math.min(from, to), Math.max(from, to)];
    const sum = [0, 0];
    for (const { kind, start, end, frame, cycle } of this.motions ? this.spans(low, high) : []) {
      const share = kind === 'showing' ? (Math.min(end, high) - Math.max(start, low)) / (end - start) : 0;
      const sign = Math.sign(to - from) * (this.runsBackward(cycle) ? -1 : 1);
      for (const axis of [0, 1]) sum[axis] += sign * share * this.motions[frame][axis];
    }
    return sum;
  }

  /** The showings of a frame, from well before both 0 and `position` to well after them. */
  showingsOf(frame, position) {
    const reach = 4 * (this.lengths.reduce((a, b) => a + b) + this.gap) + this.delay;
    const spans = this.spans(Math.min(position, 0) - reach, Math.max(position, 0) + reach);
    return spans.filter((span) => span.kind === 'showing' && span.frame === frame);
  }
}

export class NaivePlayer {
  speed = 1;
  direction = 'forward';
  paused = false;
  /** The distance that is still to be moved, in billionths of a tick: from minus half a tick to just under half. */
  remainder = 0n;
  events = [];
  /** Each stretch that the last update played: its animation, and its motion before any mirroring. */
  legs = [];

  constructor(animations) {
    this.animations = animations;
    this.#begin(Object.keys(animations)[0]);
  }

  get state() {
    const { frame, cycle, kind } = this.timeline.spanAt(this.position);
    const { fill, duration } = this.timeline;
    const completed = this.position === duration;
    const hidden = completed
      ? fill === 'none' || fill === 'backwards'
      : kind === 'delay' && !this.leftDelay && (fill === 'none' || fill === 'forwards');
    const elapsed = Number((this.position / 504).toFixed(3));
    return { animation: this.animation, elapsed, frame, cycle, completed, visible: !hidden };
  }

  #begin(animation) {
    Object.assign(this, { animation, queued: undefined, leftDelay: false });
    this.timeline = new NaiveTimeline(this.animations[animation]);
    this.#rest(0);
  }

  #rest(position, markersDue = position === 0) {
    Object.assign(this, { position, markersDue, handOverAt: undefined });
    if (position < 0 || position >= this.timeline.delay) this.leftDelay = true;
  }

  #within(position) {
    const { duration } = this.timeline;
    return duration === Infinity ? position : Math.min(Math.max(position, 0), duration);
  }

  play(animation, { restart }) {
    if (animation === this.animation && !restart) return;
    this.remainder = 0n;
    this.#begin(animation);
  }

  queue(animation) {
    this.queued = animation;
    this.handOverAt = undefined;
  }

  seek(ms) {
    this.remainder = 0n;
    this.#rest(this.#within(ticks(ms)));
  }

  seekFrame(frame) {
    const { position, timeline } = this;
    const { cycle } = timeline.spanAt(position);
    const away = ({ start, end }) => (position < start ? start - position : Math.max(0, position - (end - 1)));
    const [nearest] = timeline.showingsOf(frame, position).sort((a, b) => away(a) - away(b) || byNearness(cycle)(a, b));
    this.remainder = 0n;
    this.#rest(nearest?.start ?? timeline.duration, true);
  }

  update(ms) {
    this.legs = [];
    if (this.paused) return;
    const distance = ms * this.speed * 504 * (this.direction === 'forward' ? 1 : -1);
    let step = Math.floor(distance);
    this.remainder += BigInt(Math.round((distance - step) * 1e9));
    for (; 2n * this.remainder >= BILLION; step++) this.remainder -= BILLION;
    for (let left = step; left >= 0 && step > 0; ) left = this.#forward(left);
    if (step < 0) {
      this.#travelTo(this.#within(this.position + step));
      this.#rest(this.#within(this.position + step));
      if (this.position === 0) this.leftDelay = true;
      if (this.position === 0 && this.timeline.duration < Infinity) this.remainder = 0n;
    }
  }

  #travelTo(position) {
    this.legs.push([this.animation, this.timeline.motionBetween(this.position, position)]);
  }

  #findHandOver() {
    const { timeline, position } = this;
    if (timeline.spanAt(position).kind !== 'showing') return position;
    for (let at = position; at < timeline.duration; ) {
      const { end, closes, cycle } = timeline.spanAt(at);
      if (closes && (!timeline.alternates || cycle % 2 !== 0)) return end;
      at = end;
    }
    return timeline.duration;
  }

  /** Gives the ticks that are left after a hand-over, or -1 if there was none. */
  #forward(step) {
    const { timeline, animation, position: from } = this;
    const handOverAt = this.queued ? (this.handOverAt ?? this.#findHandOver()) : Infinity;
    const stop = Math.min(handOverAt, timeline.duration);
    const to = Math.min(from + step, stop);
    this.#travelTo(to);
    for (const { kind, start, end, frame, cycle, closes } of timeline.spans(from, to)) {
      const crossed = (start > from || (start === from && this.markersDue)) && start < stop;
      if (kind === 'showing' && crossed && timeline.markers.includes(frame)) {
        this.events.push({ type: 'marker', animation, name: 'mark', payload: undefined, frame, cycle });
      }
      if (closes && end > from && end <= to) this.events.push({ type: 'cycle', animation, cycle, count: 1 });
    }
    if (from < to && to === timeline.duration) this.events.push({ type: 'complete', animation });

    const successor = to === stop && (this.queued ?? timeline.next);
    if (successor) {
      this.#begin(successor);
      return step - (to - from);
    }
    this.#rest(to, false);
    if (this.queued) this.handOverAt = handOverAt;
    if (to === timeline.duration) this.remainder = 0n;
    return -1;
  }
}

/** Orders spans by how near their cycle is to `cycle`; ties go toward 0, and then to the right. */
export const byNearness = (cycle) => (a, b) =>
  Math.abs(a.cycle - cycle) - Math.abs(b.cycle - cycle) || Math.abs(a.cycle) - Math.abs(b.cycle) || b.cycle - a.cycle;
