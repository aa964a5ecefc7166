/** The motion that keeps a planted foot still. */
import type { Point } from '../base/geometry.ts';
import { setSteps } from '../project/edits/motion.ts';
import { drawnFacing, stepOf } from '../project/facings.ts';
import { durationOf, stepsOf } from '../project/motion.ts';
import type { Animation } from '../project/schema.ts';
import type { Facing } from '../runtime/time/options.ts';

/**
 * Where one frame's planted foot is, from the pivot. The two differ where the weight changes feet, and a frame in the
 * air has neither.
 */
export interface Foothold {
  /** The foot that was planted on the frame before. */
  fromLast?: Point;
  /** The foot that stays planted until the next frame. */
  toNext?: Point;
}

/** 1 for right and -1 for left. Art with no facing is taken to face right. */
export function forwardOf(animation: Animation, facing: Facing | undefined): number {
  return stepOf(drawnFacing(animation, facing) ?? 'right')[0] || 1;
}

/**
 * How far each step must go to keep its foot still. Undefined for a step that has no foot at both ends, or whose foot
 * goes against the walk, which means that it is the other foot.
 */
export function heldSteps(animation: Animation, facing: Facing | undefined, feet: readonly Foothold[]) {
  const moves = feet.map(({ toNext }, nth) => {
    const next = feet[animation.style === 'loop' ? (nth + 1) % feet.length : nth + 1]?.fromLast;
    return toNext && next && toNext.x - next.x;
  });
  const way = moves.reduce<number>((sum, move = 0) => sum + Math.sign(move), 0) || forwardOf(animation, facing);
  return moves.map((move) => (move !== undefined && move * way >= 0 ? move : undefined));
}

/**
 * Sets the motion along the ground from `feet`, one for each step. Where no foot holds, the character keeps the speed
 * of the other steps. Nothing changes if no foot holds at all.
 */
export function pinFeet(animation: Animation, facing: Facing | undefined, feet: readonly Foothold[]): void {
  const steps = stepsOf(animation, facing);
  const held = heldSteps(animation, facing, feet);
  const ticks = durationOf(steps.filter((_, nth) => held[nth] !== undefined));
  if (ticks === 0) return;
  const speed = held.reduce<number>((sum, move = 0) => sum + move, 0) / ticks;
  setSteps(animation, steps, ([, y], nth) => [held[nth] ?? Math.round(speed * steps[nth].ticks), y]);
}
