import { FILLS, mergeOptions, ORDERS, STYLES, type TimeOptions } from '../time/options.ts';
import { toMs } from '../time/ticks.ts';
import { Timeline } from '../time/timeline.ts';
import { type Column, runStart, type Tables } from './format.ts';
import { corrupt } from './read-tables.ts';

/** One animation of a loaded set. */
export class BakedAnimation {
  /** Its place in `SpriteSet.animations`. */
  readonly index: number;
  readonly id: number;
  readonly name: string;
  /** The row of its first frame in the frame table. */
  readonly firstFrame: number;
  /** The index of the animation that follows it, or -1. */
  readonly next: number;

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
      const endPose = facing.firstPose[row] + endFrame - firstFrame;
      if (seen & direction || endPose > pose.sprite.length) corrupt('facing');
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
    this.#timeline ??= this.#timelineOf(this.#bakedOptions());
    return this.#timeline;
  }

  /** Its timeline with `overrides` in place of the baked options. Throws on a bad option. */
  timelineWith(overrides: Partial<TimeOptions> | undefined): Timeline {
    return overrides ? this.#timelineOf(mergeOptions(this.timeline.options, overrides)) : this.timeline;
  }

  hasMarkers(frame: number): boolean {
    const { markers } = this.#tables.frame;
    return markers[this.firstFrame + frame] > runStart(markers, this.firstFrame + frame);
  }

  #timelineOf(options: TimeOptions): Timeline {
    const { animation, frame } = this.#tables;
    return new Timeline(frame.end, this.firstFrame, animation.frames[this.index] - this.firstFrame, options);
  }

  #bakedOptions(): TimeOptions {
    const { order, style, fill, repeat, repeatFor, delay, gap } = this.#tables.animation;
    const { index } = this;
    return {
      order: ORDERS[order[index]],
      style: STYLES[style[index]],
      repeat: repeat[index] === 0 || repeatFor[index] > 0 ? Infinity : repeat[index],
      repeatFor: repeatFor[index] === 0 ? undefined : toMs(repeatFor[index]),
      delay: toMs(delay[index]),
      gap: toMs(gap[index]),
      fill: FILLS[fill[index]],
    };
  }
}

/** Whether rows `first` to `end` hold at least one value, and rise strictly from above 0. */
function rises(values: Column, first: number, end: number): boolean {
  for (let row = first, before = 0; row < end; before = values[row++]) if (values[row] <= before) return false;
  return first < end;
}
