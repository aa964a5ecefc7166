/** What events carry, when they are due, how long steps fold them, and listeners that act on the player. */
import { blobOf } from '../../unit/runtime/helpers.ts';
import { FRESH, HERO } from '../hero.ts';
import { BlobFile, complete, cycle, marker, script, start } from '../script.ts';

const PAYLOADS = [undefined, 0, '', false, true, -2.5, '5', 'a "b"\n\\ é 🗡'];
const MARKED = new BlobFile(
  'payloads',
  blobOf({
    hit: {
      repeat: 1,
      frames: [{}, { markers: PAYLOADS.map((payload, index) => ({ name: `m${index % 7}`, payload })) }],
    },
  }),
);

const RINGS = new BlobFile(
  'rings',
  blobOf({
    tick: { durations: [1], markers: [0] },
    beat: { durations: [1] },
    a: { durations: [1], repeat: 1, next: 'b' },
    b: { durations: [2], repeat: 2, next: 'a' },
    entry: { durations: [1], repeat: 1, next: 'self' },
    self: { durations: [2], repeat: 1, next: 'self' },
    long: { durations: [1], repeat: 2000, next: 'long' },
    cut: { durations: [1], repeatFor: 0.5, next: 'cut' },
    door: { durations: [1], repeat: 1, next: 'room' },
    room: { durations: [2], next: 'door' },
    twice: { durations: [1], repeatFor: 2.5, next: 'half' },
    half: { durations: [1], repeatFor: 0.5, next: 'twice' },
  }),
);

const once = (animation: string) => [cycle(animation, 0), complete(animation)];
const LONG_LAP = [cycle('long', 1997, 1998), cycle('long', 1998), cycle('long', 1999), complete('long')];
const MARKERS = [0, 1, 2].map((frame) => marker('march', frame));

const due = (name: string, calls, events) =>
  script(`after ${name}`, HERO, start('march'), ['seek', 150], ...calls, ['update', 1], { events });
const rewind = (ms: number) => [
  ['direction', 'backward'],
  ['update', ms],
  ['direction', 'forward'],
];

const listening = (name: string, listener, expected) =>
  script(`a listener that ${name}`, HERO, start('march'), ['on', 'marker'], { listener }, ['update', 250], expected);
const interferes = (name: string, call, state) =>
  listening(`${name} drops the later events`, [call], { ...state, events: MARKERS.slice(0, 1) });
const looksOn = (name: string, ...calls) =>
  listening(`${name} drops no event`, calls, { elapsed: 250, events: MARKERS });

export default [
  script(
    'markers come in the order of their frame, with their payloads',
    MARKED,
    ['marker', 'm0'],
    { result: null },
    ['update', 200],
    {
      events: [
        ...PAYLOADS.map((payload, index) => ['marker', 'hit', `m${index % 7}`, payload ?? null, 1, 0]),
        ...once('hit'),
      ],
    },
    ['marker', 'm0'],
    { result: { payload: null } },
    ['marker', 'm1'],
    { result: { payload: 0 } },
    ['marker', 'm3'],
    { result: { payload: false } },
    ['marker', 'M3'],
    { result: null },
  ),
  script(
    'a delay and a gap send nothing, though their frame can be asked for its markers',
    HERO,
    start('idle', { delay: 50, gap: 50 }),
    ['update', 49],
    ['marker', 'mark'],
    { result: { payload: null } },
    ['update', 1],
    { events: [marker('idle', 0)] },
    ['update', 5000],
    { events: [cycle('idle', 0)] },
    ['update', 49],
    ['update', 1],
    { events: [marker('idle', 0, 1)] },
  ),
  script(
    'a frame that would start at the duration sends no markers',
    HERO,
    start('march', { repeatFor: 200 }),
    ['update', 200],
    { frame: 1, events: [...MARKERS.slice(0, 2), complete('march')] },
    ['update', 1],
  ),
  due('a seek to 0, its markers are due', [['seek', 0]], [MARKERS[0]]),
  due('a seek to the start of another frame, nothing is due', [['seek', 100]], []),
  due('seekFrame, its markers are due', [['seekFrame', 1]], [MARKERS[1]]),
  due('a rewind to 0, its markers are due', rewind(150), [MARKERS[0]]),
  due('a rewind to the start of another frame, nothing is due', rewind(50), []),

  script('a step over 1,000 cycles sends every event', RINGS, ['update', 1000], { events: 2001 }),
  script('a step over 1,001 cycles folds the earlier ones', RINGS, ['update', 1001], {
    events: [cycle('tick', 999, 1000), marker('tick', 0, 1000), cycle('tick', 1000), marker('tick', 0, 1001)],
  }),
  script(
    'a fold does not count a cycle that ended before the step',
    RINGS,
    start('beat', { gap: 1 }),
    ['update', 1],
    { events: [cycle('beat', 0)] },
    ['update', 9999],
    { events: [cycle('beat', 4998, 4998), cycle('beat', 4999)] },
  ),
  script('a fold counts cycles left of 0', RINGS, start('beat'), ['seek', -2000], ['update', 2002], {
    events: [cycle('beat', 0, 2001), cycle('beat', 1)],
  }),
  script('a folded animation completes once', RINGS, start('beat', { repeat: 1e9 }), ['update', 1e12], {
    events: [
      cycle('beat', 999_999_997, 999_999_998),
      cycle('beat', 999_999_998),
      cycle('beat', 999_999_999),
      complete('beat'),
    ],
  }),
  script('a single lap of a ring folds only its own cycles', RINGS, start('long'), ['update', 4000.5], {
    elapsed: 0.5,
    events: [...LONG_LAP, ...LONG_LAP],
  }),
  script('1,000 laps of a ring send every event', RINGS, start('entry'), ['update', 2001], { events: 2002 }),
  script('1,001 laps of a ring fold, also when it is entered from outside', RINGS, start('entry'), ['update', 2004], {
    animation: 'self',
    elapsed: 1,
    events: [...once('entry'), cycle('self', 0, 1000), ...once('self')],
  }),
  script('a ring folds by the cycles in its laps', RINGS, start('a'), ['update', 1 + 334 * 5 + 0.5], {
    animation: 'b',
    elapsed: 0.5,
    events: [...once('a'), cycle('a', 0, 999), cycle('b', 0), cycle('b', 1), complete('b'), ...once('a')],
  }),
  script("a ring's fold names the last whole cycle of a lap", RINGS, start('half'), ['update', 0.5 + 3000], {
    animation: 'twice',
    elapsed: 0,
    events: [
      complete('half'),
      cycle('twice', 1, 1998),
      cycle('twice', 0),
      cycle('twice', 1),
      complete('twice'),
      complete('half'),
    ],
  }),
  script('a ring in which no cycle ends folds in silence', RINGS, start('cut'), ['update', 1e9 + 0.25], {
    elapsed: 0.25,
    events: [complete('cut'), complete('cut')],
  }),
  script('a ring stops at an endless animation', RINGS, start('door'), ['update', 1e9], {
    animation: 'room',
    elapsed: 999_999_999,
    events: [...once('door'), cycle('room', 499_999_997, 499_999_998), cycle('room', 499_999_998)],
  }),

  interferes('plays another animation', ['play', 'jump'], { animation: 'jump', elapsed: 0 }),
  interferes('restarts', start('march'), { elapsed: 0 }),
  interferes('configures', ['configure', { gap: 5 }], { elapsed: 250 }),
  interferes('swaps', ['swap', HERO], { elapsed: 250 }),
  interferes('seeks, even to where it is,', ['seek', 250], { elapsed: 250 }),
  interferes('seeks a frame', ['seekFrame', 2], { elapsed: 200 }),
  interferes('steps', ['update', 1], { elapsed: 251 }),
  interferes('restores', ['restore', { ...FRESH, animation: 'march', position: 126_000 }], { elapsed: 250 }),
  looksOn('sees the final position', ['update', 0], { elapsed: 250, frame: 2 }),
  looksOn('plays the current animation', ['play', 'march']),
  looksOn('queues', ['queue', 'idle']),
  looksOn('pauses and turns round', ['paused', true], ['speed', 2], ['direction', 'backward']),
  looksOn('faces, flips and saves', ['face', 'left'], ['flipX', true], ['save']),
  looksOn('makes a refused call', ['play', 'fly'], { error: 'unknown-animation' }),
  script(
    'every listener gets the event at which one interferes',
    HERO,
    ['on', 'cycle'],
    { listener: [['seek', 10]] },
    ['on', 'cycle'],
    { listener: [['flipX', true]] },
    ['update', 700],
    { elapsed: 10, flipX: true, events: [cycle('walk', 0)] },
  ),
  script(
    "a listener's own step sends its events at once",
    HERO,
    start('march'),
    ['on', 'cycle'],
    { listener: [['update', 100]] },
    ['seek', 250],
    ['update', 60],
    { elapsed: 410, events: [cycle('march', 0), marker('march', 1, 1)] },
  ),
  script(
    'a listener that steps a player at its end drops no event',
    HERO,
    start('walk', { repeat: 1 }),
    ['on', 'cycle'],
    { listener: [['update', 1]] },
    ['update', 300],
    { events: once('walk') },
  ),
  script(
    'a listener of complete sees the next animation, and may replace it',
    HERO,
    start('attack'),
    ['on', 'complete'],
    { listener: [['update', 0], { animation: 'idle', elapsed: 30 }, ['play', 'jump']] },
    ['update', 330],
    { animation: 'jump', elapsed: 0, events: once('attack') },
  ),
  script(
    'a listener that is added in mid-play hears the next event, and none once removed',
    HERO,
    start('march'),
    ['update', 10],
    { events: [MARKERS[0]] },
    ['on', 'marker'],
    { listener: [['flipX', true], ['off']] },
    ['update', 100],
    { flipX: true, events: [MARKERS[1]] },
    ['flipX', false],
    ['update', 100],
    { flipX: false, events: [MARKERS[2]] },
    ['on', 'cycle'],
    { listener: [['flipY', true]] },
    ['off'],
    ['update', 100],
    { flipY: false, events: [cycle('march', 0), marker('march', 0, 1)] },
  ),
];
