/** The poses being worked on: those of the current animation, in the facing on show. */

import { framesWithIds } from '../../../shared/project/edits/frames.ts';
import { type FacingOfAnimation, nearestOf, posesFacing } from '../../../shared/project/facings.ts';
import type { Pose, Project } from '../../../shared/project/schema.ts';
import { onCurrentAnimation, selectedFrames } from './animation-edits.ts';
import { currentAnimation, editor, type Recipe } from './editor.ts';

/** Undefined for an animation with no facings. */
export function currentFacing(state = editor()): FacingOfAnimation | undefined {
  return nearestOf(currentAnimation(state)?.facings ?? [], state.selection.facing);
}

/** One pose for each frame. A mirrored facing uses the poses of the facing that it mirrors. */
export function currentPoses(state = editor()): Pose[] {
  const animation = currentAnimation(state);
  return animation ? posesFacing(animation, state.selection.facing) : [];
}

export function selectedPoses(state = editor()): Pose[] {
  const animation = currentAnimation(state);
  return animation ? posesFacing(animation, state.selection.facing, selectedFrames(state)) : [];
}

/** `all` has one pose for each frame of the animation. */
export type PosesRecipe = (poses: Pose[], project: Project, all: Pose[]) => ReturnType<Recipe>;

/** A recipe for the poses of some frames: by default, those selected now. */
export function onPoses(recipe: PosesRecipe, frameIds: readonly string[] = editor().selection.frameIds): Recipe {
  const { facing } = editor().selection;
  return onCurrentAnimation((animation, project) =>
    recipe(posesFacing(animation, facing, framesWithIds(animation, frameIds)), project, posesFacing(animation, facing)),
  );
}
