/** Slots, parts and the order of layers. */
import { BlobFile, script } from '../script.ts';
import { STRINGS, smallBlob } from '../small-blob.ts';

/** `hair` starts with `long`, which draws sprite 1; `plain` draws sprite 2. Frame 1 of `walk` has the hair behind. */
const DRESSED = new BlobFile(
  'dressed',
  smallBlob({
    text: [...STRINGS, 'hair', 'long', 'plain'],
    'sprite.x': [0, 4, 8],
    'sprite.width': [4],
    'sprite.height': [8],
    'pose.order': [0, 1, 0],
    'slot.name': [5],
    'slot.parts': [2],
    'slot.initial': [1],
    'part.name': [6, 7],
    'layer.sprite': [1, 1, 1, 2, 2, 2],
    'order.slot': [0, 1, 1, 0],
  }),
);

const UNMOVED = { page: 0, pageY: 0, x: 0, y: 0, width: 4, height: 8, flipX: false, flipY: false };
const layer = (slot, sprite) => ({ ...UNMOVED, pageX: 4 * sprite, slot, sprite, angle: 0, originX: 0, originY: 0 });

// biome-ignore format: a step to a line
export default [
  script('a part is worn in the order of the frame', DRESSED,
    ['wearing', 'hair'], { result: 'long', layerCount: 2 },
    ['layer', 1], { result: layer('hair', 1) },
    ['seekFrame', 1],
    ['wear', 'hair', 'plain'], { frame: 1 },
    ['layer', 0], { result: layer('hair', 2) },
    ['wear', 'hair', null], { layerCount: 1 },
    ['layer', 0], { result: layer(null, 0) },
    ['layer', 1], { error: 'bad-argument' }),
];
