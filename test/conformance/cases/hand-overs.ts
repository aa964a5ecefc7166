/** `next` and `queue`. */
import { HERO } from '../hero.ts';
import { complete, cycle, marker, script, start } from '../script.ts';

const ATTACK_TO_IDLE = [cycle('attack', 0), complete('attack'), marker('idle', 0)];
const REWIND = ['direction', 'backward'];
const FORWARD = ['direction', 'forward'];

/** Queues at `from` and plays for a second: in one step, and then again in a hundred. */
function queue(name: string, [animation, options], from: number, elapsed: number, events) {
  const prepare = [start(animation, options), ['seek', from], ['queue', 'jump']];
  const expected = { animation: 'jump', elapsed, events };
  return script(`queue hands over ${name}`, HERO, ...prepare, ['update', 1000], expected, ...prepare, ['update', 10], {
    times: 100,
    ...expected,
  });
}
const walk = (options = {}) => ['walk', options];
const ends = (...cycles: number[]) => cycles.map((index) => cycle('walk', index));

const interrupted = (name: string, ...calls) =>
  script(
    `queue hands over from a gap that it was waiting out, after ${name}`,
    HERO,
    start('walk', { style: 'mirror', gap: 100 }),
    ['queue', 'jump'],
    ['update', 350],
    { animation: 'walk', events: ends(0) },
    ...calls,
    ['update', 5],
    { animation: 'jump', elapsed: 5 },
  );

export default [
  script(
    'next sends cycle, complete and the new markers, and carries the time that is left',
    HERO,
    start('attack'),
    ['update', 330],
    { animation: 'idle', elapsed: 30, completed: false, events: ATTACK_TO_IDLE },
  ),
  script(
    'next sends the new markers once when the step ends on the hand-over',
    HERO,
    start('attack'),
    ['update', 300],
    { animation: 'idle', elapsed: 0, events: ATTACK_TO_IDLE },
    ['update', 1],
  ),
  script(
    'next plays the delay of the new animation, and a rewind never goes back across it',
    HERO,
    start('vanish'),
    ['update', 330],
    { visible: false, events: [cycle('vanish', 0), complete('vanish')] },
    ['update', 20],
    { visible: true, events: [marker('appear', 0)] },
    REWIND,
    ['update', 100],
    { animation: 'appear', elapsed: 0 },
  ),
  script(
    'next waits for a forward step after a seek to the end, and sends no complete',
    HERO,
    start('attack'),
    ['seek', 999],
    ['update', 0],
    { animation: 'attack', elapsed: 300, completed: true },
    ['update', 7],
    { animation: 'idle', elapsed: 7, events: [marker('idle', 0)] },
  ),
  script(
    'next drops the overrides, and keeps the speed',
    HERO,
    start('attack', { repeatFor: 100, order: 'reverse' }),
    ['speed', 2],
    ['update', 65],
    { events: ATTACK_TO_IDLE.slice(1) },
    ['play', 'idle'],
    ['configure', { gap: 1 }],
    { elapsed: 30, duration: Infinity, speed: 2 },
  ),
  script(
    'next never comes for an animation that is made endless',
    HERO,
    start('attack', { repeat: Infinity }),
    ['update', 310],
    { animation: 'attack', events: [cycle('attack', 0)] },
  ),
  script('next runs through a chain in one step', HERO, start('windup'), ['update', 351], {
    animation: 'idle',
    elapsed: 1,
    events: [cycle('windup', 0), complete('windup'), ...ATTACK_TO_IDLE],
  }),

  queue('at the end of the cycle', walk(), 450, 850, ends(1)),
  queue('a whole cycle later from the very start of one', walk(), 300, 700, ends(1)),
  queue('before the gap', walk({ gap: 100 }), 250, 950, ends(0)),
  queue('at the end of an odd cycle in mirror', walk({ style: 'mirror' }), 50, 450, ends(0, 1)),
  queue('at the end of an odd cycle in pingpong', walk({ style: 'pingpong' }), 350, 850, ends(1)),
  queue('after the gap before an odd cycle', walk({ style: 'mirror', gap: 100 }), 50, 350, ends(0, 1)),
  queue('at the end of any cycle of a one-frame pingpong', ['blink', { style: 'pingpong' }], 0, 900, [
    cycle('blink', 0),
  ]),
  queue('at the end of an odd cycle left of 0', walk({ style: 'mirror' }), -500, 500, ends(-2, -1)),
  queue('at the end of cycle -1', walk({ style: 'mirror' }), -100, 900, ends(-1)),
  queue('after a gap left of 0', walk({ style: 'mirror', gap: 100 }), -500, 500, ends(-2, -1)),
  queue('at the duration if that is sooner', walk({ repeatFor: 120 }), 50, 930, [complete('walk')]),
  queue('at once from the delay', walk({ delay: 100 }), 50, 1000, []),
  queue('at once from a gap', walk({ gap: 100 }), 350, 1000, []),
  queue('at once when completed', walk({ repeat: 1 }), 300, 1000, []),
  script(
    'queue sends no markers for a cycle that never plays',
    HERO,
    start('march'),
    ['seek', 250],
    ['queue', 'idle'],
    ['update', 50],
    { events: [cycle('march', 0), marker('idle', 0)] },
  ),
  script(
    'queue has one slot, which beats next',
    HERO,
    start('attack'),
    ['queue', 'walk'],
    ['queue', 'jump'],
    ['update', 310],
    { animation: 'jump', elapsed: 10, events: ATTACK_TO_IDLE.slice(0, 2) },
  ),
  script(
    'queue can start the current animation again, once, with its baked options',
    HERO,
    start('walk', { order: 'reverse' }),
    ['queue', 'walk'],
    ['update', 610],
    { elapsed: 310, frame: 0, events: ends(0, 0) },
  ),
  script(
    'queue does not hand over on a seek or a rewind, and picks its point again after them',
    HERO,
    ['queue', 'jump'],
    ['update', 10],
    ['seek', 950],
    REWIND,
    ['update', 100],
    { animation: 'walk', elapsed: 850 },
    FORWARD,
    ['update', 60],
    { animation: 'jump', elapsed: 10, events: ends(2) },
  ),
  interrupted('another queue', ['queue', 'jump']),
  interrupted('a seek', ['seek', 340]),
  interrupted('a rewind', REWIND, ['update', 10], FORWARD),
  interrupted('configure', ['configure', { fill: 'none' }]),
  interrupted('a swap', ['swap', HERO]),
  script(
    'next and queue give intro, loop and outro',
    HERO,
    start('attack'),
    ['update', 5400],
    { events: [...ATTACK_TO_IDLE, cycle('idle', 0), marker('idle', 0, 1)] },
    ['queue', 'jump'],
    ['update', 4901],
    { animation: 'jump', elapsed: 1, events: [cycle('idle', 1)] },
  ),
  script(
    'a rewind within the delay leaves it hidden, with an animation queued too',
    HERO,
    start('appear'),
    ['seek', 30],
    ['queue', 'jump'],
    REWIND,
    ['update', 10],
    { elapsed: 20, visible: false },
  ),
];
