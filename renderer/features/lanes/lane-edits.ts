/** Making and removing boxes, points and windows, for the pointer and the actions alike. */

import { UserError } from '../../../shared/base/errors.ts';
import {
  type FacedAnimation,
  putLane,
  removeLane,
  renameLane,
  styleLane,
} from '../../../shared/project/edits/lanes.ts';
import { placeShape } from '../../../shared/project/edits/shapes.ts';
import { posesFacing } from '../../../shared/project/facings.ts';
import {
  countIn,
  type Lane,
  lanesOf,
  presenceOf,
  type ShapeLane,
  styleOf,
  wholeLane,
} from '../../../shared/project/lanes.ts';
import { uniqueName } from '../../../shared/project/names.ts';
import type { Geometry } from '../../../shared/project/pose-space.ts';
import type { Box, Frame, Pose, Project } from '../../../shared/project/schema.ts';
import { editAnimation, onFrames, selectedFrames } from '../../core/document/animation-edits.ts';
import { currentAnimation, edit, editor, type Recipe } from '../../core/document/editor.ts';
import { onPoses, selectedPoses } from '../../core/document/poses.ts';
import { playhead, poseOnStage } from '../../core/playback/playhead.ts';

/** The usual names of a character's first lanes. The artist can rename each as it is made. */
export const USUAL_NAMES = { box: ['hurt', 'hit'], point: ['hand'], window: ['cancel', 'invulnerable', 'armor'] };

export function newLane<Kind extends Lane['kind']>(kind: Kind): { kind: Kind; name: string } {
  const animation = currentAnimation();
  const taken = (animation ? lanesOf(animation) : []).filter((lane) => lane.kind === kind).map(({ name }) => name);
  return { kind, name: USUAL_NAMES[kind].find((name) => !taken.includes(name)) ?? uniqueName(kind, taken) };
}

/** The selected lane, if it may be changed. */
export function editableLane(): Lane | undefined {
  const { project, selection } = editor();
  return selection.lane && !styleOf(project, selection.lane).locked ? selection.lane : undefined;
}

export function checkUnlocked(lane: Lane): void {
  if (styleOf(editor().project, lane).locked) throw new UserError(`${lane.name} is locked. Unlock it first.`);
}

/** The selected box or point, if it may be changed. */
export function editableShape(): ShapeLane | undefined {
  const lane = editableLane();
  return lane?.kind === 'window' ? undefined : lane;
}

/** The pose on show. During playback that may not be a selected one, and then it is the first that is. */
export const leadingPose = (): Pose | undefined =>
  selectedPoses().find((pose) => pose === poseOnStage()) ?? selectedPoses().at(0);

/** For each selected frame, whether it has the lane. */
export function selectedPresence(lane: Lane): boolean[] {
  const animation = currentAnimation();
  return animation ? presenceOf(animation, lane, editor().selection.facing, selectedFrames()) : [];
}

/** Whether the selected frames have more than one box of the lane's name. */
export const hasSeveral = (lane: Lane) =>
  lane.kind === 'box' && selectedPoses().some((pose) => countIn(pose, lane) > 1);

/** Such as "hurt", or "hurt #2" for one of several. */
export function titleOf(lane: Lane): string {
  return lane.index !== undefined && (lane.index > 0 || hasSeveral(lane))
    ? `${lane.name} #${lane.index + 1}`
    : lane.name;
}

/** A lane's box that no pose has, so that placing it adds one. */
export const furtherBox = ({ name }: Lane): ShapeLane => ({ kind: 'box', name, index: Infinity });

/** Puts a box or point on frames and selects it. It also shows the lane, in case it was hidden. */
export function placing(lane: ShapeLane, frameIds: string[], geometry: Geometry, values?: Box['values']): Recipe {
  const shown = playhead.shown?.player.frame ?? 0;
  return onPoses((poses, project, all) => {
    for (const pose of poses) placeShape(project, pose, lane, geometry, values);
    styleLane(project, lane, { hidden: false });
    const last = countIn(poses.find((pose) => pose === all[shown]) ?? poses[0], lane) - 1;
    return { lane: lane.index === undefined ? lane : { ...lane, index: Math.min(lane.index, last) } };
  }, frameIds);
}

type LaneRecipe = (faced: FacedAnimation, frames: Frame[], project: Project) => ReturnType<Recipe>;

/** A recipe for some frames in the facing on show: by default, those selected now. */
export function onLane(recipe: LaneRecipe, frameIds?: string[]): Recipe {
  const { facing } = editor().selection;
  return onFrames((frames, project, animation) => recipe({ animation, facing }, frames, project), frameIds);
}

/** Gives the lane to those of the frames that lack it, and selects it. */
export function extendLane(lane: Lane, frameIds?: string[], verb = lane.kind === 'window' ? 'extend' : 'copy'): void {
  const extend: LaneRecipe = (faced, frames, project) => {
    putLane(project, faced, frames, lane);
    return { lane };
  };
  edit(`${verb} ${lane.kind}`, onLane(extend, frameIds));
}

export function takeLaneOff(lane: Lane, frameIds?: string[], verb = 'remove'): void {
  const remove: LaneRecipe = (faced, frames) => {
    removeLane(faced, frames, lane);
    return lane.index ? { lane: { ...lane, index: lane.index - 1 } } : undefined;
  };
  edit(`${verb} ${lane.kind}`, onLane(remove, frameIds));
}

/** One of several boxes is renamed alone, which parts it from the others. A box that joins others stays selected. */
export function giveName(lane: Lane, typed: string): void {
  const subject: Lane = hasSeveral(lane) ? lane : wholeLane(lane);
  const { facing, frameIds } = editor().selection;
  editAnimation(`rename ${lane.kind}`, (animation, project) => {
    const frames = animation.frames.filter(({ id }) => frameIds.includes(id));
    const poses = posesFacing(animation, facing, frames);
    const carrier = lane.kind === 'box' && poses.find((pose) => countIn(pose, lane) > 0);
    const isOne = carrier && (subject.index !== undefined || countIn(carrier, lane) === 1);
    const renamed = renameLane(project, animation, subject, typed);
    if (!isOne || renamed.kind !== 'box' || renamed.name === lane.name) return { lane: renamed };
    const index = countIn(carrier, renamed) - 1;
    return { lane: index > 0 ? { ...renamed, index } : renamed };
  });
}
