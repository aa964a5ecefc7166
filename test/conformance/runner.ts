/** Runs the conformance files as `shared/ports/conformance/README.md` says. A port's runner can follow it line by line. */
import { deepStrictEqual } from 'node:assert';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadSet, overlap, Player, type SpriteSet } from '../../shared/runtime/index.ts';
import { codeOf } from '../unit/runtime/helpers.ts';
import { FOLDER } from './files.ts';

type Mode = 'listening' | 'silent' | 'restored';

function decodeNumber(_key: string, value: unknown) {
  return typeof value === 'string' && value[0] === '#' ? Buffer.from(value.slice(1, 17), 'hex').readDoubleBE() : value;
}

export const readCases = (file: string) => JSON.parse(readFileSync(join(FOLDER, 'cases', file), 'utf8'), decodeNumber);

const load = (path: string) => loadSet(readFileSync(join(FOLDER, path)));

/** A value in the files' terms, where nothing is `undefined` and -0 is 0. */
function plain(value) {
  if (typeof value === 'number') return value + 0;
  if (typeof value !== 'object' || value === null) return value ?? null;
  if (Array.isArray(value)) return value.map(plain);
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, plain(item)]));
}

function check(what: string, actual: unknown, expected: unknown): void {
  try {
    deepStrictEqual(plain(actual), expected);
  } catch (error) {
    throw new Error(`${what}: ${error.message}`);
  }
}

/** Motion is a sum of fractions, so the order of adding them may change its last digits. */
function checkMotion(what: string, { x, y }, expected: number[]): void {
  const isNear = (value: number, axis: number) =>
    Math.abs(value - expected[axis]) <= 1e-6 * Math.max(1, Math.abs(expected[axis]));
  if (![x, y].every(isNear)) throw new Error(`${what}: expected ${expected}, not ${[x, y]}.`);
}

const imageOf = ({ bytes = [], ...image }) => ({ ...image, bytes: [...bytes] });

function contentsOf(set: SpriteSet) {
  return {
    name: set.name,
    scale: set.scale,
    premultiplied: set.premultiplied,
    initial: set.initial.name,
    animations: set.animations.map(({ name, id, next }) => ({ name, id, next })),
    slots: set.slots,
    pages: set.pages.map(({ maps, ...page }) => ({
      ...imageOf(page),
      maps: Object.fromEntries(Object.entries(maps).map(([name, map]) => [name, imageOf(map)])),
    })),
    sprites: Array.from({ length: set.spriteCount }, (_, index) => set.sprite(index)),
  };
}

/** One run of one case. */
class Run {
  readonly #mode: Mode;
  #player: Player;
  #events: unknown[] = [];
  #stopListening = () => {};

  constructor(set: SpriteSet, mode: Mode) {
    this.#mode = mode;
    this.#newPlayer(set);
  }

  #newPlayer(set: SpriteSet): void {
    this.#player = new Player(set);
    if (this.#mode === 'silent') return;
    const record = (...event: unknown[]) => this.#events.push(event);
    this.#player.on('marker', ({ type, animation, name, payload, frame, cycle, sound, effect }) =>
      record(type, animation, name, payload, frame, cycle, ...(sound || effect ? [sound, effect] : [])),
    );
    this.#player.on('cycle', (it) => record(it.type, it.animation, it.cycle, it.count));
    this.#player.on('complete', (it) => record(it.type, it.animation));
  }

  run(steps): void {
    for (const [index, step] of steps.entries()) {
      if (this.#mode === 'restored') {
        const saved = JSON.stringify(this.#player.save());
        this.#newPlayer(this.#player.set);
        this.#player.restore(JSON.parse(saved));
      }
      const label = `${this.#mode}, step ${index + 1} (${step.call[0]})`;
      this.#events = [];
      this.#step(step, label);
      if (this.#mode === 'silent') continue;
      const { events = [] } = step;
      check(`${label}, events`, typeof events === 'number' ? this.#events.length : this.#events, events);
    }
  }

  #step(step, label: string): void {
    let result: unknown;
    for (let time = 0; time < (step.times ?? 1); time++) {
      const code = codeOf(() => {
        result = this.#call(step, label);
      });
      check(`${label}, error`, code, step.error ?? null);
    }
    if ('result' in step) check(`${label}, result`, result, step.result);
    if (step.motion) checkMotion(`${label}, motion`, this.#player.motion(), step.motion);
    for (const [name, value] of Object.entries(step.state ?? {})) check(`${label}, ${name}`, this.#read(name), value);
  }

  #call({ call: [name, ...args], listener }, label: string): unknown {
    const player = this.#player;
    switch (name) {
      case 'update':
      case 'play':
      case 'queue':
      case 'configure':
      case 'seek':
      case 'seekFrame':
      case 'face':
      case 'placement':
      case 'wear':
      case 'wearing':
      case 'layer':
      case 'boxCount':
      case 'inWindow':
      case 'save':
      case 'restore':
        return player[name](...args);
      case 'speed':
      case 'direction':
      case 'paused':
      case 'flipX':
      case 'flipY':
        player[name] = args[0];
        return null;
      case 'box':
      case 'point':
      case 'marker': {
        const out = {};
        return player[name](args[0], out, args[1]) ? out : null;
      }
      case 'overlap': {
        const [own, x, y, state, others, otherX, otherY] = args;
        const [other, out] = [new Player(player.set), {}];
        other.restore(state);
        return overlap(player, own, x, y, other, others, otherX, otherY, out) ? out : null;
      }
      case 'swap':
        return player.swap(load(args[0]), args[1]);
      case 'on':
        this.#stopListening = player.on(args[0], () => {
          for (const step of listener) this.#step(step, `${label}, its listener (${step.call[0]})`);
        });
        return null;
      case 'off':
        return this.#stopListening();
      case 'contents':
        return contentsOf(player.set);
      default:
        throw new Error(`${label}: there is no such call.`);
    }
  }

  #read(name: string): unknown {
    const player = this.#player;
    if (!(name in player)) throw new Error(`A player has no ${name}.`);
    if (name === 'set') return player.set.name;
    return name === 'timeline' ? player.timeline.options : player[name];
  }
}

/** Throws at the first difference. */
export function runCase({ blob, error = null, steps = [] }): void {
  const code = codeOf(() => load(blob));
  check('loading', code, error);
  if (error) return;
  new Run(load(blob), 'listening').run(steps);
  new Run(load(blob), 'silent').run(steps);
  // A saved state holds no listeners.
  if (!steps.some(({ call }) => call[0] === 'on')) new Run(load(blob), 'restored').run(steps);
}
