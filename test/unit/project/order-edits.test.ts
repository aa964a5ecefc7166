import { produce } from 'immer';
import { describe, expect, test } from 'vitest';
import { removeFacings, setWays, unmirrorFacing } from '../../../shared/project/edits/facings.ts';
import { insertCopies } from '../../../shared/project/edits/frames.ts';
import {
  forgetInOrders,
  keepingOrders,
  renameInOrders,
  setFacingOrder,
  setPoseOrder,
  setUsualOrder,
} from '../../../shared/project/edits/layer-order.ts';
import { addSet } from '../../../shared/project/edits/sets.ts';
import { slotNamed } from '../../../shared/project/edits/slots.ts';
import { splitAnimation } from '../../../shared/project/edits/split.ts';
import { nearestOf, posesFacing } from '../../../shared/project/facings.ts';
import { layerOrderOf } from '../../../shared/project/layer-order.ts';
import { sheetProject } from '../../support/projects.ts';

const order = (text: string) => text.split(' ').map((name) => (name === 'body' ? null : name));

/** A four-way walker whose left mirrors its right. Each step is an edit of a draft, as in the editor. */
function walker(...steps) {
  const start = sheetProject();
  setWays(start.animations[0], 4);
  for (const name of ['mail', 'hair', 'sword']) slotNamed(start.sets[0], name);
  return steps.reduce(
    (project, step) => produce(project, (draft) => void step(draft, draft.sets[0], draft.animations[0])),
    start,
  );
}

function shown(project, facing, frame = 0, set = 0, animation = project.animations[0]) {
  const pose = posesFacing(animation, facing)[frame];
  const layers = layerOrderOf(project.sets[set], nearestOf(animation.facings, facing), pose);
  return layers.map((layer) => layer ?? 'body').join(' ');
}

const inFacing = (name, text) => (project, set, animation) =>
  setFacingOrder(project, set, nearestOf(animation.facings, name), text && order(text));
const inFrame = (name, text) => (_, set, animation) =>
  setPoseOrder(set, nearestOf(animation.facings, name), [posesFacing(animation, name)[0]], text && order(text));
const usually = (text) => (project, set) => setUsualOrder(project, set, order(text));
const sharedWith =
  (...slots) =>
  (project, _, animation) => {
    addSet(project, 'guard');
    project.sets[1].entries.push({ id: 'shared', animation: animation.id });
    for (const name of slots) slotNamed(project.sets[1], name);
  };
const renaming = (from, to) => (project, set) => {
  slotNamed(set, from).name = to;
  renameInOrders(project, set, from, to);
};
const deleting = (name) => (project, set) => {
  set.slots = set.slots.filter((slot) => slot.name !== name);
  forgetInOrders(project, set, name);
};
const SWORD_BEHIND = 'sword body mail hair';

test('the usual order moves the slots, and says which are behind', () => {
  const { slots } = walker(usually('hair body sword mail')).sets[0];
  expect(slots.map(({ name, behind }) => `${name} ${behind}`)).toEqual(['hair true', 'sword false', 'mail false']);
});

test('an override holds only for its facing or frame, and goes when it is put back', () => {
  const project = walker(inFacing('up', SWORD_BEHIND), inFrame('down', 'body hair mail sword'));
  expect([shown(project, 'up', 1), shown(project, 'down'), shown(project, 'down', 1)]).toEqual([
    SWORD_BEHIND,
    'body hair mail sword',
    'body mail hair sword',
  ]);
  for (const back of [undefined, 'body mail hair sword']) {
    const { sets, animations } = walker(
      inFacing('up', SWORD_BEHIND),
      inFrame('down', SWORD_BEHIND),
      inFacing('up', back),
      inFrame('down', back),
    );
    expect([sets[0].facingOrders, animations[0].frames[0].poses[0].layerOrder]).toEqual([[], undefined]);
  }
});

test('a mirrored facing can go back to the usual order alone', () => {
  const project = walker(inFacing('right', SWORD_BEHIND), inFacing('left', 'body mail hair sword'));
  expect([shown(project, 'right'), shown(project, 'left')]).toEqual([SWORD_BEHIND, 'body mail hair sword']);
});

test('overrides follow a change of the order beneath them, except in what they moved', () => {
  const project = walker(inFacing('up', SWORD_BEHIND), inFrame('down', SWORD_BEHIND), usually('body hair mail sword'));
  expect([shown(project, 'up'), shown(project, 'down')]).toEqual(['sword body hair mail', 'sword body hair mail']);
  expect(shown(walker(inFrame('up', 'body hair mail sword'), inFacing('up', SWORD_BEHIND)), 'up')).toBe(
    'sword body hair mail',
  );
});

describe('a slot', () => {
  test('that is renamed keeps its places, and so does another set’s slot of its old name', () => {
    const steps = [inFacing('up', SWORD_BEHIND), inFrame('down', SWORD_BEHIND), renaming('sword', 'axe')];
    expect(walker(...steps).animations[0].frames[0].poses[0].layerOrder).toEqual(order('axe body mail hair'));
    const project = walker(sharedWith('sword'), ...steps);
    expect([shown(project, 'up'), shown(project, 'down'), shown(project, 'down', 0, 1)]).toEqual([
      'axe body mail hair',
      'axe body mail hair',
      'sword body',
    ]);
  });

  test('that is deleted takes its overrides along, unless another set needs them', () => {
    const steps = [inFacing('up', SWORD_BEHIND), inFrame('down', SWORD_BEHIND), deleting('sword')];
    const { sets, animations } = walker(...steps);
    expect([sets[0].facingOrders, animations[0].frames[0].poses[0].layerOrder]).toEqual([[], undefined]);
    expect(shown(walker(sharedWith('sword'), ...steps), 'down', 0, 1)).toBe('sword body');
  });

  test('of another set keeps its place when this set orders the frame', () => {
    const cape = (project, _, animation) => inFrame('down', 'cape body')(project, project.sets[1], animation);
    const project = walker(sharedWith('cape'), cape, inFrame('down', SWORD_BEHIND));
    expect([shown(project, 'down'), shown(project, 'down', 0, 1)]).toEqual([SWORD_BEHIND, 'cape body']);
  });
});

test('a frame’s override goes with its copies, and through a split', () => {
  const project = walker(
    inFrame('up', SWORD_BEHIND),
    (_, __, animation) => insertCopies(animation, [animation.frames[0]], 1),
    (draft, _, { id, frames }) => splitAnimation(draft, id, [frames[1].id]),
  );
  expect([0, 1].map((at) => shown(project, 'up', 0, 0, project.animations[at]))).toEqual([SWORD_BEHIND, SWORD_BEHIND]);
});

test.each([
  ['is no longer mirrored', 'left', (animation) => unmirrorFacing(animation, 'left')],
  ['is the only one left', 'right', (animation) => removeFacings(animation, 'right')],
])('a facing that %s looks as it did', (_, facing, change) => {
  const project = walker(inFacing('right', SWORD_BEHIND), (draft, __, animation) =>
    keepingOrders(draft, animation, () => change(animation), 'right'),
  );
  expect(shown(project, facing, 1)).toBe(SWORD_BEHIND);
});
