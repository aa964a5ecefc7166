import { describe, expect, it } from 'vitest';
import { Player } from '../../../shared/runtime/index.ts';
import { named, playerOf, record, setOf, THREE } from './helpers.ts';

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

  it('come at the end of a cycle and the start of a showing, with none for the gap or the delay', () => {
    const step = record(playerOf([100], { markers: [0], delay: 50, gap: 50 }));
    expect([49, 1, 100, 49, 1].map(step)).toEqual([[], ['marker 0'], ['cycle 0'], [], ['marker 0']]);
  });

  it('wait at 0 through steps that do not move', () => {
    const player = playerOf(THREE, { markers: [0] });
    const step = record(player);
    player.paused = true;
    expect(step(10)).toEqual([]);
    Object.assign(player, { paused: false, speed: 0 });
    expect(step(10)).toEqual([]);
    player.speed = 1;
    expect([step(0.0001), step(1), step(1)]).toEqual([[], ['marker 0'], []]);
  });

  it.each([
    ['seek to 0', (player) => player.seek(0), ['marker 0']],
    ['seek to the start of another frame', (player) => player.seek(100), []],
    ['seekFrame', (player) => player.seekFrame(1), ['marker 1']],
    ['rewind to 0', (player) => Object.assign(player, { direction: 'backward' }).update(150), ['marker 0']],
    ['rewind to another frame', (player) => Object.assign(player, { direction: 'backward' }).update(50), []],
  ])('after a %s, the next step sends what is due', (_, move, expected) => {
    const player = playerOf(THREE, { markers: [0, 1] });
    player.update(150);
    const step = record(player);
    move(player);
    player.direction = 'forward';
    expect([step(), step(1)]).toEqual([[], expected]);
  });

  it('are not kept for a listener that comes later', () => {
    const player = playerOf(THREE, { markers: [0] });
    player.update(1);
    expect(record(player)(1)).toEqual([]);
  });
});

describe('folding', () => {
  const ringOf = (a, b) => new Player(setOf({ a: { durations: [1], ...a }, b: { durations: [2], ...b } }));

  it('sends every event of 1,000 cycles', () => {
    expect(record(playerOf([1], { markers: [0] }))(1000)).toHaveLength(2001);
  });

  it('folds the earlier cycles of a longer step into one event with no markers', () => {
    const step = record(playerOf([1], { markers: [0] }));
    expect(step(5000)).toEqual(['cycle 4998 ×4999', 'marker 0', 'cycle 4999', 'marker 0']);
  });

  it('does not count a cycle that ended before the step', () => {
    const step = record(playerOf([1], { gap: 1 }));
    expect([step(1), step(9999)]).toEqual([['cycle 0'], ['cycle 4998 ×4998', 'cycle 4999']]);
  });

  it('counts cycles left of 0', () => {
    const player = playerOf([1]);
    player.seek(-2000);
    expect(record(player)(2002)).toEqual(['cycle 0 ×2001', 'cycle 1']);
  });

  it('still completes once', () => {
    const step = record(playerOf([1], { repeat: 1e9 }));
    expect(step(1e12)).toEqual(['cycle 999999997 ×999999998', 'cycle 999999998', 'cycle 999999999', 'complete']);
  });

  it('folds whole laps of a ring of next', () => {
    const player = ringOf({ repeat: 1, next: 'b' }, { repeat: 2, next: 'a' });
    expect(record(player, named)(5_000_001.5)).toEqual([
      ...['a cycle 0', 'a complete', 'a cycle 0 ×2999997'],
      ...['b cycle 0', 'b cycle 1', 'b complete', 'a cycle 0', 'a complete'],
    ]);
    expect([player.animation, player.elapsed]).toEqual(['b', 0.5]);
  });

  it('folds a ring that it enters from outside', () => {
    const player = ringOf({ repeat: 1, next: 'b' }, { repeat: 1, next: 'b' });
    const expected = ['a cycle 0', 'a complete', 'b cycle 0 ×999999', 'b cycle 0', 'b complete'];
    expect([record(player, named)(2_000_002), player.elapsed]).toEqual([expected, 1]);
  });

  it('folds a ring in which no cycle ever ends', () => {
    const player = ringOf({ repeatFor: 0.5, next: 'a' });
    expect([record(player)(1e9 + 0.25), player.elapsed]).toEqual([['complete', 'complete'], 0.25]);
  });

  it('stops in a ring at an endless animation', () => {
    const player = ringOf({ repeat: 1, next: 'b' }, { next: 'a' });
    player.update(1e9);
    expect([player.animation, player.elapsed]).toEqual(['b', 999_999_999]);
  });
});

describe('listeners', () => {
  const markedPlayer = () =>
    new Player(setOf({ walk: { durations: THREE, markers: [0, 1, 2] }, idle: { durations: [500] } }));

  it('run after the position has moved', () => {
    const player = markedPlayer();
    expect(record(player, () => player.elapsed)(250)).toEqual([250, 250, 250]);
  });

  it.each([
    ['plays another animation', (player) => player.play('idle')],
    ['restarts', (player) => player.play('walk', { restart: true })],
    ['configures', (player) => player.configure({ gap: 5 })],
    ['swaps', (player) => player.swap(player.set)],
    ['seeks', (player) => player.seek(10)],
    ['seeks a frame', (player) => player.seekFrame(2)],
    ['steps', (player) => player.update(1)],
  ])('lose the rest of the step once one %s', (_, interfere) => {
    const player = markedPlayer();
    player.on('marker', () => interfere(player));
    expect(record(player)(250)).toEqual(['marker 0']);
  });

  it.each([
    ['plays the current animation', (player) => player.play('walk')],
    ['queues', (player) => player.queue('idle')],
    ['pauses and turns round', (player) => Object.assign(player, { paused: true, speed: 2, direction: 'backward' })],
    ['faces another way', (player) => player.face('left')],
    ['steps by nothing', (player) => player.update(0)],
    ['steps another player', (player) => record(new Player(player.set))(999)],
  ])('get the rest of the step after one %s', (_, act) => {
    const player = markedPlayer();
    player.on('marker', () => act(player));
    expect(record(player)(250)).toEqual(['marker 0', 'marker 1', 'marker 2']);
  });

  it('get complete after one steps a player that is already at its end', () => {
    const player = playerOf(THREE, { repeat: 1 });
    player.on('cycle', () => player.update(1));
    expect(record(player)(300)).toEqual(['cycle 0', 'complete']);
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
