import { freeze, produce } from 'immer';
import { expect, test } from 'vitest';
import { withCountedIds } from '../../../examples/knight/draw/counted-ids.ts';
import { consequencesOf } from '../../../shared/check/consequences.ts';
import { deleteAnimation, renameAnimation } from '../../../shared/project/edits/animations.ts';
import { deleteFrames, setDurations } from '../../../shared/project/edits/frames.ts';
import { deleteLane, renameLane } from '../../../shared/project/edits/lanes.ts';
import * as sets from '../../../shared/project/edits/sets.ts';
import { addSkin, removeSkin, renameSkin } from '../../../shared/project/edits/skins.ts';
import { removeSource } from '../../../shared/project/edits/sources.ts';
import { integrityProblem } from '../../../shared/project/file/integrity.ts';
import type { Project } from '../../../shared/project/schema.ts';
import { sheetProject } from '../../support/projects.ts';

const HIT = { kind: 'box', name: 'hit' } as const;

/** In "hero", which has the skin "gold", "slash" leads to "idle". "boss" calls idle "wait". */
function shipped(): Project {
  const project = sheetProject();
  renameAnimation(project, 'a1', 'idle');
  renameAnimation(project, 'a2', 'slash');
  const [, frame] = project.animations[1].frames;
  frame.markers.push({ name: 'swing' });
  frame.poses[0].boxes.push({ name: 'hit', x: 0, y: 0, width: 1, height: 1, values: [] });
  project.lanes.push({ ...HIT, color: '#123456', hidden: false, locked: false });
  sets.setNextEntry(project.sets[0], 'e2', 'e1');
  addSkin(project.sets[0], 'gold', { source: 'src1', path: '/game/gold.png', sequence: [] });
  const boss = sets.addSet(project, 'boss');
  sets.renameEntry(project, boss, sets.addEntry(project, boss, 'a1'), 'wait');
  return freeze(withCountedIds(project), true);
}

function change(recipe: (project: Project) => unknown, before = shipped()) {
  const after = produce(before, (draft) => void recipe(draft));
  expect(integrityProblem(after)).toBeUndefined();
  return { ...after, said: consequencesOf(before, after, shipped()) };
}

test('a renamed animation keeps its chains, and is missed only where games called it by that name', () => {
  const { sets, said } = change((project) => renameAnimation(project, 'a1', 'stand'));
  expect(sets).toEqual(shipped().sets);
  expect(said).toEqual(['A game that plays "idle" from "hero" must now use "stand".']);
});

test('a name that no game can know yet goes unmissed, and other edits say nothing', () => {
  const renamed = produce(shipped(), (draft) => renameAnimation(draft, 'a1', 'stand'));
  expect(change((project) => renameAnimation(project, 'a1', 'rest'), renamed).said).toEqual([]);
  expect(consequencesOf(shipped(), renamed)).toEqual([]);
  expect(change((project) => setDurations(project.animations[1], ['f1'], 40)).said).toEqual([]);
  expect(change((project) => sets.setNextEntry(project.sets[0], 'e2', undefined)).said).toEqual([]);
});

test('a deleted animation leaves every set and chain', () => {
  const { sets, said } = change((project) => deleteAnimation(project, 'a1'));
  expect(sets.map(({ entries }) => entries)).toEqual([[{ id: 'e2', animation: 'a2' }], []]);
  expect(said).toEqual([
    'Nothing plays after "slash" in the set "hero" any more.',
    'The set "hero" now starts on "slash".',
    'A game that plays "idle" from "hero" will no longer find it.',
    'A game that plays "wait" from "boss" will no longer find it.',
    'A game that loads "boss" will no longer find it.',
  ]);
});

test('an entry is renamed or removed in its own set only', () => {
  expect(change((project) => sets.renameEntry(project, 'set2', 'e1', 'loom')).said).toEqual([
    'A game that plays "wait" from "boss" must now use "loom".',
  ]);
  const { animations, said } = change((project) => sets.removeEntries(project.sets[0], ({ id }) => id === 'e2'));
  expect(animations).toHaveLength(2);
  expect(said).toEqual(['A game that plays "slash" from "hero" will no longer find it.']);
});

test("a set's name is that of its files and its skins' files; deleting it keeps its animations", () => {
  expect(change((project) => sets.renameSet(project, 'set1', 'knight')).said).toEqual([
    'A game that loads "hero" and "hero-gold" must now use "knight" and "knight-gold".',
  ]);
  const { animations, said } = change((project) => sets.deleteSet(project, 'set1'));
  expect(animations).toHaveLength(2);
  expect(said).toEqual(['A game that loads "hero" and "hero-gold" will no longer find them.']);
});

test('a rename names the files that a bake really writes', () => {
  const renaming = (name: string) => change((project) => sets.renameSet(project, 'set1', name)).said;
  expect(renaming('boss/2')).toEqual([
    'A game that loads "hero" and "hero-gold" must now use "boss_2" and "boss_2-gold".',
  ]);
  expect(renaming('hero-gold')).toEqual([
    'A game that loads "hero" and "hero-gold" must now use "hero-gold" and "hero-gold-gold".',
  ]);
});

test('a skin is renamed or removed, and cannot take the name of another', () => {
  expect(change((project) => renameSkin(project.sets[0], 'k1', 'brass')).said).toEqual([
    'A game that loads "hero-gold" must now use "hero-brass".',
  ]);
  expect(change((project) => removeSkin(project.sets[0], 'k1')).said).toEqual([
    'A game that loads "hero-gold" will no longer find it.',
  ]);
  const clash = ({ sets: [set] }: Project) => renameSkin(set, addSkin(set, 'gold', set.skins[0].sheets[0]), 'gold');
  expect(() => change(clash)).toThrow('The set "hero" already has a skin named "gold".');
});

test('a sheet is kept while frames show it, and then takes with it a skin that replaced nothing else', () => {
  expect(() => change((project) => removeSource(project, 'src1'))).toThrow('hero.png is shown by "idle", "slash".');
  const blank = produce(shipped(), ({ animations }) => {
    for (const { poses } of animations.flatMap(({ frames }) => frames)) delete poses[0].sprite;
  });
  const { sets, said } = change((project) => removeSource(project, 'src1'), blank);
  expect(sets[0].skins).toEqual([]);
  expect(said[0]).toBe('The set "hero" has lost "gold": a skin needs a sheet to replace.');
});

test("a lane's colour follows its name, and goes with its last box", () => {
  expect(change((project) => renameLane(project, project.animations[1], HIT, 'blade'))).toMatchObject({
    lanes: [{ name: 'blade', color: '#123456' }],
    said: ['A game that reads "hit" of "slash" must now use "blade".'],
  });
  expect(change((project) => deleteLane(project, project.animations[1], HIT))).toMatchObject({
    lanes: [],
    said: ['A game that reads "hit" of "slash" will no longer find it.'],
  });
});

test('a frame is missed for what only it carried', () => {
  const deleting = (...ids: string[]) => change((project) => deleteFrames(project.animations[1], ids)).said;
  expect(deleting('f1')).toEqual([]);
  expect(deleting('f2')).toEqual([
    'A game that reads "hit" of "slash" will no longer find it.',
    'A game that listens for "swing" in "slash" will no longer find it.',
  ]);
  expect(deleting('f1', 'f2')).toEqual(['"slash" has no frames left, so a set that lists it cannot be baked.']);
});
