/** An animation's motion as the artist meets it: frame by frame, in the order and the direction that it first plays. */
import { FACINGS, type Facing } from '../runtime/time/options.ts';
import { oppositeOf, posesFacing, stepOf } from './facings.ts';
import { motionOf } from './pose-space.ts';
import type { Animation, Frame, Pose } from './schema.ts';
import { playedTicks } from './timing.ts';

type Pair = [x: number, y: number];

/** One frame's part of the path. */
export interface Step {
  /** The frame's place on the timeline. */
  index: number;
  frame: Frame;
  pose: Pose;
  ticks: number;
  /** How far the first cycle goes on this frame. A mirrored facing gives the distance of the facing that it mirrors. */
  by: Pair;
}

/** Reverse order covers each frame's motion backward. */
export const senseOf = ({ order }: Animation) => (order === 'reverse' ? -1 : 1);

export const scaled = ([x, y]: Pair, factor: number): Pair => [x * factor + 0, y * factor + 0];

export function stepsOf(animation: Animation, facing: Facing | undefined): Step[] {
  const ticks = playedTicks(animation);
  const steps = posesFacing(animation, facing).map((pose, index) => ({
    index,
    frame: animation.frames[index],
    pose,
    ticks: ticks[index],
    by: scaled(motionOf(pose), senseOf(animation)),
  }));
  return senseOf(animation) < 0 ? steps.reverse() : steps;
}

export const distanceOf = (steps: readonly Step[]) =>
  steps.reduce<Pair>(([x, y], { by }) => [x + by[0], y + by[1]], [0, 0]);

export const durationOf = (steps: readonly Step[]) => steps.reduce((sum, { ticks }) => sum + ticks, 0);

export const hasMotion = ({ frames }: Animation) => frames.some(({ poses }) => poses.some(({ motion }) => motion));

/** The same distance for another facing. Seen from the side, up and down are height, which stays as it is. */
export function turned([x, y]: Pair, from: Facing, to: Facing): Pair {
  const isSideOn = stepOf(from)[1] === 0;
  if (to === oppositeOf(from) && stepOf(from)[0] !== 0) return [0 - x, y];
  const angle = ((FACINGS.indexOf(to) - FACINGS.indexOf(from)) * Math.PI) / 4;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return isSideOn ? [x * cos, x * sin + y] : [x * cos - y * sin, x * sin + y * cos];
}

/** A copy that keeps the character where it is. */
export const withoutMotion = ({ motion, ...pose }: Pose): Pose => pose;
