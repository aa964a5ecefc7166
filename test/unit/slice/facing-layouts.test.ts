import { expect, test } from 'vitest';
import { groupIntoLines } from '../../../shared/slice/cut/lines.ts';
import {
  FACING_ORDERS,
  guessFacingLineKind,
  guessLayout,
  guessLineKind,
  roleInName,
  rolesIn,
} from '../../../shared/slice/facing-layouts.ts';
import { draw, RED, tiled } from '../../support/images.ts';
import { bySize, sheetProject } from '../../support/projects.ts';
import { FIVE_FACINGS, linesOf, walker, walkerSheet } from '../../support/walkers.ts';

test.each([
  [1, 'row', ['down', 'left', 'right', 'up']],
  [1, 'column', ['down', 'left', 'up', 'right']],
  [3, 'row', ['down', 'up', 'left', 'right']],
  [2, 'row', ['down', 'right', 'up']],
  [4, 'row', FIVE_FACINGS],
  [4, 'row', ['right']],
  [3, 'row', ['right', 'left']],
  [1, 'row', ['down', 'down-left', 'left', 'up-left', 'up', 'up-right', 'right', 'down-right']],
])('%d actions, a %s for each of %j, are recognised', (actions, by, order) => {
  const { sprites } = sheetProject(walkerSheet(linesOf(actions, order), 6, { by }), bySize(48, 48)).sources[0];
  expect(guessLineKind(sprites)).toBe(by);
  expect(guessLayout(groupIntoLines(sprites, by))).toEqual({ order, groupedBy: 'action' });
});

const rowsOf = (image) => groupIntoLines(sheetProject(image, bySize(48, 48)).sources[0].sprites, 'row');

test('a front and a back with a sash on one side are not taken for right and left', () => {
  const order = ['down', 'up', 'left', 'right'];
  const sashes = { down: [[30, 14, 2, 4, RED]], up: [[16, 14, 2, 4, RED]] };
  const cell = (facing, frame) => draw(48, 48, ...walker(0, facing, frame), ...(sashes[facing] ?? []));
  const sheet = tiled(order.map((facing) => [0, 1, 2].map((frame) => cell(facing, frame))));
  expect(guessLayout(rowsOf(sheet)).order).toEqual(order);
});

test('columns that show four facings are read, though each row has a pose that sets it apart', () => {
  const cell = (facing, row) => draw(48, 48, ...walker(0, facing, 0), [4, 6 * row, 40, 8, RED]);
  const sheet = tiled([0, 1, 2, 3, 4, 5, 6].map((row) => ['down', 'up', 'left', 'right'].map((it) => cell(it, row))));
  const { sprites } = sheetProject(sheet, bySize(48, 48)).sources[0];
  expect([guessLineKind(sprites), guessFacingLineKind(sprites)]).toEqual(['row', 'column']);
});

test.each([
  ['up,left,down,right', 'up,left,down,right'],
  ['down,up,left,right', 'down,left,up,right'],
  ['right', 'down,left,up,right'],
])('after a sheet of %s, one whose sides are its second and fourth rows is %s', (last, expected) => {
  const rows = rowsOf(walkerSheet(linesOf(2, ['up', 'left', 'down', 'right']), 4));
  const usual = { order: FACING_ORDERS.find((order) => order.join() === last), groupedBy: 'action' };
  expect(guessLayout(rows, usual).order.join()).toBe(expected);
});

test.each([
  ['action', 5, '1 right, 1 left, 2 right, 2 left, 3 right'],
  ['facing', 4, '1 right, 2 right, 1 left, 2 left'],
])('grouped by %s, %d lines are %s', (groupedBy, count, expected) => {
  const roles = rolesIn({ order: ['right', 'left'], groupedBy }, count);
  expect(roles.map(({ action, facing }) => `${action.at(-1)} ${facing}`).join(', ')).toBe(expected);
});

test.each([
  ['walk_left', 'walk', 'left'],
  ['IdleDown', 'Idle', 'down'],
  ['run-ne', 'run', 'up-right'],
  ['up attack 2', 'attack 2', 'up'],
  ['hero/walk.DownLeft', 'hero walk', 'down-left'],
  ['walk southwest', 'walk', 'down-left'],
  ['back', 'walk', 'up'],
  ['upper_cut', 'upper_cut', undefined],
  ['sword', 'sword', undefined],
])('the name %s is %s, facing %s', (name, action, facing) => {
  expect(roleInName(name)).toEqual({ action, facing });
});
