import { expect, test } from 'vitest';
import { parseProject } from '../../../shared/project/file/parse.ts';
import { newId } from '../../../shared/project/ids.ts';
import { entryName, getById } from '../../../shared/project/queries.ts';
import type { Project } from '../../../shared/project/schema.ts';
import { heroText } from '../../support/projects.ts';

const open = (change: (project: Project) => unknown) =>
  parseProject(Buffer.from(heroText(change)), '/game/hero.flipbake');

/** As a merge by lines leaves two branches that each duplicated an animation, and counted the id `a3` for the copy. */
function duplicateBoth({ animations, sets }: Project, names = ['copy a', 'copy b']) {
  for (const index of [1, 0]) {
    animations.splice(index + 1, 0, { ...animations[index], id: 'a3', name: names[index] });
    sets[0].entries.splice(index + 1, 0, { id: 'e3', animation: 'a3' });
  }
}

/** Each entry's name, and how many frames it plays: 3 for "row 1" and its copy, 2 for the others. */
const listing = (project: Project, set = project.sets[0]) =>
  set.entries.map((it) => `${entryName(project, it)}: ${getById(project.animations, it.animation).frames.length}`);

test('ids do not repeat', () => {
  expect(new Set(Array.from({ length: 100_000 }, () => newId())).size).toBe(100_000);
});

test('two animations with one id open as two, each with its own entry', () => {
  expect(listing(open(duplicateBoth))).toEqual(['row 1: 3', 'copy a: 3', 'row 2: 2', 'copy b: 2']);
});

test('a name that the editor made up on both branches is numbered on', () => {
  const project = open((it) => duplicateBoth(it, ['row 3', 'row 3']));
  expect(listing(project)).toEqual(['row 1: 3', 'row 3: 3', 'row 2: 2', 'row 4: 2']);
});

test('copies in different sets go to the set that lists their original', () => {
  const project = open((it) => {
    duplicateBoth(it);
    it.sets.unshift({ ...it.sets[0], id: 'set2', name: 'boss', entries: it.sets[0].entries.splice(2) });
  });
  expect(project.sets.map((set) => listing(project, set))).toEqual([
    ['row 2: 2', 'copy b: 2'],
    ['row 1: 3', 'copy a: 3'],
  ]);
});

test('two frames with one id are both kept', () => {
  const { frames } = open(({ animations: [it] }) => it.frames.push({ ...it.frames[0], duration: 7 })).animations[0];
  expect([frames.map((it) => it.duration), new Set(frames.map((it) => it.id)).size]).toEqual([[100, 100, 100, 7], 4]);
});

test.each<[string, (project: Project) => unknown, string]>([
  [
    'a chain could mean either',
    (it) => Object.assign(it.sets[0].entries[0], { next: 'e3' }),
    'two entries with the id',
  ],
  ['one entry could mean either', (it) => it.sets[0].entries.pop(), 'two animations with the id'],
  [
    'a game could mean either',
    (it) => Object.assign(it.animations[3], { name: 'copy a' }),
    'two animations with the name',
  ],
])('nothing is guessed where %s', (_, change, message) => {
  expect(() => open((project) => [duplicateBoth(project), change(project)])).toThrow(message);
});
