/** Edits of boxes and points. Geometry is given from the pivot, as the stage shows it and a game gets it. */

import { flipAngle } from '../../runtime/blob/pose.ts';
import type { Facing } from '../../runtime/time/options.ts';
import { mirrorFlips, poseOf } from '../facings.ts';
import { countIn, poseHas, type Run, type ShapeLane, shapesIn, shapesOfLane } from '../lanes.ts';
import { checkedName } from '../names.ts';
import { flipsOf, type Geometry, geometryOf, mirrored, toSpriteSpace } from '../pose-space.ts';
import { pivotOfPose, posesOf } from '../queries.ts';
import { type Animation, type Box, boxSchema, type Pose, type Project, pointSchema } from '../schema.ts';
import { checked, roundCoordinate } from './checks.ts';
import { copyOf, removeWhere } from './lists.ts';

/** A copy of a box or point that can be put on any pose. */
export interface ShapeCopy {
  /** The lane, narrowed to this one. */
  lane: Required<ShapeLane>;
  geometry: Geometry;
  values?: Box['values'];
}

export function copiesIn(project: Project, pose: Pose, lane: ShapeLane): ShapeCopy[] {
  return shapesOfLane(pose, lane).map((shape, index) => ({
    lane: { kind: lane.kind, name: lane.name, index: lane.index ?? index },
    geometry: geometryOf(shape, pose, pivotOfPose(project, pose)),
    ...('values' in shape && { values: copyOf(shape.values) }),
  }));
}

/** Of the first, if the lane has several boxes there. */
export function geometryIn(project: Project, pose: Pose, lane: ShapeLane): Geometry | undefined {
  return copiesIn(project, pose, lane).at(0)?.geometry;
}

/** Of the first, if the lane has several boxes there. */
export function valuesIn(pose: Pose, lane: ShapeLane): Box['values'] | undefined {
  const [box] = boxesOn([pose], lane);
  return box && copyOf(box.values);
}

/**
 * Moves a pose's box or point: the first, unless the lane says which. If there is no such one, it is added after the
 * others. `values` replaces a box's own.
 */
export function placeShape(
  project: Project,
  pose: Pose,
  lane: ShapeLane,
  geometry: Geometry,
  values?: Box['values'],
): void {
  const area = toSpriteSpace(geometry, pose, pivotOfPose(project, pose));
  const [x, y, width, height] = [area.x, area.y, area.width, area.height].map(roundCoordinate);
  const [old] = shapesOfLane(pose, lane);
  const { name } = lane;
  const shape =
    lane.kind === 'box'
      ? checked("A box's place and size", boxSchema, {
          ...(old && copyOf(old)),
          name,
          x,
          y,
          width,
          height,
          ...(values && { values }),
        })
      : checked("A point's place", pointSchema, {
          name,
          x,
          y,
          angle: roundCoordinate(flipAngle(geometry.angle, flipsOf(pose))),
        });
  if (old) Object.assign(old, shape);
  else shapesIn(pose, lane.kind).push(shape);
}

/** Changes each of the lane's boxes or points on `poses`. */
export function changeShapes(
  project: Project,
  poses: Pose[],
  lane: ShapeLane,
  change: (old: Geometry) => Partial<Geometry>,
): void {
  for (const pose of poses) {
    for (const { lane: one, geometry } of copiesIn(project, pose, lane)) {
      placeShape(project, pose, one, { ...geometry, ...change(geometry) });
    }
  }
}

/** What copying the lane puts on `to`. It includes earlier boxes that `to` lacks, so that each keeps its number. */
function copiesFor(project: Project, from: Pose, to: Pose, lane: ShapeLane): ShapeCopy[] {
  if (!poseHas(from, lane)) return [];
  const all = copiesIn(project, from, { ...lane, index: undefined });
  return lane.index === undefined ? all : all.slice(Math.min(lane.index, countIn(to, lane)), lane.index + 1);
}

/**
 * The copies lie at the same place from the pivot, whatever their sprites' sizes. Each replaces the box of its number,
 * and any further boxes stay.
 */
export function copyShape(project: Project, from: Pose, to: Pose[], lane: ShapeLane): void {
  for (const pose of to) {
    for (const copy of copiesFor(project, from, pose, lane)) {
      placeShape(project, pose, copy.lane, copy.geometry, copy.values);
    }
  }
}

export function removeShapes(poses: Pose[], lane: ShapeLane): void {
  for (const pose of poses) {
    const removed = shapesOfLane(pose, lane);
    removeWhere(shapesIn(pose, lane.kind), (shape) => removed.includes(shape));
  }
}

/** The pose nearest to `index` that has the lane, or the earlier one in a tie. `poses` has one for each frame. */
export function nearestPoseWith(poses: readonly Pose[], lane: ShapeLane, index: number): Pose | undefined {
  for (let distance = 0; distance < poses.length; distance++) {
    const found = [poses[index - distance], poses[index + distance]].find((pose) => pose && poseHas(pose, lane));
    if (found) return found;
  }
  return undefined;
}

/**
 * Moves the ends of one run of a lane. Added frames copy the shape at the nearer end. `poses` has one for each frame.
 */
export function resizeRun(project: Project, poses: Pose[], lane: ShapeLane, from: Run, to: Run): void {
  const lacking = (start: number, end: number) => poses.slice(start, end).filter((pose) => !poseHas(pose, lane));
  copyShape(project, poses[from.first], lacking(to.first, from.first), lane);
  copyShape(project, poses[from.last], lacking(from.last + 1, to.last + 1), lane);
  removeShapes([...poses.slice(from.first, to.first), ...poses.slice(to.last + 1, from.last + 1)], lane);
}

/** Makes the lane the same in every drawn facing as it is in `drawn`, frame by frame. */
export function copyLaneToFacings(
  project: Project,
  { frames }: Animation,
  lane: ShapeLane,
  drawn: Facing | undefined,
): void {
  for (const frame of frames) {
    const model = poseOf(frame, drawn);
    const others = frame.poses.filter((pose) => pose !== model);
    copyShape(project, model, others, lane);
    const kept = countIn(model, lane);
    for (const pose of others) {
      const extra = shapesOfLane(pose, lane).filter((_, index) => (lane.index ?? index) >= kept);
      removeWhere(shapesIn(pose, lane.kind), (shape) => extra.includes(shape));
    }
  }
}

/**
 * Puts the box or point of `from` on every pose of `animations`, at the same place from the pivot. A box that is
 * already there keeps its own values, and gains the others.
 */
export function copyShapeToAnimations(project: Project, from: Pose, animations: Animation[], lane: ShapeLane): void {
  for (const animation of animations) {
    // An animation may show the facing of `from` as a mirror image of its opposite.
    const facing = animation.facings.find(({ name }) => name === from.facing);
    for (const pose of posesOf(animation)) {
      const flips = pose.facing === facing?.mirrors ? mirrorFlips(facing) : 0;
      for (const { lane: one, geometry, values = [] } of copiesFor(project, from, pose, lane)) {
        const own = valuesIn(pose, one) ?? [];
        const gained = values.filter(({ name }) => !own.some((value) => value.name === name));
        placeShape(project, pose, one, mirrored(geometry, flips), [...own, ...gained]);
      }
    }
  }
}

function boxesOn(poses: Pose[], lane: ShapeLane): Box[] {
  return poses.flatMap((pose) => shapesOfLane(pose, lane)).filter((shape) => 'values' in shape);
}

export function setBoxValue(poses: Pose[], lane: ShapeLane, name: string, value: Box['values'][number]['value']): void {
  for (const { values } of boxesOn(poses, lane)) {
    const old = values.find((other) => other.name === name);
    if (old) old.value = value;
    else values.push({ name, value });
  }
}

export function renameBoxValue(poses: Pose[], lane: ShapeLane, name: string, typed: string): void {
  const values = boxesOn(poses, lane).flatMap((box) => box.values);
  const taken = values.map((value) => value.name).filter((other) => other !== name);
  const renamed = checkedName(typed, taken, (clash) => `"${lane.name}" already has a value named "${clash}".`);
  for (const value of values) if (value.name === name) value.name = renamed;
}

export function removeBoxValue(poses: Pose[], lane: ShapeLane, name: string): void {
  for (const { values } of boxesOn(poses, lane)) removeWhere(values, (value) => value.name === name);
}
