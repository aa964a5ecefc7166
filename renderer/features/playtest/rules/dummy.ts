/** The set's opponent, who stands until he is hit, and then reacts. */

import type { Point } from '../../../../shared/base/geometry.ts';
import type { Slot } from '../../../../shared/project/schema.ts';
import { type Facing, type MarkerEvent, Player } from '../../../../shared/runtime/index.ts';
import { dress } from './dress.ts';
import { type Bake, playOnce } from './entries.ts';
import { motionInArt } from './travel.ts';

/** One of his animations: its name in his bake, and its box that is struck. */
export interface DummyAct {
  name: string;
  box: string | undefined;
}

export interface DummySetup {
  /** At the scale of the character's, so that their boxes compare. */
  bake: Bake;
  /** His set's, for what he wears. */
  slots: readonly Slot[];
  stance: DummyAct;
  /** The sections of his reaction, which play once each. */
  reactions: DummyAct[];
  /** Where his pivot starts, in pixels of art. */
  start: Point;
  /** How he is turned when he is this far from the character. */
  turnAt(offset: [number, number]): { facing: Facing | number; flipX: boolean };
}

export class Dummy {
  readonly setup: DummySetup;
  readonly place: Point;
  /** In ms. */
  sinceHit = Infinity;

  readonly #stance: Player;
  #reaction: { player: Player; section: number } | undefined;
  #markers: MarkerEvent[] = [];

  constructor(setup: DummySetup, place = setup.start) {
    this.setup = setup;
    this.place = { ...place };
    this.#stance = this.#newPlayer();
    this.#stance.play(setup.stance.name, { restart: true });
  }

  /** The player on show. */
  get player(): Player {
    return this.#reaction?.player ?? this.#stance;
  }

  /** Where he can be struck. A reaction with no such box leaves him open where he is when he stands. */
  get target(): { player: Player; box: string | undefined } {
    const { stance, reactions } = this.setup;
    const box = this.#reaction && reactions[this.#reaction.section].box;
    return box ? { player: this.player, box } : { player: this.#stance, box: stance.box };
  }

  hit(): void {
    this.sinceHit = 0;
    this.#react(0);
  }

  /** Turns toward the character, unless he is reacting. */
  watch(character: Point): void {
    if (this.#reaction) return;
    const { facing, flipX } = this.setup.turnAt([this.place.x - character.x, this.place.y - character.y]);
    this.#stance.face(facing);
    this.#stance.flipX = flipX;
  }

  /** Only his reaction carries him, so a walking opponent stays in reach. Returns the markers that he passed. */
  step(ms: number, isTopDown: boolean): MarkerEvent[] {
    const { player, place, setup } = this;
    this.#markers = [];
    this.sinceHit += ms;
    player.update(ms);
    if (this.#reaction) {
      const { x, y } = motionInArt(player);
      place.x += x;
      place.y += y;
    }
    if (player.completed) {
      if (this.#reaction) this.#react(this.#reaction.section + 1);
      this.#stance.play(setup.stance.name, { restart: true });
    }
    if (!this.#reaction && !isTopDown) place.y = setup.start.y;
    return this.#markers;
  }

  /** Starts a section of his reaction. After the last, he stands. */
  #react(section: number): void {
    const act = this.setup.reactions[section];
    this.#reaction = act && { player: this.#newPlayer(), section };
    if (!act) return;
    this.player.restore(this.#stance.save()); // for his facing and flip
    playOnce(this.player, act.name);
  }

  #newPlayer(): Player {
    const player = new Player(this.setup.bake.set);
    dress(player, this.setup.slots);
    player.on('marker', (event) => this.#markers.push(event));
    return player;
  }
}
