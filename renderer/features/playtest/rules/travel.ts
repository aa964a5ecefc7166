/** How far an animation's own motion carries its character. */

import type { Point } from '../../../../shared/base/geometry.ts';
import { posesFacing } from '../../../../shared/project/facings.ts';
import { motionOf } from '../../../../shared/project/pose-space.ts';
import type { Animation } from '../../../../shared/project/schema.ts';
import { playedTicks } from '../../../../shared/project/timing.ts';
import type { Facing, Player } from '../../../../shared/runtime/index.ts';
import { toMs } from '../../../../shared/runtime/time/ticks.ts';

/** Whether an animation moves along the ground, and whether it leaves it. Seen from above, y is along the ground. */
export function waysOf(animation: Animation, facing: Facing | undefined, isTopDown: boolean) {
  const poses = posesFacing(animation, facing);
  const [x, y] = [0, 1].map((axis) => poses.some(({ motion }) => motion?.[axis]));
  return { travels: x || (y && isTopDown), lifts: y && !isTopDown };
}

/** The pixels of art a second that an animation's motion comes to. It is 0 for one that ends where it began. */
export function speedOfMotion(animation: Animation, isTopDown: boolean): number {
  const steps = posesFacing(animation, 'right').map(motionOf);
  const [x, y] = [0, 1].map((axis) => steps.reduce((sum, step) => sum + step[axis], 0));
  const ms = toMs(playedTicks(animation).reduce((sum, ticks) => sum + ticks, 0));
  return ms > 0 ? (1000 * Math.hypot(x, isTopDown ? y : 0)) / ms : 0;
}

/** The motion of the last update, in pixels of art. */
export function motionInArt(player: Player): Point {
  const { x, y } = player.motion();
  return { x: x / player.set.scale, y: y / player.set.scale };
}
