import { expect, it } from 'vitest';
import { Crowd, Player } from '../../../shared/runtime/index.ts';
import { codeOf, named, record, setOf, stateOf, THREE } from './helpers.ts';

const set = setOf({ walk: { durations: THREE, markers: [0, 1, 2] }, idle: { durations: [70], markers: [0] } });

/** A player with overrides, a queue, markers due and a remainder, all of which a refused call must leave alone. */
function busyPlayer() {
  const player = new Player(set);
  player.configure({ repeat: 1e9, gap: 5 });
  player.seekFrame(1);
  player.queue('idle');
  player.speed = 2;
  player.update(0.0004);
  return player;
}

function futureOf(player) {
  const now = [stateOf(player), player.duration, player.speed, player.direction];
  player.configure({});
  return [now, player.duration, record(player, named)(150.0004), stateOf(player)];
}

const badOptions = [
  { order: 'backward' },
  { style: 'bounce' },
  { fill: null },
  { repeat: 0 },
  { repeat: 1.5 },
  { repeat: 'forever' },
  { repeat: 1e15 },
  { repeatFor: 0 },
  { repeatFor: Infinity },
  { repeat: Number.NaN },
  { repeat: -Infinity },
  { repeatFor: Number.NaN },
  { delay: Infinity },
  { delay: -1 },
  { delay: '5' },
  { gap: Number.NaN },
  { gap: 1e300 },
];

it.each(
  [
    ...[-1, -Number.MIN_VALUE, Number.NaN, Infinity, -Infinity, '5', null, undefined].map((ms) => ['update', ms]),
    ...[Number.NaN, Infinity, -Infinity, '5'].map((ms) => ['seek', ms]),
    ...[-1, 3, 0.5, Number.NaN].map((frame) => ['seekFrame', frame]),
    ...[-1, Number.NaN, Infinity, '2'].map((speed) => ['speed', speed]),
    ...badOptions.map((options) => ['configure', options]),
    ...badOptions.map((options) => ['play', 'idle', options]),
    ['direction', 'reverse'],
    ['face', 'north'],
    ['face', Number.NaN],
    ['face', Infinity],
    ['on', 'frame', () => {}],
    ['on', 'marker', undefined],
  ].map(([member, ...args]) => [member, args]),
)('refuses %s %o and stays as it was', (member, args) => {
  const player = busyPlayer();
  const act = () =>
    typeof player[member] === 'function' ? player[member](...args) : Reflect.set(player, member, ...args);
  expect(codeOf(act)).toBe('bad-argument');
  expect(futureOf(player)).toEqual(futureOf(busyPlayer()));
});

/** Instance 0 is under way, instance 1 sleeps, and slot 2 is free. */
function busyCrowd() {
  const crowd = new Crowd(set, 3, { markers: true });
  for (const gap of [5, 6, 7]) crowd.add('walk', { gap });
  crowd.remove(2);
  crowd.setSpeed(0, 2);
  crowd.sleep(1);
  crowd.update(60.0004);
  return crowd;
}

function futureOfCrowd(crowd) {
  const look = () => [
    crowd.count,
    [...crowd.changed],
    crowd.markerCount,
    [0, 1].map((i) => [crowd.animation(i), crowd.elapsed(i), crowd.frame(i)]),
  ];
  return [look(), crowd.update(150.0004), look(), crowd.add()];
}

it.each([
  ...[-1, Number.NaN, Infinity, -Infinity, '5', undefined].map((ms) => ['update', [ms]]),
  ...[0, 1].flatMap((i) => [
    ...[Number.NaN, Infinity, -Infinity, '5'].map((ms) => ['seek', [i, ms]]),
    ...[-1, Number.NaN, Infinity, 1e6 + 1, '2'].map((speed) => ['setSpeed', [i, speed]]),
    ...badOptions.map((options) => ['play', [i, 'idle', options]]),
    ['setDirection', [i, 'reverse']],
    ['face', [i, Number.NaN]],
  ]),
  ...badOptions.map((options) => ['add', ['idle', options]]),
  ...[-1, 0.5, 2, Number.NaN, Infinity].map((i) => ['seek', [i, 0]]),
])('a crowd refuses %s %o and stays as it was', (method, args) => {
  const crowd = busyCrowd();
  expect(codeOf(() => crowd[method](...args))).toBe('bad-argument');
  expect(futureOfCrowd(crowd)).toEqual(futureOfCrowd(busyCrowd()));
});

it.each([
  ['play', 'Walk'],
  ['play', 1],
  ['queue', 'constructor'],
])('refuses to %s the unknown animation %o and stays as it was', (method, key) => {
  const player = busyPlayer();
  expect(codeOf(() => player[method](key))).toBe('unknown-animation');
  expect(futureOf(player)).toEqual(futureOf(busyPlayer()));
});

it('refuses a swap under which the overrides would last too long, and stays as it was', () => {
  const player = busyPlayer();
  expect(codeOf(() => player.swap(setOf({ walk: { durations: [7_000_000] } })))).toBe('bad-argument');
  expect(player.set).toBe(set);
  expect(futureOf(player)).toEqual(futureOf(busyPlayer()));
});

it('names the way out', () => {
  const player = new Player(set);
  expect(() => player.play('run')).toThrow('hero has no animation "run". The nearest it has: walk, idle.');
  expect(() => Object.assign(player, { speed: -1 })).toThrow("set direction to 'backward'");
  expect(() => player.configure({ style: 'x' })).toThrow('style must be one of loop, pingpong, mirror, not x.');
});

it.each([
  ['atack', 'attack'],
  ['IDLE', 'idle'],
  ['wlak', 'walk'],
  ['running', 'run'],
  ['spin', 'heavy spin attack'],
])('lists five names for "%s", and "%s" first', (typed, nearest) => {
  const names = ['idle', 'walk', 'run', 'attack', 'stab', 'heavy spin attack', 'jump'];
  const player = new Player(setOf(Object.fromEntries(names.map((name) => [name, { durations: THREE }]))));
  expect(() => player.play(typed)).toThrow(new RegExp(`The nearest it has: ${nearest}(, [a-z ]+){4}\\.$`));
});
