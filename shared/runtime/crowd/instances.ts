import { grown } from './tracks.ts';

// An instance's flags.
export const ALIVE = 1;
export const ASLEEP = 2;
export const BACKWARD = 4;
export const LEFT_DELAY = 8;
export const MARKERS_DUE = 16;
/** It has changed outside an update, so the next one lists it. */
export const DIRTY = 32;

/** Special values of `due`: the clock never reaches `NEVER`, and `AT_ONCE` takes the slow path in the next update. */
export const NEVER = 0x7fffffff;
export const AT_ONCE = -1;

const ALL_AWAKE = -1;
const NO_SECTOR = 32;

/**
 * Packs an angle into a byte. The nearest facing changes only at multiples of 22.5°, so those angles get the even
 * numbers, and all angles between two of them share the odd number in between.
 */
export function sectorOf(angle: number): number {
  const sixteenths = (angle % 360) / 22.5;
  return (Math.floor(sixteenths) + Math.ceil(sixteenths)) & 31;
}

export function angleOfSector(sector: number): number {
  return sector === NO_SECTOR ? Number.NaN : sector * 11.25;
}

/** A crowd's memory: a typed array for each fact about an instance. Growing replaces the arrays. */
export class Instances {
  /** How many instances there are, and how many indices have ever been given out. */
  count = 0;
  used = 0;

  sprites = new Uint16Array(0);
  /** The clock's tick at which the instance may next change. */
  due = new Int32Array(0);
  /** The position is `origin + rate × clock`. */
  origin = new Float64Array(0);
  rate = new Float64Array(0);
  /** The segment on show and where it starts. For a freed index, `segment` holds the next freed index. */
  segment = new Int32Array(0);
  start = new Float64Array(0);
  flags = new Uint8Array(0);
  /** The angle that it was asked to face, as `sectorOf` gives it. */
  sector = new Uint8Array(0);
  /** The facing last shown, which wins a tie, as an index of `FACINGS`; -1 for none. */
  lastFacing = new Int8Array(0);
  /** A bit for each instance that is alive and not asleep. */
  #awake = new Int32Array(0);
  /** Room for an update's lists of instances. */
  changed = new Int32Array(0);
  completed = new Int32Array(0);

  #firstFree = -1;

  constructor(capacity: number) {
    this.#grow(capacity);
  }

  /** Gives a freed index if there is one. */
  take(): number {
    let i = this.#firstFree;
    if (i >= 0) this.#firstFree = this.segment[i];
    else {
      if (this.used === this.due.length) this.#grow(Math.max(16, 2 * this.used));
      i = this.used++;
    }
    this.count++;
    this.flags[i] = ALIVE;
    this.rate[i] = 1;
    this.sector[i] = NO_SECTOR;
    this.lastFacing[i] = -1;
    this.setAwake(i, true);
    return i;
  }

  free(i: number): void {
    this.setAwake(i, false);
    this.flags[i] = 0;
    this.segment[i] = this.#firstFree;
    this.#firstFree = i;
    this.count--;
  }

  setAwake(i: number, isAwake: boolean): void {
    const bit = 1 << (i & 31);
    this.#awake[i >> 5] = isAwake ? this.#awake[i >> 5] | bit : this.#awake[i >> 5] & ~bit;
    this.flags[i] = isAwake ? this.flags[i] & ~ASLEEP : this.flags[i] | ASLEEP;
  }

  /**
   * Writes the instances that are awake and due at the tick `now` into `changed`, in rising order, and counts them.
   * Every index is written, and the count grows only if it is due, so there is no branch for the processor to mispredict.
   */
  listDue(now: number): number {
    const { due, changed: list } = this;
    const awake = this.#awake;
    const later = now + 1;
    let count = 0;
    for (let first = 0; first < this.used; first += 32) {
      let bits = awake[first >> 5];
      if (bits === ALL_AWAKE) {
        for (let i = first; i < first + 32; i += 4) {
          list[count] = i;
          count += (due[i] - later) >>> 31;
          list[count] = i + 1;
          count += (due[i + 1] - later) >>> 31;
          list[count] = i + 2;
          count += (due[i + 2] - later) >>> 31;
          list[count] = i + 3;
          count += (due[i + 3] - later) >>> 31;
        }
        continue;
      }
      for (; bits !== 0; bits &= bits - 1) {
        const i = first + 31 - Math.clz32(bits & -bits);
        list[count] = i;
        count += (due[i] - later) >>> 31;
      }
    }
    return count;
  }

  #grow(capacity: number): void {
    this.sprites = grown(this.sprites, capacity);
    this.due = grown(this.due, capacity);
    this.origin = grown(this.origin, capacity);
    this.rate = grown(this.rate, capacity);
    this.segment = grown(this.segment, capacity);
    this.start = grown(this.start, capacity);
    this.flags = grown(this.flags, capacity);
    this.sector = grown(this.sector, capacity);
    this.lastFacing = grown(this.lastFacing, capacity);
    this.#awake = grown(this.#awake, Math.ceil(capacity / 32));
    this.changed = grown(this.changed, capacity);
    this.completed = grown(this.completed, capacity);
  }
}
