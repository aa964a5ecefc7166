import type { BakedAnimation } from '../blob/baked-animation.ts';
import { FLIP_X, FLIP_Y } from '../blob/format.ts';
import type { Names, WindowName } from '../blob/names.ts';
import {
  type Box,
  countBoxes,
  findNamed,
  isInWindow,
  type Layer,
  type MarkerData,
  nearestFacing,
  type Placement,
  type Point,
  readBox,
  readLayer,
  readMarker,
  readPlacement,
  readPoint,
} from '../blob/pose.ts';
import type { PartsOf, SlotName } from '../blob/slots.ts';
import type { SpriteSet } from '../blob/sprite-set.ts';
import { angleOf } from '../time/controls.ts';
import { FACINGS, type Facing } from '../time/options.ts';
import { Outfit } from './outfit.ts';
import { Playhead } from './playhead.ts';
import type { PlayerState } from './state.ts';

/**
 * Plays one character from a set. `Playhead` finds the frame on show, and this class says how that frame looks: its
 * facing, flips, parts, drawing, boxes and points. A call that is refused leaves the player as it was.
 */
export class Player<N extends Names = Names> extends Playhead<N> {
  /** Mirror the sprite, boxes, points, motion and effects about the pivot. */
  flipX = false;
  flipY = false;

  #animation!: BakedAnimation;
  #angle: number | null = null;
  /** The facing on show as a row of the facing table, and the last one shown as an index of `FACINGS`; -1 for none. */
  #facingRow = -1;
  #lastFacing = -1;
  /** Undefined until the player has had a set with slots. */
  #outfit: Outfit | undefined;

  /** Starts on the set's initial animation. */
  constructor(set: SpriteSet<N>) {
    super();
    super.swap(set);
  }

  /** Shows the animation's facing that is nearest to the angle. */
  protected enterAnimation(animation: BakedAnimation): void {
    this.#animation = animation;
    if (this.#outfit ? this.#outfit.set !== this.set : this.set.slots.length) {
      this.#outfit = new Outfit(this.set, this.#outfit?.choices);
    }
    this.#facingRow = nearestFacing(this.set, animation, this.#angle ?? Number.NaN, this.#lastFacing);
    if (this.#facingRow >= 0) this.#lastFacing = this.set.tables.facing.direction[this.#facingRow];
  }

  /** The player's state, for a saved game or a rollback. Pass an earlier one as `out` to allocate nothing. */
  override save(out: Partial<PlayerState> = {}): PlayerState {
    super.save(out);
    out.angle = this.#angle;
    out.facing = FACINGS[this.#lastFacing] ?? null;
    out.flipX = !!this.flipX;
    out.flipY = !!this.flipY;
    if (this.#outfit) out.outfit = this.#outfit.save(out.outfit);
    else if (out.outfit) delete out.outfit;
    return out as PlayerState;
  }

  /**
   * Takes on a state that any player of this set saved, sending nothing. From then on the two play alike. If the
   * animation has been retimed since, the elapsed time is kept as far as the timeline reaches.
   */
  override restore(state: PlayerState): void {
    super.restore(state);
    this.#angle = state.angle;
    this.#lastFacing = FACINGS.indexOf(state.facing as Facing);
    this.flipX = state.flipX;
    this.flipY = state.flipY;
    this.#outfit = state.outfit && new Outfit(this.set, state.outfit);
    this.enterAnimation(this.set.animation(state.animation));
  }

  /** Turns to a named facing, or to the one nearest an angle in degrees, clockwise from the right. Lasts across `play`. */
  face(facing: Facing | number): void {
    this.#angle = angleOf(facing);
    this.enterAnimation(this.#animation);
  }

  /** The facing on show; undefined if the current animation has none. */
  get facing(): Facing | undefined {
    return this.#facingRow < 0 ? undefined : FACINGS[this.#lastFacing];
  }

  /** The sprite on show, as an index for `set.sprite`. */
  get sprite(): number {
    return this.set.tables.pose.sprite[this.#pose];
  }

  /** What to draw of the body and where, from the pivot, with trim, offset and flips applied. Pass `out` to allocate nothing. */
  placement(out: Partial<Placement> = {}): Placement {
    return readPlacement(this.set, this.#pose, this.flips, out);
  }

  /** Puts a part in a slot, or with null empties it. It lasts across `play` and `swap`, and allocates nothing. */
  wear<Slot extends SlotName<N>>(slot: Slot, part: (PartsOf<N>[Slot] & string) | null): void {
    (this.#outfit ?? new Outfit(this.set)).wear(slot, part);
  }

  wearing<Slot extends SlotName<N>>(slot: Slot): PartsOf<N>[Slot] | null {
    return (this.#outfit ?? new Outfit(this.set)).wearing(slot) as PartsOf<N>[Slot] | null;
  }

  /** One for the body, and one for each part that is worn, even on a frame in which it draws nothing. */
  get layerCount(): number {
    return this.#outfit?.layerCount ?? 1;
  }

  /** As `placement`, for the body or a part. Layers count from back to front. */
  layer(index: number, out: Partial<Layer> = {}): Layer {
    if (!this.#outfit && index === 0) return readLayer(this.set, this.#pose, this.flips, null, out);
    return (this.#outfit ?? new Outfit(this.set)).layer(this.#pose, this.flips, index, out);
  }

  /** Writes a box of this frame into `out`; `index` counts those of its name. False, with `out` untouched, if none. */
  box(name: N['box'], out: Partial<Box> = {}, index = 0): boolean {
    return readBox(this.set, this.#pose, this.flips, name, out, index);
  }

  /** How many boxes of this name the frame has. */
  boxCount(name: N['box']): number {
    return countBoxes(this.set, this.#pose, name);
  }

  /** Whether the frame on show lies in this window. */
  inWindow(name: WindowName<N>): boolean {
    return isInWindow(this.set, this.#animation.firstFrame + this.frame, name);
  }

  /** As `box`, for a point. */
  point(name: N['point'], out: Partial<Point> = {}): boolean {
    return readPoint(this.set, this.#pose, this.flips, name, out);
  }

  /** As `box`, for a marker: for games that poll instead of listening. */
  marker(name: N['marker'], out: Partial<MarkerData<N>> = {}): boolean {
    const { frame, marker } = this.set.tables;
    const row = findNamed(this.set, frame.markers, this.#animation.firstFrame + this.frame, marker.name, name);
    if (row >= 0) readMarker(this.set, row, this.#pose, this.flips, out);
    return row >= 0;
  }

  get #pose(): number {
    return this.firstPose + this.frame;
  }

  protected get firstPose(): number {
    return this.#facingRow < 0 ? this.#animation.firstFrame : this.set.tables.facing.firstPose[this.#facingRow];
  }

  protected get flips(): number {
    const ofFacing = this.#facingRow < 0 ? 0 : this.set.tables.facing.flips[this.#facingRow];
    return ofFacing ^ (this.flipX ? FLIP_X : 0) ^ (this.flipY ? FLIP_Y : 0);
  }
}
