/** The set that most worked cases play. They give it other time options through `play`. */
import { blobOf, THREE } from '../unit/runtime/helpers.ts';
import { BlobFile } from './script.ts';

export const HERO = new BlobFile(
  'hero',
  blobOf({
    walk: { durations: THREE },
    march: { durations: THREE, markers: [0, 1, 2] },
    run: { durations: [20, 20, 20], markers: [0, 1, 2] },
    blink: { durations: [100] },
    idle: { durations: [5000], markers: [0] },
    jump: { durations: [5000] },
    attack: { durations: THREE, repeat: 1, next: 'idle' },
    windup: { durations: [50], repeat: 1, next: 'attack' },
    vanish: { durations: THREE, repeat: 1, next: 'appear' },
    appear: { durations: [5000], markers: [0], delay: 50, fill: 'none', repeat: 1 },
    flicker: { durations: [1 / 504, 1 / 504] },
  }),
);

/** What `save` gives for a new player of that set. */
export const FRESH = {
  animation: 'walk',
  overrides: null,
  position: 0,
  remainder: 500_000_000,
  speed: 1,
  direction: 'forward',
  paused: false,
  hasLeftDelay: true,
  markersDue: true,
  completeDue: false,
  queued: null,
  waitsOutGap: false,
  angle: null,
  facing: null,
  flipX: false,
  flipY: false,
};
