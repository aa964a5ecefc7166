import { describe, expect, it } from 'vitest';
import { Crowd, Player } from '../../../shared/runtime/index.ts';
import { placeOf, playerOf, record, setOf, THREE } from './helpers.ts';

/** 0.4 of a tick, in ms. */
const SLIVER = 0.4 / 504;

describe('the remainder', () => {
  it('adds up steps that are each less than a tick', () => {
    const player = playerOf(THREE);
    for (let count = 0; count < 1260; count++) player.update(SLIVER);
    expect(player.elapsed).toBe(1);
  });

  it('rounds a tie up the timeline, either way', () => {
    const positions = ['forward', 'backward'].map((direction) => {
      const player = Object.assign(playerOf(THREE), { direction });
      player.update(1 / 16); // 31.5 ticks
      return Math.round(player.elapsed * 504);
    });
    expect(positions).toEqual([32, -31]);
  });

  it('leaves no drift after a million steps at changing speeds', () => {
    const player = playerOf(THREE);
    for (let count = 0; count < 1_000_000; count++) {
      player.speed = count % 2 ? 0.3 : 1.7;
      player.update(16.667);
    }
    expect(player.elapsed).toBe(16_667_000);
  });

  it.each([
    ['kept by configure', (player) => player.configure({ gap: 1 }), 0.002],
    ['cleared by play', (player) => player.play('walk', { restart: true }), 0],
    ['cleared by seek', (player) => player.seek(0), 0],
    ['cleared by seekFrame', (player) => player.seekFrame(0), 0],
    ['cleared by running into 0', (player) => Object.assign(player, { direction: 'backward' }).update(1), 0],
  ])('is %s', (_, act, elapsed) => {
    const player = playerOf(THREE, { repeat: 1 });
    player.update(SLIVER);
    act(player);
    player.direction = 'forward';
    player.update(SLIVER);
    expect(player.elapsed).toBe(elapsed);
  });

  it('is cleared by running into the end', () => {
    const player = playerOf(THREE, { repeat: 1 });
    player.update(400 - SLIVER);
    player.direction = 'backward';
    player.update(SLIVER);
    expect(player.completed).toBe(true);
  });
});

describe('the rounding of a step', () => {
  const ticksOf = (ms) => Math.round(ms * 504);

  it('takes 250 steps of 16.667 ms at a quarter speed, 525,010.5 ticks, to tick 525,011', () => {
    const player = Object.assign(playerOf(THREE), { speed: 0.25 });
    for (let count = 0; count < 250; count++) player.update(16.667);
    expect(ticksOf(player.elapsed)).toBe(525_011);
  });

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
  it('find the exact frame a century on', () => {
    const player = playerOf(THREE, { style: 'pingpong' });
    player.update(3_000_000_000_150);
    expect(placeOf(player)).toEqual({ elapsed: 3_000_000_000_150, frame: 1, cycle: 15_000_000_000 });
  });

  it.each([
    ['forward', 8_935_713_546_370],
    ['backward', -8_935_713_546_370],
  ])('stop at 2^52 ticks going %s, and stay there', (direction, limit) => {
    const player = Object.assign(playerOf(THREE, { markers: [0] }), { direction, speed: Number.MAX_VALUE });
    const step = record(player);
    expect(step(Number.MAX_VALUE).length).toBeLessThan(9);
    const reached = player.elapsed;
    expect(reached).toBeCloseTo(limit, -1);
    player.speed = 1;
    expect([step(0), step(1), player.elapsed, player.completed]).toEqual([[], [], reached, false]);
  });

  it('leave no remainder that a step of 0 would play', () => {
    const player = playerOf([1 / 504, 1 / 504]);
    player.seek(-1e20);
    player.speed = 1 / 504;
    player.update(2 ** 52 + 1);
    const before = placeOf(player);
    player.update(0);
    expect([before, placeOf(player)]).toEqual(Array(2).fill({ elapsed: 0.002, frame: 1, cycle: 0 }));
  });

  it('complete the longest animation that there can be', () => {
    const player = playerOf([1 / 504, 1 / 504]);
    player.configure({ repeat: 2 ** 52 });
    expect([record(player)(1e300).at(-1), player.completed, player.frame]).toEqual(['complete', true, 1]);
  });

  it('come to an end in a ring of one-tick animations', () => {
    const link = (next) => ({ durations: [0.002], markers: [0], repeat: 1, next });
    const player = Object.assign(new Player(setOf({ a: link('b'), b: link('a') })), { speed: Number.MAX_VALUE });
    expect(record(player)(Number.MAX_VALUE).length).toBeLessThan(20);
  });
});
