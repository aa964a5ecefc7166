/** `configure` and `swap`, which keep the frame on show while the timeline changes under it. */
import { blobOf, THREE } from '../../unit/runtime/helpers.ts';
import { HERO } from '../hero.ts';
import { at, BlobFile, complete, cycle, marker, script, start } from '../script.ts';

const MIRROR = { style: 'mirror' };
const PINGPONG = { style: 'pingpong' };

/** The same names in another order, with other frames and options. It lacks `jump`, and starts on `run`. */
const REBAKED = new BlobFile(
  'hero-rebaked',
  blobOf(
    {
      idle: { durations: [70], markers: [0] },
      run: { durations: [5], markers: [0] },
      march: { durations: [100, 20, 100, 100] },
      walk: { durations: [50, 200, 10] },
      vanish: { durations: [100] },
      attack: { durations: [100, 100, 50], repeat: 1 },
      blink: { durations: THREE, repeat: 5, gap: 7 },
    },
    { initial: 'run', name: 'rebaked' },
  ),
);

/** On three frames of 100 ms. */
const configure = (name: string, options, from: number, changes, state) =>
  script(`configure ${name}`, HERO, start('walk', options), ['seek', from], ['configure', changes], state);

const cutShort = (name: string, options, from: number, changes, inCycle: number) =>
  script(
    `configure sends the markers that ${name} was waiting for`,
    HERO,
    start('march', options),
    ['seek', from],
    ['configure', changes],
    ['update', 1],
    { events: [marker('march', 0, inCycle)] },
  );

/** From 30 ms into frame 1 of cycle 1. */
const swap = (name: string, animation: string, frame: number[], state) =>
  script(
    `swap ${name}`,
    HERO,
    start(animation, { repeat: Infinity }),
    ['seek', 430],
    ['swap', REBAKED, ...frame],
    state,
  );

export default [
  configure('keeps an even cycle when a loop starts to mirror', {}, 730, MIRROR, at(730, 1, 2)),
  configure('leaves an odd cycle toward 0, to keep running the same way', {}, 1030, MIRROR, at(730, 1, 2)),
  configure('goes toward 0 from the left too', {}, -770, MIRROR, at(-470, 1, -2)),
  configure('goes to the right from cycle 0 in a tie', MIRROR, 130, { order: 'reverse' }, at(430, 1, 1)),
  configure('turns round where no cycle runs the same way', MIRROR, 330, { style: 'loop' }, at(530, 2, 1)),
  configure('allows for the shorter cycles of pingpong', {}, 730, PINGPONG, at(530, 1, 2)),
  configure('finds the opening frame running forward only in cycle 0', {}, 2430, PINGPONG, at(30, 0, 0)),
  configure('finds the far frame running backward left of 0', MIRROR, 1530, PINGPONG, at(-170, 2, -1)),
  configure('stays right of 0 when finite', { ...MIRROR, repeat: 9 }, 1530, PINGPONG, at(1030, 2, 4)),
  configure('keeps the time spent in the frame when the order turns', {}, 30, { order: 'reverse' }, at(230, 0, 0)),
  configure('falls back to the last cycle when repeat shrinks', {}, 4630, { repeat: 4 }, at(1030, 1, 3)),
  configure('comes back from left of 0 when it becomes finite', {}, -470, { repeat: 2 }, at(130, 1, 0)),
  configure('moves along with a new delay and gap', {}, 430, { delay: 50, gap: 20 }, at(500, 1, 1)),
  configure('keeps the time spent in a delay', { delay: 100 }, 40, { delay: 500 }, at(40, 0, 0)),
  configure('ends a delay that has become too short', { delay: 100 }, 80, { delay: 50 }, at(50, 0, 0)),
  configure(
    'keeps the frame, not the delay, when the order turns',
    { delay: 100 },
    40,
    { order: 'reverse' },
    at(300, 0, 0),
  ),
  configure('keeps the time spent in a gap', { gap: 100 }, 740, { gap: 200 }, at(840, 2, 1)),
  configure(
    'goes to the last tick of a gap that has become too short',
    { gap: 100 },
    380,
    { gap: 50 },
    at(349.998, 2, 0),
  ),
  configure('stays on the held frame when the gap goes', { gap: 100 }, 380, { gap: 0 }, at(299.998, 2, 0)),
  configure(
    'goes to the last tick of the held frame when no gap holds it',
    { gap: 100, repeat: 2 },
    340,
    { order: 'reverse' },
    at(99.998, 2, 0),
  ),
  configure(
    'keeps a gap left of 0 if only that one holds the frame',
    { gap: 100 },
    340,
    { order: 'reverse' },
    at(-360, 2, -1),
  ),
  configure('prefers a cycle whose gap holds the frame', { gap: 100 }, 740, MIRROR, at(340, 2, 0)),
  configure('keeps the time spent in a gap left of 0', { gap: 100 }, -360, { gap: 200 }, at(-460, 0, -1)),
  configure('goes to the last tick of a shorter gap left of 0', { gap: 100 }, -320, { gap: 50 }, at(-300.002, 0, -1)),
  configure('goes to the end when repeatFor never reaches the frame', {}, 250, { repeatFor: 150 }, at(150, 1, 0)),
  configure(
    'holds the last frame when a completed animation gets longer',
    { repeat: 1 },
    300,
    { repeat: 2 },
    at(299.998, 2, 0),
  ),
  script(
    'configure lets repeat and repeatFor clear each other, and keeps other overrides',
    HERO,
    start('walk', { repeatFor: 450 }),
    { duration: 450 },
    ['configure', { repeat: 2 }],
    { duration: 600 },
    ['configure', { gap: 10 }],
    { duration: 610 },
    ['configure', { repeatFor: 50 }],
    { duration: 50 },
    ['configure', { delay: 5 }],
    { duration: 55 },
    ['configure', { repeat: Infinity }],
    { duration: Infinity },
  ),
  script(
    'configure that lands on the duration sends complete with the next forward step',
    HERO,
    start('walk', { gap: 100 }),
    ['seek', 350],
    ['configure', { repeat: 1 }],
    ['configure', { fill: 'none' }],
    ['update', 0],
    { completed: true, visible: false },
    ['update', 1],
    { events: [complete('walk')] },
    ['update', 1],
  ),
  script(
    'a seek drops the complete that was due',
    HERO,
    ['seek', 250],
    ['configure', { repeatFor: 200 }],
    ['seek', 200],
    ['update', 1],
    { completed: true },
  ),
  script(
    'configure sends no complete for a player that was completed',
    HERO,
    start('walk', { repeat: 2 }),
    ['seek', 600],
    ['configure', { repeat: 1 }],
    ['update', 1],
    { elapsed: 300, completed: true },
  ),
  script(
    'configure neither loses nor repeats the markers of the frame on show',
    HERO,
    start('march'),
    ['configure', { delay: 50 }],
    { elapsed: 50 },
    ['update', 100],
    { events: [marker('march', 0), marker('march', 1)] },
    ['configure', { delay: 0 }],
    ['update', 1],
    { elapsed: 101 },
  ),
  script(
    'configure keeps the delay hidden, or visible once it has been left',
    HERO,
    start('appear'),
    ['configure', { gap: 1 }],
    { visible: false },
    ['seek', 60],
    ['seek', 10],
    ['configure', { gap: 2 }],
    { visible: true },
  ),
  cutShort('a delay', { delay: 100 }, 80, { delay: 0 }, 0),
  cutShort('a gap left of 0', { gap: 100 }, -350, { gap: 0 }, -1),
  cutShort('a gap that a finite animation lacks', { gap: 100 }, -350, { repeat: 2 }, 0),

  swap('keeps the frame and the time in it when frames are retimed', 'walk', [], { set: 'rebaked', ...at(340, 1, 1) }),
  swap('goes to the last tick of a frame that has become too short', 'march', [], at(439.998, 1, 1)),
  swap('shows the last frame if the one on show is gone', 'vanish', [], at(130, 0, 1)),
  swap('follows a frame that has moved', 'march', [3], at(570, 3, 1)),
  swap('follows a frame that has moved to 0', 'march', [0], at(350, 0, 1)),
  swap('takes a frame below 0 as 0', 'march', [-1], at(350, 0, 1)),
  swap('takes a frame past the end as the last', 'march', [9], at(570, 3, 1)),
  script(
    'swap takes the new baked options, under the overrides',
    HERO,
    start('blink', { repeat: 2 }),
    ['swap', REBAKED],
    { duration: 607 },
  ),
  script(
    'swap completes when the last frame is cut to less than the time spent in it',
    HERO,
    start('attack'),
    ['seek', 280],
    ['swap', REBAKED],
    { elapsed: 250 },
    ['update', 1],
    { animation: 'attack', events: [complete('attack')] },
  ),
  script(
    'swap finds the queued animation in the new set',
    HERO,
    ['queue', 'idle'],
    ['swap', REBAKED],
    ['update', 330],
    { events: [cycle('walk', 0), marker('idle', 0), cycle('idle', 0), marker('idle', 0, 1)] },
  ),
  script(
    'swap drops a queued animation that the new set lacks',
    HERO,
    ['queue', 'jump'],
    ['swap', REBAKED],
    ['update', 300],
    { animation: 'walk', events: [cycle('walk', 0)] },
  ),
  script(
    'swap starts the initial animation of a set that lacks the current one',
    HERO,
    start('jump', { repeat: 1 }),
    ['seek', 150],
    ['queue', 'idle'],
    ['swap', REBAKED],
    { elapsed: 0, duration: Infinity },
    ['update', 5],
    { animation: 'run', events: [marker('run', 0), cycle('run', 0), marker('run', 0, 1)] },
  ),
];
