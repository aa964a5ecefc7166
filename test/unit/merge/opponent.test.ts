import { expect, test } from 'vitest';
import { deleteAnimation } from '../../../shared/project/edits/animations.ts';
import { deleteSet } from '../../../shared/project/edits/sets.ts';
import { integrityProblem } from '../../../shared/project/file/integrity.ts';
import { duel } from '../../support/duel.ts';
import { changed, mergeEdits } from './support.ts';

const change = (fields) => (project) => Object.assign(project.sets[0].opponent, fields);

test('one side’s move of the opponent and the other’s reaction are both kept', () => {
  const { ours, conflicts } = mergeEdits(change({ position: [9, 0] }), change({ reaction: 'flinch' }), duel().project);
  expect([ours.sets[0].opponent, conflicts]).toMatchObject([{ position: [9, 0], reaction: 'flinch' }, []]);
});

test('an opponent or an effect that the other side deleted leaves a valid project', () => {
  const { project, opponent, attack } = duel();
  const base = changed(project, ({ sets, animations }) => {
    delete sets[0].opponent;
    animations[0].frames[1].markers = [];
  });
  const add = ({ sets, animations }) => {
    sets[0].opponent = opponent;
    animations[0].frames[1].markers = attack.frames[1].markers;
  };
  const remove = (draft) => {
    deleteSet(draft, 'hound');
    deleteAnimation(draft, 'spark');
  };
  for (const { ours } of [mergeEdits(add, remove, base), mergeEdits(remove, add, base)]) {
    expect(integrityProblem(ours)).toBeUndefined();
    expect(ours.animations[0].frames[1].markers[0].name).toBe('blow');
  }
});
