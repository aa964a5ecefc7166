/** Boxes and points, followed through an animation by name. All those of one kind and name make a lane. */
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

/** Boxes, then points, each by name, so that no edit of a frame reorders them. Remembered for frozen snapshots. */
export function lanesOf(animation: Animation): Lane[] {
  const named = (kind: Lane['kind']) => {
    const shapes = animation.frames.flatMap((frame) => frame.poses).flatMap((pose) => shapesIn(pose, kind));
    return [...new Set(shapes.map((shape) => shape.name))].sort(compareNames).map((name) => ({ kind, name }));
  };
  const lanes = knownLanes.get(animation) ?? [...named('box'), ...named('point')];
  if (Object.isFrozen(animation)) knownLanes.set(animation, lanes);
  return lanes;
}

/** Neighbouring frames, by index, both ends included. */
export interface Run {
  first: number;
  last: number;
}

/** `poses` has one for each frame. */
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

const CUSTOMARY_COLORS = new Map([
  ['hit', '#ff5c6c'],
  ['hurt', '#3fd49b'],
  ['hand', '#58a6ff'],
]);
const OTHER_COLORS = ['#f2c94c', '#56ccf2', '#ff8f4d', '#f478c4', '#a3d955', '#8f9bff'];

/** What the project says of a lane, or else a colour that its name always has. */
export function styleOf({ lanes }: Pick<Project, 'lanes'>, lane: Lane): Required<LaneStyle> {
  const style = lanes.find((other) => isSameLane(other, lane));
  const byName = OTHER_COLORS[(crc32(new TextEncoder().encode(lane.name)) >>> 0) % OTHER_COLORS.length];
  const color = style?.color ?? CUSTOMARY_COLORS.get(lane.name) ?? byName;
  return { kind: lane.kind, name: lane.name, color, hidden: style?.hidden ?? false, locked: style?.locked ?? false };
}

export interface Phases {
  startup: number;
  active: number;
  recovery: number;
}

/** The ticks of cycle 0 before a box first shows, from then until it last shows, and after that, as they play. */
export function phasesOf(animation: Animation, lane: Lane, facing?: Facing): Phases | undefined {
  const runs = runsOf(posesFacing(animation, facing), lane);
  if (runs.length === 0) return undefined;
  const times = [0, ...frameEnds(animation)];
  const [start, end] = [times[runs[0].first], times[runs[runs.length - 1].last + 1]];
  const [before, after] = [start, times[times.length - 1] - end];
  const [startup, recovery] = animation.order === 'reverse' ? [after, before] : [before, after];
  return { startup, active: end - start, recovery };
}

/** The active phase in its parts, as they play: the ticks of each run of the box, and of the pause between two. */
export function activeSpans(animation: Animation, lane: Lane, facing?: Facing): number[] {
  const times = [0, ...frameEnds(animation)];
  const edges = runsOf(posesFacing(animation, facing), lane).flatMap(({ first, last }) => [
    times[first],
    times[last + 1],
  ]);
  const spans = edges.slice(1).map((edge, index) => edge - edges[index]);
  return animation.order === 'reverse' ? spans.reverse() : spans;
}
