/** What the conformance files cannot say of outfits: reusing a saved state, and crowds. */
import { expect, it } from 'vitest';
import { Crowd, loadSet, Player } from '../../../shared/runtime/index.ts';
import { STRINGS, smallBlob, WITH_SLOT } from '../../conformance/small-blob.ts';
import { codeOf } from './helpers.ts';

/** One slot, whose part hangs at 30°. `walk` has a mirrored facing, and its second frame has the part behind. */
const setWith = (slot: string) =>
  loadSet(
    smallBlob({
      ...WITH_SLOT,
      text: [...STRINGS, slot, 'long'],
      'animation.facings': [2],
      'facing.direction': [0, 4],
      'facing.flips': [0, 1],
      'layer.angle': [30],
      'pose.order': [0, 1, 0],
      'order.slot': [0, 1, 1, 0],
    }),
  );

it('saves an outfit into the objects of an earlier state', () => {
  const player = new Player(setWith('hair'));
  const state = player.save();
  const { outfit } = state;
  player.wear('hair', null);
  expect(player.save(state).outfit).toBe(outfit);
  expect(outfit).toEqual({ hair: null });
});

it.each(['hat', '__proto__'])('saves the slot %s over a state that has other slots, or none', (slot) => {
  const player = new Player(setWith(slot));
  for (const outfit of [{ hair: 'long' }, {}]) {
    expect(JSON.stringify(player.save({ outfit }).outfit)).toBe(`{"${slot}":"long"}`);
  }
});

it('starts a crowd in the set’s outfit, with layers by instance and by look', () => {
  const crowd = new Crowd(setWith('hair'));
  const [front, behind] = [crowd.add(), crowd.add()];
  crowd.seek(behind, 150);
  crowd.face(behind, 'left');
  const looks = new Int32Array(2);
  crowd.writeLooks(looks);
  const expected = [
    { slot: 'hair', angle: 30 },
    { slot: 'hair', angle: -30 },
  ];
  expect(crowd.layerCount).toBe(2);
  expect([crowd.layer(front, 1), crowd.layer(behind, 0)]).toMatchObject(expected);
  expect([crowd.layerOfLook(looks[front], 1), crowd.layerOfLook(looks[behind], 0)]).toMatchObject(expected);
  for (const look of [-1, 0.5, 12]) expect(codeOf(() => crowd.layerOfLook(look, 0))).toBe('bad-argument');
});

it('lists every awake instance after a change of outfit, which lasts across a swap', () => {
  const crowd = new Crowd(setWith('hair'));
  for (let count = 0; count < 3; count++) crowd.add();
  crowd.sleep(1);
  crowd.update(10);
  const afterWearing = (part) => {
    crowd.wear('hair', part);
    crowd.update(10);
    return [crowd.revision, ...crowd.changed];
  };
  expect([afterWearing('long'), afterWearing(null)]).toEqual([[0], [1, 0, 2]]);
  crowd.swap(setWith('hair'));
  expect([crowd.wearing('hair'), crowd.layerCount, crowd.revision, crowd.elapsed(0)]).toEqual([null, 1, 2, 30]);
});
