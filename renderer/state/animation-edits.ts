/** Shorthands for the commonest edits: those of the animation that is on show. */
import { framesWithIds } from '../../shared/project/edits/frames.ts';
import { getById } from '../../shared/project/queries.ts';
import type { Animation, Frame, Project } from '../../shared/project/schema.ts';
import { currentAnimation, edit, editor, type Recipe } from './editor.ts';

export type AnimationRecipe = (animation: Animation, project: Project) => ReturnType<Recipe>;

/** A recipe for the animation that is current now. It does nothing if there is none. */
export function onCurrentAnimation(recipe: AnimationRecipe): Recipe {
  const { animationId } = editor().selection;
  return (draft) => (animationId ? recipe(getById(draft.animations, animationId), draft) : undefined);
}

export function editAnimation(label: string, recipe: AnimationRecipe): void {
  edit(label, onCurrentAnimation(recipe));
}

/** In the animation's order. */
export function selectedFrames(state = editor()): Frame[] {
  const animation = currentAnimation(state);
  return animation ? framesWithIds(animation, state.selection.frameIds) : [];
}

/** "frame" or "frames", for labels about the selection. */
export function selectedFramesNoun(): string {
  return editor().selection.frameIds.length > 1 ? 'frames' : 'frame';
}
