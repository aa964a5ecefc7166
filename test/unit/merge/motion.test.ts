import { expect, test } from 'vitest';
import { reverseFrames, setDurations } from '../../../shared/project/edits/frames.ts';
import { setMotion } from '../../../shared/project/edits/motion.ts';
import { splitAnimation } from '../../../shared/project/edits/split.ts';
import { stepsOf } from '../../../shared/project/motion.ts';
import { duel } from '../../support/duel.ts';
import { mergeEdits } from './support.ts';

const moving = (frame, by) => (project) => setMotion(project.animations[0].frames[frame].poses[0], by);
const pathOf = ({ animations }) => stepsOf(animations[0], undefined).map(({ by }) => by.join());
const merge = (ours, theirs) => mergeEdits(ours, theirs, duel().project);

test.each([
  ['motion on another frame', moving(0, [0, 0]), ['0,0', '20,0', '3,-1']],
  ['retiming', ({ animations }) => setDurations(animations[0], ['f2'], 50), ['4,0', '20,0', '3,-1']],
  ['a reversal', ({ animations }) => reverseFrames(animations[0], ['f0', 'f1', 'f2']), ['3,-1', '20,0', '4,0']],
])('a frame’s motion merges with %s', (_, theirs, path) => {
  const { ours, conflicts } = merge(moving(2, [3, -1]), theirs);
  expect([pathOf(ours), conflicts]).toEqual([path, []]);
});

test.each([
  ['another motion for that frame', moving(1, [20, -5])],
  ['a split that took the frame elsewhere', (project) => splitAnimation(project, 'attack', ['f1'])],
])('it conflicts with %s, and our version keeps it', (_, theirs) => {
  const { ours, conflicts } = merge(moving(1, [9, 0]), theirs);
  expect([pathOf(ours)[1], conflicts.length]).toEqual(['9,0', 1]);
});
