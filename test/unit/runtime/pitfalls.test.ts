import { expect, it } from 'vitest';
import { Player } from '../../../shared/runtime/index.ts';
import { playerOf, setOf } from './helpers.ts';

function placementsOf(sprites, flipX) {
  const frames = Object.keys(sprites).map((sprite) => ({ poses: [{ sprite }] }));
  const player = Object.assign(new Player(setOf({ walk: { frames } }, { sprites })), { flipX });
  return frames.map((_, frame) => {
    player.seekFrame(frame);
    return player.placement();
  });
}

it.each([60, 144, 165])('reaches the same place in a minute at %i Hz', (rate) => {
  const player = playerOf(Array(7).fill(50));
  for (let count = 0; count < 60 * rate; count++) player.update(1000 / rate);
  expect([player.elapsed, player.frame, player.cycle]).toEqual([60_000, 3, 171]);
});

it('draws trimmed frames without a wobble', () => {
  const sprites = {
    a: { size: [32, 32], pivot: [16, 32], trim: [10, 4, 8, 28] },
    b: { size: [32, 32], pivot: [16, 32], trim: [6, 10, 20, 22] },
  };
  expect(placementsOf(sprites, false).map(({ x, y }) => `${x},${y}`)).toEqual(['-6,-28', '-10,-22']);
});

it('flips frames of different widths without a jitter', () => {
  const sprites = {
    a: { size: [32, 32], pivot: [16, 32], trim: [10, 0, 8, 32] },
    b: { size: [40, 32], pivot: [16, 32], trim: [10, 0, 8, 32] },
  };
  const spans = (flipX) => placementsOf(sprites, flipX).map(({ x, width }) => `${x}..${x + width}`);
  expect(spans(false)).toEqual(['-6..2', '-6..2']);
  expect(spans(true)).toEqual(['-2..6', '-2..6']);
});
