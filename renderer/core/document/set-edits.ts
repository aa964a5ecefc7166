import { getById } from '../../../shared/project/queries.ts';
import type { AnimationSet, Project } from '../../../shared/project/schema.ts';
import { edit, editor, type Recipe } from './editor.ts';

export function editSet(label: string, recipe: (set: AnimationSet, project: Project) => ReturnType<Recipe>): void {
  const { setId } = editor().selection;
  if (setId) edit(label, (project) => recipe(getById(project.sets, setId), project));
}
