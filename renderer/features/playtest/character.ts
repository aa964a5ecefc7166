/** The rules of the scene: what a small game would do with a `Player`, given keys and steps of time. */

import type { Point } from '../../../shared/base/geometry.ts';
import { shownPart } from '../../../shared/project/parts.ts';
import { findById } from '../../../shared/project/queries.ts';
import type { Binding, Slot } from '../../../shared/project/schema.ts';
import { Player, type SpriteSet } from '../../../shared/runtime/index.ts';
import type { PlayerEvent } from '../../../shared/runtime/player/events.ts';
import type { Controls, ResolvedEntry } from './controls.ts';

export const ARROWS = { Left: [-1, 0], Right: [1, 0], Up: [0, -1], Down: [0, 1] } as const;
export type Arrow = keyof typeof ARROWS;
export const isArrow = (key: string): key is Arrow => Object.hasOwn(ARROWS, key);

/** A baked set, and the entries that it was baked from, in the same order. */
export interface PlayableSet {
  set: SpriteSet;
  entries: ResolvedEntry[];
}

/** An animation started by a key. It plays in place of standing and moving until it is over. */
interface KeyAction {
  binding: Binding;
  isHeld: boolean;
  /** The entry that has been queued, until it starts. */
  awaited?: string;
  /** Whether the awaited entry has yet to be passed to `player.queue`. */
  isDeferred?: boolean;
}

export class Character {
  readonly player: Player;
  /** Where it is on the ground, in pixels of art. */
  readonly place: Point = { x: 0, y: 0 };
  controls: Controls;
  /** Keeps the character going in its last direction when no arrow is held. */
  keepsMoving = false;

  #entries: ResolvedEntry[];
  readonly #arrows = new Set<Arrow>();
  #lastHeading: Point = { x: 1, y: 0 };
  #lastSide = 0;
  #action: KeyAction | undefined;
  /**
   * The standing or moving entry last started, and whether it is frozen. The player may since have gone on to its
   * `next`.
   */
  #gait: { id: string; rests: boolean } | undefined;
  #events: PlayerEvent[] = [];

  constructor({ set, entries }: PlayableSet, controls: Controls) {
    this.player = new Player(set);
    this.#entries = entries;
    this.controls = controls;
    // These listeners only collect events. Changing the animation in one would drop the rest of the step's events.
    for (const type of ['marker', 'cycle', 'complete'] as const)
      this.player.on(type, (event) => this.#events.push(event));
    this.#settle();
  }

  /** The entry that is playing. */
  get entry(): ResolvedEntry {
    return this.#entries[this.player.set.animation(this.player.animation).index];
  }

  /** Switches to a new bake, staying on the same frame of the same entry if those still exist. */
  swapBake({ set, entries }: PlayableSet): void {
    const { player, entry: old } = this;
    const { elapsed, frame } = player;
    const entry = findById(entries, old.id);
    const movedTo = entry?.animation.frames.findIndex(({ id }) => id === old.animation.frames[frame]?.id) ?? -1;
    player.swap(set, movedTo < 0 ? frame : movedTo);
    this.#entries = entries;
    if (!entry) this.#action = this.#gait = undefined;
    else if (entry.name !== old.name) {
      // The entry was renamed, and a player finds animations by name.
      player.play(entry.name);
      player.seek(elapsed);
    }
    if (this.#action?.awaited) this.#queue(this.#action, this.#action.awaited);
    this.#settle();
  }

  /** Wears what the editor shows. A slot or a part that is not baked yet waits for the next bake. */
  dress(slots: readonly Slot[]): void {
    for (const { name, parts } of this.player.set.slots) {
      const slot = slots.find((each) => each.name === name);
      const part = slot && (shownPart(slot)?.name ?? null);
      if (part === null || (part && parts.includes(part))) this.player.wear(name, part);
    }
  }

  press(key: string): void {
    const isLooping =
      this.#action && !this.#action.isHeld && !this.#action.awaited && this.player.duration === Infinity;
    const binding = this.controls.keys.find((each) => each.key === key);
    const entry = findById(this.#entries, binding?.entry);
    if (isArrow(key)) this.#arrows.add(key);
    // An endless animation never finishes, so an arrow or its own key ends it.
    if (isLooping && (isArrow(key) || (key === this.#action?.binding.key && !binding?.hold))) this.#action = undefined;
    else if (binding && entry) {
      this.player.play(entry.name, { restart: true });
      this.#action = { binding, isHeld: binding.hold };
      this.#gait = undefined;
    }
    this.#settle();
  }

  release(key: string): void {
    const action = this.#action;
    if (isArrow(key)) this.#arrows.delete(key);
    else if (action?.isHeld && action.binding.key === key) {
      action.isHeld = false;
      this.#queue(action, action.binding.release);
    }
    this.#settle();
  }

  /** One turn of the game's loop. Returns the events that the player sent, in order. */
  step(ms: number): PlayerEvent[] {
    this.#events = [];
    const { x, y } = this.#heading;
    const distance = (this.controls.speed * ms) / 1000 / (Math.hypot(x, y) || 1);
    this.place.x += x * distance;
    this.place.y += y * distance;
    if (!this.#gait?.rests) this.player.update(ms);
    if (this.#action?.isDeferred) this.#queue(this.#action, this.#action.awaited);
    else if (this.#action && this.#isOver(this.#action)) this.#action = undefined;
    this.#settle();
    return this.#events;
  }

  /** Each of x and y is -1, 0 or 1. */
  get #heading(): Point {
    const { isTopDown } = this.controls;
    const along = (axis: 0 | 1) => [...this.#arrows].reduce((sum, arrow) => sum + ARROWS[arrow][axis], 0);
    const steered = { x: along(0), y: isTopDown ? along(1) : 0 };
    if (steered.x || steered.y || !this.keepsMoving) return steered;
    return isTopDown ? this.#lastHeading : { x: this.#lastSide || 1, y: 0 };
  }

  get #wantedGait(): { entry: ResolvedEntry; rests: boolean } {
    const { x, y } = this.#heading;
    const [standing, moving] = [this.controls.standing, this.controls.moving].map((id) => findById(this.#entries, id));
    const entry = x || y ? (moving ?? standing) : standing;
    return { entry: entry ?? moving ?? this.#entries[this.player.set.initial.index], rests: !entry };
  }

  #queue(action: KeyAction, entryId: string | undefined): void {
    const entry = findById(this.#entries, entryId) ?? this.#wantedGait.entry;
    action.awaited = entry.id;
    // Queueing during the delay would hand over at once and skip the intro, so wait until the delay is over.
    action.isDeferred = this.player.elapsed < this.player.timeline.options.delay;
    if (!action.isDeferred) this.player.queue(entry.name);
  }

  #isOver(action: KeyAction): boolean {
    const { id } = this.entry;
    const awaited = findById(this.#entries, action.awaited);
    // One long step may play the whole awaited entry, so check its events too.
    if (awaited?.id === id || this.#events.some(({ animation }) => animation === awaited?.name))
      action.awaited = undefined;
    if (action.isHeld || action.awaited) return false;
    const { hold, entry, release } = action.binding;
    const gaits = [this.controls.standing, this.controls.moving];
    const leadsHere = (gait: string | undefined) => gait === id || findById(this.#entries, gait)?.next === id;
    const isGait = gaits.some(leadsHere) && (hold || id !== entry);
    return this.player.completed || isGait || (hold && !release);
  }

  /** Turns the way it is steered, and stands or moves unless a key has started something. */
  #settle(): void {
    const { player } = this;
    const { x, y } = this.#heading;
    if (x || y) {
      this.#lastHeading = { x, y };
      this.#lastSide = x || this.#lastSide;
      player.face((Math.atan2(y, x) * 180) / Math.PI);
    }
    const { entry, rests } = this.#wantedGait;
    if (!this.#action && (entry.id !== this.#gait?.id || rests !== this.#gait.rests || (player.completed && !rests))) {
      player.play(entry.name, { restart: rests || player.completed });
      if (rests) player.seekFrame(player.frame); // skips any delay, during which the sprite may be hidden
      this.#gait = { id: entry.id, rests };
    }
    player.flipX = player.facing === undefined && this.#lastSide === (this.controls.looksLeft ? 1 : -1);
  }
}
