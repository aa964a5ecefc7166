/** A lane is all the boxes, or all the points, that have one name in an animation. */
import { compareNames } from '../base/sorting.ts';
import { crc32 } from '../runtime/blob/crc32.ts';
import type { Facing } from '../runtime/time/options.ts';
import { posesFacing } from './facings.ts';
import type { Animation, AttachPoint, Box, LaneStyle, Pose, Project } from './schema.ts';
import { frameEnds } from './timing.ts';

export type Lane = Pick<LaneStyle, 'kind' | 'name'>;

export const isSameLane = (a: Lane | undefined, b: Lane | undefined) => a?.kind === b?.kind && a?.name === b?.name;

export function shapesIn(pose: Pose, kind: Lane['kind']): (Box | AttachPoint)[] {
  return kind === 'box' ? pose.boxes : pose.points;
}

export function shapeIn(pose: Pose, { kind, name }: Lane): Box | AttachPoint | undefined {
  return shapesIn(pose, kind).find((shape) => shape.name === name);
}

export function poseHas(pose: Pose, lane: Lane): boolean {
  return shapeIn(pose, lane) !== undefined;
}

export function lanesIn(pose: Pose): Lane[] {
  return (['box', 'point'] as const).flatMap((kind) => shapesIn(pose, kind).map(({ name }) => ({ kind, name })));
}

const knownLanes = new WeakMap<Animation, Lane[]>();

/** Box lanes, then point lanes, each sorted by name so that editing a frame never reorders them. */
export function lanesOf(animation: Animation): Lane[] {
  const named = (kind: Lane['kind']) => {
    const shapes = animation.frames.flatMap((frame) => frame.poses).flatMap((pose) => shapesIn(pose, kind));
    return [...new Set(shapes.map((shape) => shape.name))].sort(compareNames).map((name) => ({ kind, name }));
  };
  const lanes = knownLanes.get(animation) ?? [...named('box'), ...named('point')];
  if (Object.isFrozen(animation)) knownLanes.set(animation, lanes);
  return lanes;
}

/** A range of consecutive frames, by index, with both ends included. */
export interface Run {
  first: number;
  last: number;
}

/** The ranges of frames on which a lane has its box or point. `poses` has one pose for each frame. */
export function runsOf(poses: readonly Pose[], lane: Lane): Run[] {
  const runs: Run[] = [];
  poses.forEach((pose, index) => {
    if (!poseHas(pose, lane)) return;
    const open = runs.at(-1);
    if (open?.last === index - 1) open.last = index;
    else runs.push({ first: index, last: index });
  });
  return runs;
}

const STANDARD_COLORS = new Map([
  ['hit', '#ff5c6c'],
  ['hurt', '#3fd49b'],
  ['hand', '#58a6ff'],
]);
const OTHER_COLORS = ['#f2c94c', '#56ccf2', '#ff8f4d', '#f478c4', '#a3d955', '#8f9bff'];

/** A lane's saved style with the defaults filled in. The default colour depends only on the name. */
export function styleOf({ lanes }: Pick<Project, 'lanes'>, lane: Lane): Required<LaneStyle> {
  const style = lanes.find((other) => isSameLane(other, lane));
  const byName = OTHER_COLORS[(crc32(new TextEncoder().encode(lane.name)) >>> 0) % OTHER_COLORS.length];
  const color = style?.color ?? STANDARD_COLORS.get(lane.name) ?? byName;
  return { kind: lane.kind, name: lane.name, color, hidden: style?.hidden ?? false, locked: style?.locked ?? false };
}

export interface Phases {
  startup: number;
  active: number;
  recovery: number;
}

/** Splits cycle 0, in ticks and in playing order: before the box first shows, until it last shows, and after that. */
export function phasesOf(animation: Animation, lane: Lane, facing?: Facing): Phases | undefined {
  const runs = runsOf(posesFacing(animation, facing), lane);
  if (runs.length === 0) return undefined;
  const times = [0, ...frameEnds(animation)];
  const [start, end] = [times[runs[0].first], times[runs[runs.length - 1].last + 1]];
  const [before, after] = [start, times[times.length - 1] - end];
  const [startup, recovery] = animation.order === 'reverse' ? [after, before] : [before, after];
  return { startup, active: end - start, recovery };
}

/** Splits the active phase, in ticks and in playing order, into alternating spans with and without the box. */
export function activeSpans(animation: Animation, lane: Lane, facing?: Facing): number[] {
  const times = [0, ...frameEnds(animation)];
  const edges = runsOf(posesFacing(animation, facing), lane).flatMap(({ first, last }) => [
    times[first],
    times[last + 1],
  ]);
  const spans = edges.slice(1).map((edge, index) => edge - edges[index]);
  return animation.order === 'reverse' ? spans.reverse() : spans;
}
