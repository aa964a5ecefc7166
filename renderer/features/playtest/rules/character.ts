/** The character that is steered: what a small game would do with a `Player`, given keys and steps of time. */

import type { Point } from '../../../../shared/base/geometry.ts';
import type { ResolvedEntry } from '../../../../shared/project/chains.ts';
import { findById } from '../../../../shared/project/queries.ts';
import { Player } from '../../../../shared/runtime/index.ts';
import type { PlayerEvent } from '../../../../shared/runtime/player/events.ts';
import type { Controls } from './controls.ts';
import type { PlayableSet } from './entries.ts';
import { Flight } from './flight.ts';
import { Gait, type GaitChoice } from './gait.ts';
import { Move } from './move.ts';
import { isArrow, Steering } from './steering.ts';
import { motionInArt, waysOf } from './travel.ts';

export class Character {
  readonly player: Player;
  /** Where it is on the ground, in pixels of art. */
  readonly place: Point = { x: 0, y: 0 };
  readonly flight = new Flight();
  readonly steering = new Steering();
  bake: PlayableSet;
  controls: Controls;
  move: Move | undefined;
  /** The last key pressed during a move, until that move can be cancelled or is over. */
  waiting: { key: string; isDown: boolean } | undefined;

  readonly #gait = new Gait(this);
  #events: PlayerEvent[] = [];

  constructor(bake: PlayableSet, controls: Controls) {
    this.player = new Player(bake.set);
    this.bake = bake;
    this.controls = controls;
    // These listeners only collect events. Changing the animation in one would drop the rest of the step's events.
    for (const type of ['marker', 'cycle', 'complete'] as const)
      this.player.on(type, (event) => this.#events.push(event));
    this.#settle();
  }

  get entries(): ResolvedEntry[] {
    return this.bake.entries;
  }

  /** The entry that is playing. */
  get entry(): ResolvedEntry {
    return this.entries[this.player.set.animation(this.player.animation).index];
  }

  /** Where its pivot is, in pixels of art. */
  get pivot(): Point {
    return { x: this.place.x, y: this.place.y - this.flight.height };
  }

  get heading(): Point {
    return this.steering.heading(this.controls.isTopDown);
  }

  get wantedGait(): GaitChoice {
    return this.#gait.wanted;
  }

  /** Whether its animation is held where it is, however much time passes. */
  get isFrozen(): boolean {
    return this.#gait.playableMs(Infinity) === 0;
  }

  /** Switches to a new bake, staying on the same frame of the same entry if those still exist. */
  swapBake(bake: PlayableSet): void {
    const { player, entry: old } = this;
    const { elapsed, frame } = player;
    const entry = findById(bake.entries, old.id);
    const movedTo = entry?.animation.frames.findIndex(({ id }) => id === old.animation.frames[frame]?.id) ?? -1;
    player.swap(bake.set, movedTo < 0 ? frame : movedTo);
    this.bake = bake;
    if (!entry) this.#setMove(undefined);
    else if (entry.name !== old.name) {
      // The entry was renamed, and a player finds animations by name.
      player.play(entry.name);
      player.seek(elapsed);
    }
    this.move?.queueAgain();
    this.#settle();
  }

  press(key: string): void {
    const { move, controls } = this;
    const jumps = controls.jump?.keys.includes(key);
    const binding = controls.keys.find((each) => each.key === key);
    if (isArrow(key)) this.steering.arrows.add(key);
    // An endless animation never finishes, so an arrow or its own key ends it.
    if (move?.isEndless && !jumps && (isArrow(key) || (key === move.binding.key && !binding?.hold))) {
      this.#setMove(undefined);
    } else if (jumps || binding) this.waiting = { key, isDown: true };
    this.#settle();
  }

  release(key: string): void {
    if (isArrow(key)) this.steering.arrows.delete(key);
    if (this.waiting?.key === key) this.waiting.isDown = false;
    if (this.move?.binding.key === key) this.move.release();
    this.#settle();
  }

  /** One update of the player. Returns the events that it sent, in order. */
  step(ms: number): PlayerEvent[] {
    this.#events = [];
    const { player, entry, flight } = this;
    const wasAirborne = flight.isAirborne;
    player.update(this.#gait.playableMs(ms));
    this.#travel(ms, entry);
    if (this.move && !this.move.follow(this.#events)) this.#setMove(undefined);
    if (wasAirborne && !flight.isAirborne && !this.move) this.#gait.land();
    this.#settle();
    return this.#events;
  }

  /** Moves by the motion of `entry`, which has just played. What that leaves out comes from the arrows and gravity. */
  #travel(ms: number, entry: ResolvedEntry): void {
    const { player, place, flight, controls, move, heading } = this;
    const { isTopDown, speed } = controls;
    const { travels, lifts } = waysOf(entry.animation, player.facing, isTopDown);
    const motion = motionInArt(player);
    const length = Math.hypot(heading.x, heading.y);
    const isSteered = length > 0 && !move;
    const steer = (distance: number) => {
      place.x += (heading.x * distance) / length;
      place.y += (heading.y * distance) / length;
    };
    if (!travels || (isSteered && entry.id === controls.standing)) {
      if (length > 0) steer((speed * ms) / 1000);
    } else if (isSteered && isTopDown) {
      // Four facings go eight ways, so the arrows give the direction.
      steer(Math.sign(motion.x * heading.x + motion.y * heading.y) * Math.hypot(motion.x, motion.y));
    } else {
      place.x += motion.x;
      if (isTopDown) place.y += motion.y;
    }
    if (lifts && (move || !flight.isAirborne)) flight.lift(-motion.y);
    else flight.fall(ms, controls.physics);
  }

  #setMove(move: Move | undefined): void {
    this.move = move;
    this.#gait.forget();
  }

  #obeyWaitingKey(): void {
    const { waiting, controls, flight } = this;
    if (!waiting || this.move?.canBeCancelled === false) return;
    this.waiting = undefined;
    const binding = controls.keys.find(({ key }) => key === waiting.key);
    const entry = findById(this.entries, binding?.entry);
    if (binding && entry) {
      this.#turn();
      this.player.play(entry.name, { restart: true });
      this.#setMove(new Move(this, binding));
      if (!waiting.isDown) this.move?.release();
    } else if (controls.jump?.keys.includes(waiting.key) && !flight.isAirborne) {
      flight.jump(controls.physics);
      this.#setMove(undefined);
    }
  }

  #turn(): void {
    const { player, steering, heading } = this;
    if (heading.x || heading.y) {
      steering.turn(heading);
      player.face((Math.atan2(heading.y, heading.x) * 180) / Math.PI);
    }
  }

  /** Starts whatever should play now. It turns the way it is steered, except in a move that carries it. */
  #settle(): void {
    const { player, controls } = this;
    this.#obeyWaitingKey();
    if (!this.move || !waysOf(this.entry.animation, player.facing, controls.isTopDown).travels) this.#turn();
    if (!this.move) this.#gait.play();
    player.flipX = player.facing === undefined && this.steering.side === (controls.looksLeft ? 1 : -1);
  }
}
