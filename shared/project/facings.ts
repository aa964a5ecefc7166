/** Facings are the directions that an animation is drawn in. Each has its own poses, or mirrors its opposite's. */
import { FLIP_X, FLIP_Y } from '../runtime/blob/format.ts';
import { FACINGS, type Facing } from '../runtime/time/options.ts';
import type { Animation, Frame, Pose } from './schema.ts';

export type FacingOfAnimation = Animation['facings'][number];

/** The facings of a 2-way, 4-way and 8-way animation. A game shows the first until it asks for another. */
export const WAYS = {
  2: ['right', 'left'],
  4: ['down', 'left', 'up', 'right'],
  8: ['down', 'down-left', 'left', 'up-left', 'up', 'up-right', 'right', 'down-right'],
} as const satisfies Record<number, readonly Facing[]>;

export type Ways = keyof typeof WAYS;

/** The smallest of 2, 4 and 8 ways that includes all of `names`. */
export function waysFor(names: readonly Facing[]): Ways {
  return ([2, 4] as const).find((ways) => names.every((name) => WAYS[ways].some((way) => way === name))) ?? 8;
}

export const isVertical = (facing: Facing) => facing === 'up' || facing === 'down';

/** A facing's mirror image. Up and down are mirrored vertically, and all others horizontally. */
export function oppositeOf(facing: Facing): Facing {
  const eighths = FACINGS.indexOf(facing);
  return FACINGS[((isVertical(facing) ? 8 : 12) - eighths) % 8];
}

/** The flip bits that a mirrored facing applies to its opposite's poses. It is 0 for a facing with its own poses. */
export function mirrorFlips(facing: FacingOfAnimation | undefined): number {
  if (!facing?.mirrors) return 0;
  return isVertical(facing.name) ? FLIP_Y : FLIP_X;
}

/** The facing's direction as x and y, each -1, 0 or 1. */
export function stepOf(facing: Facing): [number, number] {
  const radians = (FACINGS.indexOf(facing) * Math.PI) / 4;
  return [Math.round(Math.cos(radians)) + 0, Math.round(Math.sin(radians)) + 0];
}

/** The facing at the smallest angle from `wanted`. In a tie, or without `wanted`, the first one wins. */
export function nearestOf<Item extends { name: Facing }>(facings: readonly Item[], wanted?: Facing): Item | undefined {
  if (!wanted) return facings[0];
  const turnTo = ({ name }: Item) => 4 - Math.abs(4 - Math.abs(FACINGS.indexOf(name) - FACINGS.indexOf(wanted)));
  return facings.toSorted((a, b) => turnTo(a) - turnTo(b))[0];
}

/** The facing whose poses an animation shows when it is asked for `wanted`. Undefined if it has no facings. */
export function drawnFacing({ facings }: Animation, wanted?: Facing): Facing | undefined {
  const nearest = nearestOf(facings, wanted);
  return nearest?.mirrors ?? nearest?.name;
}

/** A frame's pose for a drawn facing, or its first pose if it has none for that facing. */
export function poseOf({ poses }: Frame, drawn: Facing | undefined): Pose {
  return poses.find((pose) => pose.facing === drawn) ?? poses[0];
}

/** For each frame, the pose that the animation shows when it is asked to face `wanted`. */
export function posesFacing(animation: Animation, wanted?: Facing, frames = animation.frames): Pose[] {
  const drawn = drawnFacing(animation, wanted);
  return frames.map((frame) => poseOf(frame, drawn));
}
