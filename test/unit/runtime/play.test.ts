import { describe, expect, it } from 'vitest';
import { animationId, Player } from '../../../shared/runtime/index.ts';
import { named, placeOf, playerOf, record, setOf, THREE } from './helpers.ts';

const heroOf = (walk, run) =>
  new Player(setOf({ walk: { durations: THREE, ...walk }, run: { durations: [20, 20, 20], ...run } }));

describe('play', () => {
  it('starts a new player on the initial animation', () => {
    const set = setOf({ walk: { durations: THREE }, idle: { durations: [5] } }, { initial: 'idle' });
    expect(new Player(set).animation).toBe('idle');
  });

  it('takes an id as well as a name', () => {
    const player = heroOf();
    player.play(animationId('run'));
    expect(player.animation).toBe('run');
  });

  it.each([150, 300])('does nothing for the current animation at %i ms, whatever the options', (at) => {
    const player = heroOf({ repeat: 1 });
    player.update(at);
    player.play('walk', { repeat: 5 });
    expect([player.elapsed, player.duration]).toEqual([at, 300]);
  });

  it('leaves the queue alone when it does nothing', () => {
    const player = heroOf();
    player.queue('run');
    player.play('walk');
    player.update(300);
    expect(player.animation).toBe('run');
  });

  it('starts over with restart, hidden delay and markers included', () => {
    const player = heroOf({ delay: 10, fill: 'none', markers: [0] });
    player.update(150);
    player.play('walk', { restart: true });
    expect([player.elapsed, player.visible, record(player)(10)]).toEqual([0, false, ['marker 0']]);
  });

  it('keeps speed, direction and pause', () => {
    const player = Object.assign(heroOf(), { speed: 2, direction: 'backward', paused: true });
    player.play('run');
    player.update(5);
    expect(player.elapsed).toBe(0);
    player.paused = false;
    player.update(5);
    expect(player.elapsed).toBe(-10);
  });

  it('clears earlier overrides and the queue', () => {
    const player = heroOf();
    player.configure({ repeat: 1 });
    player.queue('run');
    player.play('walk', { restart: true });
    player.configure({ gap: 0 });
    player.update(1000);
    expect([player.animation, player.duration]).toEqual(['walk', Infinity]);
  });

  it('is not affected by later changes to the options object', () => {
    const player = heroOf();
    const options = { repeat: 2 };
    player.play('run', options);
    options.repeat = 9;
    player.configure({ gap: 1 });
    expect(player.duration).toBe(121);
  });
});

describe('keepPosition', () => {
  const mirror = { style: 'mirror' };

  it.each([
    ['starts at the same share of cycle 0', {}, 750, {}, [30, 1, 0]],
    ['skips the new delay', {}, 150, { delay: 500 }, [530, 1, 0]],
    ['starts in cycle 1 if both alternate and the cycle was odd', mirror, 975, mirror, [75, 2, 1]],
    ['counts a cycle left of 0 as odd too', mirror, -225, mirror, [75, 2, 1]],
    ['takes the share of the shorter cycle of pingpong', { style: 'pingpong' }, 350, mirror, [75, 2, 1]],
    ['starts in cycle 0 if only the old one alternates', mirror, 375, {}, [15, 0, 0]],
    ['starts in cycle 0 if only the new one alternates', {}, 375, mirror, [15, 0, 0]],
    ['starts in cycle 0 if there is no cycle 1', mirror, 375, { ...mirror, repeat: 1 }, [15, 0, 0]],
    ['counts a delay as the start', { delay: 100 }, 70, {}, [0, 0, 0]],
    ['counts a gap as the end that it holds', { gap: 100 }, 350, {}, [59.998, 2, 0]],
    ['counts a gap left of 0 as the start that it holds', { gap: 100 }, -350, {}, [0, 0, 0]],
    ['stops short of the end of a repeatFor', {}, 250, { repeatFor: 30 }, [29.998, 1, 0]],
  ])('%s', (_, walk, at, run, [elapsed, frame, cycle]) => {
    const player = heroOf(walk, run);
    player.seek(at);
    player.play('run', { keepPosition: true });
    expect(placeOf(player)).toEqual({ elapsed, frame, cycle });
  });

  it.each([100, 300])('is silent when it lands on the start of a frame from %i ms', (at) => {
    const player = heroOf({}, { markers: [0, 1, 2] });
    player.update(at);
    player.play('run', { keepPosition: true });
    expect(record(player)(1)).toEqual([]);
  });

  it('sends the markers at 0 if the player had not yet moved', () => {
    const player = heroOf({}, { markers: [0] });
    player.play('run', { keepPosition: true });
    expect(record(player, named)(1)).toEqual(['run marker 0']);
  });
});

describe('seekFrame', () => {
  it.each([
    ['goes to the start of the showing that it is in', {}, 490, 1, 400],
    ['goes back if that is nearer', {}, 310, 2, 200],
    ['goes ahead if that is nearer', {}, 290, 0, 300],
    ['goes left of 0 in an endless animation', {}, 0, 2, -100],
    ['stays right of 0 in a finite one', { repeat: 2 }, 0, 2, 200],
    ['skips the delay', { delay: 50, repeat: 1 }, 0, 0, 50],
    ['passes over a cycle that leaves the frame out', { style: 'pingpong' }, 790, 2, 600],
    ['goes to the end if the frame never shows', { repeatFor: 150 }, 0, 2, 150],
  ])('%s', (_, options, at, frame, elapsed) => {
    const player = playerOf(THREE, options);
    player.seek(at);
    player.seekFrame(frame);
    expect(player.elapsed).toBe(elapsed);
  });
});
