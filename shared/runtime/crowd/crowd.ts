import type { AnimationKey, Names, WindowName } from '../blob/names.ts';
import {
  type Box,
  countBoxes,
  isInWindow,
  type Layer,
  type Placement,
  type Point,
  readBox,
  readPlacement,
  readPoint,
} from '../blob/pose.ts';
import type { PartsOf, SlotName } from '../blob/slots.ts';
import type { SpriteSet } from '../blob/sprite-set.ts';
import { badArgument } from '../error.ts';
import type { Motion } from '../player/motion.ts';
import { Outfit } from '../player/outfit.ts';
import type { PlayOptions } from '../player/playhead.ts';
import { angleOf, checkSpeed, checkStep, type Direction, seekTarget, signOf } from '../time/controls.ts';
import { FACINGS, type Facing, type TimeOptions } from '../time/options.ts';
import { keepShare } from '../time/reposition.ts';
import { toMs } from '../time/ticks.ts';
import { ALIVE, ASLEEP, BACKWARD, Instances, LEFT_DELAY, MARKERS_DUE, sectorOf } from './instances.ts';
import type { CrowdMarker } from './markers.ts';
import { MotionLog } from './motions.ts';
import { Playheads, type Replacement } from './playheads.ts';
import { SharedTimelines } from './timelines.ts';
import { FRAME, HIDDEN, SEGMENT_LINKS, type Track } from './tracks.ts';

export interface CrowdOptions {
  /** Whether each update lists the markers that it crosses. That makes every change of frame slower. */
  markers?: boolean;
  /** Whether each update measures how far it carries each instance. It then has work for all that are awake. */
  motion?: boolean;
}

const MAX_CAPACITY = 2 ** 24;

/** A position is computed as speed × clock, which at a greater speed would lose whole ticks. */
const MAX_SPEED = 1e6;

/** So that a crowd which plays a few animations never has to free any. */
const SPARE_SEGMENTS = 4096;

function checkSet(set: SpriteSet): void {
  if (!set?.tables) badArgument('The set', 'one that loadSet gave', set);
}

/**
 * Many playheads on one set and one clock, in typed arrays. An instance is an index, and shows what a `Player` would.
 * All instances wear one outfit.
 */
export class Crowd<N extends Names = Names> {
  #set: SpriteSet<N>;
  #outfit: Outfit;
  #revision = 0;
  readonly #instances: Instances;
  readonly #playheads: Playheads;
  #timelines = new SharedTimelines();
  /** Once there are this many segments, those that no instance uses are freed. */
  #segmentLimit = SPARE_SEGMENTS;

  /** `capacity` is the room to start with. The crowd grows when it needs more. */
  constructor(set: SpriteSet<N>, capacity = 1024, { markers = false, motion = false }: CrowdOptions = {}) {
    checkSet(set);
    if (!(Number.isInteger(capacity) && capacity >= 0 && capacity <= MAX_CAPACITY)) {
      badArgument('capacity', `a whole number up to ${MAX_CAPACITY}`, capacity);
    }
    this.#set = set;
    this.#outfit = new Outfit(set);
    this.#instances = new Instances(capacity);
    this.#playheads = new Playheads(set, this.#instances, markers, motion ? new MotionLog() : undefined);
    set.onUse?.(this);
  }

  get set(): SpriteSet<N> {
    return this.#set;
  }

  /** Rises with each `swap` and change of outfit, after which a renderer must read `layerOfLook` again. */
  get revision(): number {
    return this.#revision;
  }

  /** How many instances there are. */
  get count(): number {
    return this.#instances.count;
  }

  /** Every instance's index is below this. */
  get indexLimit(): number {
    return this.#instances.used;
  }

  /** Each instance's sprite, as an index for `set.sprite`. It is replaced by a longer array when the crowd grows. */
  get sprites(): Uint16Array {
    return this.#instances.sprites;
  }

  /** The instances whose appearance the last update changed, in rising order. Valid until the next update. */
  get changed(): Int32Array {
    return this.#instances.changed.subarray(0, this.#playheads.changedCount);
  }

  /** The instances whose animation completed in the last update, whether or not they then handed over. */
  get completed(): Int32Array {
    return this.#instances.completed.subarray(0, this.#playheads.completedCount);
  }

  /** How many markers the last update crossed, if the crowd was made with `markers`. */
  get markerCount(): number {
    return this.#playheads.markers.count;
  }

  /** One of those markers. They are in order of instance, and then of time. */
  marker(index: number, out: Partial<CrowdMarker<N>> = {}): CrowdMarker<N> {
    return this.#playheads.markers.read(index, out) as CrowdMarker<N>;
  }

  /** Gives the new instance's index: a freed one if there is one. */
  add(animation: AnimationKey<N> = this.#set.initial.id, options?: Partial<TimeOptions>): number {
    const baked = this.#set.animation(animation);
    if (options) this.#limitMemory();
    const timeline = this.#timelines.of(baked, options);
    const i = this.#instances.take();
    this.#playheads.motions?.forget(i);
    this.#playheads.jump(i, this.#playheads.turn(i, baked, timeline), 0, true);
    return i;
  }

  /** Other instances keep their indices. */
  remove(i: number): void {
    this.#track(i);
    this.#instances.free(i);
  }

  has(i: number): boolean {
    return typeof i === 'number' && (this.#instances.flags[i] & ALIVE) > 0;
  }

  /** As `Player.play`. */
  play(i: number, animation: AnimationKey<N>, options?: PlayOptions): void {
    const baked = this.#set.animation(animation);
    if (options) this.#limitMemory();
    const old = this.#caughtUp(i);
    if (baked === old.animation && !options?.restart) return;
    const timeline = this.#timelines.of(baked, options);
    const position = options?.keepPosition ? keepShare(old.timeline, this.#playheads.position(i, old), timeline) : 0;
    const markersDue = !options?.keepPosition || ((this.#instances.flags[i] & MARKERS_DUE) > 0 && position === 0);
    this.#instances.flags[i] &= ~LEFT_DELAY;
    this.#playheads.jump(i, this.#playheads.turn(i, baked, timeline), position, markersDue);
  }

  seek(i: number, ms: number): void {
    const track = this.#caughtUp(i);
    const position = seekTarget(track.timeline, ms);
    this.#playheads.jump(i, track, position, position === 0);
  }

  setSpeed(i: number, speed: number): void {
    checkSpeed(speed);
    if (speed > MAX_SPEED) badArgument('speed', `at most ${MAX_SPEED} in a crowd`, speed);
    this.#playheads.setRate(i, this.#caughtUp(i), speed, this.#instances.flags[i] & BACKWARD ? -1 : 1);
  }

  setDirection(i: number, direction: Direction): void {
    this.#playheads.setRate(i, this.#caughtUp(i), Math.abs(this.#instances.rate[i]), signOf(direction));
  }

  /** As `Player.face`. */
  face(i: number, facing: Facing | number): void {
    const angle = angleOf(facing);
    const old = this.#caughtUp(i);
    this.#instances.sector[i] = sectorOf(angle);
    const track = this.#playheads.turn(i, old.animation, old.timeline);
    if (track === old) return;
    this.#playheads.show(i, track, this.#playheads.position(i, track));
    this.#playheads.markDirty(i);
  }

  /** As `Player.swap`, for every instance. All that are awake are in the next update's `changed`. */
  swap(set: SpriteSet<N>): void {
    checkSet(set);
    for (let i = 0; i < this.#instances.used; i++) if (this.has(i)) this.#caughtUp(i);
    this.#freeUnused();
    // Timelines can refuse their options, so all are made before anything changes.
    const timelines = new SharedTimelines();
    const replacements = new Map<Track, Replacement>();
    for (const track of new Set(this.#playheads.tracks.trackOfSegment)) {
      if (!set.has(track.animation.id)) continue;
      const animation = set.animation(track.animation.id);
      replacements.set(track, {
        animation,
        timeline: timelines.of(animation, this.#timelines.overridesOf(track.timeline)),
      });
    }
    this.#playheads.swap(set, replacements);
    this.#timelines = timelines;
    this.#set = set;
    this.#outfit = new Outfit(set, this.#outfit.choices);
    this.#revision++;
    set.onUse?.(this);
  }

  /** As `Player.wear`, for every instance. All that are awake are in the next update's `changed`. */
  wear<Slot extends SlotName<N>>(slot: Slot, part: (PartsOf<N>[Slot] & string) | null): void {
    const before = this.#outfit.wearing(slot);
    this.#outfit.wear(slot, part);
    if (part === before) return;
    this.#revision++;
    for (let i = 0; i < this.#instances.used; i++) if (this.has(i)) this.#playheads.markDirty(i);
  }

  wearing<Slot extends SlotName<N>>(slot: Slot): PartsOf<N>[Slot] | null {
    return this.#outfit.wearing(slot) as PartsOf<N>[Slot] | null;
  }

  /** As `Player.layerCount`, for every instance. */
  get layerCount(): number {
    return this.#outfit.layerCount;
  }

  /** The instance's time runs on, but updates skip it: it is in none of their lists, and its entry in `sprites` goes stale. */
  sleep(i: number): void {
    this.#track(i);
    this.#instances.setAwake(i, false);
  }

  /** Puts the instance on the frame that it would have reached. What it crossed meanwhile is not reported. */
  wake(i: number): void {
    this.#caughtUp(i);
    if (!(this.#instances.flags[i] & ASLEEP)) return;
    this.#instances.setAwake(i, true);
    this.#playheads.markDirty(i);
  }

  animation(i: number): N['animation'] {
    return this.#caughtUp(i).animation.name;
  }

  frame(i: number): number {
    this.#caughtUp(i);
    return this.#playheads.tracks.links[this.#instances.segment[i] * SEGMENT_LINKS + FRAME];
  }

  elapsed(i: number): number {
    return toMs(this.#playheads.position(i, this.#caughtUp(i)));
  }

  isCompleted(i: number): boolean {
    return this.#caughtUp(i).timeline.duration === this.#instances.start[i];
  }

  visible(i: number): boolean {
    this.#caughtUp(i);
    return this.#playheads.isVisible(i);
  }

  facing(i: number): Facing | undefined {
    return FACINGS[this.#set.tables.facing.direction[this.#caughtUp(i).facingRow]];
  }

  placement(i: number, out: Partial<Placement> = {}): Placement {
    return readPlacement(this.#set, this.#pose(i), this.#flips(i), out);
  }

  layer(i: number, index: number, out: Partial<Layer> = {}): Layer {
    return this.#outfit.layer(this.#pose(i), this.#flips(i), index, out);
  }

  /** As `layer`, for a number that `writeLooks` gives. */
  layerOfLook(look: number, index: number, out: Partial<Layer> = {}): Layer {
    const limit = 4 * this.#set.tables.pose.sprite.length;
    if (look >>> 0 !== look || look >= limit) badArgument('look', `a whole number below ${limit}`, look);
    return this.#outfit.layer(look >> 2, look & 3, index, out);
  }

  box(i: number, name: N['box'], out: Partial<Box> = {}, index = 0): boolean {
    return readBox(this.#set, this.#pose(i), this.#flips(i), name, out, index);
  }

  boxCount(i: number, name: N['box']): number {
    return countBoxes(this.#set, this.#pose(i), name);
  }

  inWindow(i: number, name: WindowName<N>): boolean {
    return isInWindow(this.#set, this.frame(i) + this.#track(i).animation.firstFrame, name);
  }

  /** As `Player.motion`, in a crowd that was made with `motion`. It is 0 for an instance that slept. */
  motion(i: number, out: Partial<Motion> = {}): Motion {
    this.#track(i);
    const { motions } = this.#playheads;
    return motions ? motions.read(i, out) : badArgument("The crowd's option motion", 'true', false);
  }

  point(i: number, name: N['point'], out: Partial<Point> = {}): boolean {
    return readPoint(this.#set, this.#pose(i), this.#flips(i), name, out);
  }

  /**
   * For a renderer that draws all instances at once. Writes a number for each index below `indexLimit`: four times
   * the row of its pose, plus its facing's flips; or -1 if it is asleep, removed or not visible.
   */
  writeLooks(out: Int32Array): void {
    const { flags, segment, used } = this.#instances;
    const { looks } = this.#playheads.tracks;
    if (!(out?.length >= used)) badArgument("The array's length", `at least ${used}`, out?.length);
    for (let i = 0; i < used; i++) {
      out[i] =
        (flags[i] & (ALIVE | ASLEEP)) === ALIVE ? looks[2 * segment[i] + +((flags[i] & LEFT_DELAY) > 0)] : HIDDEN;
    }
  }

  /** Moves every instance by `ms` times its speed, in its direction. */
  update(ms: number): void {
    checkStep(ms);
    this.#playheads.update(ms);
  }

  /** Each distinct set of options is unrolled, so instances that come and go with their own would fill the memory. */
  #limitMemory(): void {
    if (this.#playheads.tracks.trackOfSegment.length > this.#segmentLimit) this.#freeUnused();
  }

  #freeUnused(): void {
    this.#timelines.keepOnly(this.#playheads.dropUnusedTracks());
    // The limit grows with the work that was just done, so that its cost is spread over as many new segments.
    this.#segmentLimit = 2 * this.#playheads.tracks.trackOfSegment.length + this.#instances.used + SPARE_SEGMENTS;
  }

  #track(i: number): Track {
    return this.has(i)
      ? this.#playheads.tracks.trackOfSegment[this.#instances.segment[i]]
      : badArgument('The instance', 'one that add gave', i);
  }

  /** An instance that is awake is always up to date. One that sleeps is brought there first. */
  #caughtUp(i: number): Track {
    if (this.#instances.flags[i] & ASLEEP) this.#playheads.catchUp(i, false);
    return this.#track(i);
  }

  #pose(i: number): number {
    const frame = this.frame(i); // brings a sleeper up to date, which may change its track
    return this.#track(i).firstPose + frame;
  }

  #flips(i: number): number {
    return this.#track(i).flips;
  }
}
