/** Edits that lanes of boxes, points and windows have in common. */

import type { Facing } from '../../runtime/time/options.ts';
import { posesFacing } from '../facings.ts';
import {
  isSameLane,
  type Lane,
  lanesOf,
  liesIn,
  poseHas,
  type Run,
  type ShapeLane,
  shapesIn,
  shapesOfLane,
  wholeLane,
} from '../lanes.ts';
import { checkedName } from '../names.ts';
import { currentValue, posesOf } from '../queries.ts';
import { type Animation, type Frame, type LaneStyle, laneSchema, type Pose, type Project } from '../schema.ts';
import { checked } from './checks.ts';
import { addDismissal, forgetDismissal, gapDismissal } from './dismissed.ts';
import { renameEffectPoints } from './effects.ts';
import { followRenamedPoint } from './hung-parts.ts';
import { removeWhere } from './lists.ts';
import { followRenamedBox } from './opponent.ts';
import { copyShape, nearestPoseWith, removeShapes, resizeRun } from './shapes.ts';
import { moveWindow, putWindow, removeWindow } from './windows.ts';

/** An animation as it shows in one facing. A window is the same in all of them. */
export interface FacedAnimation {
  animation: Animation;
  facing: Facing | undefined;
}

/** Gives the lane to those of `frames` that lack it. A box or point is copied from the nearest frame that has it. */
export function putLane(project: Project, { animation, facing }: FacedAnimation, frames: Frame[], lane: Lane): void {
  if (lane.kind === 'window') {
    putWindow(frames, lane.name);
    return;
  }
  const all = posesFacing(animation, facing);
  for (const pose of posesFacing(animation, facing, frames).filter((each) => !poseHas(each, lane))) {
    const model = nearestPoseWith(all, lane, all.indexOf(pose));
    if (model) copyShape(project, model, [pose], lane);
  }
}

export function removeLane({ animation, facing }: FacedAnimation, frames: Frame[], lane: Lane): void {
  if (lane.kind === 'window') removeWindow(frames, lane.name);
  else removeShapes(posesFacing(animation, facing, frames), lane);
}

export function resizeLane(project: Project, faced: FacedAnimation, lane: Lane, from: Run, to: Run): void {
  if (lane.kind === 'window') moveWindow(faced.animation, lane.name, from, to);
  else resizeRun(project, posesFacing(faced.animation, faced.facing), lane, from, to);
}

/** Boxes that join others of the name come after them, so that those keep their numbers. */
function renameShapes(pose: Pose, lane: ShapeLane, name: string): void {
  const renamed = shapesOfLane(pose, lane);
  const joins = poseHas(pose, { kind: lane.kind, name });
  if (joins) removeShapes([pose], lane);
  for (const shape of renamed) shape.name = name;
  if (joins) shapesIn(pose, lane.kind).push(...renamed);
  if (lane.kind === 'box' && lane.index === undefined && forgetDismissal(pose, gapDismissal(lane.name))) {
    addDismissal(pose, gapDismissal(name));
  }
}

/**
 * Renames a lane, or one of its boxes, in this animation only. If there is a lane of the new name, the two join, except
 * that a pose cannot have two points of one name. A new lane takes the old one's style, unless its name has its own.
 */
export function renameLane(project: Project, animation: Animation, lane: Lane, typed: string): Lane {
  const carriers = lane.kind === 'point' ? posesOf(animation).filter((pose) => poseHas(pose, lane)) : [];
  const taken = carriers.flatMap(({ points }) => points.map(({ name }) => name)).filter((name) => name !== lane.name);
  const name = checkedName(typed, taken, (clash) => `"${animation.name}" already has a point named "${clash}".`);
  if (name === lane.name) return lane;
  const renamed = { kind: lane.kind, name };
  const isKnown = [...lanesOf(animation), ...project.lanes].some((other) => isSameLane(other, renamed));

  if (lane.kind === 'window') {
    const frames = animation.frames.filter((frame) => liesIn(frame, lane.name));
    removeWindow(frames, lane.name);
    putWindow(frames, name);
  } else {
    for (const pose of posesOf(animation)) renameShapes(pose, lane, name);
  }
  const style = project.lanes.find((other) => isSameLane(other, lane));
  if (style && !isKnown) project.lanes.push({ ...style, name });
  if (lane.kind === 'point') {
    followRenamedPoint(project, lane.name, name);
    renameEffectPoints(animation, lane.name, name);
  } else if (lane.kind === 'box') followRenamedBox(project, lane.name, name);
  forgetIfUnused(project, lane);
  return renamed;
}

/** Deletes all of the lane, whichever of its boxes is meant. */
export function deleteLane(project: Project, animation: Animation, lane: Lane): void {
  if (lane.kind === 'window') removeWindow(animation.frames, lane.name);
  else removeShapes(posesOf(animation), wholeLane(lane));
  if (lane.kind === 'box') for (const pose of posesOf(animation)) forgetDismissal(pose, gapDismissal(lane.name));
  forgetIfUnused(project, lane);
}

function forgetIfUnused(project: Project, lane: Lane): void {
  const isUsed = () =>
    currentValue(project.animations).some((animation) => lanesOf(animation).some((other) => isSameLane(other, lane)));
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
