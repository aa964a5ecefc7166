import { FILLS, mergeOptions, ORDERS, STYLES, type TimeOptions } from '../time/options.ts';
import { toMs } from '../time/ticks.ts';
import { Timeline } from '../time/timeline.ts';
import { type Column, runStart, type Tables } from './format.ts';
import { corrupt } from './read-tables.ts';

/** One animation of a loaded set. */
export class BakedAnimation {
  /** Its place in `SpriteSet.animations`. */
  declare readonly index: number;
  declare readonly id: number;
  declare readonly name: string;
  /** The row of its first frame in the frame table. */
  declare readonly firstFrame: number;
  /** The index of the animation that follows it, or -1. */
  declare readonly next: number;

  readonly #tables: Tables;
  #timeline: Timeline | undefined;

  /** Throws if the animation's rows break a rule of the format. */
  constructor(tables: Tables, index: number, name: string) {
    const { animation, frame, pose, facing } = tables;
    const firstFrame = runStart(animation.frames, index);
    const endFrame = animation.frames[index];
    if (endFrame > pose.sprite.length || !rises(frame.end, firstFrame, endFrame)) corrupt('frames');
    for (let row = runStart(animation.facings, index), seen = 0; row < animation.facings[index]; row++) {
      const direction = 1 << facing.direction[row];
      if (seen & direction || facing.firstPose[row] + endFrame - firstFrame > pose.sprite.length) corrupt('facing');
      seen |= direction;
    }
    this.index = index;
    this.id = animation.id[index] | 0;
    this.name = name;
    this.firstFrame = firstFrame;
    this.next = animation.chained[index] ? animation.next[index] : -1;
    this.#tables = tables;

    // A timeline refuses a duration that is too long, which takes a `repeat`. Other timelines are made on first use.
    if (animation.repeat[index]) this.#timeline = this.timeline;
  }

  /** Its timeline with the baked options. */
  get timeline(): Timeline {
    this.#timeline ??= this.timelineWith({});
    return this.#timeline;
  }

  /** Its timeline with `overrides` in place of the baked options. Throws on a bad option. */
  timelineWith(overrides?: Partial<TimeOptions> | null): Timeline {
    if (!overrides) return this.timeline;
    const { animation, frame } = this.#tables;
    const { index } = this;
    const repeatFor = toMs(animation.repeatFor[index]) || undefined;
    const baked = {
      order: ORDERS[animation.order[index]],
      style: STYLES[animation.style[index]],
      repeat: (!repeatFor && animation.repeat[index]) || Infinity,
      repeatFor,
      delay: toMs(animation.delay[index]),
      gap: toMs(animation.gap[index]),
      fill: FILLS[animation.fill[index]],
    };
    const frameCount = animation.frames[index] - this.firstFrame;
    return new Timeline(frame.end, this.firstFrame, frameCount, mergeOptions(baked, overrides));
  }
}

/** Whether rows `first` to `end` hold at least one value, and rise strictly from above 0. */
function rises(values: Column, first: number, end: number): boolean {
  for (let row = first, before = 0; row < end; before = values[row++]) if (values[row] <= before) return false;
  return first < end;
}
