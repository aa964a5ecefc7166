import { describe, expect, it } from 'vitest';
import { Player } from '../../../shared/runtime/index.ts';
import { named, placeOf, playerOf, record, setOf, THREE } from './helpers.ts';

describe('configure', () => {
  // Three frames of 100 ms. The last column is elapsed, frame and cycle.
  it.each([
    ['keeps an even cycle when a loop starts to mirror', {}, 730, { style: 'mirror' }, [730, 1, 2]],
    ['leaves an odd cycle toward 0, to keep travelling the same way', {}, 1030, { style: 'mirror' }, [730, 1, 2]],
    ['goes toward 0 from the left too', {}, -770, { style: 'mirror' }, [-470, 1, -2]],
    ['turns round where no cycle travels the same way', { style: 'mirror' }, 330, { style: 'loop' }, [530, 2, 1]],
    ['allows for the shorter cycles of pingpong', {}, 730, { style: 'pingpong' }, [530, 1, 2]],
    ['finds the opening frame going forward only in cycle 0', {}, 1230, { style: 'pingpong' }, [30, 0, 0]],
    ['finds the far frame going back left of 0', { style: 'mirror' }, 1530, { style: 'pingpong' }, [-170, 2, -1]],
    ['stays right of 0 when finite', { style: 'mirror', repeat: 9 }, 1530, { style: 'pingpong' }, [1030, 2, 4]],
    ['keeps the time spent in the frame when the order turns', {}, 30, { order: 'reverse' }, [230, 0, 0]],
    ['falls back to the last cycle when repeat shrinks', {}, 1630, { repeat: 2 }, [430, 1, 1]],
    ['comes back from left of 0 when it becomes finite', {}, -470, { repeat: 2 }, [130, 1, 0]],
    ['moves along with a new delay and gap', {}, 430, { delay: 50, gap: 20 }, [500, 1, 1]],
    ['keeps the time spent in a delay', { delay: 100 }, 40, { delay: 500 }, [40, 0, 0]],
    ['clamps the time spent in a delay', { delay: 100 }, 80, { delay: 50 }, [50, 0, 0]],
    ['keeps the frame, not the delay, when the order turns', { delay: 100 }, 40, { order: 'reverse' }, [300, 0, 0]],
    ['keeps the time spent in a gap', { gap: 100 }, 740, { gap: 200 }, [840, 2, 1]],
    ['clamps the time spent in a gap to its last tick', { gap: 100 }, 380, { gap: 50 }, [349.998, 2, 0]],
    ['stays on the held frame when the gap goes', { gap: 100 }, 380, { gap: 0 }, [299.998, 2, 0]],
    ['keeps the time spent in a gap left of 0', { gap: 100 }, -360, { gap: 200 }, [-460, 0, -1]],
    ['goes to the end when repeatFor never reaches the frame', {}, 250, { repeatFor: 150 }, [150, 1, 0]],
    ['holds the last frame when a completed animation gets longer', { repeat: 1 }, 300, { repeat: 2 }, [299.998, 2, 0]],
  ])('%s', (_, options, at, changes, [elapsed, frame, cycle]) => {
    const player = playerOf(THREE, options);
    player.seek(at);
    player.configure(changes);
    expect(placeOf(player)).toEqual({ elapsed, frame, cycle });
  });

  it('lets repeat and repeatFor clear each other, and keeps other overrides', () => {
    const player = playerOf(THREE, { repeatFor: 450 });
    const durations = [{ repeat: 2 }, { gap: 10 }, { repeatFor: 50 }, { delay: 5 }, { repeat: Infinity }].map((it) => {
      player.configure(it);
      return player.duration;
    });
    expect(durations).toEqual([600, 610, 50, 55, Infinity]);
  });

  it('leaves other players of the set alone', () => {
    const player = playerOf(THREE, { repeat: 1 });
    player.configure({ repeat: 2 });
    expect(new Player(player.set).duration).toBe(300);
  });

  it('sends complete with the next forward step if it lands on the duration', () => {
    const player = playerOf(THREE, { gap: 100 });
    const step = record(player);
    step(350);
    player.configure({ repeat: 1 });
    player.configure({ fill: 'none' });
    expect([player.completed, step(0), step(1), step(1)]).toEqual([true, [], ['complete'], []]);
  });

  it('does not send complete again for a player that stays completed', () => {
    const player = playerOf(THREE, { repeat: 2 });
    const step = record(player);
    step(600);
    player.configure({ repeat: 1 });
    expect([player.completed, step(1)]).toEqual([true, []]);
  });

  it('neither loses nor repeats the markers of the frame on show', () => {
    const player = playerOf(THREE, { markers: [0, 1] });
    const step = record(player);
    player.configure({ delay: 50 });
    expect(step(100)).toEqual(['marker 0', 'marker 1']);
    player.configure({ delay: 0 });
    expect(step(1)).toEqual([]);
  });

  it.each([
    ['a delay', { delay: 100 }, 80, { delay: 0 }],
    ['a gap left of 0', { gap: 100 }, -350, { gap: 0 }],
    ['a gap that a finite animation lacks', { gap: 100 }, -350, { repeat: 2 }],
  ])('still sends the markers of the frame that %s was waiting for', (_, options, at, changes) => {
    const player = playerOf(THREE, { markers: [0], ...options });
    player.seek(at);
    player.configure(changes);
    expect(record(player)(1)).toEqual(['marker 0']);
  });
});

describe('swap', () => {
  const walkOf = (durations, options) => setOf({ walk: { durations, ...options } });

  it.each([
    ['keeps the frame and the time in it when frames are retimed', [50, 200, 10], undefined, [340, 1, 1]],
    ['clamps the time in a frame that got shorter', [100, 20, 100], undefined, [339.998, 1, 1]],
    ['shows the last frame if the one on show is gone', [100], undefined, [130, 0, 1]],
    ['follows a frame that has moved', [100, 100, 100, 100], 3, [730, 3, 1]],
  ])('%s', (_, durations, movedTo, [elapsed, frame, cycle]) => {
    const player = playerOf(THREE);
    player.seek(430);
    player.swap(walkOf(durations), movedTo);
    expect(placeOf(player)).toEqual({ elapsed, frame, cycle });
  });

  it('takes the new baked options, under the overrides', () => {
    const player = playerOf(THREE);
    player.configure({ repeat: 2 });
    player.swap(walkOf(THREE, { repeat: 5, gap: 7 }));
    expect(player.duration).toBe(607);
  });

  it('completes when the last frame is cut to less than the time spent in it', () => {
    const player = playerOf(THREE, { repeat: 1 });
    player.seek(280);
    player.swap(walkOf([100, 100, 50], { repeat: 1 }));
    expect([player.elapsed, record(player)(1)]).toEqual([250, ['complete']]);
  });

  it('finds the animation and the queued one by name, wherever they are in the set', () => {
    const player = new Player(setOf({ walk: { durations: THREE }, idle: { durations: [10] } }));
    player.queue('idle');
    const other = setOf({
      jump: { durations: [1] },
      idle: { durations: [70], markers: [0] },
      walk: { durations: [50] },
    });
    player.swap(other);
    expect([player.set, record(player, named)(60)]).toEqual([other, ['walk cycle 0', 'idle marker 0']]);
  });

  it('drops a queued animation that the new set lacks', () => {
    const player = new Player(setOf({ walk: { durations: THREE }, idle: { durations: [10] } }));
    player.queue('idle');
    player.swap(walkOf(THREE));
    player.update(1000);
    expect(player.animation).toBe('walk');
  });

  it('starts the initial animation of a set that lacks the current one', () => {
    const player = playerOf(THREE);
    player.configure({ repeat: 1 });
    player.seek(150);
    player.swap(setOf({ a: { durations: [5] }, b: { durations: [5], markers: [0] } }, { initial: 'b' }));
    expect([player.elapsed, player.duration, record(player, named)(1)]).toEqual([0, Infinity, ['b marker 0']]);
  });
});
