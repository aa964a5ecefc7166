/** Shorthands for the steps of the current animation, in the facing on show. */

import { hasMotion, type Step, stepsOf } from '../../../shared/project/motion.ts';
import type { Animation } from '../../../shared/project/schema.ts';
import { onCurrentAnimation } from '../../core/document/animation-edits.ts';
import { currentAnimation, editor, type Recipe } from '../../core/document/editor.ts';
import { view } from '../../core/view/view.ts';

export const isMotionTool = ({ tool } = view()) => tool === 'motion' || tool === 'foot';

export function onSteps(recipe: (animation: Animation, steps: Step[]) => void): Recipe {
  const { facing } = editor().selection;
  return onCurrentAnimation((animation) => recipe(animation, stepsOf(animation, facing)));
}

export function amongSelected(steps: Step[]): Step[] {
  const selected = new Set(editor().selection.frameIds);
  return steps.filter(({ frame }) => selected.has(frame.id));
}

/** One frame is always selected, so that alone does not narrow an edit. */
export const amongSeveralSelected = (steps: Step[]) =>
  editor().selection.frameIds.length > 1 ? amongSelected(steps) : steps;

export function isMoving(state = editor()): boolean {
  const animation = currentAnimation(state);
  return animation !== undefined && hasMotion(animation);
}
