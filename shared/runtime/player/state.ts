/** What `Player.save` gives and `Player.restore` takes. Games store it, so a field that is added later must be optional. */
import { badArgument, isRecord } from '../error.ts';
import type { Direction } from '../time/controls.ts';
import { FACINGS, type Facing, mergeOptions, type TimeOptions } from '../time/options.ts';
import { SUBTICKS } from '../time/step.ts';
import type { Choices } from './outfit.ts';

/** The options that `play` and `configure` have set. JSON has no `Infinity`, so an endless `repeat` is 0 here. */
export type Overrides = Readonly<Partial<TimeOptions>>;

/** All that decides what a player does next, apart from its set and its listeners. It survives JSON. */
export interface PlayerState {
  animation: string;
  overrides: Overrides | null;
  /** In ticks. */
  position: number;
  /** The part of a tick that is carried into the next step, in billionths. */
  remainder: number;
  speed: number;
  direction: Direction;
  paused: boolean;
  hasLeftDelay: boolean;
  /** Whether the next forward step sends the markers, or the `complete` event, at the position itself. */
  markersDue: boolean;
  completeDue: boolean;
  queued: string | null;
  /** Whether the position is in a gap that the queued animation waits out, on the way to the end of an odd cycle. */
  waitsOutGap: boolean;
  /** The angle last given to `face`, and the facing last shown, which wins a tie. */
  angle: number | null;
  facing: Facing | null;
  flipX: boolean;
  flipY: boolean;
  /** The part in each slot. A player that has never had a slot leaves it out. */
  outfit?: Choices;
}

/** The time options among `options`, frozen so that saved states can share them; null if there are none. */
export function toOverrides(options?: Partial<TimeOptions> | null): Overrides | null {
  if (!options) return null;
  let overrides: Overrides | null = null;
  for (const [name, value] of Object.entries(mergeOptions({}, options))) {
    if (value !== undefined) overrides = { ...(overrides as Overrides), [name]: value === Infinity ? 0 : value };
  }
  return Object.freeze(overrides);
}

export function toOptions(overrides: Overrides | null): Partial<TimeOptions> | null {
  return overrides?.repeat === 0 ? { ...overrides, repeat: Infinity } : overrides;
}

const isBoolean = (value: unknown) => typeof value === 'boolean';
const isString = (value: unknown) => typeof value === 'string';
const isNameOrNull = (value: unknown) => value === null || isString(value);

/** What each field may hold. The set checks the names of animations, and the timeline checks the overrides. */
const RULES: { [Field in keyof Required<PlayerState>]: (value: PlayerState[Field]) => boolean } = {
  animation: isString,
  overrides: (value) => typeof value === 'object',
  position: Number.isInteger,
  remainder: (value) => Number.isInteger(value) && value >= 0 && value < SUBTICKS,
  speed: (value) => Number.isFinite(value) && value >= 0,
  direction: (value) => value === 'forward' || value === 'backward',
  paused: isBoolean,
  hasLeftDelay: isBoolean,
  markersDue: isBoolean,
  completeDue: isBoolean,
  queued: isNameOrNull,
  waitsOutGap: isBoolean,
  angle: (value) => value === null || Number.isFinite(value),
  facing: (value) => value === null || FACINGS.includes(value),
  flipX: isBoolean,
  flipY: isBoolean,
  outfit: (value) => value === undefined || (isRecord(value) && Object.values(value).every(isNameOrNull)),
};

/** Throws on a malformed state. */
export function checkState(state: PlayerState): void {
  if (!isRecord(state)) badArgument('The state', 'as save gave it', state);
  let field: keyof PlayerState;
  for (field in RULES) {
    if (!RULES[field](state[field] as never))
      badArgument(`The state's ${field}`, 'as save gave it', JSON.stringify(state[field]));
  }
}
