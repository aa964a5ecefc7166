import { expect, test } from 'vitest';
import { addParts } from '../../../shared/import/add-parts.ts';
import { proposePartName } from '../../../shared/import/part-names.ts';
import { addSet, createProject } from '../../../shared/project/edits/sets.ts';
import { usualOrder } from '../../../shared/project/layer-order.ts';
import { initialPart, shownPart } from '../../../shared/project/parts.ts';

test.each([
  ['hair-long.png', 'body.png', 'long in hair'],
  ['LongHair.png', 'body.png', 'long in hair'],
  ['trousers.png', 'body.png', 'trousers in trousers'],
  ['weapon-longsword-oversize.png', 'body.png', 'longsword in weapon'],
  ['iron_sword.png', 'body.png', 'iron-sword in weapon'],
  ['hero_hat_straw.png', 'hero.png', 'straw in hat'],
  ['hero_hat_straw_run.png', 'hero_run.png', 'straw in hat'],
  ['hair/long.png', 'body.png', 'long in hair'],
  ['legs/pants.png', 'body.png', 'pants in legs'],
  ['hair/long/walk.png', 'body/male/walk.png', 'long in hair'],
  ['pets/cat.png', 'body.png', 'cat in pets'],
  ['aura-red.png', 'body.png', 'red in aura'],
  ['hair-long-back.png', 'body.png', 'long in hair-back'],
  ['шлем-стальной.png', 'body.png', 'стальной in шлем'],
  ['red left hand.png', 'body.png', 'red in Left hand'],
])('%s on %s is %s', (path, body, expected) => {
  const { name, slot } = proposePartName(`/art/${path}`, `/art/${body}`, ['Left hand']);
  expect(`${name} in ${slot}`).toBe(expected);
});

function dressed(...files) {
  const project = createProject();
  addSet(project, 'hero');
  const parts = files.map(([slot, name, more]) => ({ slot, name, sheet: { source: 'walk', path: '/a.png', ...more } }));
  addParts(project, project.sets[0], parts);
  return project.sets[0];
}

test('new slots take their usual places, in whatever order they come', () => {
  const set = dressed(
    ...['armour', 'aura', 'hair', 'wings', 'weapon', 'trousers', 'shadow'].map((slot) => [slot, 'a']),
  );
  expect(usualOrder(set)).toEqual(['shadow', 'wings', null, 'trousers', 'armour', 'aura', 'hair', 'weapon']);
});

test('files of one name for different sheets make one part', () => {
  const { slots } = dressed(['hair', 'long'], ['hair', 'long', { source: 'run' }], ['hair', 'long']);
  expect(slots[0].parts.map(({ name, sheets }) => `${name}: ${sheets.length}`)).toEqual(['long: 2', 'long 2: 1']);
});

test('a slot does not start with a part that covers only some animations', () => {
  const cells = { width: 192, height: 192, anchor: { sprite: 's', column: 0, row: 0 } };
  const [slot] = dressed(['weapon', 'axe', { cells }], ['weapon', 'spear']).slots;
  expect([initialPart(slot).name, shownPart(slot).name]).toEqual(['spear', 'spear']);
});
