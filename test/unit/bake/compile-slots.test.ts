import { expect, test } from 'vitest';
import { compile } from '../../../shared/bake/blob/compile.ts';
import { partSpriteId } from '../../../shared/project/parts.ts';
import { slotSchema } from '../../../shared/project/schema.ts';
import { loadSet, Player } from '../../../shared/runtime/index.ts';
import { sheetProject } from '../../support/projects.ts';

const sheetPart = (id, sheet = {}) => ({ id, name: id, sheets: [{ source: 'src1', path: `/${id}.png`, ...sheet }] });
const placed = (x, width = 8) => ({ page: 0, x, y: 0, width, height: width, offsetX: 0, offsetY: 0 });
const LAYOUT = {
  pages: [{ file: 'hero.png', width: 256, height: 32, checksum: 0 }],
  sprites: new Map([
    ...['s1', 's2', 's3', 's4', 's5'].map((id, at) => [id, placed(8 * at)]),
    [partSpriteId({ id: 'long' }, 's1'), placed(100)],
    [partSpriteId({ id: 'plain' }, 's1'), placed(110)],
    [partSpriteId({ id: 'sword' }, 's1'), placed(200, 24)],
  ]),
};
const HAIR = { id: 'o1', name: 'hair', parts: [sheetPart('long'), sheetPart('plain')] };
const WEAPON = { id: 'o2', name: 'weapon', parts: [sheetPart('sword', { cells: { width: 24, height: 24 } })] };

/** The first sprite's cell is 8 px, with its pivot in the middle of its bottom edge. */
function dressed(slots, change = () => {}) {
  const project = sheetProject();
  project.sets[0].slots = slots.map((slot) => slotSchema.parse(slot));
  change(project, project.animations[0].frames[0].poses[0]);
  const blob = compile(project, project.sets[0], LAYOUT);
  return { version: blob[4], player: new Player(loadSet(blob)) };
}

const layersOf = (player) => Array.from({ length: player.layerCount }, (_, index) => player.layer(index));
const slotsOf = (player) => layersOf(player).map(({ slot }) => slot);

test('a slot starts with its first part, and a larger cell is centred on the sprite', () => {
  const { player } = dressed([HAIR, WEAPON]);
  expect(player.set.slots).toEqual([
    { name: 'hair', parts: ['long', 'plain'] },
    { name: 'weapon', parts: ['sword'] },
  ]);
  expect(layersOf(player)).toMatchObject([
    { slot: null, pageX: 0, x: -4, y: -8 },
    { slot: 'hair', pageX: 100, x: -4, y: -8 },
    { slot: 'weapon', pageX: 200, x: -12, y: -16 },
  ]);
});

test('what is worn lasts across play, a set without slots, and a saved state', () => {
  const { player } = dressed([HAIR, WEAPON]);
  const { set } = player;
  player.wear('hair', 'plain');
  player.wear('weapon', null);
  player.play('row 2');
  player.swap(dressed([]).player.set);
  expect(slotsOf(player)).toEqual([null]);
  player.swap(set);
  const other = new Player(set);
  other.restore(JSON.parse(JSON.stringify(player.save())));
  other.play('row 1');
  expect([other.wearing('hair'), other.wearing('weapon')]).toEqual(['plain', null]);
  expect(layersOf(other).map(({ pageX }) => pageX)).toEqual([0, 110]);
});

test('only a set that starts with a part worn needs a newer runtime', () => {
  expect([[], [{ ...HAIR, initial: null }], [HAIR]].map((slots) => dressed(slots).version)).toEqual([1, 1, 2]);
});

test('a facing overrides the order, even a mirrored one, and a frame overrides both', () => {
  const { player } = dressed([HAIR, WEAPON], ({ animations: [walk], sets: [set] }) => {
    walk.facings = [{ name: 'right' }, { name: 'left', mirrors: 'right' }];
    for (const { poses } of walk.frames) poses[0].facing = 'right';
    walk.frames[1].poses[0].layerOrder = ['hair', 'weapon', null];
    set.facingOrders = [{ facing: 'left', layerOrder: ['weapon', null] }];
  });
  expect(slotsOf(player)).toEqual([null, 'hair', 'weapon']);
  player.face('left');
  expect(slotsOf(player)).toEqual(['weapon', null, 'hair']);
  player.seekFrame(1);
  expect(slotsOf(player)).toEqual(['hair', 'weapon', null]);
});

test('a hung part takes its point and angle, mirrors with the wearer, and hides without the point', () => {
  const held = { id: 'o3', name: 'held', parts: [{ id: 'p', name: 'torch', hung: { point: 'hand', sprite: 's5' } }] };
  const { player } = dressed([held], (_, pose) => pose.points.push({ name: 'hand', x: 7, y: 3, angle: 30 }));
  expect(player.layer(1)).toMatchObject({ pageX: 32, x: -1, y: -13, originX: 3, originY: -5, angle: 30 });
  player.flipX = true;
  expect(player.layer(1)).toMatchObject({ x: -7, originX: -3, angle: -30, flipX: true });
  player.seekFrame(1);
  expect(player.layer(1).width).toBe(0);
});
