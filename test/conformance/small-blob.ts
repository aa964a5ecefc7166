/** Lays out small blobs column by column, without the compiler, so that each can break exactly one rule. */
import { columnsOf, TABLES, TEXT_TAG } from '../../shared/runtime/blob/format.ts';
import { animationId } from '../../shared/runtime/index.ts';
import { layOutBlob, sealed } from '../support/blob-sections.ts';

export const STRINGS = ['', 'hero', 'hero.png', 'walk', 'run'];

/** `walk` has two frames of 100 ms, and `run` one. No one owns the marker, the box, the point or the facing. */
const COLUMNS = {
  'set.name': [1],
  'page.file': [2],
  'page.width': [16],
  'page.height': [8],
  'sprite.x': [0],
  'animation.id': [animationId('walk'), animationId('run')],
  'animation.name': [3, 4],
  'animation.frames': [2, 3],
  'frame.end': [50_400, 100_800, 50_400],
  'pose.sprite': [0, 0, 0],
  'marker.name': [1],
  'box.name': [1],
  'point.name': [1],
  'facing.direction': [0],
};

/**
 * The sections of a valid blob after `changes`, which gives `text` or a column a list of values, raw bytes, or
 * `undefined` to leave it out.
 */
export function smallSections(changes = {}) {
  const { text, ...columns } = { text: STRINGS, ...COLUMNS, ...changes };
  const sections = new Map(text ? [[TEXT_TAG, Array.isArray(text) ? Buffer.from(text.join('\0')) : text]] : []);
  for (const [column, values] of Object.entries(columns)) {
    const { tag, spec } = columnsOf(TABLES).find(({ table, name }) => `${table}.${name}` === column);
    if (values) sections.set(tag, Array.isArray(values) ? spec.type.from(values) : values);
  }
  return sections;
}

export const smallBlob = (changes = {}) => layOutBlob(smallSections(changes));

/** A copy with the u32 at a byte offset replaced. */
export function withWord(blob: Uint8Array, offset: number, value: number): Uint8Array {
  const copy = blob.slice();
  new DataView(copy.buffer).setUint32(offset, value, true);
  return copy;
}

/** A valid blob that lists two unknown sections first, 0x7f00 and 0x7f01, with one u32 replaced under a good checksum. */
export function withListWord(offset: number, value: number): Uint8Array {
  const unknown = [0x7f00, 0x7f01].map((tag) => [tag, new Uint8Array(4)]);
  return sealed(withWord(layOutBlob(new Map([...unknown, ...smallSections()])), offset, value));
}

/** The changes that leave one animation, and make every name string 0. */
export const NAMELESS = {
  ...Object.fromEntries(['set.name', 'page.file', 'marker.name', 'box.name', 'point.name'].map((name) => [name, [0]])),
  'animation.id': [0],
  'animation.name': [0],
  'animation.frames': [2],
};

/** The changes that add the slot `hair`, which starts with its one part, `long`. */
export const WITH_SLOT = {
  text: [...STRINGS, 'hair', 'long'],
  'slot.name': [5],
  'slot.parts': [1],
  'slot.initial': [1],
  'part.name': [6],
  'layer.sprite': [0, 0, 0],
  'order.slot': [0, 1],
};

/** The changes that put `json` on frame 0 of `walk`: as the payload of its marker, or as the values of its box. */
export const withPayload = (json: string) => ({
  text: [...STRINGS, json],
  'frame.markers': [1],
  'marker.payload': [5],
});
export const withValues = (json: string) => ({ text: [...STRINGS, json], 'pose.boxes': [1], 'box.values': [5] });
