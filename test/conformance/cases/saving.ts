/** The fields of a saved state. Runners also save and restore between the steps of every other case. */
import { FRESH, HERO } from '../hero.ts';
import { at, complete, cycle, marker, script, start, ticks } from '../script.ts';

const OPTIONS = { order: 'reverse', style: 'mirror', delay: 10, gap: 100, fill: 'none' };

/** 350.0625 ms into a mirrored walk: in the gap after cycle 0, which the queued jump waits out. */
const BUSY = {
  ...FRESH,
  overrides: { ...OPTIONS, repeat: 0 },
  position: 176_432,
  remainder: 0,
  speed: 0.5,
  direction: 'backward',
  paused: true,
  markersDue: false,
  queued: 'jump',
  waitsOutGap: true,
  angle: 135,
  flipX: true,
  flipY: true,
};

const saved = (name: string, calls, fields) =>
  script(`save ${name}`, HERO, ...calls, ['save'], { result: { ...FRESH, ...fields } });

export default [
  saved('gives the state of a new player', [], {}),
  saved(
    'gives every field of a busy one',
    [
      start('walk', { ...OPTIONS, repeat: Infinity }),
      ['queue', 'idle'],
      ['seek', 50],
      ['queue', 'jump'],
      ['update', 300.0625],
      { events: [cycle('walk', 0)] },
      ['speed', 0.5],
      ['direction', 'backward'],
      ['paused', true],
      ['face', 'down-left'],
      ['flipX', true],
      ['flipY', true],
    ],
    BUSY,
  ),
  saved('has no overrides after a play with no time options', [start('walk')], {}),
  saved('says that the delay has yet to be left', [start('appear')], {
    animation: 'appear',
    hasLeftDelay: false,
    markersDue: false,
  }),
  // Setting repeatFor sets an endless repeat with it.
  saved(
    'says that complete is due',
    [
      ['seek', 250],
      ['configure', { repeatFor: 200 }],
    ],
    { overrides: { repeat: 0, repeatFor: 200 }, position: 100_800, markersDue: false, completeDue: true },
  ),

  script(
    'restore takes every field, and sends nothing',
    HERO,
    start('march', { repeat: 1 }),
    ['queue', 'idle'],
    ['restore', BUSY],
    {
      animation: 'walk',
      ...at(ticks(176_432), 0, 0),
      duration: Infinity,
      speed: 0.5,
      direction: 'backward',
      paused: true,
      flipX: true,
      flipY: true,
    },
    ['save'],
    { result: BUSY },
    ['paused', false],
    ['direction', 'forward'],
    ['update', 719],
    { animation: 'walk', frame: 2 },
    ['update', 1],
    { animation: 'jump', elapsed: ticks(32), events: [cycle('walk', 1)] },
  ),
  script(
    'restore leaves nothing of what the player did before',
    HERO,
    ['restore', BUSY],
    ['restore', FRESH],
    ['save'],
    { result: FRESH },
    ['update', 310],
    { animation: 'walk', ...at(310, 0, 1), events: [cycle('walk', 0)] },
  ),
  script(
    'restore hides a delay that had not been left',
    HERO,
    ['restore', { ...FRESH, animation: 'appear', hasLeftDelay: false }],
    { visible: false },
    ['restore', { ...FRESH, animation: 'appear' }],
    { visible: true },
  ),
  script(
    'restore sends the markers and the complete that were due, and no others',
    HERO,
    ['restore', { ...FRESH, animation: 'march', position: 50_400 }],
    ['update', 1],
    { events: [marker('march', 1)] },
    ['restore', { ...FRESH, animation: 'march', markersDue: false }],
    ['update', 1],
    ['restore', { ...FRESH, overrides: { repeat: 1 }, position: 151_200, completeDue: true }],
    ['update', 1],
    { events: [complete('walk')] },
  ),
  script(
    'restore keeps the position as far as a retimed animation reaches',
    HERO,
    ['restore', { ...FRESH, animation: 'attack', position: 999_999 }],
    { elapsed: 300, completed: true },
    ['restore', { ...FRESH, animation: 'attack', position: -5 }],
    { elapsed: 0 },
  ),
  script(
    'restore drops what cannot be due at the position in a retimed animation',
    HERO,
    ['restore', { ...FRESH, position: 5, hasLeftDelay: false, completeDue: true, waitsOutGap: true }],
    ['save'],
    { result: { ...FRESH, position: 5, markersDue: false } },
  ),
];
