/** Edits of boxes and points. Geometry is given from the pivot, as the stage shows it and a game gets it. */
import { flipAngle } from '../../runtime/pose.ts';
import { isSameLane, type Lane, lanesOf, type Run, shapeIn, shapesIn } from '../lanes.ts';
import { checkedName } from '../names.ts';
import { flipsOf, type Geometry, geometryOf, toSpriteSpace } from '../pose-space.ts';
import { pivotOfPose, posesOf } from '../queries.ts';
import {
  type Animation,
  type Box,
  boxSchema,
  type Frame,
  type LaneStyle,
  laneSchema,
  type Project,
  pointSchema,
} from '../schema.ts';
import { checked, roundCoordinate } from './checks.ts';
import { copyOf, removeWhere } from './lists.ts';

export function geometryIn(project: Project, frame: Frame, lane: Lane): Geometry | undefined {
  const [pose] = frame.poses;
  const shape = shapeIn(pose, lane);
  return shape && geometryOf(shape, pose, pivotOfPose(project, pose));
}

/** Gives a frame the lane's box or point, or moves the one it has. `values` replaces a box's own. */
export function placeShape(
  project: Project,
  frame: Frame,
  lane: Lane,
  geometry: Geometry,
  values?: Box['values'],
): void {
  const [pose] = frame.poses;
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

/** Changes the lane's box or point on those of `frames` that have it. */
export function changeShapes(
  project: Project,
  frames: Frame[],
  lane: Lane,
  change: (old: Geometry) => Partial<Geometry>,
): void {
  for (const frame of frames) {
    const old = geometryIn(project, frame, lane);
    if (old) placeShape(project, frame, lane, { ...old, ...change(old) });
  }
}

export function valuesIn(frame: Frame, lane: Lane): Box['values'] | undefined {
  const shape = shapeIn(frame.poses[0], lane);
  return shape && 'values' in shape ? copyOf(shape.values) : undefined;
}

/** The copies lie at the same place from the pivot, whatever their sprites' sizes. */
export function copyShape(project: Project, from: Frame, to: Frame[], lane: Lane): void {
  const geometry = geometryIn(project, from, lane);
  const values = valuesIn(from, lane);
  if (geometry) for (const frame of to) placeShape(project, frame, lane, geometry, values);
}

export function removeShapes(frames: Frame[], lane: Lane): void {
  for (const frame of frames) removeWhere(shapesIn(frame.poses[0], lane.kind), (shape) => shape.name === lane.name);
}

/** The frame that has the lane and is nearest `index`; the earlier one of two. */
export function nearestFrameWith(animation: Animation, lane: Lane, index: number): Frame | undefined {
  const { frames } = animation;
  for (let distance = 0; distance < frames.length; distance++) {
    const found = [frames[index - distance], frames[index + distance]].find(
      (frame) => frame && shapeIn(frame.poses[0], lane),
    );
    if (found) return found;
  }
  return undefined;
}

/** Moves the ends of one run of a lane. Frames that it gains copy the end that they adjoin. */
export function resizeRun(project: Project, animation: Animation, lane: Lane, from: Run, to: Run): void {
  const { frames } = animation;
  const lacking = (start: number, end: number) =>
    frames.slice(start, end).filter((frame) => !shapeIn(frame.poses[0], lane));
  copyShape(project, frames[from.first], lacking(to.first, from.first), lane);
  copyShape(project, frames[from.last], lacking(from.last + 1, to.last + 1), lane);
  removeShapes([...frames.slice(from.first, to.first), ...frames.slice(to.last + 1, from.last + 1)], lane);
}

/** In this animation only; it joins a lane of that name that is on other frames. A colour that the artist chose comes along, unless the new name has its own. */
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
  }
  const style = project.lanes.find((other) => isSameLane(other, lane));
  if (style && !project.lanes.some((other) => isSameLane(other, renamed))) project.lanes.push({ ...style, ...renamed });
  forgetIfUnused(project, lane);
  return renamed;
}

export function deleteLane(project: Project, animation: Animation, lane: Lane): void {
  for (const pose of posesOf(animation)) removeWhere(shapesIn(pose, lane.kind), (shape) => shape.name === lane.name);
  forgetIfUnused(project, lane);
}

function forgetIfUnused(project: Project, lane: Lane): void {
  const isUsed = () => project.animations.some((animation) => posesOf(animation).some((pose) => shapeIn(pose, lane)));
  removeWhere(project.lanes, (style) => isSameLane(style, lane) && !isUsed());
}

/** For every animation that has a lane of this kind and name. */
export function styleLane(project: Project, { kind, name }: Lane, changes: Partial<Omit<LaneStyle, keyof Lane>>): void {
  const old = project.lanes.find((other) => isSameLane(other, { kind, name }));
  const style = checked('The colour', laneSchema, { kind, name, ...old, ...changes });
  if (old) Object.assign(old, style);
  else project.lanes.push(style);
  removeWhere(project.lanes, ({ color, hidden, locked }) => !color && !hidden && !locked);
}

function boxesOn(frames: Frame[], lane: Lane): Box[] {
  return frames.flatMap((frame) => frame.poses[0].boxes.filter((box) => box.name === lane.name));
}

export function setBoxValue(frames: Frame[], lane: Lane, name: string, value: Box['values'][number]['value']): void {
  for (const { values } of boxesOn(frames, lane)) {
    const old = values.find((other) => other.name === name);
    if (old) old.value = value;
    else values.push({ name, value });
  }
}

export function renameBoxValue(frames: Frame[], lane: Lane, name: string, typed: string): void {
  const values = boxesOn(frames, lane).flatMap((box) => box.values);
  const taken = values.map((value) => value.name).filter((other) => other !== name);
  const renamed = checkedName(typed, taken, (clash) => `"${lane.name}" already has a value named "${clash}".`);
  for (const value of values) if (value.name === name) value.name = renamed;
}

export function removeBoxValue(frames: Frame[], lane: Lane, name: string): void {
  for (const { values } of boxesOn(frames, lane)) removeWhere(values, (value) => value.name === name);
}
