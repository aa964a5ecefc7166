import { expect, test } from 'vitest';
import { putWindow } from '../../../shared/project/edits/windows.ts';
import { animationWithHits, hitsOf, windowsOf } from '../../support/frame-data.ts';
import { sheetProject } from '../../support/projects.ts';
import { changed, mergeEdits } from './support.ts';

const having = (pattern: string) => (project) => {
  project.animations[0].frames = animationWithHits(pattern).frames;
};

test.each([
  ['(12)', '(32)', '(14)', '(34)', 0],
  ['1', '3', '(12)', '(32)', 0],
  ['(12)', '(32)', '(42)', '(32)', 1],
  ['1', '(12)', '(13)', '(12)', 1],
  ['(12)', '2', '(14)', '2', 1],
  ['(12)', '1', '2', '1', 1],
])('the boxes %s, changed to %s and to %s, merge to %s with %d conflicts', (base, ours, theirs, merged, count) => {
  const { ours: project, conflicts } = mergeEdits(having(ours), having(theirs), changed(sheetProject(), having(base)));
  expect([hitsOf(project.animations[0]), conflicts.length]).toEqual([merged, count]);
});

test('deleting one of several boxes does not conflict with adding one of another name', () => {
  const addHurt = ({ animations }) =>
    animations[0].frames[0].poses[0].boxes.push({ name: 'hurt', x: 7, y: 0, width: 1, height: 1, values: [] });
  const { ours: project, conflicts } = mergeEdits(having('2'), addHurt, changed(sheetProject(), having('(12)')));
  expect([project.animations[0].frames[0].poses[0].boxes.map(({ x }) => x), conflicts]).toEqual([[2, 7], []]);
});

test('windows that each side put on one frame are both kept', () => {
  const putting = (name: string, start: number) => (project) =>
    putWindow(project.animations[0].frames.slice(start, start + 2), name);
  const { ours: project, conflicts } = mergeEdits(putting('cancel', 0), putting('armor', 1));
  expect([windowsOf(project.animations[0]), conflicts]).toEqual(['c ac a', []]);
});
