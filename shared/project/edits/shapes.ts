/** Edits of boxes and points. Geometry is given from the pivot, as the stage shows it and a game gets it. */

import { flipAngle } from '../../runtime/blob/pose.ts';
import type { Facing } from '../../runtime/time/options.ts';
import { mirrorFlips, poseOf } from '../facings.ts';
import { isSameLane, type Lane, lanesOf, poseHas, type Run, shapeIn, shapesIn } from '../lanes.ts';
import { checkedName } from '../names.ts';
import { flipsOf, type Geometry, geometryOf, mirrored, toSpriteSpace } from '../pose-space.ts';
import { pivotOfPose, posesOf } from '../queries.ts';
import {
  type Animation,
  type Box,
  boxSchema,
  type LaneStyle,
  laneSchema,
  type Pose,
  type Project,
  pointSchema,
} from '../schema.ts';
import { checked, roundCoordinate } from './checks.ts';
import { addDismissal, forgetDismissal, gapDismissal } from './dismissed.ts';
import { followRenamedPoint } from './hung-parts.ts';
import { copyOf, removeWhere } from './lists.ts';

export function geometryIn(project: Project, pose: Pose, lane: Lane): Geometry | undefined {
  const shape = shapeIn(pose, lane);
  return shape && geometryOf(shape, pose, pivotOfPose(project, pose));
}

/** Gives a pose the lane's box or point, or moves the one it has. `values` replaces a box's own. */
export function placeShape(project: Project, pose: Pose, lane: Lane, geometry: Geometry, values?: Box['values']): void {
  const area = toSpriteSpace(geometry, pose, pivotOfPose(project, pose));
  const [x, y, width, height] = [area.x, area.y, area.width, area.height].map(roundCoordinate);
  const old = shapeIn(pose, lane);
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

/** Changes the lane's box or point on those of `poses` that have it. */
export function changeShapes(
  project: Project,
  poses: Pose[],
  lane: Lane,
  change: (old: Geometry) => Partial<Geometry>,
): void {
  for (const pose of poses) {
    const old = geometryIn(project, pose, lane);
    if (old) placeShape(project, pose, lane, { ...old, ...change(old) });
  }
}

export function valuesIn(pose: Pose, lane: Lane): Box['values'] | undefined {
  const shape = shapeIn(pose, lane);
  return shape && 'values' in shape ? copyOf(shape.values) : undefined;
}

/** The copies lie at the same place from the pivot, whatever their sprites' sizes. */
export function copyShape(project: Project, from: Pose, to: Pose[], lane: Lane): void {
  const geometry = geometryIn(project, from, lane);
  const values = valuesIn(from, lane);
  if (geometry) for (const pose of to) placeShape(project, pose, lane, geometry, values);
}

export function removeShapes(poses: Pose[], lane: Lane): void {
  for (const pose of poses) removeWhere(shapesIn(pose, lane.kind), (shape) => shape.name === lane.name);
}

/** The pose nearest to `index` that has the lane, or the earlier one in a tie. `poses` has one for each frame. */
export function nearestPoseWith(poses: readonly Pose[], lane: Lane, index: number): Pose | undefined {
  for (let distance = 0; distance < poses.length; distance++) {
    const found = [poses[index - distance], poses[index + distance]].find((pose) => pose && poseHas(pose, lane));
    if (found) return found;
  }
  return undefined;
}

/**
 * Moves the ends of one run of a lane. Added frames copy the shape at the nearer end. `poses` has one for each frame.
 */
export function resizeRun(project: Project, poses: Pose[], lane: Lane, from: Run, to: Run): void {
  const lacking = (start: number, end: number) => poses.slice(start, end).filter((pose) => !poseHas(pose, lane));
  copyShape(project, poses[from.first], lacking(to.first, from.first), lane);
  copyShape(project, poses[from.last], lacking(from.last + 1, to.last + 1), lane);
  removeShapes([...poses.slice(from.first, to.first), ...poses.slice(to.last + 1, from.last + 1)], lane);
}

/** Makes the lane the same in every drawn facing as it is in `drawn`, frame by frame. */
export function copyLaneToFacings(
  project: Project,
  { frames }: Animation,
  lane: Lane,
  drawn: Facing | undefined,
): void {
  for (const frame of frames) {
    const model = poseOf(frame, drawn);
    const others = frame.poses.filter((pose) => pose !== model);
    if (poseHas(model, lane)) copyShape(project, model, others, lane);
    else removeShapes(others, lane);
  }
}

/**
 * Puts the box or point of `from` on every pose of `animations`, at the same place from the pivot. A box that is
 * already there keeps its own values, and gains the others.
 */
export function copyShapeToAnimations(project: Project, from: Pose, animations: Animation[], lane: Lane): void {
  const geometry = geometryIn(project, from, lane);
  if (!geometry) return;
  const values = valuesIn(from, lane) ?? [];
  for (const animation of animations) {
    // An animation may show the facing of `from` as a mirror image of its opposite.
    const facing = animation.facings.find(({ name }) => name === from.facing);
    for (const pose of posesOf(animation)) {
      const own = valuesIn(pose, lane) ?? [];
      const gained = values.filter(({ name }) => !own.some((value) => value.name === name));
      const flips = pose.facing === facing?.mirrors ? mirrorFlips(facing) : 0;
      placeShape(project, pose, lane, mirrored(geometry, flips), [...own, ...gained]);
    }
  }
}

/**
 * Renames a lane in this animation only. If other frames have a lane of the new name, the two merge. The lane's style
 * is copied, unless the new name has its own.
 */
export function renameLane(project: Project, animation: Animation, lane: Lane, typed: string): Lane {
  const sharesAPose = (other: Lane) => posesOf(animation).some((pose) => shapeIn(pose, lane) && shapeIn(pose, other));
  const others = lanesOf(animation).filter(
    (other) => other.kind === lane.kind && other.name !== lane.name && sharesAPose(other),
  );
  const clash = (name: string) => `"${animation.name}" already has a ${lane.kind} named "${name}".`;
  const renamed = {
    kind: lane.kind,
    name: checkedName(
      typed,
      others.map(({ name }) => name),
      clash,
    ),
  };
  for (const pose of posesOf(animation)) {
    const shape = shapeIn(pose, lane);
    if (shape) shape.name = renamed.name;
    if (lane.kind === 'box' && forgetDismissal(pose, gapDismissal(lane.name))) {
      addDismissal(pose, gapDismissal(renamed.name));
    }
  }
  const style = project.lanes.find((other) => isSameLane(other, lane));
  if (style && !project.lanes.some((other) => isSameLane(other, renamed))) project.lanes.push({ ...style, ...renamed });
  if (lane.kind === 'point') followRenamedPoint(project, lane.name, renamed.name);
  forgetIfUnused(project, lane);
  return renamed;
}

export function deleteLane(project: Project, animation: Animation, lane: Lane): void {
  removeShapes(posesOf(animation), lane);
  if (lane.kind === 'box') for (const pose of posesOf(animation)) forgetDismissal(pose, gapDismissal(lane.name));
  forgetIfUnused(project, lane);
}

function forgetIfUnused(project: Project, lane: Lane): void {
  const isUsed = () => project.animations.some((animation) => posesOf(animation).some((pose) => shapeIn(pose, lane)));
  removeWhere(project.lanes, (style) => isSameLane(style, lane) && !isUsed());
}

/** Changes a lane's style, in every animation that has a lane of this kind and name. */
export function styleLane(project: Project, { kind, name }: Lane, changes: Partial<Omit<LaneStyle, keyof Lane>>): void {
  const old = project.lanes.find((other) => isSameLane(other, { kind, name }));
  const style = checked('The colour', laneSchema, { kind, name, ...old, ...changes });
  if (old) Object.assign(old, style);
  else project.lanes.push(style);
  removeWhere(project.lanes, ({ color, hidden, locked }) => !color && !hidden && !locked);
}

function boxesOn(poses: Pose[], lane: Lane): Box[] {
  return poses.flatMap((pose) => pose.boxes.filter((box) => box.name === lane.name));
}

export function setBoxValue(poses: Pose[], lane: Lane, name: string, value: Box['values'][number]['value']): void {
  for (const { values } of boxesOn(poses, lane)) {
    const old = values.find((other) => other.name === name);
    if (old) old.value = value;
    else values.push({ name, value });
  }
}

export function renameBoxValue(poses: Pose[], lane: Lane, name: string, typed: string): void {
  const values = boxesOn(poses, lane).flatMap((box) => box.values);
  const taken = values.map((value) => value.name).filter((other) => other !== name);
  const renamed = checkedName(typed, taken, (clash) => `"${lane.name}" already has a value named "${clash}".`);
  for (const value of values) if (value.name === name) value.name = renamed;
}

export function removeBoxValue(poses: Pose[], lane: Lane, name: string): void {
  for (const { values } of boxesOn(poses, lane)) removeWhere(values, (value) => value.name === name);
}
