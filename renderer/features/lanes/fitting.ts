/** Boxes that surround the drawing, with the parts that are on show. */

import { UserError } from '../../../shared/base/errors.ts';
import type { Rect } from '../../../shared/base/geometry.ts';
import { plural } from '../../../shared/base/wording.ts';
import { styleLane } from '../../../shared/project/edits/lanes.ts';
import { nearestPoseWith, placeShape, valuesIn } from '../../../shared/project/edits/shapes.ts';
import { drawnFacing, posesFacing } from '../../../shared/project/facings.ts';
import { poseHas, type ShapeLane } from '../../../shared/project/lanes.ts';
import { facingsToDraw, getById } from '../../../shared/project/queries.ts';
import type { Animation, Project } from '../../../shared/project/schema.ts';
import type { Facing } from '../../../shared/runtime/index.ts';
import { currentAnimation, currentSet, edit, editor } from '../../core/document/editor.ts';
import { dressOf } from '../../core/playback/dress.ts';
import { inkFacing } from '../../core/playback/inks.ts';
import { previewOf } from '../../core/playback/preview.ts';
import { notify } from '../../ui/notices.ts';
import { checkUnlocked } from './lane-edits.ts';

/** What each frame draws in a facing, from the pivot and before that facing's mirroring. */
export function drawnAreas(animation: Animation, facing: Facing | undefined): (Rect | undefined)[] {
  const { project } = editor();
  const [set, drawn] = [currentSet(), drawnFacing(animation, facing)];
  const isDressed = dressOf(set) && set?.entries.some((entry) => entry.animation === animation.id);
  const dressed = isDressed ? previewOf(project, animation, set)?.inksOfFrames(drawn) : undefined;
  return dressed ?? animation.frames.map((frame) => inkFacing(project, animation, frame, drawn));
}

/**
 * Fits the box on those frames that draw something and that `isWanted`, and returns how many. A frame gains the first
 * box if it lacks that, but no further one.
 */
function fitFrames(
  draft: Project,
  animation: Animation,
  facing: Facing | undefined,
  lane: ShapeLane,
  isWanted: (frameId: string, hasBox: boolean) => boolean,
): number {
  const poses = posesFacing(animation, facing);
  const drafts = posesFacing(getById(draft.animations, animation.id), facing);
  let count = 0;
  for (const [index, area] of drawnAreas(animation, facing).entries()) {
    const hasBox = poseHas(poses[index], lane);
    if (!area || (!hasBox && lane.index) || !isWanted(animation.frames[index].id, hasBox)) continue;
    const model = nearestPoseWith(poses, lane, index);
    placeShape(draft, drafts[index], lane, { ...area, angle: 0 }, model && valuesIn(model, lane));
    count++;
  }
  return count;
}

/** On the selected frames, in the facing on show. */
export function fitBox(lane: ShapeLane): void {
  const { facing, frameIds } = editor().selection;
  const animation = currentAnimation() as Animation;
  edit('fit box', (draft) => {
    if (fitFrames(draft, animation, facing, lane, (id) => frameIds.includes(id)) > 0) return;
    throw new UserError(`No selected frame has ${lane.index ? 'both that box and ' : ''}a drawing to fit it to.`);
  });
}

/** On every frame and facing of the selected animations. With `keepsOld`, only where there is no such box yet. */
export function fitBoxThroughout(lane: ShapeLane, keepsOld: boolean): void {
  checkUnlocked(lane);
  const { project, selection } = editor();
  const animations = selection.animationIds.map((id) => getById(project.animations, id));
  let count = 0;
  edit(keepsOld ? 'add boxes' : 'fit boxes', (draft) => {
    for (const animation of animations) {
      for (const facing of facingsToDraw(animation)) {
        count += fitFrames(draft, animation, facing, lane, (_, hasBox) => !(keepsOld && hasBox));
      }
    }
    styleLane(draft, lane, { hidden: false });
    return { lane };
  });
  const where = plural(animations.length, 'animation');
  notify(
    count > 0
      ? `Fitted "${lane.name}" to ${plural(count, 'drawing')} in ${where}.`
      : `No drawing in ${where} needs "${lane.name}".`,
  );
}
