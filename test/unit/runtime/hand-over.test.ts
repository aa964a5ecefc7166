import { describe, expect, it } from 'vitest';
import { Player } from '../../../shared/runtime/index.ts';
import { named, record, setOf, THREE } from './helpers.ts';

const heroOf = (walk, idle) =>
  new Player(
    setOf({
      walk: { durations: THREE, ...walk },
      idle: { durations: [5000], markers: [0], ...idle },
      jump: { durations: [5000] },
    }),
  );
const where = ({ animation, elapsed }) => `${animation} ${elapsed}`;

describe('next', () => {
  const once = { repeat: 1, next: 'idle' };

  it('sends cycle, complete and the new markers, and carries the leftover time', () => {
    const player = heroOf(once);
    expect(record(player, named)(330)).toEqual(['walk cycle 0', 'walk complete', 'idle marker 0']);
    expect(where(player)).toBe('idle 30');
  });

  it('sends the new markers once when the step ends exactly on the hand-over', () => {
    const step = record(heroOf(once), named);
    expect([step(300), step(1)]).toEqual([['walk cycle 0', 'walk complete', 'idle marker 0'], []]);
  });

  it('plays the delay of the new animation', () => {
    const player = heroOf(once, { delay: 50, fill: 'none' });
    const step = record(player, named);
    step(330);
    expect([player.visible, step(20)]).toEqual([false, ['idle marker 0']]);
  });

  it('waits for a forward step after a seek to the end, and sends no complete', () => {
    const player = heroOf(once);
    const step = record(player, named);
    player.seek(999);
    expect([step(0), where(player), step(7), where(player)]).toEqual([[], 'walk 300', ['idle marker 0'], 'idle 7']);
  });

  it('is never crossed by rewinding', () => {
    const player = heroOf(once, { repeat: 1 });
    player.update(330);
    player.direction = 'backward';
    player.update(100);
    expect(where(player)).toBe('idle 0');
  });

  it('makes the new animation the current one, without the old overrides', () => {
    const player = heroOf({ next: 'idle' });
    player.configure({ repeat: 1 });
    player.update(330);
    player.play('idle');
    player.configure({ gap: 1 });
    expect([where(player), player.duration]).toEqual(['idle 30', Infinity]);
  });

  it('runs through a chain in one step', () => {
    const player = heroOf(once, { repeat: 1, next: 'jump' });
    player.update(5301);
    expect(where(player)).toBe('jump 1');
  });
});

describe('queue', () => {
  it.each([
    ['at the end of the cycle', {}, 450, 'idle 850'],
    ['a whole cycle later from the very start of one', {}, 300, 'idle 700'],
    ['before the gap', { gap: 100 }, 250, 'idle 950'],
    ['at the end of an odd cycle in mirror', { style: 'mirror' }, 50, 'idle 450'],
    ['at the end of an odd cycle in pingpong', { style: 'pingpong' }, 350, 'idle 850'],
    ['after crossing the gap to an odd cycle', { style: 'mirror', gap: 100 }, 50, 'idle 350'],
    ['at the end of any cycle of a one-frame pingpong', { style: 'pingpong', durations: [100] }, 0, 'idle 900'],
    ['at the end of an odd cycle left of 0', { style: 'mirror' }, -500, 'idle 500'],
    ['at the duration if that is sooner', { repeatFor: 120 }, 50, 'idle 930'],
    ['at once from the delay', { delay: 100 }, 50, 'idle 1000'],
    ['at once from a gap', { gap: 100 }, 350, 'idle 1000'],
    ['at once when completed', { repeat: 1 }, 300, 'idle 1000'],
  ])('hands over %s, whatever the step', (_, walk, at, expected) => {
    for (const ms of [1000, 10]) {
      const player = heroOf(walk);
      player.seek(at);
      player.queue('idle');
      for (let time = 0; time < 1000; time += ms) player.update(ms);
      expect(where(player)).toBe(expected);
    }
  });

  it('sends the old cycle, but neither complete nor the markers of a cycle that never plays', () => {
    const player = heroOf({ markers: [0] });
    player.queue('idle');
    expect(record(player, named)(300)).toEqual(['walk marker 0', 'walk cycle 0', 'idle marker 0']);
  });

  it('has one slot, which beats next', () => {
    const player = heroOf({ repeat: 1, next: 'idle' });
    player.queue('walk');
    player.queue('jump');
    expect([record(player, named)(310), where(player)]).toEqual([['walk cycle 0', 'walk complete'], 'jump 10']);
  });

  it('does not hand over on a seek or a rewind, and picks its point afresh after them', () => {
    const player = heroOf();
    player.queue('idle');
    player.update(10);
    player.seek(950);
    player.direction = 'backward';
    player.update(100);
    expect(where(player)).toBe('walk 850');
    player.direction = 'forward';
    player.update(60);
    expect(where(player)).toBe('idle 10');
  });

  it.each([
    ['another queue', (player) => player.queue('idle')],
    ['a seek', (player) => player.seek(340)],
    ['a rewind', (player) => Object.assign(player, { direction: 'backward' }).update(10)],
  ])('hands over from a gap that it was crossing after %s there', (_, interrupt) => {
    const player = heroOf({ style: 'mirror', gap: 100 });
    player.queue('idle');
    player.update(350);
    interrupt(player);
    player.direction = 'forward';
    player.update(5);
    expect(where(player)).toBe('idle 5');
  });

  it('gives intro, loop and outro together with next', () => {
    const player = heroOf({ repeat: 1, next: 'idle' });
    player.update(12_300);
    expect(where(player)).toBe('idle 12000');
    player.queue('jump');
    player.update(3001);
    expect(where(player)).toBe('jump 1');
  });
});
