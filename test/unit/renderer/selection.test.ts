import { expect, test } from 'vitest';
import {
  NO_SELECTION,
  rangeOf,
  type Selection,
  toggled,
  updateSelection,
} from '../../../renderer/core/document/selection.ts';
import { createProject } from '../../../shared/project/edits/sets.ts';
import { HIT } from '../../support/frame-data.ts';
import { fullProject, sheetProject } from '../../support/projects.ts';

const selecting = (changes: Partial<Selection>, project = sheetProject()) =>
  updateSelection(project, NO_SELECTION, changes);

test('a project opens on the first frame of its first animation', () => {
  expect(selecting({})).toEqual({
    setId: 'set1',
    animationId: 'a1',
    animationIds: ['a1'],
    entryId: 'e1',
    frameIds: ['f1'],
    sourceId: 'src1',
    spriteIds: [],
  });
});

test('a reversed animation opens on its last frame', () => {
  const project = sheetProject();
  project.animations[0].order = 'reverse';
  expect(selecting({}, project).frameIds).toEqual(['f3']);
});

test('nothing stays selected in an empty project', () => {
  expect(updateSelection(createProject(), selecting({ spriteIds: ['s1'] }))).toEqual(NO_SELECTION);
});

test('ids that name nothing are dropped, and the rest keep their order', () => {
  expect(
    selecting({ animationIds: ['a9', 'a2', 'a1'], frameIds: ['f3', 'f9', 'f1'], spriteIds: ['s2', 's9', 's1'] }),
  ).toMatchObject({
    animationIds: ['a2', 'a1'],
    frameIds: ['f3', 'f1'],
    spriteIds: ['s2', 's1'],
  });
});

test('frame ids do not carry over to another animation', () => {
  const next = updateSelection(sheetProject(), selecting({ frameIds: ['f2'] }), { animationId: 'a2' });
  expect(next).toMatchObject({ animationIds: ['a2'], entryId: 'e2', frameIds: ['f1'] });
});

test('a lane is selected only while the animation has it', () => {
  const selection = selecting({ lane: HIT }, fullProject());
  expect(selection.lane).toEqual(HIT);
  expect(updateSelection(fullProject(), selection, { animationId: 'a2' }).lane).toBeUndefined();
});

test('picked sprites are let go when another sheet is shown', () => {
  const selection = selecting({ spriteIds: ['s1'] }, fullProject());
  expect(updateSelection(fullProject(), selection, { sourceId: 'src2' }).spriteIds).toEqual([]);
});

test('what is unchanged keeps its identity', () => {
  const old = selecting({ frameIds: ['f2'] });
  expect(updateSelection(sheetProject(), old, { frameIds: ['f2'] })).toBe(old);
  expect(updateSelection(sheetProject(), old, { spriteIds: ['s1'] }).frameIds).toBe(old.frameIds);
});

test.each([
  ['b', 'd', 'bcd'],
  ['c', 'a', 'cba'],
  ['gone', 'c', 'c'],
  [undefined, 'c', 'c'],
])('the range from %s to %s is %s', (from, to, range) => {
  expect(rangeOf([...'abcd'], from, to).join('')).toBe(range);
});

test('toggling adds at the end, or takes out', () => {
  expect([toggled(['b'], 'a'), toggled(['b', 'a'], 'b')]).toEqual([['b', 'a'], ['a']]);
});
