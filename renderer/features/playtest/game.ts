/** The scene's loop. It runs only while the view is on show, and renders no component unless it has events to log. */

import { create } from 'zustand';
import { shallow } from 'zustand/shallow';
import type { Point } from '../../../shared/base/geometry.ts';
import { useEditor } from '../../core/document/editor.ts';
import { playSound, stopSounds } from '../../core/sound/speaker.ts';
import { bakeAgain, keepBaked, subjectOf } from './baking.ts';
import { clearLog, logStep, type Step } from './event-log.ts';
import { Stepper } from './lag.ts';
import { dummySetupOf } from './opponent.ts';
import { currentSetup, playtest, setPlaytest, usePlaytest } from './playtest-state.ts';
import { Character } from './rules/character.ts';
import { dress } from './rules/dress.ts';
import { isArrow } from './rules/steering.ts';
import { World } from './rules/world.ts';

/** How long a step is remembered for drawing. */
export const RECENT_MS = 4000;
const SLOW_MOTION = 1 / 4;

/** The keys that are down, on the keyboard or on screen, and the one that waits for a cancel window. */
export const useKeysDown = create<{ keys: string[]; waiting?: string }>(() => ({ keys: [] }));

class Game {
  world: World | undefined;
  /** The sum of the steps made, in ms. */
  time = 0;
  /** Like `time`, but it keeps running between steps. */
  wallTime = 0;
  /** The recent steps, oldest first, each with the character's position after it. */
  recent: (Step & { place: Point })[] = [];

  #subject = '';
  #stepper = new Stepper();
  /** As in a game, keys take effect between steps. */
  #inputs: { key: string; isDown: boolean }[] = [];
  readonly #watchers = new Set<() => void>();
  /** What the dummy was last made from. */
  #dummyInputs: unknown[] = [];

  get character(): Character | undefined {
    return this.world?.character;
  }

  /** Calls `watcher` on every display frame of play, and after any other change. Returns the function that stops that. */
  watch(watcher: () => void): () => void {
    this.#watchers.add(watcher);
    watcher();
    return () => this.#watchers.delete(watcher);
  }

  setKey(key: string, isDown: boolean): void {
    const { keys } = useKeysDown.getState();
    if (keys.includes(key) === isDown) return;
    useKeysDown.setState({ keys: isDown ? [...keys, key] : keys.filter((other) => other !== key) });
    if (this.character) this.#inputs.push({ key, isDown });
    if (!isDown) return;
    const controls = currentSetup()?.controls;
    const bound = isArrow(key) ? controls?.moving : controls?.keys.find((binding) => binding.key === key)?.entry;
    const entry = controls?.jump?.keys.includes(key) ? controls.jump.rising : bound;
    if (entry || isArrow(key)) setPlaytest({ paused: false, ...(entry && { tunedId: entry }) });
  }

  releaseKeys(): void {
    for (const key of useKeysDown.getState().keys) this.setKey(key, false);
  }

  /** Puts the character and the dummy back where they began. */
  restart(): void {
    this.world = undefined;
    this.recent = [];
    this.#followEditor();
  }

  /** Plays on from where it was left. Returns the function that stops it. */
  run(): () => void {
    this.#followEditor();
    const stops = [
      useEditor.subscribe(() => this.#followEditor()),
      usePlaytest.subscribe(() => this.#followEditor()),
      ...keepBaked(),
    ];
    let last: number | undefined;
    const onFrame = (now: number) => {
      request = requestAnimationFrame(onFrame);
      if (!playtest().paused) this.#advance(Math.max(0, now - (last ?? now)));
      last = now;
    };
    let request = requestAnimationFrame(onFrame);
    return () => {
      cancelAnimationFrame(request);
      for (const stop of stops) stop();
      stopSounds();
      this.releaseKeys();
      setPlaytest({ rebinding: undefined });
    };
  }

  #followEditor(): void {
    if (this.#subject !== subjectOf()) this.#startOver();
    const { baked, keepsMoving } = playtest();
    const setup = currentSetup();
    if (baked && setup) {
      const { set, controls } = setup;
      if (!this.world) {
        this.#inputs = useKeysDown.getState().keys.map((key) => ({ key, isDown: true }));
        this.#dummyInputs = [];
        this.world = new World(new Character(baked, controls));
      }
      const { character } = this.world;
      character.controls = controls;
      character.steering.keepsMoving = keepsMoving;
      if (character.bake !== baked) character.swapBake(baked);
      dress(character.player, set.slots);
      if (!shallow(this.#dummyInputs, [setup, baked])) this.world.setDummy(dummySetupOf(setup, baked.dummy));
      this.#dummyInputs = [setup, baked];
    }
    this.#show();
  }

  #show(): void {
    const waiting = this.character?.waiting?.key;
    if (waiting !== useKeysDown.getState().waiting) useKeysDown.setState({ waiting });
    for (const watcher of this.#watchers) watcher();
  }

  #startOver(): void {
    this.#subject = subjectOf();
    this.world = undefined;
    this.time = this.wallTime = 0;
    this.recent = [];
    this.#stepper = new Stepper();
    clearLog();
    setPlaytest({ baked: undefined, problem: undefined, tunedId: undefined, paused: false });
    bakeAgain();
  }

  #advance(displayMs: number): void {
    const { world } = this;
    if (!world || !currentSetup()) return;
    const { character } = world;
    const { lag, slowMotion } = playtest();
    const pace = slowMotion ? SLOW_MOTION : 1;
    const ms = this.#stepper.advance(displayMs, lag) * pace;
    this.wallTime += displayMs * pace;
    if (ms > 0) {
      this.wallTime = this.time += ms;
      const { events, sounds } = world.step(ms);
      for (const sound of sounds) playSound(sound, { speed: pace });
      const step = { time: this.time, ms, events, place: { ...character.place } };
      this.recent.push(step);
      while (this.recent[0].time < this.time - RECENT_MS) this.recent.shift();
      logStep(step);
      for (const { key, isDown } of this.#inputs.splice(0)) character[isDown ? 'press' : 'release'](key);
    }
    this.#show();
  }
}

export const game = new Game();
