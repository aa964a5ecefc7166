/** The scene's loop. It runs only while the view is on show, and renders no component unless it has events to log. */

import { create } from 'zustand';
import type { Point } from '../../../shared/base/geometry.ts';
import { useEditor } from '../../core/document/editor.ts';
import { bakeAgain, keepBaked, subjectOf } from './baking.ts';
import { Character, isArrow } from './character.ts';
import { clearLog, logStep, type Step } from './event-log.ts';
import { Stepper } from './lag.ts';
import { currentSetup, playtest, setPlaytest, usePlaytest } from './playtest-state.ts';

/** How long a step is remembered for drawing. */
export const RECENT_MS = 4000;
const SLOW_MOTION = 1 / 4;

/** The keys that are down, on the keyboard or on screen. */
export const useKeysDown = create<{ keys: string[] }>(() => ({ keys: [] }));

class Game {
  character: Character | undefined;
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
    const entry = isArrow(key) ? controls?.moving : controls?.keys.find((binding) => binding.key === key)?.entry;
    if (entry || isArrow(key)) setPlaytest({ paused: false, ...(entry && { tunedId: entry }) });
  }

  releaseKeys(): void {
    for (const key of useKeysDown.getState().keys) this.setKey(key, false);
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
      this.releaseKeys();
      setPlaytest({ rebinding: undefined });
    };
  }

  #followEditor(): void {
    if (this.#subject !== subjectOf()) this.#startOver();
    const { baked, keepsMoving } = playtest();
    const { controls, set } = currentSetup() ?? {};
    if (baked && controls && set) {
      if (!this.character) this.#inputs = useKeysDown.getState().keys.map((key) => ({ key, isDown: true }));
      this.character ??= new Character(baked, controls);
      Object.assign(this.character, { controls, keepsMoving });
      if (this.character.player.set !== baked.set) this.character.swapBake(baked);
      this.character.dress(set.slots);
    }
    for (const watcher of this.#watchers) watcher();
  }

  #startOver(): void {
    this.#subject = subjectOf();
    this.character = undefined;
    this.time = this.wallTime = 0;
    this.recent = [];
    this.#stepper = new Stepper();
    clearLog();
    setPlaytest({ baked: undefined, problem: undefined, tunedId: undefined, paused: false });
    bakeAgain();
  }

  #advance(displayMs: number): void {
    const { character } = this;
    if (!character || !currentSetup()) return;
    const { lag, slowMotion } = playtest();
    const pace = slowMotion ? SLOW_MOTION : 1;
    const ms = this.#stepper.advance(displayMs, lag) * pace;
    this.wallTime += displayMs * pace;
    if (ms > 0) {
      this.wallTime = this.time += ms;
      const step = { time: this.time, ms, events: character.step(ms), place: { ...character.place } };
      this.recent.push(step);
      while (this.recent[0].time < this.time - RECENT_MS) this.recent.shift();
      logStep(step);
      for (const { key, isDown } of this.#inputs.splice(0)) character[isDown ? 'press' : 'release'](key);
    }
    for (const watcher of this.#watchers) watcher();
  }
}

export const game = new Game();
