/** Placements, boxes and points, under flips and facings. */
import { blobOf } from '../../unit/runtime/helpers.ts';
import { BlobFile, cycle, script } from '../script.ts';

const sprites = {
  a: { size: [32, 32], pivot: [16, 32], trim: [10, 4, 8, 28], at: [32, 16] },
  b: { size: [32, 32], pivot: [15.3, 32], trim: [1, 0, 4, 4], at: [8, 9], page: 1 },
};
const VALUES = { damage: 5, push: -0.25, kind: 'cut', heavy: true };
const ARMED = {
  sprite: 'a',
  boxes: [
    { name: 'hurt', x: 0, y: 0, width: 32, height: 32 },
    {
      name: 'hit',
      x: 20,
      y: 10,
      width: 12,
      height: 6,
      values: Object.entries(VALUES).map(([name, value]) => ({ name, value })),
    },
  ],
  points: [
    { name: 'hand', x: 24, y: 12, angle: 30 },
    { name: 'foot', x: 16, y: 32, angle: 0 },
  ],
};
const framesOf = (...poses) => poses.map((pose) => ({ poses: [pose].flat() }));
const [RIGHT, UP] = [
  { ...ARMED, facing: 'right' },
  { facing: 'up', sprite: 'b' },
];
const SIDEWAYS = [{ name: 'right' }, { name: 'left', mirrors: 'right' }];
const FOUR_WAYS = [...SIDEWAYS, { name: 'up' }, { name: 'down', mirrors: 'up' }];

const POSED = new BlobFile(
  'poses',
  blobOf(
    {
      stand: {
        frames: framesOf(
          ARMED,
          { ...ARMED, offset: [3, -1] },
          { ...ARMED, offset: [3, -1], flipX: true, flipY: true },
          { sprite: 'b', offset: [0.1, 0] },
          {},
        ),
      },
      walk: {
        facings: FOUR_WAYS,
        frames: framesOf(
          [RIGHT, UP],
          [
            { facing: 'right', sprite: 'b' },
            { ...ARMED, facing: 'up' },
          ],
        ),
      },
      slide: { facings: SIDEWAYS, frames: framesOf(RIGHT) },
      climb: {
        facings: [{ name: 'up' }, { name: 'down-left' }, { name: 'right' }],
        frames: framesOf([UP, { facing: 'down-left' }, RIGHT]),
      },
    },
    { sprites },
  ),
);
const TURNED = new BlobFile(
  'poses-turned',
  blobOf({ walk: { facings: SIDEWAYS.toReversed(), frames: framesOf(RIGHT) } }, { sprites }),
);

const drawnA = (x, y, flipX, flipY) => ({
  result: { page: 0, pageX: 32, pageY: 16, x, y, width: 8, height: 28, flipX, flipY },
});
const drawnB = (x, y, flipX, flipY) => ({
  result: { page: 1, pageX: 8, pageY: 9, x, y, width: 4, height: 4, flipX, flipY },
});
const B_LEFT = 1 - Math.fround(15.3);

/** The drawing's x, y and flips; the x and y of the box `hit`; the x, y and angle of the point `hand`. */
const armed = (drawn, [x, y], [pointX, pointY, angle]) => [
  ['placement'],
  drawnA(...drawn),
  ['box', 'hit'],
  { result: { x, y, width: 12, height: 6, values: VALUES } },
  ['point', 'hand'],
  { result: { x: pointX, y: pointY, angle } },
];
const PLAIN = armed([-6, -28, false, false], [4, -22], [8, -20, 30]);
const MIRRORED_X = armed([-2, -28, true, false], [-16, -22], [-8, -20, 150]);
const MIRRORED_Y = armed([-6, 0, false, true], [4, 16], [8, 20, -30]);

const turns = (...pairs) => pairs.flatMap(([to, facing]) => [['face', to], { facing }]);

export default [
  script(
    'flips mirror the drawing, boxes and points about the pivot',
    POSED,
    ...PLAIN,
    ['flipX', true],
    { flipX: true, flipY: false },
    ...MIRRORED_X,
    ['flipY', true],
    ...armed([-2, 0, true, true], [-16, 16], [-8, 20, -150]),
    ['flipX', false],
    { flipX: false, flipY: true },
    ...MIRRORED_Y,
  ),
  script(
    "a pose's offset is mirrored by the player's flips",
    POSED,
    ['seekFrame', 1],
    ...armed([-3, -29, false, false], [7, -23], [11, -21, 30]),
    ['flipX', true],
    ['flipY', true],
    ...armed([-5, 1, true, true], [-19, 17], [-11, 21, -150]),
  ),
  script(
    "a pose's own flips come before its offset, and cancel with the player's",
    POSED,
    ['seekFrame', 2],
    ...armed([1, -1, true, true], [-13, 15], [-5, 19, -150]),
    ['flipX', true],
    ['flipY', true],
    ...armed([-9, -27, false, false], [1, -21], [5, -19, 30]),
  ),
  script(
    'an angle of half a turn is 180',
    POSED,
    ['flipX', true],
    ['point', 'foot'],
    { result: { x: 0, y: 0, angle: 180 } },
    ['flipY', true],
    ['point', 'foot'],
    { result: { x: 0, y: 0, angle: 180 } },
  ),
  script(
    '32-bit floats are widened before they are added',
    POSED,
    ['seekFrame', 3],
    { sprite: 1 },
    ['placement'],
    drawnB(B_LEFT + Math.fround(0.1), -32, false, false),
  ),
  script(
    'boxes and points belong to their frame, and have names of their own',
    POSED,
    ['box', 'hurt'],
    { sprite: 0, result: { x: -16, y: -32, width: 32, height: 32, values: {} } },
    ['box', 'hand'],
    { result: null },
    ['point', 'hit'],
    { result: null },
    ['box', 'Hit'],
    { result: null },
    ['update', 300],
    ['box', 'hit'],
    { result: null },
    ['point', 'hand'],
    { result: null },
  ),
  script('an empty frame has no size', POSED, ['seekFrame', 4], { sprite: 2, visible: true }, ['placement'], {
    result: { page: 0, pageX: 0, pageY: 0, x: 0, y: 0, width: 0, height: 0, flipX: false, flipY: false },
  }),
  script(
    'a hidden player still has its pose',
    POSED,
    ['play', 'walk', { delay: 10, fill: 'none' }],
    { visible: false },
    ...PLAIN,
  ),

  script(
    'a facing draws its own poses or mirrors those of another, frame by frame',
    POSED,
    ['play', 'walk'],
    { facing: 'right' },
    ...PLAIN,
    ['face', 'left'],
    ...MIRRORED_X,
    ['flipX', true],
    { facing: 'left' },
    ...PLAIN,
    ['flipX', false],
    ['face', 'up'],
    { sprite: 1 },
    ['placement'],
    drawnB(B_LEFT, -32, false, false),
    ['update', 150],
    { sprite: 0 },
    ['face', 'down'],
    { elapsed: 150 },
    ...MIRRORED_Y,
  ),
  script(
    'an angle picks the nearest facing',
    POSED,
    ['play', 'walk'],
    ...turns(
      [80, 'down'],
      [190, 'left'],
      [-100, 'up'],
      [350, 'right'],
      [810, 'down'],
      [-540, 'left'],
      [134.5, 'down'],
      [135.5, 'left'],
    ),
  ),
  script(
    'every facing can be asked for by name',
    POSED,
    ['play', 'climb'],
    ...turns(
      ['down-right', 'right'],
      ['down', 'down-left'],
      ['up-left', 'up'],
      ['left', 'down-left'],
      ['up', 'up'],
      ['down-left', 'down-left'],
    ),
  ),
  script(
    'a tie keeps the facing on show, or else goes to the first',
    POSED,
    ['play', 'walk'],
    ...turns(
      ['up', 'up'],
      ['up-right', 'up'],
      ['right', 'right'],
      ['up-right', 'right'],
      ['down-left', 'left'],
      ['down-right', 'right'],
    ),
  ),
  script(
    'the angle lasts across animations that lack its facing',
    POSED,
    ['face', -100],
    { facing: null },
    ['play', 'slide'],
    { facing: 'left' },
    ['play', 'stand'],
    { facing: null },
    ...PLAIN,
    ['play', 'walk'],
    { facing: 'up' },
  ),
  script(
    'the facing last shown wins a tie, even after an animation without facings',
    POSED,
    ['play', 'walk'],
    ['face', 'left'],
    ['play', 'stand'],
    ['face', 'up'],
    ['play', 'slide'],
    { facing: 'left' },
  ),
  script(
    'before any angle is given, the facing last shown stays if it can',
    POSED,
    ['play', 'climb'],
    { facing: 'up' },
    ['play', 'walk'],
    { facing: 'up' },
    ['play', 'slide'],
    { facing: 'right' },
    ['play', 'climb'],
    { facing: 'right' },
  ),
  script(
    'a hand-over and a swap pick the facing again',
    POSED,
    ['play', 'slide'],
    ['face', -100],
    ['queue', 'walk'],
    ['update', 100],
    { facing: 'up', sprite: 1, events: [cycle('slide', 0)] },
    ['swap', TURNED],
    { facing: 'left' },
    ...MIRRORED_X,
  ),
  script(
    'flipY cancels a facing that mirrors y',
    POSED,
    ['play', 'walk'],
    ['face', 'down'],
    ['seekFrame', 1],
    ['flipY', true],
    ...PLAIN,
  ),
];
