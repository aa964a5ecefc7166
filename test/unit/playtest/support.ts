import { withCountedIds } from '../../../examples/knight/draw/counted-ids.ts';
import { Character } from '../../../renderer/features/playtest/character.ts';
import { controlsOf, resolveEntries } from '../../../renderer/features/playtest/controls.ts';
import { compile } from '../../../shared/bake/blob/compile.ts';
import { BLANK_PAGE } from '../../../shared/bake/blob/layout.ts';
import { addAnimations } from '../../../shared/project/edits/animations.ts';
import type { Project } from '../../../shared/project/schema.ts';
import { loadSet } from '../../../shared/runtime/index.ts';
import { sheetProject } from '../../support/projects.ts';

/**
 * Animations of three frames of 100 ms, with the entries `e1`, `e2` and so on. "a!" plays once, and "a>b" once and
 * then "b".
 */
export function projectOf(...specs: string[]): Project {
  const project = sheetProject();
  const [set] = project.sets;
  project.animations = [];
  set.entries = [];
  const names = specs.map((spec) => spec.split(/[!>]/)[0]);
  addAnimations(
    project,
    set.id,
    names.map((name) => ({ name, sprites: ['s1', 's2', 's3'], frameMs: 100 })),
  );
  withCountedIds(project);
  for (const [index, spec] of specs.entries()) {
    if (spec !== names[index]) project.animations[index].repeat = 1;
    if (spec.includes('>')) set.entries[index].next = set.entries[names.indexOf(spec.split('>')[1])].id;
  }
  return project;
}

export function playableSetOf(project: Project) {
  const layout = { pages: [{ ...BLANK_PAGE, file: '', checksum: 0 }], sprites: new Map() };
  const set = loadSet(compile(project, project.sets[0], layout));
  return { set, entries: structuredClone(resolveEntries(project, project.sets[0])) };
}

export const characterOf = (project: Project) =>
  new Character(playableSetOf(project), controlsOf(project, project.sets[0]));
