/** All that is in the scene, moved on by steps of any length. */

import type { Point } from '../../../../shared/base/geometry.ts';
import type { Player } from '../../../../shared/runtime/index.ts';
import type { PlayerEvent } from '../../../../shared/runtime/player/events.ts';
import { TICKS_PER_MS, toTicks } from '../../../../shared/runtime/time/ticks.ts';
import { createSpan } from '../../../../shared/runtime/time/timeline.ts';
import { Blows, type HitEvent } from './blows.ts';
import type { Character } from './character.ts';
import { Dummy, type DummySetup } from './dummy.ts';
import { Effects } from './effects.ts';
import type { Bake } from './entries.ts';

export type SceneEvent = PlayerEvent | HitEvent;

export interface Outcome {
  /** The character's events and hits, in order. */
  events: SceneEvent[];
  /** The files of the sounds to start, each once. */
  sounds: Set<string>;
}

/** Short enough that a fast lunge does not pass through its target. */
const SLICE_MS = 4;
/** What is left of a step after this many slices, as when the window was hidden, is played in one. */
const MOST_SLICES = 2500;

const span = createSpan();

/** The time to the last tick of the frame on show, or from there to the next frame. */
function msToEdge({ timeline, elapsed }: Player): number {
  const position = toTicks(elapsed);
  const left = timeline.locate(position, span).end - position;
  return left > 0 ? Math.max(1, left - 1) / TICKS_PER_MS : Infinity;
}

export class World {
  readonly character: Character;
  readonly effects = new Effects();
  dummy: Dummy | undefined;
  readonly #blows = new Blows();

  constructor(character: Character) {
    this.character = character;
  }

  /** He stays where blows have pushed him, unless his starting place has changed. */
  setDummy(setup: DummySetup | undefined): void {
    const old = this.dummy;
    if (setup === old?.setup) return;
    const stays = old && setup?.start.x === old.setup.start.x && setup.start.y === old.setup.start.y;
    this.dummy = setup && new Dummy(setup, stays ? old.place : setup.start);
    this.dummy?.watch(this.character.place);
  }

  /**
   * One turn of the game's loop. It is played in slices that stop on every frame, so a late step skips no blow, cancel
   * window or landing.
   */
  step(ms: number): Outcome {
    const outcome: Outcome = { events: [], sounds: new Set() };
    const { character, dummy, effects } = this;
    this.#strike(outcome);
    for (let left = ms, count = 0; left > 0; count++) {
      const edges = [character.isFrozen ? [] : character.player, dummy?.player ?? []].flat().map(msToEdge);
      const slice = count < MOST_SLICES ? Math.min(left, SLICE_MS, ...edges) : left;
      left -= slice;
      effects.step(slice);
      // A marker is met as a slice starts, or in a slice of one tick, so its effect belongs where the slice began.
      const { pivot } = character;
      const events = character.step(slice);
      outcome.events.push(...events);
      this.#obey(events, character.bake, pivot, outcome);
      if (!dummy) continue;
      const place = { ...dummy.place };
      this.#obey(dummy.step(slice, character.controls.isTopDown), dummy.setup.bake, place, outcome);
      this.#strike(outcome);
    }
    dummy?.watch(character.place);
    return outcome;
  }

  #obey(events: PlayerEvent[], bake: Bake, pivot: Point, { sounds }: Outcome): void {
    for (const event of events) {
      if (event.type !== 'marker') continue;
      if (event.sound) sounds.add(event.sound);
      if (event.effect) this.effects.spawn(bake, pivot, event.effect);
    }
  }

  #strike({ events }: Outcome): void {
    const hit = this.dummy && this.#blows.check(this.character, this.dummy);
    if (!hit) return;
    events.push(hit);
    this.dummy?.hit();
  }
}
