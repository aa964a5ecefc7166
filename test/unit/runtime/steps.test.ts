import { describe, expect, it } from 'vitest';
import { Crowd, Player } from '../../../shared/runtime/index.ts';
import { placeOf, playerOf, record, setOf, THREE } from './helpers.ts';

describe('the remainder', () => {
  it('leaves no drift after a million steps at changing speeds', () => {
    const player = playerOf(THREE);
    for (let count = 0; count < 1_000_000; count++) {
      player.speed = count % 2 ? 0.3 : 1.7;
      player.update(16.667);
    }
    expect(player.elapsed).toBe(16_667_000);
  });
});

describe('the rounding of a step', () => {
  const ticksOf = (ms) => Math.round(ms * 504);

  it('is that of decimal arithmetic on the fast path, on the slow path and in a crowd', () => {
    const set = setOf({ walk: { durations: THREE } });
    const wrong = [];
    for (const microseconds of [16_667, 16_666, 33_333, 8_333, 6_944, 4_167, 20_001]) {
      for (const percent of [10, 25, 30, 50, 75, 100, 125, 170, 300, -25, -100, -170]) {
        const [speed, direction] = [Math.abs(percent) / 100, percent > 0 ? 'forward' : 'backward'];
        const [fast, slow] = [0, 1].map(() => Object.assign(new Player(set), { speed, direction }));
        const crowd = new Crowd(set, 1);
        crowd.setSpeed(crowd.add(), speed);
        crowd.setDirection(0, direction);
        for (let count = 1; count <= 1300; count++) {
          slow.on('cycle', () => {})(); // a new listener closes the fast path
          for (const each of [fast, slow, crowd]) each.update(microseconds / 1000);
          const right = Math.floor((count * microseconds * percent * 504 + 50_000) / 100_000);
          const reached = [fast.elapsed, slow.elapsed, crowd.elapsed(0)].map(ticksOf);
          if (reached.some((ticks) => ticks !== right)) wrong.push({ microseconds, percent, count, right, reached });
        }
      }
    }
    expect(wrong.slice(0, 3)).toEqual([]);
  });
});

describe('huge steps', () => {
  it('leave no remainder that a step of 0 would play', () => {
    const player = playerOf([1 / 504, 1 / 504]);
    player.seek(-1e20);
    player.speed = 1 / 504;
    player.update(2 ** 52 + 1);
    const before = placeOf(player);
    player.update(0);
    expect([before, placeOf(player)]).toEqual(Array(2).fill({ elapsed: 0.002, frame: 1, cycle: 0 }));
  });

  it('come to an end in a ring of one-tick animations', () => {
    const link = (next) => ({ durations: [0.002], markers: [0], repeat: 1, next });
    const player = Object.assign(new Player(setOf({ a: link('b'), b: link('a') })), { speed: Number.MAX_VALUE });
    expect(record(player)(Number.MAX_VALUE).length).toBeLessThan(20);
  });
});
