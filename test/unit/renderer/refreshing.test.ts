import { expect, test, vi } from 'vitest';
import { refreshing } from '../../../renderer/core/worker/refreshing.ts';

function start() {
  const world = { inputs: [1], made: [], shown: [] };
  const make = vi.fn(async () => {
    world.made.push(world.inputs[0]);
    return world.inputs[0];
  });
  const setBusy = vi.fn();
  const show = (outcome) => world.shown.push(outcome);
  return { world, make, setBusy, ...refreshing({ inputs: () => world.inputs, make, show, setBusy }) };
}

test('what changes during a making is made once, and only that is shown', async () => {
  const { world, ifStale, over } = start();
  for (const input of [1, 2, 3]) {
    world.inputs = [input];
    ifStale();
  }
  await over();
  ifStale();
  expect(world).toMatchObject({ made: [1, 3], shown: [3] });
});

test('an outcome that is no longer wanted is dropped', async () => {
  const { world, ifStale, over } = start();
  ifStale();
  world.inputs = undefined;
  await over();
  expect(world).toMatchObject({ made: [1], shown: [] });
});

test('a fault does not leave it busy for good', async () => {
  const { world, make, setBusy, again, over } = start();
  make.mockRejectedValueOnce(new Error('A fault'));
  again();
  await expect(over()).rejects.toThrow('A fault');
  expect(setBusy).toHaveBeenLastCalledWith(false);
  again();
  await over();
  expect(world.shown).toEqual([1]);
});
