import { expect, test } from 'vitest';
import { deleteAnimation } from '../../../../shared/project/edits/animations.ts';
import { addFacedAnimations, planFacings } from '../../../../shared/project/edits/facing-plan.ts';
import { changeBinding, setGroundSpeed } from '../../../../shared/project/edits/playtest.ts';
import { integrityProblem } from '../../../../shared/project/file/integrity.ts';
import { playtestSchema } from '../../../../shared/project/schema.ts';
import { bakeWith } from '../../../support/baked.ts';
import { sheetProject } from '../../../support/projects.ts';

const SAVED = {
  standing: 'e1',
  moving: 'e2',
  keys: [
    { key: 'A', entry: 'e1', hold: true, release: 'e2' },
    { key: 'B', entry: 'e2' },
  ],
};

function played(changes = {}) {
  const project = sheetProject();
  const playtest = playtestSchema.parse({ ...SAVED, ...changes });
  project.sets[0].playtest = playtest;
  return { project, playtest };
}

test('a key that is taken is traded, and a key that is not held has no release', () => {
  const { playtest } = played();
  changeBinding(playtest, playtest.keys, 'A', { key: 'B', hold: false });
  expect(playtest.keys).toEqual([
    { key: 'B', entry: 'e1', hold: false },
    { key: 'A', entry: 'e2', hold: false },
  ]);
  expect(() => changeBinding(playtest, playtest.keys, 'A', { key: 'Tab' })).toThrow('The key must be a capital letter');
  expect(() => setGroundSpeed(playtest, -1)).toThrow('The speed');
});

test('deleting an animation takes it out of the play-test', () => {
  const { project, playtest } = played();
  deleteAnimation(project, 'a2');
  expect(playtest).toEqual(playtestSchema.parse({ standing: 'e1', keys: [{ key: 'A', entry: 'e1', hold: true }] }));
});

test('what played a combined animation plays the result', () => {
  const { project, playtest } = played();
  const sequences = ['a1', 'a2'].map((animationId) => ({ animationId, sprites: ['s1', 's2', 's3'] }));
  const roles = [
    { action: 'walk', facing: 'right' },
    { action: 'walk', facing: 'left' },
  ] as const;
  addFacedAnimations(project, 'set1', planFacings(sequences, roles, false));
  expect(playtest).toMatchObject({
    moving: 'e1',
    keys: [{ release: 'e1' }, { entry: 'e1' }],
  });
});

test.each([
  [{ moving: 'e9' }, 'refers to the missing entry "e9"'],
  [{ keys: [{ key: 'A', entry: 'e1', hold: true, release: 'e9' }] }, 'key "A" refers to the missing entry "e9"'],
  [{ keys: [{ key: 'A', entry: 'e1', release: 'e2' }] }, 'has a release for the key "A", which is not held'],
  [{ keys: [SAVED.keys[1], SAVED.keys[1]] }, 'has two keys with the key "B"'],
])('%j is refused', (changes, clause) => {
  expect(integrityProblem(played(changes).project)).toMatch(new RegExp(`^set "hero", playtest,? ${clause}$`));
});

test('none of it reaches the bake', async () => {
  expect(await bakeWith(played().project)).toEqual(await bakeWith(sheetProject()));
});
