/** The checks and conversions of the arguments that `Player` and `Crowd` share. */
import { badArgument } from '../error.ts';
import { FACINGS, type Facing, type Fill } from './options.ts';
import { clamp, toTicks } from './ticks.ts';
import { oneOf, type Timeline } from './timeline.ts';

export type Direction = 'forward' | 'backward';

export function checkStep(ms: number): void {
  if (!(Number.isFinite(ms) && ms >= 0)) badArgument('A step', 'finite and 0 or more', ms);
}

export function checkSpeed(speed: number): void {
  if (!(Number.isFinite(speed) && speed >= 0)) {
    badArgument('speed', "finite and 0 or more (to rewind, set direction to 'backward')", speed);
  }
}

export function signOf(direction: Direction): number {
  return oneOf('direction', ['forward', 'backward'], direction) ? -1 : 1;
}

/** In degrees, clockwise from the right. */
export function angleOf(facing: Facing | number): number {
  return Number.isFinite(facing) ? (facing as number) : 45 * oneOf('facing', FACINGS, facing as string);
}

/** The tick that a seek to `ms` goes to. */
export function seekTarget(timeline: Timeline, ms: number): number {
  if (!Number.isFinite(ms)) badArgument('The position', 'finite', ms);
  return clamp(toTicks(ms), timeline.min, timeline.max);
}

export function isVisible(fill: Fill, completed: boolean, hasLeftDelay: boolean): boolean {
  return fill === 'both' || (completed ? fill === 'forwards' : hasLeftDelay || fill === 'backwards');
}
