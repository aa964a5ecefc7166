import { expect, test } from 'vitest';
import {
  addEntry,
  addSet,
  deleteSet,
  moveEntries,
  namesInSet,
  renameEntry,
  renameSet,
  setInitialEntry,
  setNextEntry,
} from '../../../../shared/project/edits/sets.ts';
import { initialEntry, setsUsing } from '../../../../shared/project/queries.ts';
import { sheetProject } from '../../../support/projects.ts';

test('sets share an animation, and deleting one leaves the animation', () => {
  const project = sheetProject();
  addEntry(project, addSet(project, 'hero'), 'a2');
  expect(setsUsing(project, 'a2').map((set) => set.name)).toEqual(['hero', 'hero 2']);
  deleteSet(project, 'set1');
  expect(project.animations).toHaveLength(2);
  expect(setsUsing(project, 'a1')).toEqual([]);
});

test('a set cannot take the name of another', () => {
  const project = sheetProject();
  expect(() => renameSet(project, addSet(project, 'foe'), 'hero')).toThrow('There is already a set named "hero".');
});

test('an animation listed twice gets a second name', () => {
  const project = sheetProject();
  addEntry(project, 'set1', 'a1', 0);
  expect(namesInSet(project, project.sets[0])).toEqual(['row 3', 'row 1', 'row 2']);
});

test("an entry renamed back to its animation's name follows it again", () => {
  const project = sheetProject();
  renameEntry(project, 'set1', 'e1', 'walk');
  expect(() => renameEntry(project, 'set1', 'e2', 'walk')).toThrow('already has an animation named "walk"');
  renameEntry(project, 'set1', 'e1', 'row 1');
  expect(project.sets[0].entries[0]).toEqual({ id: 'e1', animation: 'a1' });
});

test('reordering keeps the initial entry', () => {
  const [set] = sheetProject().sets;
  moveEntries(set, ['e2'], 0);
  expect([set.entries[0].id, initialEntry(set)?.id]).toEqual(['e2', 'e1']);
  setInitialEntry(set, 'e2');
  expect(initialEntry(set)?.id).toBe('e2');
});

test('what plays next must be in the set', () => {
  const [set] = sheetProject().sets;
  setNextEntry(set, 'e1', 'e2');
  expect(() => setNextEntry(set, 'e1', 'e9')).toThrow('What plays next must be in the set "hero".');
  expect(set.entries[0].next).toBe('e2');
  setNextEntry(set, 'e1', undefined);
  expect(set.entries[0]).not.toHaveProperty('next');
});
