import { describe, expect, it } from 'vitest';
import { animationId, Crowd, loadSet, Player } from '../../../shared/runtime/index.ts';
import { codeOf, setOf, THREE } from './helpers.ts';
import { richBlob } from './rich-set.ts';

const DAY = 24 * 60 * 60 * 1000;

const set = setOf({
  walk: { durations: THREE, repeat: Infinity },
  swing: { durations: [50, 50], markers: [1], repeat: 1, next: 'walk' },
  uneven: { durations: [33.333, 7, 120.5], repeat: Infinity, style: 'pingpong', gap: 11 },
});

describe('instances', () => {
  it('start on the initial animation, or one given by name or id', () => {
    const crowd = new Crowd(set);
    const added = [crowd.add(), crowd.add('swing'), crowd.add(animationId('uneven'))];
    expect(added.map((i) => crowd.animation(i))).toEqual(['walk', 'swing', 'uneven']);
  });

  it('keep their indices when another is removed, and reuse its slot afresh', () => {
    const crowd = new Crowd(set);
    const [first, second, third] = [crowd.add(), crowd.add(), crowd.add()];
    crowd.setSpeed(second, 3);
    crowd.update(0);
    crowd.remove(second);
    crowd.update(100);
    expect([crowd.count, crowd.has(second), [...crowd.changed]]).toEqual([2, false, [first, third]]);
    expect(crowd.add()).toBe(second);
    crowd.update(100);
    expect([first, second, third].map((i) => crowd.frame(i))).toEqual([2, 1, 2]);
  });

  it('keep their places when the crowd grows', () => {
    const crowd = new Crowd(set, 0);
    for (let count = 0; count < 100; count++) {
      crowd.add();
      crowd.update(10);
    }
    const elapsed = Array.from({ length: 100 }, (_, i) => crowd.elapsed(i));
    expect(elapsed).toEqual(Array.from({ length: 100 }, (_, i) => 1000 - 10 * i));
  });

  it('refuse bad arguments, and lose nothing', () => {
    const crowd = new Crowd(set);
    const [kept, gone] = [crowd.add(), crowd.add()];
    crowd.remove(gone);
    const refusals = [
      () => crowd.frame(gone),
      () => crowd.remove(gone),
      () => crowd.seek(99, 0),
      () => crowd.setSpeed(kept, -1),
      () => crowd.setSpeed(kept, Number.MAX_VALUE),
      () => crowd.remove(`${kept}`),
      () => crowd.update(Number.NaN),
      () => crowd.writeLooks(),
      () => crowd.add('walk', { style: 'zigzag' }),
      () => crowd.marker(0),
      () => new Crowd(set, -1),
      () => new Crowd(set, 2 ** 40),
      () => new Crowd({ set }),
    ];
    expect(refusals.map(codeOf)).toEqual(refusals.map(() => 'bad-argument'));
    expect(codeOf(() => crowd.add('fly'))).toBe('unknown-animation');
    crowd.update(150);
    expect([crowd.count, crowd.frame(kept)]).toEqual([1, 1]);
  });
});

it('keeps the position through the greatest speed, however late on the clock', () => {
  const crowd = new Crowd(set);
  crowd.update(2_000_000.3);
  const i = crowd.add();
  crowd.seek(i, 123.456);
  crowd.setSpeed(i, 1e6);
  crowd.setSpeed(i, 1);
  expect(crowd.elapsed(i)).toBe(123.456);
});

describe('an update', () => {
  it('lists new instances, and then only those that look different', () => {
    const crowd = new Crowd(set);
    const [slow, fast] = [crowd.add(), crowd.add()];
    crowd.setSpeed(fast, 2);
    const changedBy = (ms) => {
      crowd.update(ms);
      return [...crowd.changed];
    };
    expect([10, 10, 40, 40].map(changedBy)).toEqual([[slow, fast], [], [fast], [slow, fast]]);
  });

  it('lists markers and completions, and hands over with the time left', () => {
    const crowd = new Crowd(set, 2, { markers: true });
    crowd.add();
    const knight = crowd.add('swing');
    crowd.update(230);
    expect([crowd.markerCount, crowd.marker(0)]).toEqual([1, { instance: knight, name: 'mark', frame: 1 }]);
    expect([[...crowd.completed], crowd.animation(knight), crowd.elapsed(knight)]).toEqual([[knight], 'walk', 130]);
  });

  it('passes a sleeping instance by, and lists it once it wakes', () => {
    const crowd = new Crowd(set);
    const sleeper = crowd.add('swing');
    crowd.sleep(sleeper);
    crowd.update(350);
    expect([[...crowd.changed], [...crowd.completed]]).toEqual([[], []]);
    crowd.wake(sleeper);
    crowd.update(0);
    expect([[...crowd.changed], crowd.animation(sleeper), crowd.frame(sleeper)]).toEqual([[sleeper], 'walk', 2]);
  });

  it.each([
    ['three days of running', 3 * DAY, 4099.25],
    ['one step of a year', 365 * DAY, 365 * DAY],
  ])('stays with a player through %s', (_, total, step) => {
    const [crowd, player] = [new Crowd(set), new Player(set)];
    const i = crowd.add('uneven');
    crowd.setSpeed(i, 1.5);
    player.play('uneven');
    player.speed = 1.5;
    let mismatches = 0;
    for (let time = 0; time < total; time += step) {
      crowd.update(step);
      player.update(step);
      if (crowd.frame(i) !== player.frame) mismatches++;
    }
    expect([mismatches, crowd.elapsed(i)]).toEqual([0, player.elapsed]);
  });
});

it.each(['right', 'left', 'up', 260])('gives the sprites, boxes and points that a player facing %s does', (facing) => {
  const rich = loadSet(richBlob());
  const [crowd, player] = [new Crowd(rich), new Player(rich)];
  const i = crowd.add();
  crowd.face(i, facing);
  player.face(facing);
  for (let step = 0; step < 60; step++) {
    const [ours, theirs] = [
      [{}, {}],
      [{}, {}],
    ];
    expect([crowd.sprites[i], crowd.facing(i), crowd.placement(i)]).toEqual([
      player.sprite,
      player.facing,
      player.placement(),
    ]);
    expect([crowd.box(i, 'hit', ours[0]), crowd.point(i, 'hand', ours[1]), ours]).toEqual([
      player.box('hit', theirs[0]),
      player.point('hand', theirs[1]),
      theirs,
    ]);
    crowd.update(25);
    player.update(25);
  }
});

it('lists the same changes as players show, among hundreds with some asleep or removed', () => {
  const crowd = new Crowd(set, 0);
  const players = Array.from({ length: 200 }, (_, i) => {
    const player = new Player(set);
    player.seek(7 * i);
    crowd.seek(crowd.add(), 7 * i);
    return player;
  });
  // The first 64 are left whole, so that full and broken words of the mask are both scanned.
  const isPassedBy = (i) => i >= 64 && (i % 3 === 0 || i % 32 === 31 || (i >= 128 && i < 160));
  for (let i = 0; i < 200; i++) if (isPassedBy(i)) crowd[i % 2 ? 'sleep' : 'remove'](i);
  crowd.update(0);

  for (const ms of [16, 40, 90, 250]) {
    const moved = players.flatMap((player, i) => {
      const before = player.frame;
      player.update(ms);
      return player.frame === before || isPassedBy(i) ? [] : [i];
    });
    crowd.update(ms);
    expect([...crowd.changed]).toEqual(moved);
  }
});

it('faces as a player does at any angle, on and beside every tie', () => {
  const eight = ['right', 'down-right', 'down', 'down-left', 'left', 'up-left', 'up', 'up-right'];
  for (const names of [eight, ['down', 'left', 'up', 'right'], ['right', 'left'], ['up', 'down-right']]) {
    const facings = names.map((name) => ({ name }));
    const frames = [{ poses: names.map((facing) => ({ facing })) }];
    const turning = setOf({ walk: { facings, frames } });
    const [player, crowd] = [new Player(turning), new Crowd(turning)];
    crowd.add();
    for (let turn = -40; turn <= 40; turn++) {
      for (const angle of [22.5 * turn, 22.5 * turn - 1e-6, 22.5 * turn + 1e-6, 22.5 * turn, 22.5 * turn + 9]) {
        player.face(angle);
        crowd.face(0, angle);
        expect(crowd.facing(0), `${names} at ${angle}`).toBe(player.facing);
      }
    }
  }
});

it('keeps the facing last shown in a tie, even after an animation without facings', () => {
  const facings = [{ name: 'right' }, { name: 'left', mirrors: 'right' }];
  const walk = { facings, frames: [{ poses: [{ facing: 'right' }] }] };
  const crowd = new Crowd(setOf({ walk, hurt: { durations: [100], repeat: 1, next: 'walk' } }));
  const i = crowd.add();
  crowd.face(i, 'left');
  crowd.face(i, 'up');
  crowd.play(i, 'hurt');
  crowd.update(150);
  expect(crowd.facing(i)).toBe('left');
  crowd.remove(i);
  expect(crowd.facing(crowd.add())).toBe('right');
});
