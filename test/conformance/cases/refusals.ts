/** Calls that are refused, and that must leave the player exactly as it was. */
import { blobOf } from '../../unit/runtime/helpers.ts';
import { FRESH, HERO } from '../hero.ts';
import { BlobFile, marker, script } from '../script.ts';

const SLOW = new BlobFile('hero-slow', blobOf({ march: { durations: [7_000_000] } }, { name: 'slow' }));

/** It has overrides, a queue, markers due and a remainder, any of which a half-made call could disturb. */
const BUSY = {
  ...FRESH,
  animation: 'march',
  overrides: { repeat: 1e9, gap: 5 },
  position: 50_400,
  remainder: 900_000_000,
  speed: 2,
  queued: 'idle',
  angle: 90,
};

const refused = (name: string, error: string, calls) =>
  script(
    `${name} is refused`,
    HERO,
    ['restore', BUSY],
    ...calls.flatMap((call) => [call, { error }]),
    ['save'],
    { result: BUSY, set: 'hero', duration: 304_999_999_995 },
    ['update', 1],
    { elapsed: 102, events: [marker('march', 1)] },
  );

const each = (name: string, values) => values.map((value) => [name, value]);
const NOT_FINITE = [Number.NaN, Infinity, -Infinity];
const BAD_OPTIONS = [
  { order: 'backward' },
  { style: 'bounce' },
  { fill: 'auto' },
  // The last would wrap round in 64 bits, and the one before it is merely too long.
  ...[0, -1, 1e11, 2 ** 53].map((repeat) => ({ repeat })),
  ...[0, 0.0009, -1, ...NOT_FINITE].map((repeatFor) => ({ repeatFor })),
  ...[-0.0001, 1e300, ...NOT_FINITE].flatMap((ms) => [{ delay: ms }, { gap: ms }]),
];

export default [
  refused('a bad step', 'bad-argument', each('update', [-1, -Number.MIN_VALUE, ...NOT_FINITE])),
  script('a bad step is refused while paused too', HERO, ['paused', true], ['update', -1], { error: 'bad-argument' }),
  refused('a bad position', 'bad-argument', [...each('seek', NOT_FINITE), ...each('seekFrame', [-1, 3])]),
  refused('a bad speed or direction', 'bad-argument', [
    ...each('speed', [-1, ...NOT_FINITE]),
    ['direction', 'reverse'],
  ]),
  refused('a bad facing', 'bad-argument', each('face', ['north', ...NOT_FINITE])),
  refused('a bad option of configure', 'bad-argument', each('configure', BAD_OPTIONS)),
  refused('a bad option of play', 'bad-argument', [
    ['play', 'walk', { gap: -1 }],
    ['play', 'march', { restart: true, repeat: 0 }],
  ]),
  refused('a swap under which the overrides would last too long', 'bad-argument', [['swap', SLOW]]),
  refused('an unknown animation', 'unknown-animation', [
    ...each('play', ['Walk', 'walk ', '', 1]),
    ['play', 'fly', { repeat: 0 }],
    ...each('queue', ['fly', 0]),
    ...each('restore', [
      { ...FRESH, animation: 'fly' },
      { ...FRESH, queued: 'fly' },
    ]),
  ]),
  refused(
    'a malformed state',
    'bad-argument',
    [
      { overrides: { gap: -1 } },
      { remainder: 1e9 },
      { remainder: -1 },
      { speed: -1 },
      { direction: 'reverse' },
      { angle: Infinity },
      { facing: 'north' },
    ].map((fields) => ['restore', { ...FRESH, ...fields }]),
  ),
];
