import { runStart } from '../blob/format.ts';
import type { Names } from '../blob/names.ts';
import { type MarkerData, readMarker } from '../blob/pose.ts';
import type { SpriteSet } from '../blob/sprite-set.ts';
import { badArgument } from '../error.ts';
import { FOLD_ABOVE } from '../player/events.ts';
import { createSpan, SHOWING } from '../time/timeline.ts';
import { grown, type Track } from './tracks.ts';

export interface CrowdMarker<N extends Names = Names> extends MarkerData<N> {
  instance: number;
  name: N['marker'];
  frame: number;
}

/** An entry is four numbers: the instance, the marker's row, the frame, and 4 × the pose's row plus the flips. */
const ENTRY = 4;

const FIRST_LENGTH = 256 * ENTRY;

/** Room beyond this, which one very long step needed, is given back. */
const KEPT_LENGTH = 2 ** 20 * ENTRY;

/** The markers that one update of a crowd has crossed. */
export class MarkerLog {
  count = 0;
  #entries = new Int32Array(FIRST_LENGTH);
  readonly #span = createSpan();
  readonly #set: SpriteSet;

  constructor(set: SpriteSet) {
    this.#set = set;
  }

  clear(): void {
    const isOversized = this.#entries.length > Math.max(KEPT_LENGTH, 4 * ENTRY * this.count);
    if (isOversized) this.#entries = new Int32Array(FIRST_LENGTH);
    this.count = 0;
  }

  /** Adds the markers after `from`, up to and including `to`, as a `Player` sends them. `withStart` adds those at `from`. */
  collect(instance: number, track: Track, from: number, to: number, withStart: boolean): void {
    const { animation, timeline } = track;
    const lastCycle = timeline.cycleAt(to);
    const folds = lastCycle - timeline.cycleAt(from) > FOLD_ABOVE;
    let atStart = folds || withStart;
    for (let at = folds ? timeline.cycleEnd(lastCycle - 2) : from; at <= to && at < timeline.duration; atStart = true) {
      const { kind, frame, end } = timeline.locate(at, this.#span);
      if (atStart && kind === SHOWING) this.addShowing(instance, track, animation.firstFrame + frame, frame);
      at = end;
    }
  }

  /** Adds the markers of the frame in `row`. */
  addShowing(instance: number, track: Track, row: number, frame: number): void {
    const { markers } = this.#set.tables.frame;
    for (let marker = runStart(markers, row); marker < markers[row]; marker++)
      this.#add(instance, track, marker, frame);
  }

  #add(instance: number, { firstPose, flips }: Track, marker: number, frame: number): void {
    const at = ENTRY * this.count++;
    if (at >= this.#entries.length) this.#entries = grown(this.#entries, 2 * at);
    this.#entries[at] = instance;
    this.#entries[at + 1] = marker;
    this.#entries[at + 2] = frame;
    this.#entries[at + 3] = 4 * (firstPose + frame) + flips;
  }

  read(index: number, out: Partial<CrowdMarker>): CrowdMarker {
    if (!(Number.isInteger(index) && index >= 0 && index < this.count))
      badArgument('A marker', `below ${this.count}`, index);
    const row = this.#entries[ENTRY * index + 1];
    const look = this.#entries[ENTRY * index + 3];
    out.instance = this.#entries[ENTRY * index];
    out.name = this.#set.text[this.#set.tables.marker.name[row]];
    readMarker(this.#set, row, look >> 2, look & 3, out);
    out.frame = this.#entries[ENTRY * index + 2];
    return out as CrowdMarker;
  }
}
