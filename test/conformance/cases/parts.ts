/** Slots, parts and the order of layers. */
import { FRESH } from '../hero.ts';
import { BlobFile, cycle, script } from '../script.ts';
import { STRINGS, smallBlob, WITH_SLOT } from '../small-blob.ts';

/** Sprite 0 is the body, 1 and 2 are hair, 3 is a trimmed torch with a pivot of its own, and 4 is empty. */
const SPRITES = {
  'sprite.x': [0, 4, 8, 12, 0],
  'sprite.width': [4, 4, 4, 2, 0],
  'sprite.height': [8, 8, 8, 6, 0],
  'sprite.offsetX': [0, 0, 0, 1, 0],
  'sprite.pivotX': [0, 0, 0, 2.5, 0],
  'sprite.pivotY': [0, 0, 0, 5, 0],
};

/**
 * `hair` starts with `long`, and also has `plain`, which is blank in `run`. `held` starts empty, and its `torch` hangs at
 * (3, -4) at 30°. Frame 1 of `walk` reverses the order and mirrors the torch. `walk` faces right, and left as a mirror.
 */
const DRESSED = new BlobFile(
  'dressed',
  smallBlob({
    text: [...STRINGS, 'hair', 'long', 'plain', 'held', 'torch'],
    ...SPRITES,
    'animation.facings': [2],
    'facing.direction': [0, 4],
    'facing.flips': [0, 1],
    'pose.order': [0, 1, 0],
    'slot.name': [5, 8],
    'slot.parts': [2, 3],
    'slot.initial': [1, 0],
    'part.name': [6, 7, 9],
    'layer.sprite': [1, 1, 1, 2, 2, 4, 3, 3, 3],
    'layer.offsetX': [0, 0, 0, 0, 0, 0, 3, 3, 3],
    'layer.offsetY': [0, 0, 0, 0, 0, 0, -4, -4, -4],
    'layer.flips': [0, 0, 0, 0, 0, 0, 0, 1, 0],
    'layer.angle': [0, 0, 0, 0, 0, 0, 30, 30, 270],
    'order.slot': [0, 1, 2, 2, 1, 0],
  }),
);

/** `hat` starts with `cap`, behind the body. `hair` has `plain`, and starts with `short`. */
const REDRESSED = new BlobFile(
  'redressed',
  smallBlob({
    text: [...STRINGS, 'hat', 'cap', 'hair', 'plain', 'short'],
    ...SPRITES,
    'slot.name': [5, 7],
    'slot.parts': [1, 3],
    'slot.initial': [1, 2],
    'part.name': [6, 8, 9],
    'layer.sprite': [2, 2, 2, 1, 1, 1, 4, 4, 4],
    'order.slot': [1, 0, 2],
  }),
);

const BARE = new BlobFile('bare', smallBlob(SPRITES));

const oneSlot = (name: string, changes) => new BlobFile(`loaded/${name}`, smallBlob({ ...WITH_SLOT, ...changes }));

const UNMOVED = { page: 0, pageY: 0, x: 0, y: 0, width: 4, height: 8, flipX: false, flipY: false };
const layer = (slot, sprite, changes = {}) => ({
  result: { ...UNMOVED, pageX: 4 * sprite, slot, sprite, angle: 0, originX: 0, originY: 0, ...changes },
});
const blank = (slot) => layer(slot, 4, { pageX: 0, width: 0, height: 0 });
const torch = (changes) =>
  layer('held', 3, { x: 1.5, y: -9, width: 2, height: 6, angle: 30, originX: 3, originY: -4, ...changes });
const MIRRORED = { x: -3.5, originX: -3, flipX: true };
const UPSIDE_DOWN = { y: 3, originY: 4, flipY: true };

const wears = (slot, part) => [['wearing', slot], { result: part }];
const refused = (...call) => [call, { error: 'bad-argument' }];
const state = (outfit, changes = {}) => ({ ...FRESH, facing: 'right', ...(outfit && { outfit }), ...changes });

// biome-ignore format: a step to a line
export default [
  script('a slot starts with its initial part, or empty', DRESSED,
    ...wears('hair', 'long'),
    ['wearing', 'held'], { result: null, layerCount: 2 },
    ['layer', 0], layer(null, 0),
    ['layer', 1], layer('hair', 1)),
  script('layers come in the order of the frame, without the empty slots', DRESSED,
    ['seekFrame', 1],
    ['layer', 0], layer('hair', 1),
    ['layer', 1], layer(null, 0),
    ['wear', 'held', 'torch'], { layerCount: 3 },
    ['layer', 1], layer('hair', 1),
    ['layer', 2], layer(null, 0),
    ['wear', 'hair', null], { layerCount: 2 },
    ['layer', 1], layer(null, 0)),
  script('placement and sprite are the body, even behind a part', DRESSED,
    ['seekFrame', 1],
    ['placement'], { result: { ...UNMOVED, pageX: 0 }, sprite: 0 }),
  script('wear leaves the playhead alone, and lasts across play', DRESSED,
    ['update', 150],
    ['wear', 'hair', 'plain'], { elapsed: 150, frame: 1 },
    ['layer', 0], layer('hair', 2),
    ['update', 50], { events: [cycle('walk', 0)] },
    ['play', 'run'],
    ...wears('hair', 'plain')),
  script('wearing the same part twice, or emptying an empty slot, changes nothing', DRESSED,
    ['wear', 'hair', 'long'], { layerCount: 2 },
    ['wear', 'held', null], { layerCount: 2 }),
  script('a part that is blank on a frame is still a layer', DRESSED,
    ['wear', 'hair', 'plain'],
    ['play', 'run'], { layerCount: 2 },
    ['layer', 1], blank('hair')),
  script('a set without slots has the body as its one layer', BARE,
    ['layer', 0], { ...layer(null, 0), layerCount: 1 },
    ...refused('layer', 1),
    ...refused('wear', 'hair', null),
    ...refused('wearing', 'hair'),
    ['save'], { result: FRESH }),

  script('a hung part has its origin and angle, and one flip reverses the angle', DRESSED,
    ['wear', 'held', 'torch'],
    ['layer', 2], torch({}),
    ['flipX', true],
    ['layer', 2], torch({ ...MIRRORED, angle: -30 }),
    ['flipY', true],
    ['layer', 2], torch({ ...MIRRORED, ...UPSIDE_DOWN }),
    ['flipX', false],
    ['layer', 2], torch({ ...UPSIDE_DOWN, angle: -30 })),
  script('a mirrored facing mirrors every layer, and a flip cancels that', DRESSED,
    ['wear', 'held', 'torch'],
    ['face', 'left'],
    ['layer', 1], layer('hair', 1, { x: -4, flipX: true }),
    ['layer', 2], torch({ ...MIRRORED, angle: -30 }),
    ['flipX', true],
    ['layer', 2], torch({})),
  script('a layer’s own flip mirrors it about its origin, and leaves its angle', DRESSED,
    ['wear', 'held', 'torch'],
    ['seekFrame', 1],
    ['layer', 0], torch({ x: 2.5, flipX: true }),
    ['flipX', true],
    ['layer', 0], torch({ x: -4.5, originX: -3, angle: -30 })),
  script('a layer’s angle is not wrapped', DRESSED,
    ['wear', 'held', 'torch'],
    ['play', 'run'],
    ['layer', 2], torch({ angle: 270 })),

  script('a swap finds slots and parts by name', DRESSED,
    ['wear', 'hair', 'plain'],
    ['swap', REDRESSED], { layerCount: 3 },
    ['layer', 0], layer('hat', 2),
    ['layer', 2], layer('hair', 1),
    ...refused('wearing', 'held')),
  script('a part that the new set lacks gives way to the initial one, and comes back', DRESSED,
    ['swap', REDRESSED],
    ...wears('hair', 'short'),
    ['layer', 2], blank('hair'),
    ['save'], { result: state({ hair: 'long', held: null, hat: 'cap' }) },
    ['swap', DRESSED],
    ...wears('hair', 'long')),
  script('an empty slot stays empty across a swap', DRESSED,
    ['wear', 'hair', null],
    ['swap', REDRESSED], { layerCount: 2 },
    ...wears('hair', null)),
  script('an outfit outlasts a set without slots', DRESSED,
    ['wear', 'held', 'torch'],
    ['swap', BARE], { layerCount: 1 },
    ['layer', 0], layer(null, 0),
    ['swap', DRESSED], { layerCount: 3 }),
  script('a swap to a set with slots puts on its initial parts', BARE,
    ['swap', DRESSED], { layerCount: 2 },
    ...wears('hair', 'long')),

  script('save gives every slot', DRESSED,
    ['save'], { result: state({ hair: 'long', held: null }) },
    ['wear', 'hair', null],
    ['wear', 'held', 'torch'],
    ['save'], { result: state({ hair: null, held: 'torch' }) }),
  script('restore replaces the outfit, and a slot that it leaves out takes its initial part', DRESSED,
    ['wear', 'hair', 'plain'],
    ['restore', state({ held: 'torch' })], { layerCount: 3 },
    ...wears('hair', 'long'),
    ['restore', state(undefined)],
    ['save'], { result: state({ hair: 'long', held: null }) }),
  script('restore keeps slots and parts that the set lacks', DRESSED,
    ['restore', state({ hair: 'short', hat: null })],
    ...wears('hair', 'long'),
    ['swap', REDRESSED],
    ...wears('hair', 'short'),
    ...wears('hat', null)),
  script('restoring a state without an outfit forgets the slots of other sets', DRESSED,
    ['swap', BARE],
    ['restore', FRESH],
    ['save'], { result: FRESH }),

  script('a wrong slot, part, layer or outfit is refused, and changes nothing', DRESSED,
    ...refused('wear', 'Hair', 'long'),
    ...refused('wear', 'hair', 'torch'),
    ...refused('wear', 'hair', ''),
    ...refused('wearing', 'long'),
    ...refused('layer', -1),
    ...refused('layer', 2),
    ...[['plain'], 'plain', { hair: 1 }].flatMap((outfit) => refused('restore', state(outfit, { position: 5 }))),
    ...refused('restore', { ...FRESH, outfit: null }),
    ['save'], { result: state({ hair: 'long', held: null }) }),

  script('any text names a slot or a part', oneSlot('odd names of slots', { text: [...STRINGS, '__proto__', 'constructor'] }),
    ...wears('__proto__', 'constructor'),
    ['wear', '__proto__', null],
    ['save'], { result: { ...FRESH, outfit: JSON.parse('{"__proto__":null}') }, layerCount: 1 },
    ...refused('wearing', 'constructor')),
  script('a slot may have no parts', oneSlot('a slot without parts', { 'slot.parts': [0], 'slot.initial': [0] }),
    ['wear', 'hair', null], { layerCount: 1 },
    ...refused('wear', 'hair', 'long')),
  script('an order that no pose uses is not checked', oneSlot('an unused order', { 'order.slot': [0, 1, 7, 7, 7] }),
    ['update', 0], { layerCount: 2 }),
  script('without slots, a pose’s order is ignored', new BlobFile('loaded/an order without slots', smallBlob({ ...SPRITES, 'pose.order': [9] })),
    ['layer', 0], layer(null, 0)),
];
