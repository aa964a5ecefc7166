/** What `Player.save` gives and `Player.restore` takes. Games store it, so a field that is added later must be optional. */
import { badArgument } from '../error.ts';
import { checkSpeed, type Direction, signOf } from '../time/controls.ts';
import { FACINGS, type Facing, mergeOptions, type TimeOptions } from '../time/options.ts';
import { SUBTICKS } from '../time/step.ts';
import { oneOf } from '../time/timeline.ts';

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
}

/** The time options among `options`, frozen so that saved states can share them; null if there are none. */
export function toOverrides(options: Partial<TimeOptions> | undefined): Overrides | null {
  const entries = Object.entries(mergeOptions({}, options ?? {})).filter(([, value]) => value !== undefined);
  if (entries.length === 0) return null;
  return Object.freeze(Object.fromEntries(entries.map(([name, value]) => [name, value === Infinity ? 0 : value])));
}

export function toOptions(overrides: Overrides | null): Partial<TimeOptions> | undefined {
  return overrides?.repeat === 0 ? { ...overrides, repeat: Infinity } : (overrides ?? undefined);
}

const FLAGS = ['paused', 'hasLeftDelay', 'markersDue', 'completeDue', 'waitsOutGap', 'flipX', 'flipY'] as const;

function check(state: PlayerState, field: keyof PlayerState, isValid: boolean): void {
  if (!isValid) badArgument(`The state's ${field}`, 'as save gave it', JSON.stringify(state[field]));
}

/** Throws on a malformed state. The set checks its animations, and the timeline its overrides. */
export function checkState(state: PlayerState): void {
  if (typeof state !== 'object' || !state) badArgument('The state', 'an object that save gave', state);
  const { animation, overrides, position, remainder, queued, angle, facing } = state;
  check(state, 'animation', typeof animation === 'string');
  check(state, 'overrides', typeof overrides === 'object');
  check(state, 'position', Number.isInteger(position));
  check(state, 'remainder', Number.isInteger(remainder) && remainder >= 0 && remainder < SUBTICKS);
  check(state, 'queued', queued === null || typeof queued === 'string');
  check(state, 'angle', angle === null || Number.isFinite(angle));
  for (const flag of FLAGS) check(state, flag, typeof state[flag] === 'boolean');
  checkSpeed(state.speed);
  signOf(state.direction);
  if (facing !== null) oneOf('facing', FACINGS, facing);
}
