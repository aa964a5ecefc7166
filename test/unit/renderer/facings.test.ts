import { beforeEach, expect, test, vi } from 'vitest';
import { actionFor, runAction } from '../../../renderer/core/actions/availability.ts';
import { currentAnimation, edit, editor, openDocument, select } from '../../../renderer/core/document/editor.ts';
import { setView, view } from '../../../renderer/core/view/view.ts';
import { editDrawing } from '../../../renderer/features/atlas/drawing-uses.ts';
import { chooseWays } from '../../../renderer/features/facings/actions.ts';
import { animationsToCombine } from '../../../renderer/features/facings/sequences.ts';
import { addAnimation } from '../../../shared/project/edits/animations.ts';
import { addFacedAnimations, planFacings } from '../../../shared/project/edits/facing-plan.ts';
import { addSet, namesInSet } from '../../../shared/project/edits/sets.ts';
import { sheetProject } from '../../support/projects.ts';

import { startEditor } from './start-editor.ts';

startEditor();
vi.stubGlobal('navigator', {});

beforeEach(() => {
  openDocument(sheetProject(), null);
  setView({ showsOverview: false });
});

const drawnFacings = () =>
  editor().project.animations.map(({ facings }) =>
    facings.flatMap(({ name, mirrors }) => (mirrors ? [] : name)).join(),
  );
const pastedPoses = () =>
  currentAnimation().frames[1].poses.map(({ facing, sprite, flipX }) => [facing, sprite, flipX]);

/** The first animation looks left and right, each with its own sprites. */
function drawBothSides() {
  chooseWays(2);
  select({ facing: 'left', spriteIds: ['s4', 's5', 's3'] });
  runAction('facing.draw');
}

test('a pasted frame looks the same way as its new neighbours, whichever side is the drawn one', () => {
  chooseWays(2);
  runAction('frames.copy');
  select({ animationId: 'a2' });
  chooseWays(2);
  runAction('facing.swap');
  runAction('frames.paste');
  expect(pastedPoses()).toEqual([['left', 's1', true]]);
});

test('an animation with no facings is pasted the facing that was on show', () => {
  drawBothSides();
  runAction('frames.copy');
  select({ animationId: 'a2' });
  runAction('frames.paste');
  expect(pastedPoses()).toEqual([[undefined, 's4', false]]);
});

test('a pivot preset goes to every facing of the frame', () => {
  drawBothSides();
  runAction('pivot.centre');
  expect(editor().project.sources[0].sprites.flatMap(({ id, pivot }) => (pivot ? id : []))).toEqual(['s1', 's4']);
});

test('a drawing of the atlas leads to the facing that shows it', () => {
  drawBothSides();
  select({ facing: 'right' });
  editDrawing({ animationIds: ['a1'], spriteIds: ['s5'] });
  expect(editor().selection).toMatchObject({ facing: 'left', frameIds: ['f2'] });
});

test('art that looks the other way is corrected in all selected animations at once', () => {
  select({ animationIds: ['a1', 'a2'] });
  chooseWays(2);
  runAction('facing.swap');
  expect(drawnFacings()).toEqual(['left', 'left']);
});

test('art that Play-test knows to look left is drawn so when it gets facings', () => {
  edit('look left', ({ sets }) => void Object.assign(sets[0].playtest, { looksLeft: true }));
  chooseWays(8);
  expect(editor().selection.facing).toBe('left');
  expect(drawnFacings()).toEqual(['down,down-left,left,up-left,up', '']);
});

test('a second character is combined under the names of its own set', () => {
  edit('add a boar', (project) => {
    const setId = addSet(project, 'boar');
    for (const name of ['run', 'run_e', 'run_n']) addAnimation(project, 'set1', { name, sprites: ['s1'] });
    for (const name of ['run_e', 'run_n']) addAnimation(project, setId, { name, sprites: ['s2'] });
    return { setId };
  });
  const animations = animationsToCombine();
  expect(animations.map(({ name }) => name)).toEqual(['run_e', 'run_n']);
  const sequences = animations.map(({ id }) => ({ animationId: id, sprites: ['s2'] }));
  const roles = (['right', 'up'] as const).map((facing) => ({ action: 'run', facing }));
  edit(
    'combine',
    (project) => void addFacedAnimations(project, project.sets[1].id, planFacings(sequences, roles, true)),
  );
  expect(namesInSet(editor().project, editor().project.sets[1])).toEqual(['run']);
});

test('in the overview, keys turn all the cards and leave alone what is out of sight', () => {
  select({ animationId: 'a2' });
  chooseWays(4);
  select({ animationId: 'a1' });
  setView({ showsOverview: true, overviewFacing: 'right' });
  const keys = ['Mod+V', 'A', 'Shift+A', 'W', 'L', 'End', 'Enter', 'Escape'];
  expect(keys.flatMap((key) => actionFor(key, 'library') ?? [])).toEqual(['overview.edit', 'overview.close']);
  runAction(actionFor('D', 'library'));
  expect(view().overviewFacing).toBe('down');
});
