import { produce } from 'immer';
import { mergeProjects } from '../../../shared/merge/merge.ts';
import { namesInSet } from '../../../shared/project/edits/sets.ts';
import type { Project } from '../../../shared/project/schema.ts';
import { sheetProject } from '../../support/projects.ts';

export type Recipe = (project: Project) => unknown;

export const changed = (project: Project, recipe: Recipe) => produce(project, (draft) => void recipe(draft));

export const mergeEdits = (ours: Recipe, theirs: Recipe, base = sheetProject()) =>
  mergeProjects({ base, ours: changed(base, ours), theirs: changed(base, theirs) });

export const durationsOf = (project: Project, index = 0) => project.animations[index].frames.map((it) => it.duration);

export const namesIn = (project: Project, index = 0) => namesInSet(project, project.sets[index]);
