import { expect, test } from 'vitest';
import { loadSet, Player } from '../../../shared/runtime/index.ts';
import { blobOf } from './helpers.ts';

const framesOf = (...distances) => distances.map((x) => ({ duration: 100, poses: [{ motion: [x, 0] }] }));
const playerOf = (animations) => new Player(loadSet(blobOf(animations)));

function travel(player, ...steps) {
  return steps.map((ms) => {
    player.update(ms);
    return player.motion().x;
  });
}

test('a frame covers its distance evenly, and delays and gaps add none', () => {
  const player = playerOf({ walk: { frames: framesOf(8, 4), delay: 50, gap: 50 } });
  expect(travel(player, 50, 25, 125, 100, 25, 0)).toEqual([0, 2, 8, 2, 2, 0]);
});

test('a long step gives the sum of all its cycles, and rewinding retraces it', () => {
  const player = playerOf({ walk: { frames: framesOf(8, 4) } });
  expect(travel(player, 2_000_050)).toEqual([120_004]);
  player.direction = 'backward';
  expect(travel(player, 4_000_050)).toEqual([-240_004]);
});

test('a cycle that runs backward retraces its frames, and a flip mirrors them', () => {
  const player = playerOf({ sway: { frames: framesOf(8, 4), style: 'mirror' } });
  player.flipX = true;
  expect(travel(player, 200, 100, 100)).toEqual([-12, 4, 8]);
});
