import type { Tables } from '../blob/format.ts';
import { addMotion, type Motion } from '../player/motion.ts';
import type { Track } from './tracks.ts';

/** An entry is three numbers: the position up to which motion has been added, and its sum in x and y. */
const ENTRY = 3;

const sum: Motion = { x: 0, y: 0 };

/** How far one update of a crowd has carried each instance. */
export class MotionLog {
  #entries = new Float64Array();

  /** Forgets the last update, and makes room for `capacity` instances. */
  clear(capacity: number): void {
    if (this.#entries.length < ENTRY * capacity) this.#entries = new Float64Array(ENTRY * capacity);
    else this.#entries.fill(0);
  }

  forget(i: number): void {
    this.#entries.fill(0, ENTRY * i, ENTRY * (i + 1));
  }

  startAt(i: number, position: number): void {
    this.#entries[ENTRY * i] = position;
  }

  /** Adds the motion from where the instance started up to `to`, `times` over. It next starts at 0, as after a hand-over. */
  add(i: number, pose: Tables['pose'], { firstPose, flips, timeline }: Track, to: number, times: number): void {
    const at = ENTRY * i;
    sum.x = this.#entries[at + 1];
    sum.y = this.#entries[at + 2];
    addMotion(sum, pose, firstPose, flips, timeline, this.#entries[at], to, times);
    this.#entries[at] = 0;
    this.#entries[at + 1] = sum.x;
    this.#entries[at + 2] = sum.y;
  }

  read(i: number, out: Partial<Motion>): Motion {
    const isListed = ENTRY * i < this.#entries.length;
    out.x = isListed ? this.#entries[ENTRY * i + 1] : 0;
    out.y = isListed ? this.#entries[ENTRY * i + 2] : 0;
    return out as Motion;
  }
}
