import { beforeEach, expect, test } from 'vitest';
import { runAction } from '../../../renderer/core/actions/availability.ts';
import { currentAnimation, edit, editor, openDocument, select } from '../../../renderer/core/document/editor.ts';
import { playhead } from '../../../renderer/core/playback/playhead.ts';
import {
  chooseScope,
  moveLayer,
  ordering,
  scopeOf,
  setToOrder,
  useOrdering,
} from '../../../renderer/features/layer-order/ordering.ts';
import { setWays } from '../../../shared/project/edits/facings.ts';
import { slotNamed } from '../../../shared/project/edits/slots.ts';
import { sheetProject } from '../../support/projects.ts';
import { startEditor } from './start-editor.ts';

startEditor();
playhead.followEditor();

beforeEach(() => {
  const project = sheetProject();
  setWays(project.animations[0], 4);
  for (const name of ['hair', 'sword']) slotNamed(project.sets[0], name);
  openDocument(project, null);
  useOrdering.setState(useOrdering.getInitialState(), true);
});

/** Shows a facing and a frame, and returns the stage's layers from back to front. */
function stageAt(facing, frame = 0) {
  select({ facing, frameIds: [currentAnimation().frames[frame].id] });
  return [0, 1, 2].map((index) => playhead.shown.player.layer(index).slot ?? 'body').join(' ');
}

test('a set without slots has nothing to order', () => {
  openDocument(sheetProject(), null);
  expect(setToOrder()).toBeUndefined();
});

test('the keys put a sword behind the body for one facing, and stop at the back', () => {
  stageAt('up');
  chooseScope('facing');
  useOrdering.setState({ cursor: 'hair' });
  for (const id of ['above', 'backward', 'backward', 'backward']) runAction(`layer.${id}`);
  expect([stageAt('up', 1), stageAt('down'), editor().past.length]).toEqual(['sword body hair', 'body hair sword', 2]);
});

test('coming to an override edits that override, until it is reset', () => {
  stageAt('down', 1);
  chooseScope('frames');
  moveLayer('hair', -1);
  chooseScope('all');
  expect(scopeOf(setToOrder())).toBe('all');
  expect([stageAt('down'), scopeOf(setToOrder())]).toEqual(['body hair sword', 'all']);
  moveLayer('hair', 1);
  expect([stageAt('left'), stageAt('down', 1)]).toEqual(['body sword hair', 'hair body sword']);

  stageAt('down');
  chooseScope('all');
  stageAt('down', 1);
  expect(scopeOf(setToOrder())).toBe('frames');
  edit('reset', ordering('frames', setToOrder()));
  expect(stageAt('down', 1)).toBe('body sword hair');
});

test.each(['facing.mirror', 'frames.duplicate'])('a mirrored facing keeps its order through %s', (action) => {
  stageAt('right');
  chooseScope('facing');
  moveLayer('hair', -1);
  stageAt('left');
  const before = currentAnimation();
  runAction(action);
  expect([currentAnimation() === before, stageAt('left', 1)]).toEqual([false, 'hair body sword']);
});
