import type { BakedAnimation } from '../blob/baked-animation.ts';
import { mergeOptions, type TimeOptions } from '../time/options.ts';
import type { Timeline } from '../time/timeline.ts';

type Overrides = Partial<TimeOptions> | undefined;

/** A crowd's instances with the same overrides share a timeline, and so its segments. */
export class SharedTimelines {
  readonly #byKey = new Map<string, Timeline>();
  readonly #overrides = new Map<Timeline, Overrides>();

  /** Throws on a bad override. */
  of(animation: BakedAnimation, overrides: Overrides): Timeline {
    if (!overrides) return animation.timeline;
    const built = animation.timelineWith(overrides);
    const own = mergeOptions<Partial<TimeOptions>>({}, overrides);
    const key = JSON.stringify([animation.index, own]);
    const timeline = this.#byKey.get(key) ?? built;
    this.#byKey.set(key, timeline);
    this.#overrides.set(timeline, own);
    return timeline;
  }

  /** Forgets every timeline that is not in `used`. */
  keepOnly(used: ReadonlySet<Timeline>): void {
    for (const [key, timeline] of this.#byKey) {
      if (used.has(timeline)) continue;
      this.#byKey.delete(key);
      this.#overrides.delete(timeline);
    }
  }

  /** The overrides that a timeline was made with, which a swap applies to the other set. */
  overridesOf(timeline: Timeline): Overrides {
    return this.#overrides.get(timeline);
  }
}
