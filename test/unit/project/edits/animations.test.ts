import { produce } from 'immer';
import { expect, test } from 'vitest';
import { withCountedIds } from '../../../../examples/knight/draw/counted-ids.ts';
import {
  addAnimation,
  addAnimations,
  deleteAnimation,
  duplicateAnimation,
  renameAnimation,
  renameInSet,
  setAnimationOption,
} from '../../../../shared/project/edits/animations.ts';
import { addSet, namesInSet } from '../../../../shared/project/edits/sets.ts';
import { integrityProblem } from '../../../../shared/project/file/integrity.ts';
import { fullProject, sheetProject } from '../../../support/projects.ts';

test('a new animation keeps the order of its sprites, and is numbered if its name is taken', () => {
  const project = sheetProject();
  expect(addAnimation(project, 'set1', { name: 'row 1', sprites: ['s3', 's1', 's3'] })).toBe(project.animations[2].id);
  expect(namesInSet(project, project.sets[0])).toEqual(['row 1', 'row 2', 'row 3']);
  expect(project.animations[2].frames.map((frame) => frame.poses[0].sprite)).toEqual(['s3', 's1', 's3']);
});

test('another set keeps the plain names, each once', () => {
  const wanted = ['row 1', 'row 3', 'row 1', 'walk'].map((name) => ({ name, sprites: ['s1'] }));
  const project = produce(sheetProject(), (draft) => void addAnimations(draft, addSet(draft, 'ghost'), wanted));
  expect(project.animations.slice(2).map(({ name }) => name)).toEqual(['row 3', 'row 4', 'row 5', 'walk']);
  expect(namesInSet(project, project.sets[1])).toEqual(['row 1', 'row 3', 'row 5', 'walk']);
  expect(integrityProblem(project)).toBeUndefined();
});

test('renaming reaches the entries that have no name of their own', () => {
  const project = fullProject();
  renameAnimation(project, 'a1', 'cut');
  renameAnimation(project, 'a2', 'rest');
  expect(namesInSet(project, project.sets[0])).toEqual(['attack', 'rest']);
});

test('a name that is taken in the project, or in a set that lists the animation, is refused', () => {
  expect(() => renameAnimation(fullProject(), 'a1', 'wait')).toThrow('There is already an animation named "wait".');
  expect(() => renameAnimation(fullProject(), 'a2', 'attack')).toThrow(
    'The set "hero" already has an animation named "attack".',
  );
});

test('a duplicate follows its original and shares nothing with it', () => {
  const project = produce(sheetProject(), (draft) => {
    duplicateAnimation(draft, 'a1', 'set1');
    withCountedIds(draft).animations[1].frames[0].duration = 5;
  });
  expect(project.sets[0].entries.map((entry) => entry.animation)).toEqual(['a1', 'a3', 'a2']);
  expect(project.animations.map(({ frames }) => frames[0].duration)).toEqual([100, 5, 100]);
  expect(integrityProblem(project)).toBeUndefined();
});

test('deleting an animation clears its entries, and each initial and next that named them', () => {
  const project = fullProject();
  deleteAnimation(project, 'a2');
  expect(project.sets[0].entries).toEqual([{ id: 'e1', animation: 'a1', name: 'attack' }]);
  expect(project.sets[0].initial).toBeUndefined();
});

test('repeat and repeatFor clear each other', () => {
  const [animation] = fullProject().animations;
  setAnimationOption(animation, 'repeatFor', 500);
  expect([animation.repeat, animation.repeatFor]).toEqual(['forever', 500]);
  setAnimationOption(animation, 'repeat', 1);
  expect([animation.repeat, animation.repeatFor]).toEqual([1, undefined]);
});

test.each([
  ['repeat', 0, 'The number of cycles must be at least 1.'],
  ['repeat', 1.5, 'The number of cycles must be a whole number'],
  ['repeat', 2 ** 52, 'lasts too long to count'],
  ['repeatFor', 0, 'The time to play for must be more than 0 ms.'],
  ['delay', -1, 'The delay cannot be negative.'],
  ['gap', 1e12, 'The gap must be at most a year.'],
] as const)('%s of %d is refused', (option, value, message) => {
  expect(() => setAnimationOption(sheetProject().animations[0], option, value)).toThrow(message);
});

test('a second character has the same names in its own set, whether it is made or renamed so', () => {
  const project = sheetProject();
  const setId = addSet(project, 'boar');
  for (const name of ['row 1', 'other']) addAnimation(project, setId, { name, sprites: ['s1'] });
  const [hero, boar] = project.sets;
  renameInSet(project, setId, boar.entries[1].id, 'row 2');
  renameInSet(project, hero.id, hero.entries[0].id, 'idle');
  expect([hero, boar].map((set) => namesInSet(project, set))).toEqual([
    ['idle', 'row 2'],
    ['row 1', 'row 2'],
  ]);
  expect(project.animations.map(({ name }) => name)).toEqual(['idle', 'row 2', 'row 3', 'other']);
  expect(() => renameInSet(project, setId, boar.entries[0].id, 'row 2')).toThrow('The set "boar" already has');
});
