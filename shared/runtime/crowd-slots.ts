import { grown } from './tracks.ts';

// An instance's flags.
export const ALIVE = 1;
export const ASLEEP = 2;
export const BACKWARD = 4;
export const LEFT_DELAY = 8;
export const MARKERS_DUE = 16;
/** It has changed outside an update, so the next one lists it. */
export const TOUCHED = 32;

/** As times of next change: one that the clock never reaches, and one that sends the next update down the slow path. */
export const NEVER = 0x7fffffff;
export const AT_ONCE = -1;

/** A crowd's memory: a typed array for each fact about an instance. Growing replaces the arrays. */
export class Slots {
  /** How many instances there are, and how many slots have ever held one. */
  count = 0;
  used = 0;

  sprites = new Uint16Array(0);
  /** The clock's tick at which the instance next needs a look. */
  due = new Int32Array(0);
  /** The position is `origin + rate × clock`. */
  origin = new Float64Array(0);
  rate = new Float64Array(0);
  /** The step on show and where it starts. A freed slot's step is the next freed slot. */
  step = new Int32Array(0);
  start = new Float64Array(0);
  flags = new Uint8Array(0);
  angle = new Float32Array(0);
  /** Room for an update's lists of instances. */
  changed = new Int32Array(0);
  completed = new Int32Array(0);

  #firstFree = -1;

  constructor(capacity: number) {
    this.#grow(capacity);
  }

  /** Gives a freed slot if there is one. */
  take(): number {
    let i = this.#firstFree;
    if (i >= 0) this.#firstFree = this.step[i];
    else {
      if (this.used === this.due.length) this.#grow(Math.max(16, 2 * this.used));
      i = this.used++;
    }
    this.count++;
    this.flags[i] = ALIVE;
    this.rate[i] = 1;
    this.angle[i] = Number.NaN;
    return i;
  }

  free(i: number): void {
    this.flags[i] = 0;
    this.due[i] = NEVER;
    this.step[i] = this.#firstFree;
    this.#firstFree = i;
    this.count--;
  }

  #grow(capacity: number): void {
    this.sprites = grown(this.sprites, capacity);
    this.due = grown(this.due, capacity);
    this.origin = grown(this.origin, capacity);
    this.rate = grown(this.rate, capacity);
    this.step = grown(this.step, capacity);
    this.start = grown(this.start, capacity);
    this.flags = grown(this.flags, capacity);
    this.angle = grown(this.angle, capacity);
    this.changed = grown(this.changed, capacity);
    this.completed = grown(this.completed, capacity);
  }
}
