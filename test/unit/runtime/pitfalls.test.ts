import { expect, it } from 'vitest';
import { Player } from '../../../shared/runtime/index.ts';
import { playerOf, record, setOf, THREE } from './helpers.ts';

function framesAt(player, times) {
  return times.map((ms) => {
    player.seek(ms);
    return player.frame;
  });
}

function placementsOf(sprites, flipX) {
  const frames = Object.keys(sprites).map((sprite) => ({ poses: [{ sprite }] }));
  const player = Object.assign(new Player(setOf({ walk: { frames } }, { sprites })), { flipX });
  return frames.map((_, frame) => {
    player.seekFrame(frame);
    return player.placement();
  });
}

it('does not double the end frames of a ping-pong', () => {
  const player = playerOf(THREE, { style: 'pingpong' });
  expect(framesAt(player, [0, 100, 200, 300, 400, 500, 600, 700])).toEqual([0, 1, 2, 1, 0, 1, 2, 1]);
});

it('plays both passes of a reverse ping-pong', () => {
  const player = playerOf(THREE, { style: 'pingpong', order: 'reverse', repeat: 2 });
  expect([framesAt(player, [0, 100, 200, 300, 400]), player.duration]).toEqual([[2, 1, 0, 1, 2], 500]);
});

it('rests a one-shot on its last frame after a long step', () => {
  const player = playerOf(THREE, { style: 'pingpong', repeat: 2 });
  expect([record(player)(10_000), player.frame]).toEqual([['cycle 0', 'cycle 1', 'complete'], 0]);
});

it('gives each frame its own time in reverse', () => {
  const player = playerOf([100, 200, 300], { order: 'reverse', repeat: 1 });
  expect([framesAt(player, [0, 299, 300, 499, 500, 599]), player.duration]).toEqual([[2, 2, 1, 1, 0, 0], 600]);
});

it('gives the last frame its time', () => {
  const step = record(playerOf([200], { repeat: 1 }));
  expect([step(199), step(1)]).toEqual([[], ['cycle 0', 'complete']]);
});

it('loses no marker under lag', () => {
  const step = record(playerOf([20, 20, 20, 20, 20], { markers: [1, 2, 3] }));
  expect([step(70), step(0)]).toEqual([['marker 1', 'marker 2', 'marker 3'], []]);
});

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
