import { describe, expect, it } from 'vitest';
import { Player } from '../../../shared/runtime/index.ts';
import { codeOf, setOf } from './helpers.ts';

const sprites = {
  a: { size: [32, 32], pivot: [16, 32], trim: [10, 4, 8, 28], at: [32, 16] },
  b: { size: [32, 32], pivot: [15.5, 32], trim: [0, 0, 4, 4], at: [8, 9], page: 1 },
};
const pose = {
  sprite: 'a',
  boxes: [
    { name: 'hurt', x: 0, y: 0, width: 32, height: 32 },
    { name: 'hit', x: 20, y: 10, width: 12, height: 6, values: [{ name: 'damage', value: 5 }] },
  ],
  points: [{ name: 'hand', x: 24, y: 12, angle: 30 }],
};
const playerWith = (...frames) => new Player(setOf({ walk: { frames } }, { sprites }));

function read(player, method, name) {
  const out = {};
  return player[method](name, out) && out;
}

describe('a pose', () => {
  it('names a sprite with its page, rectangle, UVs, trim and pivot', () => {
    const player = playerWith({ poses: [pose] });
    expect(player.set.sprite(player.sprite)).toEqual({
      ...{ page: 0, x: 32, y: 16, width: 8, height: 28, u0: 0.25, v0: 0.25, u1: 0.3125, v1: 0.6875 },
      ...{ offsetX: 10, offsetY: 4, sourceWidth: 32, sourceHeight: 32, pivotX: 16, pivotY: 32 },
    });
    expect(player.set.sprite(0)).toBe(player.set.sprite(0));
  });

  it.each([-1, 1, 0.5, Number.NaN])('has no sprite %d', (index) => {
    expect(codeOf(() => playerWith({ poses: [pose] }).set.sprite(index))).toBe('bad-argument');
  });

  it('writes its placement into the object given', () => {
    const out = {};
    expect(playerWith({ poses: [{ sprite: 'b' }] }).placement(out)).toBe(out);
    expect(out).toEqual({
      page: 1,
      pageX: 8,
      pageY: 9,
      x: -15.5,
      y: -32,
      width: 4,
      height: 4,
      flipX: false,
      flipY: false,
    });
  });

  it('has no size when it is empty', () => {
    expect(playerWith({}).placement()).toMatchObject({ width: 0, height: 0 });
  });

  // The drawing's x, y and flips; the box's x and y; the point's x, y and angle.
  it.each([
    [{}, {}, [-6, -28, false, false], [4, -22], [8, -20, 30]],
    [{}, { flipX: true }, [-2, -28, true, false], [-16, -22], [-8, -20, 150]],
    [{}, { flipY: true }, [-6, 0, false, true], [4, 16], [8, 20, -30]],
    [{}, { flipX: true, flipY: true }, [-2, 0, true, true], [-16, 16], [-8, 20, -150]],
    [{ offset: [3, -1] }, {}, [-3, -29, false, false], [7, -23], [11, -21, 30]],
    [{ offset: [3, -1] }, { flipX: true }, [-5, -29, true, false], [-19, -23], [-11, -21, 150]],
    [{ offset: [3, 0], flipX: true }, {}, [1, -28, true, false], [-13, -22], [-5, -20, 150]],
    [{ offset: [3, 0], flipX: true }, { flipX: true }, [-9, -28, false, false], [1, -22], [5, -20, 30]],
  ])('moves drawing, box and point together for the pose %o and the player %o', (own, flips, drawn, box, point) => {
    const player = Object.assign(playerWith({ poses: [{ ...pose, ...own }] }), flips);
    const { x, y, flipX, flipY } = player.placement();
    expect([x, y, flipX, flipY]).toEqual(drawn);
    expect(read(player, 'box', 'hit')).toEqual({ x: box[0], y: box[1], width: 12, height: 6, values: { damage: 5 } });
    expect(read(player, 'point', 'hand')).toEqual({ x: point[0], y: point[1], angle: point[2] });
  });

  it('has boxes, points and markers only on their own frame, and leaves out alone elsewhere', () => {
    const player = playerWith({}, { poses: [pose], markers: [{ name: 'swing', payload: 'heavy' }] }, {});
    for (const frame of [0, 2]) {
      player.seekFrame(frame);
      const out = { x: 1 };
      const found = [player.box('hit', out), player.point('hand', out), player.marker('swing', out)];
      expect([found, out]).toEqual([[false, false, false], { x: 1 }]);
    }
    player.seekFrame(1);
    expect([player.box('hit'), player.box('hand'), read(player, 'marker', 'swing')]).toEqual([
      true,
      false,
      { payload: 'heavy' },
    ]);
  });

  it('shares box values frozen, and has none by default', () => {
    const player = playerWith({ poses: [pose] });
    expect(Object.isFrozen(read(player, 'box', 'hit').values)).toBe(true);
    expect(read(player, 'box', 'hurt').values).toEqual({});
  });
});

describe('facings', () => {
  const poses = [
    { ...pose, facing: 'right' },
    { facing: 'up', sprite: 'b' },
  ];
  const sideways = [{ name: 'right' }, { name: 'left', mirrors: 'right' }];
  const set = setOf(
    {
      walk: {
        facings: [...sideways, { name: 'up' }, { name: 'down', mirrors: 'up' }],
        frames: [{ poses }, { poses: [poses[0], { facing: 'up' }] }],
      },
      slide: { facings: sideways, frames: [{ poses: [poses[0]] }] },
      fall: { frames: [{ poses: [{ sprite: 'b' }] }] },
    },
    { sprites },
  );

  function facingsAfter(player, turns) {
    return turns.map((turn) => {
      player.face(turn);
      return player.facing;
    });
  }

  it('start on the first', () => {
    expect(new Player(set).facing).toBe('right');
  });

  it.each([
    ['right', { page: 0, x: -6, flipX: false, flipY: false }],
    ['left', { page: 0, x: -2, flipX: true, flipY: false }],
    ['up', { page: 1, y: -32, flipX: false, flipY: false }],
    ['down', { page: 1, y: 28, flipX: false, flipY: true }],
  ])('draw %s from its own pose or a mirrored one', (facing, placement) => {
    const player = new Player(set);
    player.face(facing);
    expect(player.placement()).toMatchObject(placement);
  });

  it('keep the position, and follow the frame', () => {
    const player = new Player(set);
    player.update(150);
    player.face('up');
    expect([player.elapsed, player.placement().width]).toEqual([150, 0]);
  });

  it('mirror boxes, and cancel with flipX', () => {
    const player = new Player(set);
    player.face('left');
    expect(read(player, 'box', 'hit').x).toBe(-16);
    player.flipX = true;
    expect([read(player, 'box', 'hit').x, player.placement().flipX]).toEqual([4, false]);
  });

  it('are chosen by an angle in degrees clockwise from the right', () => {
    const facings = facingsAfter(new Player(set), [80, 190, -100, 350, 810]);
    expect(facings).toEqual(['down', 'left', 'up', 'right', 'down']);
  });

  it('stay as they are when two are equally near', () => {
    const facings = facingsAfter(new Player(set), ['up', 'up-right', 'right', 'up-right']);
    expect(facings).toEqual(['up', 'up', 'right', 'right']);
  });

  it('last across animations that lack them', () => {
    const player = new Player(set);
    player.face(-100);
    const facings = ['slide', 'fall', 'walk'].map((name) => {
      player.play(name);
      return player.facing;
    });
    expect(facings).toEqual(['left', undefined, 'up']);
  });
});
