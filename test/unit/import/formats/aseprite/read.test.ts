import { describe, expect, test } from 'vitest';
import { isAseprite, readAseprite } from '../../../../../shared/import/formats/aseprite/read.ts';
import {
  asepriteFile,
  assemble,
  celChunk,
  celOfKind,
  chunk,
  layerChunk,
  linkChunk,
  paletteChunk,
  sliceChunk,
  tagsChunk,
  tilesetChunk,
  u16,
  u32,
  userDataChunk,
} from '../../../../support/aseprite-file.ts';
import { BLUE, draw, pixelAt, RED, toPng } from '../../../../support/images.ts';

const DOT = { width: 1, height: 1 };
const red = draw(1, 1, [0, 0, 1, 1, RED]);
const blue = draw(1, 1, [0, 0, 1, 1, BLUE]);
const LAYER = layerChunk({ name: 'Art' });
const CEL = celChunk(red);
const read = (bytes: Uint8Array) => readAseprite(bytes, 'hero.aseprite');
const note = (text: string) => userDataChunk({ text });

test('an ordinary file gives its frames, clips and layers, with progress and no notice', () => {
  const bounds = { x: -1, y: 0, width: 2, height: 3 };
  const file = asepriteFile({
    ...DOT,
    frames: [
      { duration: 80, image: red },
      { duration: 120, image: blue, userData: 'event:着地' },
    ],
    tags: [{ name: 'é', from: 0, to: 1, direction: 'pingpong_reverse', repeat: 2 }],
    slices: [{ name: 'body', keys: [{ frame: 1, bounds, pivot: { x: 2, y: -1 } }] }],
    layers: [{ name: 'Sketch', visible: false, images: [blue] }],
  });
  const progress: number[] = [];
  const atOddOffset = Uint8Array.of(0, ...file).subarray(1);
  expect(readAseprite(atOddOffset, 'hero.aseprite', { onProgress: (share) => progress.push(share) })).toEqual({
    images: [red, blue],
    animated: {
      frames: [
        { duration: 80, boxes: [], markers: [] },
        { duration: 120, pivot: [1, -1], boxes: [{ name: 'body', ...bounds }], markers: ['着地'] },
      ],
      clips: [{ name: 'é', frames: [0, 1], order: 'reverse', style: 'pingpong', repeat: 2 }],
    },
    layers: [
      { path: 'Layer 1', name: 'Layer 1', depth: 0, isGroup: false, visible: true },
      { path: 'Sketch', name: 'Sketch', depth: 0, isGroup: false, visible: false },
    ],
    notices: [],
  });
  expect(progress).toEqual([0.5, 1]);
});

test('a file is known by its content', () => {
  const file = assemble(DOT, [LAYER]);
  const jpeg = Uint8Array.of(0xff, 0xd8, 0xff, 0xe1, 0xe0, 0xa5, ...Buffer.from('Exif\0\0II*\0'));
  expect([file, file.subarray(0, 9), toPng(red), jpeg, new Uint8Array()].map(isAseprite)).toEqual([
    true,
    true,
    false,
    false,
    false,
  ]);
});

test.each([
  ['layer UUIDs', assemble({ ...DOT, flags: 5 }, [layerChunk({ name: 'Art', uuid: true }), CEL])],
  ['only the short chunk count', assemble({ ...DOT, shortCounts: true }, [LAYER, CEL])],
  ['a field after the pixels', assemble(DOT, [LAYER, chunk(0x2005, CEL.subarray(6), u32(7, 7))])],
  ['an sRGB profile', assemble(DOT, [chunk(0x2007, u16(1, 0), u32(0, 0, 0)), LAYER, CEL])],
  ['a colour as user data', assemble(DOT, [LAYER, userDataChunk({ color: BLUE }), CEL])],
  ['no pixel ratio', assemble({ ...DOT, pixelRatio: [0, 1] }, [LAYER, CEL])],
])('a file with %s is read without remark', (_, file) => {
  expect(read(file)).toMatchObject({ images: [red], notices: [] });
});

test("a frame with no duration has the header's, or 100 ms", () => {
  const [old, bare] = [70, 0].map((fallbackDuration) =>
    read(assemble({ ...DOT, fallbackDuration }, { duration: 0, chunks: [] })),
  );
  expect(old).toMatchObject({ animated: { frames: [{ duration: 70 }] }, notices: [] });
  expect(bare).toMatchObject({
    animated: { frames: [{ duration: 100 }] },
    notices: ['A duration of 0 became 100 ms: frame 1.'],
  });
});

test.each([
  ['Its colour profile was ignored, and the colours were taken as sRGB.', [chunk(0x2007, u16(2, 0))]],
  ['Data of an unknown kind was skipped: chunk 0x2099.', [chunk(0x2099, [1, 2, 3])]],
  ['Tags with an unknown direction play forward: "a".', [tagsChunk([{ name: 'a', from: 0, to: 0, direction: 9 }])]],
  [
    'Reference layers were left out: "Photo".',
    [layerChunk({ name: 'Photo', reference: true }), celChunk(blue, { layer: 1 })],
  ],
  [
    'Layers of an unknown kind were left out: "Text".',
    [layerChunk({ name: 'Text', kind: 7 }), celChunk(blue, { layer: 1 })],
  ],
  [
    'Layers with an unknown blend mode were drawn as Normal: "Glow".',
    [layerChunk({ name: 'Glow', blendMode: 19 }), celChunk(red, { layer: 1 })],
  ],
  ['Cels of an unknown kind were left empty: frame 1.', [LAYER, celOfKind(9, { layer: 1 })]],
  ['Cels that link to a missing cel were left empty: frame 1.', [LAYER, linkChunk(0, { layer: 1 })]],
])('%s', (notice, chunks) => {
  expect(read(assemble(DOT, [LAYER, CEL, ...chunks]))).toMatchObject({ images: [red], notices: [notice] });
});

test('pixels that are not square are reported', () => {
  expect(read(assemble({ ...DOT, pixelRatio: [2, 1] }, [])).notices).toEqual(['Its 2:1 pixels were read as square.']);
});

describe('layer choices', () => {
  const specs = [
    { name: 'Arm' },
    { name: 'Arm', kind: 1 },
    { name: 'Hand', depth: 1, visible: false },
    { name: 'Arm 2/Hand' },
  ];
  const file = assemble(DOT, [...specs.map(layerChunk), CEL, celChunk(blue, { layer: 2 })]);

  test('go by paths that are unique', () => {
    expect(read(file).layers?.map(({ path }) => path)).toEqual(['Arm', 'Arm 2', 'Arm 2/Hand', 'Arm 2/Hand 2']);
  });

  test("override the file's switch, and are reported when their layer is gone", () => {
    const layers = ['Arm 2/Hand', 'Cape'].map((path) => ({ path, visible: true }));
    const art = readAseprite(file, 'hero.aseprite', { layers });
    expect(pixelAt(art.images[0], 0, 0)).toEqual(BLUE);
    expect(art.layers?.[2].visible).toBe(false);
    expect(art.notices).toEqual(['Layers that were chosen to show or hide are no longer in the file: "Cape".']);
  });
});

describe('user data', () => {
  const markersOf = (file: Uint8Array) => read(file).animated?.frames.map(({ markers }) => markers);
  const event = note('event:hit');
  const tags = tagsChunk(['a', 'b', 'c'].map((name) => ({ name, from: 0, to: 0 })));
  const slice = sliceChunk({ name: 'body', keys: [{ frame: 0, bounds: { x: 0, y: 0, ...DOT } }] });

  test.each([
    ['the sprite', [paletteChunk([RED]), event]],
    ['layer "Art"', [LAYER, CEL, LAYER, event]],
    ['slice "body"', [LAYER, CEL, slice, event]],
    ['tag "b"', [LAYER, CEL, tags, userDataChunk({ color: RED }), event]],
    ['layer "Art"', [tags, userDataChunk({}), LAYER, event]],
    ['the tiles of tileset "Tiles"', [tilesetChunk({ ...DOT, tiles: [RED] }), userDataChunk({}), event]],
    ['a cel in frame 1', [LAYER, CEL, userDataChunk({ properties: [...u32(1), ...u16(0, 1), 1] })]],
  ])('of %s is reported, and is no marker', (owner, chunks) => {
    const file = assemble(DOT, chunks);
    expect(read(file).notices[0]).toBe(`These lost their user data: ${owner}.`);
    expect(markersOf(file)).toEqual([[]]);
  });

  test('reaches its cel past other chunks, on a hidden layer too', () => {
    const hidden = layerChunk({ name: 'Events', visible: false });
    expect(markersOf(assemble(DOT, [hidden, CEL, chunk(0x2006, u32(0)), paletteChunk([RED]), event]))).toEqual([
      ['hit'],
    ]);
  });

  test('is shared by a link that has the same place and opacity', () => {
    const file = assemble(
      DOT,
      [LAYER, CEL, event],
      [linkChunk(0)],
      [linkChunk(0, { x: 1 })],
      [linkChunk(0, { opacity: 9 })],
    );
    expect(markersOf(file)).toEqual([['hit'], ['hit'], [], []]);
  });
});
