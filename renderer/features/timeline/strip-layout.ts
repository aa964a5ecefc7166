import { clamp } from '../../../shared/base/math.ts';

/** The least width of a card, however short its frame. It leaves room to see the card and to grab its body or edge. */
const MIN_CARD_WIDTH = 30;

/** Where frames lie along the strip: as wide as they are long, except for those too short to handle. */
export class StripLayout {
  /** Where each frame starts, followed by where the strip ends. `edges` is in pixels and `times` in ticks. */
  readonly edges = [0];
  readonly times = [0];
  /** Pixels a tick. */
  readonly scale: number;

  constructor(ticks: readonly number[], scale: number) {
    this.scale = scale;
    for (const [frame, length] of ticks.entries()) {
      this.edges.push(this.edges[frame] + Math.max(MIN_CARD_WIDTH, length * scale));
      this.times.push(this.times[frame] + length);
    }
  }

  get count(): number {
    return this.edges.length - 1;
  }

  get width(): number {
    return this.edges[this.count];
  }

  /** Whether a frame's card is wider than its time. */
  isWidened(frame: number): boolean {
    return (this.times[frame + 1] - this.times[frame]) * this.scale < MIN_CARD_WIDTH - 0.5;
  }

  /** The frame at `x`; the first or the last one beyond the ends. */
  frameAt(x: number): number {
    return spanIndex(this.edges, x);
  }

  /** How far through `frame` the place `x` is, from 0 to 1. */
  shareAt(frame: number, x: number): number {
    return clamp((x - this.edges[frame]) / (this.edges[frame + 1] - this.edges[frame]), 0, 1);
  }

  xOf(frame: number, share: number): number {
    return this.edges[frame] + share * (this.edges[frame + 1] - this.edges[frame]);
  }

  xOfTime(ticks: number): number {
    const frame = spanIndex(this.times, ticks);
    return this.xOf(frame, (ticks - this.times[frame]) / (this.times[frame + 1] - this.times[frame]));
  }

  /** The boundary between frames that is nearest `x`: 0 before the first, `count` after the last. */
  boundaryNear(x: number): number {
    if (this.count === 0) return 0;
    const frame = this.frameAt(x);
    return frame + Math.round(this.shareAt(frame, x));
  }
}

/**
 * The new length of a frame of `ms` whose edge is dragged by `pixels`. A widened card is too short to set at the
 * strip's scale, so the first pixels of the drag multiply its length, until its duration fills the card.
 */
export function draggedLength(ms: number, pixels: number, msPerPixel: number): number {
  const fillingMs = MIN_CARD_WIDTH * msPerPixel;
  if (ms >= fillingMs) return ms + pixels * msPerPixel;
  const ramp = MIN_CARD_WIDTH * (1 - ms / fillingMs);
  return pixels < ramp ? ms * (fillingMs / ms) ** (pixels / ramp) : ms + pixels * msPerPixel;
}

function spanIndex(starts: readonly number[], value: number): number {
  let low = 0;
  for (let high = starts.length - 2; low < high; ) {
    const middle = (low + high + 1) >> 1;
    if (starts[middle] <= value) low = middle;
    else high = middle - 1;
  }
  return low;
}

/**
 * The scale at which the frames fill `room`. Where they cannot all fit, it is one at which a typical frame has a
 * comfortable card, and the strip scrolls.
 */
export function scaleToFit(ticks: readonly number[], room: number): number {
  const ascending = [...ticks].sort((a, b) => a - b);
  let remaining = ticks.reduce((a, b) => a + b, 0);
  if (ticks.length * MIN_CARD_WIDTH * 1.25 > room) return (2 * MIN_CARD_WIDTH) / ascending[ticks.length >> 1];
  // The shortest frames take the least width whatever the scale, and the others share what is left.
  for (const [widened, shortest] of ascending.entries()) {
    const scale = (room - widened * MIN_CARD_WIDTH) / remaining;
    if (shortest * scale >= MIN_CARD_WIDTH) return scale;
    remaining -= shortest;
  }
  return 1;
}
