/** Cutting, copying, pasting and duplicating a box or point. */

import { UserError } from '../../../shared/base/errors.ts';
import { geometryIn, placeShape, removeShapes, styleLane, valuesIn } from '../../../shared/project/edits/shapes.ts';
import { posesFacing } from '../../../shared/project/facings.ts';
import { type Lane, lanesOf, poseHas, styleOf } from '../../../shared/project/lanes.ts';
import { uniqueName } from '../../../shared/project/names.ts';
import type { Geometry } from '../../../shared/project/pose-space.ts';
import { getById } from '../../../shared/project/queries.ts';
import type { Animation, Box, Pose, Project } from '../../../shared/project/schema.ts';
import { selectedFramesNoun } from '../../core/document/animation-edits.ts';
import { putOnClipboard } from '../../core/document/clipboard.ts';
import { currentAnimation, edit, editor } from '../../core/document/editor.ts';
import { onPoses, selectedPoses } from '../../core/document/poses.ts';
import { poseOnStage } from '../../core/playback/playhead.ts';
import { notify } from '../../ui/notices.ts';
import { placing } from './lane-edits.ts';

function checkUnlocked(lane: Lane): void {
  if (styleOf(editor().project, lane).locked) throw new UserError(`${lane.name} is locked. Unlock it first.`);
}

/** The selected pose to copy the lane from: the one on show if it has the lane, or else the first that has. */
function modelFor(lane: Lane): Pose {
  const carriers = selectedPoses().filter((pose) => poseHas(pose, lane));
  if (carriers.length === 0) throw new UserError(`${lane.name} is not on the selected ${selectedFramesNoun()}.`);
  return carriers.find((pose) => pose === poseOnStage()) ?? carriers[0];
}

/** Puts it on the selected frames, or on every frame of the selected animations if there are several. */
function pasteShape(lane: Lane, geometry: Geometry, values?: Box['values']): void {
  checkUnlocked(lane);
  const { animationIds, frameIds, facing } = editor().selection;
  const placingInAll = (project: Project) => {
    const poses = animationIds.flatMap((id) => posesFacing(getById(project.animations, id), facing));
    for (const pose of poses) placeShape(project, pose, lane, geometry, values);
    styleLane(project, lane, { hidden: false });
    return { lane };
  };
  const isInSeveral = animationIds.length > 1;
  edit(`paste ${lane.kind}`, isInSeveral ? placingInAll : placing(lane, frameIds, geometry, values));
  if (isInSeveral) notify(`Pasted ${lane.name} on every frame of ${animationIds.length} animations.`);
}

export function copyLane(lane: Lane): void {
  const pose = modelFor(lane);
  const geometry = geometryIn(editor().project, pose, lane) as Geometry;
  putOnClipboard(`The ${lane.kind} ${lane.name}`, () => pasteShape(lane, geometry, valuesIn(pose, lane)));
}

export function cutLane(lane: Lane): void {
  checkUnlocked(lane);
  copyLane(lane);
  edit(
    `cut ${lane.kind}`,
    onPoses((poses) => removeShapes(poses, lane)),
  );
}

/** Makes a new lane, with a copy of the box or point on each selected frame that has it. */
export function duplicateLane(lane: Lane): void {
  modelFor(lane); // refuses if there is nothing to duplicate
  const taken = lanesOf(currentAnimation() as Animation).map(({ name }) => name);
  const copy = { kind: lane.kind, name: uniqueName(lane.name, taken) };
  const duplicate = (poses: Pose[], project: Project) => {
    for (const pose of poses) {
      const geometry = geometryIn(project, pose, lane);
      if (geometry) placeShape(project, pose, copy, geometry, valuesIn(pose, lane));
    }
    return { lane: copy };
  };
  edit(`duplicate ${lane.kind}`, onPoses(duplicate));
}
