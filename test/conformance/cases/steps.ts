/** How milliseconds become ticks: rounding, the remainder, and steps of any length. */
import { blobOf } from '../../unit/runtime/helpers.ts';
import { FRESH, HERO } from '../hero.ts';
import { at, BlobFile, complete, cycle, marker, script, start, ticks } from '../script.ts';

/** 0.4 of a tick. Two in a row move one tick, unless the remainder is cleared between them. */
const SLIVER = 0.4 / 504;
const BACKWARD = ['direction', 'backward'];
const FORWARD = ['direction', 'forward'];

const remainder = (name: string, calls, moved: number) =>
  script(
    `the remainder is ${name}`,
    HERO,
    start('walk', { repeat: 1 }),
    ['update', SLIVER],
    ...calls,
    ['update', SLIVER],
    { elapsed: ticks(moved) },
  );

const ENDED = [cycle('walk', 0), complete('walk')];

export default [
  // Each step is 2,100.042 ticks, so the 250th and the 750th end exactly between two ticks.
  script(
    '16.667 ms at a quarter speed adds up exactly',
    HERO,
    start('jump'),
    ['speed', 0.25],
    { speed: 0.25 },
    ['update', 16.667],
    { times: 249, elapsed: ticks(522_910) },
    ['update', 16.667],
    { elapsed: ticks(525_011) },
    ['update', 16.667],
    { times: 500, elapsed: ticks(1_575_032) },
  ),
  script(
    '16.667 ms at a quarter speed adds up exactly when rewinding',
    HERO,
    ['speed', 0.25],
    BACKWARD,
    { direction: 'backward' },
    ['update', 16.667],
    { times: 250, elapsed: ticks(-525_010) },
    ['update', 16.667],
    { times: 500, elapsed: ticks(-1_575_031) },
  ),
  script('steps of less than a tick add up', HERO, ['update', SLIVER], { times: 1260, elapsed: 1 }),
  // 1/16 ms is 31.5 ticks, and 3/16 ms is 94.5.
  script(
    'a step rounds a tie up the timeline, either way',
    HERO,
    ['update', 1 / 16],
    { elapsed: ticks(32) },
    ['seek', 0],
    ['update', 3 / 16],
    { elapsed: ticks(95) },
    ['seek', 0],
    BACKWARD,
    ['update', 1 / 16],
    { elapsed: ticks(-31) },
  ),
  script(
    'a seek and an option round a tie up too',
    HERO,
    ['seek', 3 / 16],
    { elapsed: ticks(95) },
    ['seek', -1 / 16],
    { elapsed: ticks(-31) },
    start('walk', { repeatFor: 3 / 16 }),
    { duration: ticks(95) },
  ),
  // Multiplying the speed or the step by 504 first leaves another remainder.
  script(
    'a step is multiplied by the speed first',
    HERO,
    start('walk', { delay: 10_000_000 }),
    ['speed', 0.3],
    ['update', 1_000_000.2],
    ['save'],
    {
      result: {
        ...FRESH,
        overrides: { delay: 10_000_000 },
        speed: 0.3,
        position: 151_200_030,
        remainder: 740_000_010,
        hasLeftDelay: false,
        markersDue: false,
      },
    },
  ),

  script(
    'the remainder is cleared by playing exactly to the end',
    HERO,
    start('walk', { repeat: 1 }),
    ['update', 300 + SLIVER],
    { events: ENDED },
    BACKWARD,
    ['update', 2 * SLIVER],
    { elapsed: 299.998 },
  ),
  remainder('kept by configure', [['configure', { gap: 1 }]], 1),
  remainder('kept by swap', [['swap', HERO]], 1),
  remainder('kept by a play that does nothing', [['play', 'walk']], 1),
  remainder('kept by changes of speed and direction', [['speed', 2], ['speed', 1], BACKWARD, FORWARD], 1),
  remainder(
    'left alone while paused',
    [
      ['paused', true],
      ['update', 2 * SLIVER],
      ['paused', false],
    ],
    1,
  ),
  remainder('cleared by play', [start('walk')], 0),
  remainder('cleared by seek', [['seek', 0]], 0),
  remainder('cleared by seekFrame', [['seekFrame', 0]], 0),
  remainder('cleared by rewinding exactly to 0', [['update', 1], BACKWARD, ['update', 1], FORWARD], 0),
  remainder('cleared by running into 0', [BACKWARD, ['update', 1], FORWARD], 0),
  script(
    'the remainder is kept at the 0 of an endless animation',
    HERO,
    ['update', 1 + SLIVER],
    BACKWARD,
    ['update', 1],
    { elapsed: 0 },
    FORWARD,
    ['update', SLIVER],
    { elapsed: ticks(1) },
  ),
  script(
    'the remainder is cleared by running into the end',
    HERO,
    start('walk', { repeat: 1 }),
    ['update', 400 - SLIVER],
    { events: ENDED },
    BACKWARD,
    ['update', SLIVER],
    { completed: true },
  ),
  script(
    'the remainder is kept by a hand-over',
    HERO,
    start('windup'),
    ['update', 50 + SLIVER],
    { events: [cycle('windup', 0), complete('windup')] },
    ['update', SLIVER],
    { animation: 'attack', elapsed: ticks(1) },
  ),

  script(
    'a step that does not move leaves the markers due',
    HERO,
    start('march'),
    ['paused', true],
    ['update', 10],
    { paused: true, elapsed: 0 },
    ['paused', false],
    ['speed', 0],
    ['update', 10],
    ['speed', 1],
    ['update', 0],
    ['update', SLIVER],
    { elapsed: 0 },
    ['update', 1],
    { events: [marker('march', 0)] },
    ['update', 1],
  ),
  script(
    'a step of a century finds the exact frame',
    HERO,
    start('walk', { style: 'pingpong' }),
    ['update', 3_000_000_000_150],
    {
      ...at(3_000_000_000_150, 1, 15_000_000_000),
      events: [cycle('walk', 14_999_999_998, 14_999_999_999), cycle('walk', 14_999_999_999)],
    },
  ),
  // 2^52 ticks are 29,785,711,821 cycles and 35,296 ticks.
  script(
    'an endless animation stops at 2^52 ticks',
    HERO,
    ['speed', Number.MAX_VALUE],
    ['update', Number.MAX_VALUE],
    {
      frame: 0,
      cycle: 29_785_711_821,
      completed: false,
      events: [cycle('walk', 29_785_711_819, 29_785_711_820), cycle('walk', 29_785_711_820)],
    },
    ['speed', 1],
    ['update', 1000],
    ['save'],
    { result: { ...FRESH, position: 2 ** 52, markersDue: false } },
    ['speed', Number.MAX_VALUE],
    BACKWARD,
    ['update', Number.MAX_VALUE],
    { times: 2, frame: 2, cycle: -29_785_711_822 },
    ['seek', 1e300],
    { cycle: 29_785_711_821 },
    ['seek', -1e300],
    { cycle: -29_785_711_822 },
  ),
  script(
    'the longest animation that there can be completes',
    HERO,
    start('flicker', { repeat: 2 ** 52 }),
    ['update', 1e300],
    {
      frame: 1,
      completed: true,
      events: [
        cycle('flicker', 2 ** 52 - 3, 2 ** 52 - 2),
        cycle('flicker', 2 ** 52 - 2),
        cycle('flicker', 2 ** 52 - 1),
        complete('flicker'),
      ],
    },
  ),
  script(
    'a cycle may be longer than 2^31 ticks',
    new BlobFile('two-hours', blobOf({ walk: { durations: [5_000_000, 2_200_000], markers: [1] } })),
    ['update', 4_999_999],
    at(4_999_999, 0, 0),
    ['update', 1],
    { ...at(5_000_000, 1, 0), events: [marker('walk', 1)] },
    ['update', 2_200_000],
    { ...at(7_200_000, 0, 1), events: [cycle('walk', 0)] },
  ),
];
