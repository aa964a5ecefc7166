/** Motion, windows, several boxes of one name, `overlap`, and the sounds and effects of markers. */
import { blobOf } from '../../unit/runtime/helpers.ts';
import { FRESH } from '../hero.ts';
import { BlobFile, complete, cycle, script, start } from '../script.ts';
import { STRINGS, smallBlob } from '../small-blob.ts';

const framesOf = (...motions) => motions.map((motion) => ({ poses: [{ motion }] }));

/** Every frame lasts 100 ms. `roam` faces right, down, and left as a mirror. `hop` and `skip` form a ring. */
const MOVING = new BlobFile(
  'moving',
  blobOf({
    walk: { frames: framesOf([8, 0], [4, -2], [0, 6]) },
    lunge: { frames: framesOf([30, 0], [4, 0]), repeat: 1, next: 'walk' },
    roam: {
      facings: [{ name: 'right' }, { name: 'down' }, { name: 'left', mirrors: 'right' }],
      frames: [
        {
          poses: [
            { facing: 'right', motion: [10, 2] },
            { facing: 'down', motion: [0, 20] },
          ],
        },
      ],
    },
    hop: { frames: framesOf([3, 0]), repeat: 1, next: 'skip' },
    skip: { frames: framesOf([0, 5]), repeat: 2, next: 'hop' },
  }),
);
const STILL = new BlobFile('still', blobOf({ walk: { frames: [{}, {}, {}] } }));

/**
 * Frame 0 of `walk` has two `hurt` boxes, a `hit` box between them, and the point `tip`. Its markers are `step`, with a
 * sound, and `spark`, which spawns `run` at `tip`. Frame 1 is mirrored, has no point, and has a `spark` with the sound too.
 * `cancel` covers both frames, and `safe` the second. `walk` faces right, and left as a mirror.
 */
const NAMES = ['hurt', 'hit', '{"damage":7}', 'tip', 'step', 'spark', 'hero.step.wav', 'cancel', 'safe'];
const text = (name: string) => [...STRINGS, ...NAMES].indexOf(name);
const texts = (...names: string[]) => names.map(text);
const FIGHTER = new BlobFile(
  'fighter',
  smallBlob({
    text: [...STRINGS, ...NAMES],
    'animation.facings': [2],
    'facing.direction': [0, 4],
    'facing.flips': [0, 1],
    'frame.markers': [2, 3, 3],
    'frame.windows': [1, 3, 3],
    'window.name': texts('cancel', 'safe', 'cancel'),
    'pose.flips': [0, 1, 0],
    'pose.boxes': [3],
    'pose.points': [1],
    'box.name': texts('hurt', 'hit', 'hurt'),
    'box.x': [-4, 10, 4],
    'box.y': [-20, -12, -14],
    'box.width': [8, 10, 6],
    'box.height': [20, 4, 4],
    'box.values': texts('', '{"damage":7}', ''),
    'point.name': texts('tip'),
    'point.x': [20],
    'point.y': [-10],
    'point.angle': [30],
    'marker.name': texts('step', 'spark', 'spark'),
    'marker.sound': texts('hero.step.wav', '', 'hero.step.wav'),
    'marker.effect': texts('', 'run', 'run'),
    'marker.point': texts('', 'tip', 'tip'),
  }),
);

const step = (ms: number, x: number, y: number, events?) => [['update', ms], { motion: [x, y], events }];
const box = (x, y, width, height, values = {}) => ({ result: { x, y, width, height, values } });
const effect = (x, y, angle, flipX) => ({ animation: 'run', x, y, angle, flipX });
const spark = (...place) => [['marker', 'spark'], { result: { payload: null, effect: effect(...place) } }];
const hitting = (x: number, y: number, state = {}) => ['overlap', 'hit', 100, 50, { ...FRESH, ...state }, 'hurt', x, y];
const DAMAGE = { damage: 7 };

// biome-ignore format: a step on each line
export default [
  script('a frame covers its distance evenly, and motion carries on across cycles', MOVING,
    ['paused', false], { motion: [0, 0] },
    ...step(25, 2, 0),
    ...step(125, 8, -1),
    ...step(200, 6, 5, 1),
    ...step(0, 0, 0)),
  script('motion follows the speed, stops in a pause, and is retraced by a rewind, left of 0 too', MOVING,
    ['speed', 2], ...step(75, 10, -1),
    ['paused', true], ...step(75, 0, 0),
    ['paused', false], ['direction', 'backward'], ...step(100, -10, -2)),
  script('delays and gaps add no motion', MOVING,
    start('walk', { delay: 50, gap: 40 }),
    ...step(50, 0, 0),
    ...step(300, 12, 4, 1),
    ...step(40, 0, 0),
    ...step(50, 4, 0)),
  script('seeks and play add no motion', MOVING,
    ['seek', 150], { motion: [0, 0] },
    ...step(25, 1, -0.5),
    ['seekFrame', 0], ['play', 'lunge'],
    ...step(10, 3, 0)),
  script("a listener's play leaves the step's motion", MOVING,
    ['on', 'cycle'], { listener: [['play', 'lunge']] },
    ...step(350, 16, 4, 1)),
  script('a cycle that runs backward retraces its frames', MOVING,
    start('walk', { order: 'reverse' }), ...step(150, -2, -5),
    start('walk', { style: 'mirror' }), ...step(450, 10, -1, 1), ...step(150, -10, 1, 1),
    start('walk', { style: 'pingpong' }), ...step(500, 0, 6, 2), ...step(200, 4, 4, 1)),
  script('motion ends with its animation, even within a frame', MOVING,
    start('walk', { repeatFor: 150 }), ...step(1000, 10, -1, [complete('walk')]), ...step(10, 0, 0),
    ['direction', 'backward'], ...step(1000, -10, 1)),
  script('motion carries on across next and queue, and a rewind stays in the new animation', MOVING,
    ['play', 'lunge'], ...step(250, 38, 0, [cycle('lunge', 0), complete('lunge')]),
    ['queue', 'lunge'], ...step(300, 23, 4, [cycle('walk', 0)]),
    ['direction', 'backward'], ...step(300, -15, 0)),
  script('flips and mirrored facings mirror motion, and a drawn facing has its own', MOVING,
    ['play', 'roam'], ...step(10, 1, 0.2),
    ['face', 'left'], ...step(10, -1, 0.2),
    ['flipX', true], ...step(10, 1, 0.2),
    ['flipY', true], ...step(10, 1, -0.2),
    ['face', 'down'], ...step(10, 0, -2)),
  script('folded cycles keep their motion', MOVING,
    ...step(3_000_050, 120_004, 40_000, 2),
    ['direction', 'backward'], ...step(6_000_050, -240_004, -80_000)),
  script('folded laps keep their motion', MOVING,
    ['play', 'hop'], ...step(3_000_150, 30_003, 100_002.5, 8)),
  script('a swap brings motion, and takes it away', STILL,
    ...step(50, 0, 0),
    ['swap', MOVING], ...step(25, 2, 0),
    ['swap', STILL], ...step(25, 0, 0)),
  script('restoring clears the last motion', MOVING,
    ...step(50, 4, 0),
    ['restore', FRESH], { motion: [0, 0] }),

  script('a window belongs to its frames', FIGHTER,
    ['inWindow', 'cancel'], { result: true },
    ['inWindow', 'safe'], { result: false },
    ['seekFrame', 1], ['face', 'left'],
    ['inWindow', 'cancel'], { result: true },
    ['inWindow', 'safe'], { result: true },
    ['inWindow', 'hurt'], { result: false },
    ['play', 'run'],
    ['inWindow', 'cancel'], { result: false }),
  script('boxes of one name are counted in order', FIGHTER,
    ['boxCount', 'hurt'], { result: 2 },
    ['boxCount', 'hit'], { result: 1 },
    ['boxCount', 'tip'], { result: 0 },
    ['box', 'hurt'], box(-4, -20, 8, 20),
    ['box', 'hurt', 1], box(4, -14, 6, 4),
    ['box', 'hurt', 2], { result: null },
    ['box', 'hurt', -1], { result: null },
    ['face', 'left'],
    ['box', 'hurt', 1], box(-10, -14, 6, 4),
    ['seekFrame', 1],
    ['boxCount', 'hurt'], { result: 0 }),
  script("overlap gives the area in common of the first pair that meets, and the first player's values", FIGHTER,
    hitting(122, 50), box(118, 38, 2, 4, DAMAGE),
    hitting(110, 50), box(110, 38, 4, 4, DAMAGE),
    hitting(105, 50), box(110, 38, 5, 2, DAMAGE),
    hitting(128, 50), { result: null },
    hitting(128, 50, { flipX: true }), box(118, 38, 2, 2, DAMAGE),
    ['face', 'left'],
    hitting(122, 50), { result: null },
    hitting(78, 50), box(80, 38, 2, 4, DAMAGE)),
  script('boxes that only touch, or are not there, do not overlap', FIGHTER,
    hitting(124, 50), { result: null },
    hitting(122, 38), { result: null },
    hitting(122, 50, { animation: 'run' }), { result: null }),
  script('a marker event names its sound, and an effect lies at the pivot where the pose lacks its point', FIGHTER,
    ['update', 100], { events: [
      ['marker', 'walk', 'step', null, 0, 0, 'hero.step.wav', null],
      ['marker', 'walk', 'spark', null, 0, 0, null, effect(20, -10, 30, false)],
      ['marker', 'walk', 'spark', null, 1, 0, 'hero.step.wav', effect(0, 0, 0, true)],
    ] },
    ['marker', 'spark'], { result: { payload: null, sound: 'hero.step.wav', effect: effect(0, 0, 0, true) } }),
  script('an effect is mirrored with its character', FIGHTER,
    ['marker', 'step'], { result: { payload: null, sound: 'hero.step.wav' } },
    ...spark(20, -10, 30, false),
    ['face', 'left'], ...spark(-20, -10, -30, true),
    ['flipY', true], ...spark(-20, 10, -150, false),
    ['flipX', true], ...spark(20, 10, 150, true)),
];
