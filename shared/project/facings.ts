/** The ways that an animation can look. A facing has poses of its own, or mirrors those of its opposite. */
import { FLIP_X, FLIP_Y } from '../runtime/blob/format.ts';
import { FACINGS, type Facing } from '../runtime/time/options.ts';
import type { Animation, Frame, Pose } from './schema.ts';

export type FacingOfAnimation = Animation['facings'][number];

/** Each starts with the facing that a game shows until it asks for another. */
export const WAYS = {
  2: ['right', 'left'],
  4: ['down', 'left', 'up', 'right'],
  8: ['down', 'down-left', 'left', 'up-left', 'up', 'up-right', 'right', 'down-right'],
} as const satisfies Record<number, readonly Facing[]>;

export type Ways = keyof typeof WAYS;

/** The fewest ways that include all of `names`. */
export function waysFor(names: readonly Facing[]): Ways {
  return ([2, 4] as const).find((ways) => names.every((name) => WAYS[ways].some((way) => way === name))) ?? 8;
}

export const isVertical = (facing: Facing) => facing === 'up' || facing === 'down';

/** What a facing looks like in a mirror, which lies flat for up and down. */
export function oppositeOf(facing: Facing): Facing {
  const eighths = FACINGS.indexOf(facing);
  return FACINGS[((isVertical(facing) ? 8 : 12) - eighths) % 8];
}

/** The flips that turn the poses which a facing mirrors into its own; none for one that is drawn. */
export function mirrorFlips(facing: FacingOfAnimation | undefined): number {
  if (!facing?.mirrors) return 0;
  return isVertical(facing.name) ? FLIP_Y : FLIP_X;
}

/** A step across and a step down, each -1, 0 or 1. */
export function stepOf(facing: Facing): [number, number] {
  const radians = (FACINGS.indexOf(facing) * Math.PI) / 4;
  return [Math.round(Math.cos(radians)) + 0, Math.round(Math.sin(radians)) + 0];
}

/** The one of `facings` that is the least turn from `wanted`: the first of equals, or with nothing wanted. */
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

/** A frame's pose for a drawn facing; its first if it has no such pose. */
export function poseOf({ poses }: Frame, drawn: Facing | undefined): Pose {
  return poses.find((pose) => pose.facing === drawn) ?? poses[0];
}

/** The pose of each of `frames`, all by default, that an animation shows when it is asked for `wanted`. */
export function posesFacing(animation: Animation, wanted?: Facing, frames = animation.frames): Pose[] {
  const drawn = drawnFacing(animation, wanted);
  return frames.map((frame) => poseOf(frame, drawn));
}
