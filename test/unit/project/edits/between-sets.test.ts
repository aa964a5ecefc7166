import { produce } from 'immer';
import { expect, test } from 'vitest';
import { duplicateSet, listInSet, moveToSet } from '../../../../shared/project/edits/between-sets.ts';
import { addSet } from '../../../../shared/project/edits/sets.ts';
import { animationsOf, entryName } from '../../../../shared/project/queries.ts';
import { referencesIn, targetsIn } from '../../../../shared/project/references.ts';
import { fullProject, sheetProject } from '../../../support/projects.ts';

/** A set with each id replaced by what it stands for. */
function described(project, set) {
  const names = new Map([
    ...set.entries.flatMap((entry) => [entry.id, entry.animation].map((id) => [id, entryName(project, entry)])),
    ...[...set.skins, ...set.slots.flatMap(({ parts }) => parts)].map(({ id, name }) => [id, name]),
  ]);
  const entries = set.entries.map((entry) => ({ ...entry, name: entryName(project, entry) }));
  const animations = animationsOf(project, set).map((animation) => ({ ...animation, name: '' }));
  const whole = { ...set, id: '', name: '', entries, animations };
  return JSON.parse(JSON.stringify(whole, (_, value) => names.get(value) ?? value));
}

test('a copy of a set has all that it has, and none of its animations', () => {
  const before = fullProject();
  const after = produce(before, (project) => void duplicateSet(project, before.sets[0].id));
  const [original, copy] = after.sets;
  expect(original).toBe(before.sets[0]);
  expect(copy.name).toBe(`${original.name} 2`);
  expect(described(after, copy)).toEqual(described(after, original));
  expect(animationsOf(after, copy).filter(({ id }) => before.animations.some((old) => old.id === id))).toEqual([]);
  expect(new Set(after.animations.map(({ name }) => name)).size).toBe(after.animations.length);
  const targetOf = targetsIn(after);
  expect(referencesIn(after).filter((reference) => !targetOf(reference))).toEqual([]);
});

function chained() {
  const project = sheetProject();
  const [hero] = project.sets;
  Object.assign(hero.entries[0], { name: 'wind up', next: hero.entries[1].id });
  const listings = hero.entries.map(({ id, animation }) => ({ setId: hero.id, entryId: id, animationId: animation }));
  const setId = addSet(project, 'orc');
  return { project, listings, setId, hero, orc: project.sets[1] };
}

test('animations that move together keep their names and their chain', () => {
  const { project, listings, setId, hero, orc } = chained();
  moveToSet(project, listings, { setId });
  expect(hero.entries).toEqual([]);
  expect(orc.entries).toEqual([
    { id: expect.any(String), animation: 'a1', name: 'wind up', next: orc.entries[1].id },
    { id: expect.any(String), animation: 'a2' },
  ]);
});

test('a chain to an animation that stays behind is dropped, and nothing is listed twice', () => {
  const { project, listings, setId, hero, orc } = chained();
  listInSet(project, [listings[0]], { setId });
  listInSet(project, listings, { setId, beforeId: orc.entries[0].id });
  expect(orc.entries.map(({ animation, next }) => [animation, next])).toEqual([
    ['a2', undefined],
    ['a1', undefined],
  ]);
  expect(hero.entries).toHaveLength(2);
});
