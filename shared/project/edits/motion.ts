/** Edits of how far frames carry the character. Distances are as `stepsOf` gives them. */
import type { Facing } from '../../runtime/time/options.ts';
import { poseOf } from '../facings.ts';
import { distanceOf, durationOf, type Step, scaled, senseOf, stepsOf, turned } from '../motion.ts';
import { motionOf } from '../pose-space.ts';
import { facingsToDraw } from '../queries.ts';
import { type Animation, type Pose, positionSchema } from '../schema.ts';
import { checked, roundCoordinate } from './checks.ts';
import { type Pair, setOffsets } from './poses.ts';

/** The inverse of `motionOf`. */
export function setMotion(pose: Pose, by: Pair): void {
  const motion = checked('A frame’s motion', positionSchema, motionOf({ ...pose, motion: by }).map(roundCoordinate));
  if (!motion.some(Boolean)) delete pose.motion;
  else if (motion.some((value, axis) => value !== pose.motion?.[axis])) pose.motion = motion;
}

export function setSteps(animation: Animation, steps: readonly Step[], byFor: (old: Pair, nth: number) => Pair): void {
  for (const [nth, { pose, by }] of steps.entries()) setMotion(pose, scaled(byFor(by, nth), senseOf(animation)));
}

/** Shares are whole eighths of a pixel, which a blob stores exactly, so a game adds them up to `total`. */
function shareOut(total: number, weights: readonly number[]): number[] {
  const whole = weights.reduce((a, b) => a + b, 0);
  let [weighed, given] = [0, 0];
  return weights.map((weight) => {
    const before = given;
    weighed += weight;
    given = weighed === whole ? total : Math.round((8 * total * weighed) / whole) / 8;
    return given - before;
  });
}

const ticksOf = (steps: readonly Step[]) => steps.map(({ ticks }) => ticks);

/** Makes the frames cover a distance together at one speed. An axis that is undefined stays as it is. */
export function spreadMotion(animation: Animation, steps: readonly Step[], distance: readonly (number | undefined)[]) {
  const [xs, ys] = distance.map((total) => (total === undefined ? undefined : shareOut(total, ticksOf(steps))));
  setSteps(animation, steps, ([x, y], nth) => [xs?.[nth] ?? x, ys?.[nth] ?? y]);
}

/** Makes the frames go further by `extra`, keeping their rhythm. Frames that have none share it by their durations. */
export function stretchMotion(animation: Animation, steps: readonly Step[], extra: Pair): void {
  const totals = distanceOf(steps);
  const [xs, ys] = extra.map((more, axis) => {
    const old = steps.map(({ by }) => by[axis]);
    const weights = old.some(Boolean) ? old.map(Math.abs) : ticksOf(steps);
    if (more === 0) return old;
    const goesOneWay = old.every((by) => by * totals[axis] > 0 || by === 0);
    return goesOneWay
      ? shareOut(totals[axis] + more, weights)
      : shareOut(more, weights).map((share, nth) => old[nth] + share);
  });
  setSteps(animation, steps, (_, nth) => [xs[nth], ys[nth]]);
}

/**
 * Turns where each drawing lies into motion. `places` has one for each step. The drawings move back to the first, and
 * the character goes there instead, so each frame starts where it did. A loop that travels steadily keeps its speed on
 * its last frame, which has no next place.
 */
export function takeTravel(animation: Animation, steps: readonly Step[], places: readonly Pair[]): void {
  const [xs, ys] = [0, 1].map((axis) => {
    const moves = places.slice(1).map((place, nth) => place[axis] - places[nth][axis]);
    const goesOn = animation.style === 'loop' && animation.repeat !== 1 && moves.every((move) => move * moves[0] > 0);
    const speed = (places[moves.length][axis] - places[0][axis]) / (durationOf(steps.slice(0, -1)) || 1);
    return [...moves, goesOn ? Math.round(speed * steps[moves.length].ticks) : 0];
  });
  setSteps(animation, steps, ([x, y], nth) => [x + xs[nth], y + ys[nth]]);
  for (const [nth, { pose }] of steps.entries()) {
    const [right, down] = [0, 1].map((axis) => places[nth][axis] - places[0][axis]);
    if (right || down) setOffsets([pose], ([x, y]) => [x - right, y - down]);
  }
}

export function offsetsToMotion(animation: Animation): void {
  for (const facing of facingsToDraw(animation)) {
    const steps = stepsOf(animation, facing);
    takeTravel(
      animation,
      steps,
      steps.map(({ pose }) => [...pose.offset]),
    );
  }
}

/** Gives every other drawn facing the motion of the drawn facing `from`, turned its own way. */
export function turnMotionToOthers({ frames }: Animation, from: Facing): void {
  for (const frame of frames) {
    const by = motionOf(poseOf(frame, from));
    for (const pose of frame.poses)
      if (pose.facing && pose.facing !== from) setMotion(pose, turned(by, from, pose.facing));
  }
}

/**
 * Turns the motion of poses that were copied from one facing for another. Art with no facing is taken to be seen from
 * the side, looking the way that it goes.
 */
export function turnCopies(poses: Pose[], from: Facing | undefined, to: Facing | undefined): Pose[] {
  // Such art becomes the right as it is, whichever way it looks, so it must go on going that way.
  if (!to || (!from && to === 'right')) return poses;
  const goesLeft = poses.reduce((sum, pose) => sum + motionOf(pose)[0], 0) < 0;
  for (const pose of poses) setMotion(pose, turned(motionOf(pose), from ?? (goesLeft ? 'left' : 'right'), to));
  return poses;
}
