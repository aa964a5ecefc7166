import { withCountedIds } from '../../../examples/knight/draw/counted-ids.ts';
import { dummySetOf, dummySetupOf } from '../../../renderer/features/playtest/opponent.ts';
import { Character } from '../../../renderer/features/playtest/rules/character.ts';
import { controlsOf } from '../../../renderer/features/playtest/rules/controls.ts';
import { World } from '../../../renderer/features/playtest/rules/world.ts';
import { compile } from '../../../shared/bake/blob/compile.ts';
import { BLANK_PAGE } from '../../../shared/bake/blob/layout.ts';
import { resolveEntries } from '../../../shared/project/chains.ts';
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

export function playableSetOf(project: Project, played = project.sets[0]) {
  const layout = {
    pages: [{ ...BLANK_PAGE, file: '', checksum: 0 }],
    sprites: new Map(),
    sounds: new Map(project.sounds.map(({ id, path }) => [id, path])),
  };
  const set = loadSet(compile(project, played, layout));
  return { set, pages: [], entries: structuredClone(resolveEntries(project, played)) };
}

export const characterOf = (project: Project) =>
  new Character(playableSetOf(project), controlsOf(project, project.sets[0]));

export function worldOf(project: Project): World {
  const world = new World(characterOf(project));
  const setup = { project, set: project.sets[0], entries: world.character.entries, controls: world.character.controls };
  const other = dummySetOf(setup);
  world.setDummy(dummySetupOf(setup, other && playableSetOf(project, other.set)));
  return world;
}

/** `+key` presses, `-key` lets go and a number is a step. Gives what shows after each step, such as "run 2". */
export function play(scene: Character | World, ...script: (string | number)[]): string[] {
  const character = scene instanceof World ? scene.character : scene;
  return script.flatMap((line) => {
    if (typeof line === 'number') scene.step(line);
    else character[line[0] === '+' ? 'press' : 'release'](line.slice(1));
    return typeof line === 'number' ? `${character.player.animation} ${character.player.frame}` : [];
  });
}
