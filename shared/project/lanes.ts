/** A lane is all the boxes, points or windows that have one name in an animation. */
import { compareNames } from '../base/sorting.ts';
import { crc32 } from '../runtime/blob/crc32.ts';
import type { Facing } from '../runtime/time/options.ts';
import { posesFacing } from './facings.ts';
import type { Animation, AttachPoint, Box, Frame, LaneStyle, Pose, Project } from './schema.ts';
import { frameEnds } from './timing.ts';

export interface ShapeLane {
  kind: 'box' | 'point';
  name: string;
  /** Narrows it to one of each pose's boxes of that name, counting from 0. */
  index?: number;
}

export type Lane = ShapeLane | { kind: 'window'; name: string; index?: undefined };

/** It ignores which of the lane's boxes is meant. */
export const isSameLane = (a: Lane | undefined, b: Lane | undefined) => a?.kind === b?.kind && a?.name === b?.name;

export const wholeLane = <Kind extends Lane['kind']>({ kind, name }: { kind: Kind; name: string }) => ({ kind, name });

export function shapesIn(pose: Pose, kind: ShapeLane['kind']): (Box | AttachPoint)[] {
  return kind === 'box' ? pose.boxes : pose.points;
}

/** A pose's point or boxes in a lane. */
export function shapesOfLane(pose: Pose, { kind, name, index }: ShapeLane): (Box | AttachPoint)[] {
  const named = shapesIn(pose, kind).filter((shape) => shape.name === name);
  return index === undefined ? named : named.slice(index, index + 1);
}

/** How many a pose has of the lane's name, whichever of them is meant. */
export const countIn = (pose: Pose, lane: ShapeLane) => shapesOfLane(pose, wholeLane(lane)).length;

export function poseHas(pose: Pose, lane: ShapeLane): boolean {
  return shapesOfLane(pose, lane).length > 0;
}

export const liesIn = ({ windows = [] }: Frame, name: string) => windows.some((other) => other.name === name);

/** For each of `frames`, whether it has the lane in that facing. */
export function presenceOf(animation: Animation, lane: Lane, facing?: Facing, frames = animation.frames): boolean[] {
  return lane.kind === 'window'
    ? frames.map((frame) => liesIn(frame, lane.name))
    : posesFacing(animation, facing, frames).map((pose) => poseHas(pose, lane));
}

const knownLanes = new WeakMap<Animation, Lane[]>();

/** Boxes, then points, then windows, each sorted by name so that editing a frame never reorders them. */
export function lanesOf(animation: Animation): Lane[] {
  const named = (kind: Lane['kind']) => {
    const items = animation.frames.flatMap(({ poses, windows = [] }) =>
      kind === 'window' ? windows : poses.flatMap((pose) => shapesIn(pose, kind)),
    );
    return [...new Set(items.map((item) => item.name))].sort(compareNames).map((name) => ({ kind, name }));
  };
  const lanes = knownLanes.get(animation) ?? [...named('box'), ...named('point'), ...named('window')];
  if (Object.isFrozen(animation)) knownLanes.set(animation, lanes);
  return lanes;
}

/** A range of consecutive frames, by index, with both ends included. */
export interface Run {
  first: number;
  last: number;
}

/** The ranges of frames on which a lane has its box or point. `poses` has one pose for each frame. */
export const runsOf = (poses: readonly Pose[], lane: ShapeLane) => runsWhere(poses.map((pose) => poseHas(pose, lane)));

export const runsOfLane = (animation: Animation, lane: Lane, facing?: Facing) =>
  runsWhere(presenceOf(animation, lane, facing));

export function runsWhere(presence: boolean[]): Run[] {
  const runs: Run[] = [];
  presence.forEach((isPresent, index) => {
    if (!isPresent) return;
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
  ['cancel', '#f2c94c'],
  ['invulnerable', '#56ccf2'],
]);
const OTHER_COLORS = ['#f2c94c', '#56ccf2', '#ff8f4d', '#f478c4', '#a3d955', '#8f9bff'];

/** A lane's saved style with the defaults filled in. The default colour depends only on the name. */
export function styleOf({ lanes }: Pick<Project, 'lanes'>, lane: Lane): Required<LaneStyle> {
  const style = lanes.find((other) => isSameLane(other, lane));
  const byName = () => OTHER_COLORS[(crc32(new TextEncoder().encode(lane.name)) >>> 0) % OTHER_COLORS.length];
  const color = style?.color ?? STANDARD_COLORS.get(lane.name) ?? byName();
  return { kind: lane.kind, name: lane.name, color, hidden: style?.hidden ?? false, locked: style?.locked ?? false };
}

export interface Phases {
  startup: number;
  active: number;
  recovery: number;
}

/** Splits cycle 0, in ticks and in playing order: before the box first shows, until it last shows, and after that. */
export function phasesOf(animation: Animation, lane: Lane, facing?: Facing): Phases | undefined {
  const runs = runsOfLane(animation, lane, facing);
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
  const edges = runsOfLane(animation, lane, facing).flatMap(({ first, last }) => [times[first], times[last + 1]]);
  const spans = edges.slice(1).map((edge, index) => edge - edges[index]);
  return animation.order === 'reverse' ? spans.reverse() : spans;
}
