import { describe, expect, it } from 'vitest';
import { Player } from '../../../shared/runtime/index.ts';
import { playerOf, record, setOf, THREE } from './helpers.ts';

describe('events', () => {
  it('all reach every listener though some throw, and then the first error is thrown', () => {
    const player = playerOf(THREE, { repeat: 2 });
    player.on('cycle', ({ cycle }) => {
      throw new Error(`cycle ${cycle} failed`);
    });
    const heard = record(player);
    expect(() => player.update(600)).toThrow('cycle 0 failed');
    expect(heard()).toEqual(['cycle 0', 'cycle 1', 'complete']);
  });

  it('carry their animation and their own fields, markers in the order of the frame', () => {
    const markers = [
      { name: 'a' },
      { name: 'b', payload: 0 },
      { name: 'c', payload: '' },
      { name: 'd', payload: false },
    ];
    const player = new Player(setOf({ hit: { frames: [{}, { markers }], repeat: 1 } }));
    expect(record(player, (event) => event)(200)).toStrictEqual([
      { type: 'marker', animation: 'hit', name: 'a', payload: undefined, frame: 1, cycle: 0 },
      { type: 'marker', animation: 'hit', name: 'b', payload: 0, frame: 1, cycle: 0 },
      { type: 'marker', animation: 'hit', name: 'c', payload: '', frame: 1, cycle: 0 },
      { type: 'marker', animation: 'hit', name: 'd', payload: false, frame: 1, cycle: 0 },
      { type: 'cycle', animation: 'hit', cycle: 0, count: 1 },
      { type: 'complete', animation: 'hit' },
    ]);
  });

  it('are fresh objects that a listener may keep', () => {
    const step = record(playerOf([10]), (event) => event);
    expect([...step(10), ...step(10)].map(({ cycle }) => cycle)).toEqual([0, 1]);
  });

  it('are not kept for a listener that comes later', () => {
    const player = playerOf(THREE, { markers: [0] });
    player.update(1);
    expect(record(player)(1)).toEqual([]);
  });
});

describe('listeners', () => {
  const markedPlayer = () =>
    new Player(setOf({ walk: { durations: THREE, markers: [0, 1, 2] }, idle: { durations: [500] } }));

  it('get the rest of the step after one steps another player', () => {
    const player = markedPlayer();
    player.on('marker', () => record(new Player(player.set))(999));
    expect(record(player)(250)).toEqual(['marker 0', 'marker 1', 'marker 2']);
  });

  it('stop at once when removed, and start with the next event when added', () => {
    const player = markedPlayer();
    const calls = [];
    const offFirst = player.on('marker', ({ frame }) => {
      calls.push(`first ${frame}`);
      offFirst();
      offSecond();
      player.on('marker', (event) => calls.push(`third ${event.frame}`));
    });
    const offSecond = player.on('marker', () => calls.push('second'));
    player.update(250);
    expect(calls).toEqual(['first 0', 'third 1', 'third 2']);
  });

  it('pass an error on to the caller of update, and the player plays on', () => {
    const player = markedPlayer();
    const off = player.on('marker', () => {
      throw new Error('boom');
    });
    expect(() => player.update(150)).toThrow('boom');
    off();
    expect(record(player)(50)).toEqual(['marker 2']);
  });
});
