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

  // The drawing's x, y and flips; the box's x and y; the point's x, y and angle.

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
