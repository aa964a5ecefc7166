/** Cutting, copying, pasting and duplicating a box, point or window. */

import { isEqual } from '../../../shared/base/equality.ts';
import { UserError } from '../../../shared/base/errors.ts';
import { styleLane } from '../../../shared/project/edits/lanes.ts';
import { copiesIn, placeShape, type ShapeCopy } from '../../../shared/project/edits/shapes.ts';
import { putWindow } from '../../../shared/project/edits/windows.ts';
import { posesFacing } from '../../../shared/project/facings.ts';
import {
  countIn,
  type Lane,
  lanesOf,
  liesIn,
  poseHas,
  type ShapeLane,
  wholeLane,
} from '../../../shared/project/lanes.ts';
import { uniqueName } from '../../../shared/project/names.ts';
import { getById } from '../../../shared/project/queries.ts';
import type { Animation, Pose, Project } from '../../../shared/project/schema.ts';
import { selectedFramesNoun } from '../../core/document/animation-edits.ts';
import { notifyOfSinglePaste, putOnClipboard } from '../../core/document/clipboard.ts';
import { currentAnimation, edit, editor } from '../../core/document/editor.ts';
import { onPoses, selectedPoses } from '../../core/document/poses.ts';
import { poseOnStage } from '../../core/playback/playhead.ts';
import { notify } from '../../ui/notices.ts';
import { checkUnlocked, extendLane, onLane, selectedPresence, takeLaneOff, titleOf } from './lane-edits.ts';

function checkPresent(lane: Lane): void {
  if (selectedPresence(lane).includes(true)) return;
  throw new UserError(`${titleOf(lane)} is not on the selected ${selectedFramesNoun()}.`);
}

/**
 * Puts copies on the selected frames, or on every frame of the selected animations if there are several. With `adds`,
 * they go beside the boxes that a frame has, unless it has the very same, and otherwise in their place.
 */
function pasteShapes(lane: ShapeLane, copies: ShapeCopy[], adds: boolean): void {
  checkUnlocked(lane);
  const { animationIds, facing } = editor().selection;
  const paste = (poses: Pose[], project: Project) => {
    let pasted = lane;
    for (const pose of poses) {
      for (const { lane: own, geometry, values } of copies) {
        const same = copiesIn(project, pose, lane).find((other) => isEqual(other.geometry, geometry));
        const target = adds ? (same?.lane ?? { ...lane, index: countIn(pose, lane) }) : own;
        placeShape(project, pose, target, geometry, values);
        if (adds && pose === poses[0]) pasted = target;
      }
    }
    styleLane(project, lane, { hidden: false });
    return { lane: pasted };
  };
  const pasteInAll = (project: Project) =>
    paste(
      animationIds.flatMap((id) => posesFacing(getById(project.animations, id), facing)),
      project,
    );
  const isInSeveral = animationIds.length > 1;
  edit(`paste ${lane.kind}`, isInSeveral ? pasteInAll : onPoses(paste));
  if (isInSeveral) notify(`Pasted ${lane.name} on every frame of ${animationIds.length} animations.`);
}

function pasteWindow(lane: Lane): void {
  checkUnlocked(lane);
  extendLane(lane, undefined, 'paste');
  notifyOfSinglePaste();
}

/** A box or point is copied from the frame on show if that has it, or else from the first selected one that has. */
export function copyLane(lane: Lane): void {
  checkPresent(lane);
  const title = `The ${lane.kind} ${titleOf(lane)}`;
  if (lane.kind === 'window') {
    putOnClipboard(title, () => pasteWindow(lane));
    return;
  }
  const carriers = selectedPoses().filter((pose) => poseHas(pose, lane));
  const model = carriers.find((pose) => pose === poseOnStage()) ?? carriers[0];
  const copies = copiesIn(editor().project, model, lane);
  putOnClipboard(title, () => pasteShapes(wholeLane(lane), copies, copies.length < countIn(model, lane)));
}

export function cutLane(lane: Lane): void {
  checkUnlocked(lane);
  copyLane(lane);
  takeLaneOff(lane, undefined, 'cut');
}

/** Makes a new lane, with a copy of it on each selected frame that has it. */
export function duplicateLane(lane: Lane): void {
  checkPresent(lane);
  const taken = lanesOf(currentAnimation() as Animation).map(({ name }) => name);
  const name = uniqueName(lane.name, taken);
  const duplicate = onLane(({ animation, facing }, frames, project) => {
    if (lane.kind === 'window') {
      putWindow(
        frames.filter((frame) => liesIn(frame, lane.name)),
        name,
      );
    } else {
      for (const pose of posesFacing(animation, facing, frames)) {
        for (const [index, { geometry, values }] of copiesIn(project, pose, lane).entries()) {
          placeShape(project, pose, { kind: lane.kind, name, index }, geometry, values);
        }
      }
    }
    return { lane: { kind: lane.kind, name } };
  });
  edit(`duplicate ${lane.kind}`, duplicate);
}
