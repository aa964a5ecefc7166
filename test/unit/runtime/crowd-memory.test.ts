import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, it } from 'vitest';
import { Crowd, Player } from '../../../shared/runtime/index.ts';
import { setOf, THREE } from './helpers.ts';

const set = setOf({ run: { durations: THREE, markers: [1] }, idle: { durations: [70, 30] } });

function memoryInUse(): number {
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

it('takes memory for its live instances, however many have come and gone with options of their own', () => {
  const before = memoryInUse();
  const crowd = new Crowd(set);
  const live = Array.from({ length: 100 }, () => crowd.add());
  for (let count = 1; count <= 30_000; count++) {
    const place = count % live.length;
    if (count % 2) crowd.play(live[place], 'run', { restart: true, gap: count });
    else {
      crowd.remove(live[place]);
      live[place] = crowd.add('run', { delay: count });
    }
  }
  // Keeping them all takes over 100 MB.
  expect(memoryInUse() - before).toBeLessThan(20e6);
  expect(crowd.count).toBe(100);
});

it('plays on like players while unused tracks are freed, and keeps overrides for a swap', () => {
  const crowd = new Crowd(set);
  const players = [];
  for (let count = 0; count < 1500; count++) {
    const [animation, options] = [count % 3 ? 'run' : 'idle', { delay: count / 8, style: 'mirror' } as const];
    const i = count % 40;
    if (crowd.has(i)) crowd.remove(i);
    expect(crowd.add(animation, options)).toBe(i);
    if (count % 7 === 0) crowd.sleep(i);
    players[i] = new Player(set);
    players[i].play(animation, { ...options, restart: true });
    for (const each of [crowd, ...players]) {
      if (count % 700 === 699) each.swap(set);
      each.update(13);
    }
    expect(players.map((_, at) => crowd.frame(at))).toEqual(players.map(({ frame }) => frame));
  }
});
