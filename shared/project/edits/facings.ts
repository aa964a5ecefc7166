/** Edits of an animation's facings. Durations and markers belong to frames, so none of these changes them. */

import { UserError } from '../../base/errors.ts';
import { plural } from '../../base/wording.ts';
import { FLIP_X } from '../../runtime/blob/format.ts';
import type { Facing } from '../../runtime/time/options.ts';
import {
  type FacingOfAnimation,
  isVertical,
  mirrorFlips,
  nearestOf,
  oppositeOf,
  posesFacing,
  WAYS,
  type Ways,
} from '../facings.ts';
import { lanesOf } from '../lanes.ts';
import { motionOf } from '../pose-space.ts';
import { facingsToDraw } from '../queries.ts';
import type { Animation, Frame, Pose, Project } from '../schema.ts';
import { copyOf } from './lists.ts';
import { setMotion, turnCopies } from './motion.ts';
import { replaceSprite, setFlips } from './poses.ts';
import { copiesIn, placeShape } from './shapes.ts';

/** For each drawn facing, its pose in every frame. */
export type Drawings = ReadonlyMap<Facing, readonly Pose[]>;

/**
 * Gives an animation the facings `names`. Those in `drawings` get copies of its poses. Any other mirrors its opposite,
 * which must be in `drawings`.
 */
export function assignFacings(animation: Animation, names: readonly Facing[], drawings: Drawings): void {
  const drawn = names.filter((name) => drawings.has(name));
  animation.frames.forEach((frame, index) => {
    frame.poses = drawn.map((facing) => ({ ...copyOf((drawings.get(facing) as Pose[])[index]), facing }));
  });
  animation.facings = names.map((name) => (drawings.has(name) ? { name } : { name, mirrors: oppositeOf(name) }));
}

function drawingsOf(animation: Animation): Map<Facing, Pose[]> {
  const drawn = animation.facings.filter(({ mirrors }) => !mirrors);
  return new Map(drawn.map(({ name }) => [name, posesFacing(animation, name)]));
}

/** New poses that look as the facing does, with its mirroring turned into their own flips. */
function posesLike(animation: Animation, facing: FacingOfAnimation | undefined): Pose[] {
  const poses = copyOf(posesFacing(animation, facing?.name));
  const flips = mirrorFlips(facing);
  const axis = flips === FLIP_X ? 'flipX' : 'flipY';
  if (flips) for (const pose of poses) setFlips([pose], axis, !pose[axis]);
  return poses;
}

/**
 * The frames of `from`, with a pose for each facing that `to` draws. Each pose comes from the nearest facing of `from`.
 * If `to` has no facings, it comes from `shown`.
 */
export function framesFacingAs(from: Animation, to: Animation, shown: Facing | undefined): Frame[] {
  const drawn = facingsToDraw(to).map((facing) => {
    const nearest = nearestOf(from.facings, facing ?? shown);
    return turnCopies(posesLike(from, nearest), nearest?.name, facing).map((pose) => ({ ...pose, facing }));
  });
  return from.frames.map((frame, index) => ({ ...frame, poses: drawn.map((poses) => poses[index]) }));
}

const namesOf = (animation: Animation) => animation.facings.map(({ name }) => name);

/**
 * Gives an animation two, four or eight facings. A new facing mirrors its opposite if that is drawn, and otherwise
 * starts as a copy of the nearest. Art that had no facings is assumed to face right.
 */
export function setWays(animation: Animation, ways: Ways): void {
  const names: readonly Facing[] = WAYS[ways];
  const old = animation.facings;
  const drawings = new Map([...drawingsOf(animation)].filter(([name]) => names.includes(name)));
  const rightFirst = names.toSorted((a, b) => Number(b.includes('right')) - Number(a.includes('right')));
  for (const name of rightFirst.filter((each) => !drawings.has(each))) {
    const mayMirror = !isVertical(name) || old.some((facing) => facing.name === name);
    if (mayMirror && drawings.has(oppositeOf(name))) continue;
    const nearest = nearestOf(old, name);
    drawings.set(name, turnCopies(posesLike(animation, nearest), nearest?.name, name));
  }
  assignFacings(animation, names, drawings);
}

/** Removes all facings, and keeps the poses of `kept`. */
export function removeFacings(animation: Animation, kept: Facing | undefined): void {
  const poses = posesLike(animation, nearestOf(animation.facings, kept));
  animation.frames.forEach((frame, index) => {
    delete poses[index].facing;
    frame.poses = [poses[index]];
  });
  animation.facings = [];
}

/** Gives a mirrored facing poses of its own, which look the same until they are changed. */
export function unmirrorFacing(animation: Animation, name: Facing): void {
  const drawings = drawingsOf(animation).set(name, posesLike(animation, nearestOf(animation.facings, name)));
  assignFacings(animation, namesOf(animation), drawings);
}

/** Makes a facing mirror its opposite. If the opposite was the mirrored one, it gets its own poses first. */
export function mirrorFacing(animation: Animation, name: Facing): void {
  const opposite = oppositeFacing(animation, name);
  const drawings = drawingsOf(animation).set(opposite.name, posesLike(animation, opposite));
  drawings.delete(name);
  assignFacings(animation, namesOf(animation), drawings);
}

/** Exchanges the poses of a facing and its opposite, for art that was assigned the wrong way round. */
export function swapFacings(animation: Animation, name: Facing): void {
  const pair = [name, oppositeFacing(animation, name).name];
  const traded = [...drawingsOf(animation)].map(
    ([facing, poses]) => [pair.includes(facing) ? oppositeOf(facing) : facing, poses] as const,
  );
  assignFacings(animation, namesOf(animation), new Map(traded));
}

function oppositeFacing(animation: Animation, name: Facing): FacingOfAnimation {
  const opposite = animation.facings.find((facing) => facing.name === oppositeOf(name));
  if (!opposite)
    throw new UserError(`"${animation.name}" does not face ${oppositeOf(name)}; give it more facings first.`);
  return opposite;
}

/** Draws a facing with these sprites, one for each frame. Its boxes and points stay where they are from the pivot. */
export function drawFacing(project: Project, animation: Animation, name: Facing, spriteIds: readonly string[]): void {
  const { frames } = animation;
  if (spriteIds.length !== frames.length) {
    throw new UserError(
      `"${animation.name}" has ${plural(frames.length, 'frame')}, so pick that many sprites, not ${spriteIds.length}.`,
    );
  }
  unmirrorFacing(animation, name);
  const lanes = lanesOf(animation).filter((lane) => lane.kind !== 'window');
  posesFacing(animation, name).forEach((pose, index) => {
    // These sprites already face this way, so the flips that imitated them are cleared.
    const shapes = lanes.flatMap((lane) => copiesIn(project, pose, lane));
    const motion = motionOf(pose);
    replaceSprite(project, pose, spriteIds[index]);
    Object.assign(pose, { flipX: false, flipY: false });
    setMotion(pose, motion);
    for (const { lane, geometry } of shapes) placeShape(project, pose, lane, geometry);
  });
}
