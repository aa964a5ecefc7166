/** The rules of the scene: what a small game would do with a `Player`, given keys and steps of time. */
import type { Point } from '../../../shared/base/geometry.ts';
import { findById } from '../../../shared/project/queries.ts';
import type { Binding } from '../../../shared/project/schema.ts';
import { Player, type SpriteSet } from '../../../shared/runtime/index.ts';
import type { PlayerEvent } from '../../../shared/runtime/player/events.ts';
import type { Controls, Part } from './controls.ts';

export const ARROWS = { Left: [-1, 0], Right: [1, 0], Up: [0, -1], Down: [0, 1] } as const;
export type Arrow = keyof typeof ARROWS;
export const isArrow = (key: string): key is Arrow => Object.hasOwn(ARROWS, key);

/** A baked set, and the entries that it was baked from, in its order. */
export interface Cast {
  set: SpriteSet;
  parts: Part[];
}

/** What a key has started. Until it is over, it plays in place of standing and moving. */
interface Act {
  binding: Binding;
  isHeld: boolean;
  /** The entry that has been queued, until it starts. */
  awaited?: string;
  /** Whether that still has to be queued. */
  isDeferred?: boolean;
}

export class Character {
  readonly player: Player;
  /** Where it is on the ground, in pixels of art. */
  readonly place: Point = { x: 0, y: 0 };
  controls: Controls;
  /** Makes it go on the way it last went when no arrow is down. */
  keepsMoving = false;

  #parts: Part[];
  readonly #arrows = new Set<Arrow>();
  #lastHeading: Point = { x: 1, y: 0 };
  #lastSide = 0;
  #act: Act | undefined;
  /** The standing or moving entry that was last started, and whether it rests. `next` may have led on from it. */
  #gait: { id: string; rests: boolean } | undefined;
  #events: PlayerEvent[] = [];

  constructor({ set, parts }: Cast, controls: Controls) {
    this.player = new Player(set);
    this.#parts = parts;
    this.controls = controls;
    // A listener that changed the animation would drop the rest of its step's events, so these only collect.
    for (const type of ['marker', 'cycle', 'complete'] as const)
      this.player.on(type, (event) => this.#events.push(event));
    this.#settle();
  }

  /** The entry that is playing. */
  get part(): Part {
    return this.#parts[this.player.set.animation(this.player.animation).index];
  }

  /** Carries on in another bake, on the same frame of the same entry wherever those still exist. */
  recast({ set, parts }: Cast): void {
    const { player, part: old } = this;
    const { elapsed, frame } = player;
    const part = findById(parts, old.id);
    const movedTo = part?.animation.frames.findIndex(({ id }) => id === old.animation.frames[frame]?.id) ?? -1;
    player.swap(set, movedTo < 0 ? frame : movedTo);
    this.#parts = parts;
    if (!part) this.#act = this.#gait = undefined;
    else if (part.name !== old.name) {
      // A player knows animations by their names.
      player.play(part.name);
      player.seek(elapsed);
    }
    if (this.#act?.awaited) this.#queue(this.#act, this.#act.awaited);
    this.#settle();
  }

  press(key: string): void {
    const isLooping = this.#act && !this.#act.isHeld && !this.#act.awaited && this.player.duration === Infinity;
    const binding = this.controls.keys.find((each) => each.key === key);
    const part = findById(this.#parts, binding?.entry);
    if (isArrow(key)) this.#arrows.add(key);
    // An endless animation would never give way, so an arrow or its own key ends it.
    if (isLooping && (isArrow(key) || (key === this.#act?.binding.key && !binding?.hold))) this.#act = undefined;
    else if (binding && part) {
      this.player.play(part.name, { restart: true });
      this.#act = { binding, isHeld: binding.hold };
      this.#gait = undefined;
    }
    this.#settle();
  }

  release(key: string): void {
    const act = this.#act;
    if (isArrow(key)) this.#arrows.delete(key);
    else if (act?.isHeld && act.binding.key === key) {
      act.isHeld = false;
      this.#queue(act, act.binding.release);
    }
    this.#settle();
  }

  /** One turn of the game's loop. Gives the events that the player sent, in order. */
  step(ms: number): PlayerEvent[] {
    this.#events = [];
    const { x, y } = this.#heading;
    const distance = (this.controls.speed * ms) / 1000 / (Math.hypot(x, y) || 1);
    this.place.x += x * distance;
    this.place.y += y * distance;
    if (!this.#gait?.rests) this.player.update(ms);
    if (this.#act?.isDeferred) this.#queue(this.#act, this.#act.awaited);
    else if (this.#act && this.#isOver(this.#act)) this.#act = undefined;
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

  get #wantedGait(): { part: Part; rests: boolean } {
    const { x, y } = this.#heading;
    const [standing, moving] = [this.controls.standing, this.controls.moving].map((id) => findById(this.#parts, id));
    const part = x || y ? (moving ?? standing) : standing;
    return { part: part ?? moving ?? this.#parts[this.player.set.initial.index], rests: !part };
  }

  #queue(act: Act, entryId: string | undefined): void {
    const part = findById(this.#parts, entryId) ?? this.#wantedGait.part;
    act.awaited = part.id;
    // From the delay, a queue hands over at once, and the intro would never show.
    act.isDeferred = this.player.elapsed < this.player.timeline.options.delay;
    if (!act.isDeferred) this.player.queue(part.name);
  }

  #isOver(act: Act): boolean {
    const { id } = this.part;
    const awaited = findById(this.#parts, act.awaited);
    // A long step may run through all of it.
    if (awaited?.id === id || this.#events.some(({ animation }) => animation === awaited?.name))
      act.awaited = undefined;
    if (act.isHeld || act.awaited) return false;
    const { hold, entry, release } = act.binding;
    const gaits = [this.controls.standing, this.controls.moving];
    const leadsHere = (gait: string | undefined) => gait === id || findById(this.#parts, gait)?.next === id;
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
    const { part, rests } = this.#wantedGait;
    if (!this.#act && (part.id !== this.#gait?.id || rests !== this.#gait.rests || (player.completed && !rests))) {
      player.play(part.name, { restart: rests || player.completed });
      if (rests) player.seekFrame(player.frame); // past any delay, which may hide it
      this.#gait = { id: part.id, rests };
    }
    player.flipX = player.facing === undefined && this.#lastSide === (this.controls.looksLeft ? 1 : -1);
  }
}
