import { expect, test } from 'vitest';
import { UserError } from '../../../../../shared/base/errors.ts';
import { readAseprite } from '../../../../../shared/import/formats/aseprite/read.ts';
import {
  assemble,
  celChunk,
  chunk,
  EVERY_KIND_OF_CHUNK,
  layerChunk,
  linkChunk,
  rawCelChunk,
  tagsChunk,
  tilemapChunk,
  tilesetChunk,
  u16,
  u32,
} from '../../../../support/aseprite-file.ts';
import { noise, RED } from '../../../../support/images.ts';

const DOT = { width: 1, height: 1 };
const LAYER = layerChunk({ name: 'Art' });
const MAP = layerChunk({ name: 'Map', kind: 2 });
const CEL = celChunk({ ...DOT, data: RED });
const ONE_SENTENCE = /^(A cel of )?hero\.aseprite [^\n]+; [^\n;.]+(\.aseprite)?\.$/;
const read = (bytes: Uint8Array) => readAseprite(bytes, 'hero.aseprite');
const times = <Item>(count: number, make: (index: number) => Item) =>
  Array.from({ length: count }, (_, at) => make(at));

/** The message with which a file is refused, or undefined if it is read. */
function refusal(bytes: Uint8Array): string | undefined {
  try {
    read(bytes);
    return undefined;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    expect(error.message).toMatch(ONE_SENTENCE);
    return error.message;
  }
}

function patched(bytes: Uint8Array, at: number, patch: ArrayLike<number>): Uint8Array {
  const copy = bytes.slice();
  copy.set(patch, at);
  return copy;
}

const everyKindOfChunk = assemble(EVERY_KIND_OF_CHUNK.header, ...EVERY_KIND_OF_CHUNK.frames);
const plain = assemble(DOT, [LAYER, CEL]);
const FIRST_FRAME = 128;
const FIRST_CHUNK = 144;

test.each<[string, string, () => Uint8Array]>([
  ['another format', 'is not an Aseprite file', () => Buffer.from('a list of things to draw')],
  ['an odd depth', 'has 24 bits a pixel', () => assemble({ ...DOT, depth: 24 }, [])],
  ['no frames', 'it has no frames', () => assemble(DOT)],
  ['no canvas', 'its canvas has no size', () => assemble({ width: 0, height: 1 }, [])],
  ['a misplaced frame', 'frame 1 is not where', () => patched(plain, FIRST_FRAME + 4, [0])],
  ['a frame of length 0', 'out of range', () => patched(plain, FIRST_FRAME, u32(0))],
  ['four billion chunks', 'out of range', () => patched(plain, FIRST_FRAME + 12, u32(0xffffffff))],
  ['a chunk of length 0', 'out of range', () => patched(plain, FIRST_CHUNK, u32(0))],
  ['a chunk of length 5', 'out of range', () => patched(plain, FIRST_CHUNK, u32(5))],
  ['a chunk longer than its frame', 'out of range', () => patched(plain, FIRST_CHUNK, u32(999))],
  ['four billion slice keys', 'out of range', () => assemble(DOT, [chunk(0x2022, u32(0xffffffff, 0, 0), u16(0))])],
  ['four billion colours', 'out of range', () => assemble(DOT, [chunk(0x2019, u32(-1, 0, -1, 0, 0))])],
  ['a vast canvas', 'is 65535 × 65535', () => assemble({ width: 65_535, height: 65_535 }, [])],
  ['a gigapixel of frames', 'more than 1 GiB', () => assemble({ width: 16_384, height: 16_384 }, [], [], [], [])],
  [
    'a vast cel',
    'is 60000 × 60000',
    () => assemble(DOT, [LAYER, celChunk({ width: 60_000, height: 60_000, data: [] })]),
  ],
  ['a vast tileset', 'more than 1 GiB', () => assemble(DOT, [tilesetChunk({ ...DOT, tiles: [], count: 2 ** 31 })])],
  ['too few pixels', 'do not unpack', () => assemble(DOT, [LAYER, celChunk({ width: 2, height: 1, data: RED })])],
  ['too few raw pixels', 'out of range', () => assemble(DOT, [LAYER, rawCelChunk({ width: 2, height: 1, data: RED })])],
  [
    'an inflation bomb',
    'do not unpack',
    () => assemble(DOT, [LAYER, celChunk({ ...DOT, data: new Uint8Array(2 ** 25) })]),
  ],
  ['a changed pixel', 'do not unpack', () => patched(assemble(DOT, [LAYER, celChunk(noise(20, 20))]), 900, [0, 0])],
  ['a cel with no layer', 'no layer to be on', () => assemble(DOT, [CEL])],
  ['two cels in one place', 'two cels on one layer', () => assemble(DOT, [LAYER, CEL, CEL])],
  ['a layer with no group', 'the group that holds', () => assemble(DOT, [LAYER, layerChunk({ name: 'A', depth: 1 })])],
  ['a tilemap with no tileset', 'tileset of layer "Map"', () => assemble(DOT, [MAP, tilemapChunk([[1]])])],
  [
    'deep groups',
    'more than 64 deep',
    () =>
      assemble(
        DOT,
        times(999, (depth) => layerChunk({ name: 'G', kind: 1, depth })),
      ),
  ],
  [
    'endless layers',
    'more than 10000 layers',
    () =>
      assemble(
        DOT,
        times(10_001, () => LAYER),
      ),
  ],
  [
    'a large cel linked a thousand times',
    'too many large layers',
    () =>
      assemble(DOT, [LAYER, celChunk({ width: 9000, height: 9000, data: [] })], ...times(1000, () => [linkChunk(0)])),
  ],
  [
    'thousands of tags over thousands of frames',
    'too many tags',
    () => assemble(DOT, [tagsChunk(times(2000, () => ({ name: 'a', from: 0, to: 1999 })))], ...times(1999, () => [])),
  ],
])('%s is refused', (_, cause, write) => {
  expect(refusal(write())).toContain(cause);
});

test('a file that stops anywhere is known to be cut off', () => {
  expect(refusal(everyKindOfChunk)).toBeUndefined();
  for (let length = 6; length < everyKindOfChunk.length; length++) {
    expect(refusal(everyKindOfChunk.subarray(0, length))).toContain('is cut off');
  }
});
