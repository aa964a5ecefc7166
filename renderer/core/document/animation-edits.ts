/** Shorthands for editing the current animation and its selected frames. */

import { framesWithIds } from '../../../shared/project/edits/frames.ts';
import { getById } from '../../../shared/project/queries.ts';
import type { Animation, Frame, Project } from '../../../shared/project/schema.ts';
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

export type FramesRecipe = (frames: Frame[], project: Project, animation: Animation) => ReturnType<Recipe>;

/** A recipe for some frames of the current animation: by default, those selected now. */
export function onFrames(recipe: FramesRecipe, ids: readonly string[] = editor().selection.frameIds): Recipe {
  return onCurrentAnimation((animation, project) => recipe(framesWithIds(animation, ids), project, animation));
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

/** The indices of the first and the last selected frame. */
export function selectedSpan({ frames }: Animation): [number, number] {
  const selected = new Set(editor().selection.frameIds);
  const isSelected = ({ id }: Frame) => selected.has(id);
  return [frames.findIndex(isSelected), frames.findLastIndex(isSelected)];
}

/** The index at which new frames are inserted. */
export function afterSelection(animation: Animation): number {
  return selectedSpan(animation)[1] + 1;
}

export const hasFrames = () => (currentAnimation()?.frames.length ?? 0) > 0;
