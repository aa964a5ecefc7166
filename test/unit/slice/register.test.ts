import { describe, expect, test } from 'vitest';
import { describeImages, sliceSheet } from '../../../shared/import/sheet.ts';
import { gaitOf } from '../../../shared/slice/register/gaits.ts';
import { registerCharacter, registerSheet } from '../../../shared/slice/register/register.ts';
import { BLUE, draw, GREEN, type Patch, RED, tiled } from '../../support/images.ts';
import { bySize } from '../../support/projects.ts';

const SKIN = [240, 200, 160, 255] as const;
const WHITE = [255, 255, 255, 255] as const;

/** A figure 12 wide and 30 high whose feet are at `x`, `y`. Each `pose` has other legs and another belt. */
const man = (x: number, y: number, pose = 0): Patch[] => [
  [x - 4, y - 30, 8, 8, SKIN],
  [x - 6, y - 22, 12, 12, RED],
  [x - 6, y - 20 + (pose % 8), 12, 2, GREEN],
  [x - 5 - (pose % 4), y - 10, 3, 10, BLUE],
  [x + 2 + (pose % 4), y - 10, 3, 10, BLUE],
];
const sword = (x: number, y: number): Patch => [x + 6, y - 18, 30, 2, WHITE];
const square = (x: number, y: number, reach: number): Patch[] => [[x - reach, y - reach, 2 * reach, 2 * reach, WHITE]];

function sheet(name: string, image, slicing) {
  return { name, images: [image], slicing, cutouts: sliceSheet(image, slicing).cutouts };
}

const strip = (name: string, width: number, height: number, ...cells: Patch[][]) =>
  sheet(name, tiled([cells.map((patches) => draw(width, height, ...patches))]), bySize(width, height));

const frames = (name: string, ...images) => ({ name, images, cutouts: describeImages(images) });

/** The distinct pivots of each source. */
const pivotsOf = (...args) => registerCharacter(...args).map((pivots) => [...new Set(pivots.map(String))].join(' '));

const IDLE = strip('idle', 64, 64, man(32, 50), man(32, 50, 4));

describe('one file', () => {
  test.each([
    ['a figure in large cells', strip('a', 200, 200, man(100, 123), man(100, 123, 1)), '100,123'],
    ['a figure near the middle takes the middle', strip('a', 33, 40, man(17, 39), man(17, 39, 1)), '16,39'],
    ['a figure to one side, with a sword', strip('a', 64, 40, [...man(14, 36), sword(14, 36)], man(14, 36)), '14,36'],
    [
      'a jump that hangs in the air',
      strip('a', 32, 64, man(16, 60), man(16, 40), man(16, 40, 1), man(16, 40, 2)),
      '16,60',
    ],
    ['a run that starts in the air', strip('a', 32, 40, man(16, 36), man(16, 38, 1), man(16, 38, 2)), '16,38'],
    [
      'a weapon dropped below the feet',
      strip('a', 64, 48, man(32, 40), man(32, 40, 1), [...man(32, 40), [0, 44, 9, 2, WHITE]]),
      '32,40',
    ],
    ['a soft shadow', strip('a', 32, 48, [[6, 38, 20, 6, [0, 0, 0, 80]], ...man(16, 40)]), '16,40'],
    ['tiles', strip('a', 16, 16, [[0, 0, 16, 16, RED]], [[0, 0, 16, 16, BLUE]], [[0, 0, 16, 5, BLUE]]), '8,16'],
    [
      'a burst spreads from its pivot',
      strip('a', 48, 48, square(24, 24, 3), square(24, 24, 9), square(24, 24, 20)),
      '24,24',
    ],
    ['a burst on the ground', strip('a', 48, 48, square(24, 41, 3), square(24, 35, 9), square(24, 24, 20)), '24,44'],
    ['blank frames', frames('a', draw(8, 8), draw(8, 8)), '4,8'],
    ['a blank frame among others', frames('a', draw(32, 40), draw(32, 40, ...man(16, 35))), '16,35'],
    [
      'trimmed frames of a burst',
      frames('a', ...[4, 10, 16].map((r) => draw(2 * r, 2 * r, ...square(r, r, r)))),
      '4,4 10,10 16,16',
    ],
  ])('%s', (_, drawings, pivots) => {
    expect(pivotsOf([drawings])).toEqual([pivots]);
  });

  test('the standing tag gives the feet', () => {
    const file = frames('hero', ...[44, 44, 44, 40].map((y, pose) => draw(32, 48, ...man(16, y, pose))));
    const animations = [
      { name: 'die', frames: [0, 1, 2] },
      { name: 'Idle', frames: [3] },
    ];
    expect(pivotsOf([{ ...file, animations }])).toEqual(['16,40']);
  });

  /** Where each island's pivot is on the sheet. */
  function islandPivots(...patches: Patch[]) {
    const islands = sheet('a', draw(160, 60, ...patches), { by: 'islands', merge: 0 });
    const [pivots] = registerCharacter([islands]);
    return islands.cutouts.map(({ x, y }, index) => `${x + pivots[index][0]},${y + pivots[index][1]}`);
  }

  test('islands are placed by the body, and one that is above the ground of its row stays there', () => {
    const patches = [...man(10, 50), ...man(40, 50, 1), sword(40, 50), ...man(100, 42, 2), ...man(130, 50, 3)];
    expect(islandPivots(...patches)).toEqual(['10,50', '40,50', '100,50', '130,50']);
  });

  test('a short island that was packed by its top stands on its own feet', () => {
    expect(islandPivots(...man(10, 30), ...man(40, 30, 1), [60, 0, 12, 20, WHITE])).toEqual([
      '10,30',
      '40,30',
      '66,20',
    ]);
  });
});

describe('beside an idle with its feet at 32, 50 in cells of 64', () => {
  test.each([
    ['a fall that never lands', strip('fall', 64, 64, man(32, 40), man(32, 42, 1)), '32,50'],
    ['the same under any name', strip('chute', 64, 64, man(32, 40), man(32, 42, 1)), '32,50'],
    [
      'a death that lies below the feet',
      strip('death', 64, 64, [[10, 48, 30, 12, RED]], [[8, 52, 30, 8, RED]]),
      '32,50',
    ],
    ['a layer of hair', strip('hair_walk', 64, 64, [[28, 18, 8, 5, SKIN]]), '32,50'],
    ['a lunge', strip('attack', 64, 64, man(32, 50), man(50, 50), man(52, 50, 1)), '32,50'],
    ['a walk that was plainly drawn on another line', strip('walk', 64, 64, man(32, 64, 1), man(32, 64, 2)), '32,64'],
    [
      'an attack that was plainly drawn to one side',
      strip('attack', 64, 64, man(12, 50), [...man(12, 50, 1), sword(12, 50)]),
      '12,50',
    ],
    ['other cells that end with a shared drawing', strip('appear', 40, 48, square(9, 9, 2), man(13, 41)), '13,41'],
    ['a shared drawing that jumps', strip('jump', 40, 90, man(21, 60), man(21, 40), man(21, 80)), '21,80'],
    ['a touched-up drawing', strip('vanish', 40, 48, [...man(13, 41), [12, 41, 1, 2, BLUE]], square(9, 9, 2)), '13,41'],
    [
      'a sword and a slash',
      strip('attack', 96, 44, [...man(20, 41, 2), sword(20, 41)], [...man(30, 41, 3), [40, 0, 50, 44, WHITE]]),
      '20,41',
    ],
    ['a run that is nearly centred', strip('run', 80, 40, man(41, 38, 2), man(41, 36, 3), man(41, 38, 6)), '40,38'],
    ['a fall in wider cells', strip('fall', 80, 64, man(40, 40, 2), man(40, 42, 3)), '40,50'],
    [
      'a burst in larger cells',
      strip('appearing', 96, 96, square(48, 48, 40), square(48, 48, 20), square(48, 48, 6)),
      '48,66',
    ],
  ])('%s', (_, other, pivot) => {
    expect(pivotsOf([other, IDLE])).toEqual([pivot, '32,50']);
  });

  test('cells that are all centred on one floor settle a doubtful one', () => {
    const others = [strip('walk', 80, 70, man(40, 56)), strip('hurt', 70, 80, man(35, 66, 4))];
    const dive = strip('jump', 100, 90, man(57, 60, 2), man(57, 55, 3));
    expect([pivotsOf([IDLE, dive])[1], pivotsOf([IDLE, ...others, dive])[3]]).toEqual(['57,60', '50,76']);
  });

  test('among cells that are centred alike, a nudged drawing stays nudged, unless the file is only a copy', () => {
    const others = [strip('walk', 80, 70, man(40, 56)), strip('hurt', 70, 80, man(35, 66, 4))];
    const recoil = strip('shoot', 100, 90, man(49, 76), man(48, 76, 3));
    const copy = strip('rest', 100, 90, man(49, 74), man(49, 74, 4));
    expect([recoil, copy].map((last) => pivotsOf([IDLE, ...others, last])[3])).toEqual(['50,76', '49,74']);
  });

  test('a stated pivot wins, and the other files fall in with it', () => {
    const stating = { ...strip('attack', 40, 40, man(20, 40), man(25, 40, 1)), pivots: [[20, 25], undefined] };
    expect(pivotsOf([IDLE, stating])).toEqual(['32,35', '20,25']);
  });

  test('new art joins the pivots that the set has, wherever the artist put them', () => {
    const standing = [{ ...IDLE, pivots: IDLE.cutouts.map(() => [30, 64]) }];
    const added = [strip('walk', 64, 64, man(32, 50, 2)), strip('run', 50, 40, man(12, 38, 3))];
    expect(pivotsOf(added, standing)).toEqual(['30,64', '10,52']);
    expect(registerSheet(added[1], standing)).toEqual([[10, 52]]);
    expect(registerSheet(strip('crate', 64, 64, square(32, 20, 8)), standing)).toEqual([[32, 28]]);
  });

  test('art that has shrunk under its sprites is passed over', () => {
    const stale = { ...IDLE, images: [draw(8, 8)], pivots: IDLE.cutouts.map(() => [0, 0]) };
    expect(pivotsOf([IDLE], [stale, { ...stale, images: [] }])).toEqual(['32,50']);
  });
});

test('the frames of a sequence on uneven canvases are in register', () => {
  const images = [draw(24, 32, ...man(12, 32)), draw(60, 38, ...man(10, 33, 2), sword(10, 33))];
  expect(pivotsOf([frames('hero', ...images)])).toEqual(['12,32 10,33']);
});

test.each([
  ['Idle (32x32)', 'still'],
  ['hero_standing', 'still'],
  ['heroRun2', 'walking'],
  ['wall_idle', 'aloft'],
  ['Double Jump', 'aloft'],
  ['hair', 'other'],
  ['grunt', 'other'],
])('%s is %s', (name, gait) => {
  expect(gaitOf(name)).toBe(gait);
});
