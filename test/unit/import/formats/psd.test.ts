import { describe, expect, test } from 'vitest';
import { readPsd } from '../../../../shared/import/formats/psd/read.ts';
import { draw, pixelAt } from '../../../support/images.ts';
import { group, layer, timeline, toPsd } from '../../../support/psd-file.ts';
import { durations, patched, picture, pictures } from './raster/helpers.ts';

const CANVAS = { width: 4, height: 1 };
const HIDDEN = { hidden: true };
const at = (name, text, settings?) => layer(name, picture(text), settings);
const filled = (color) => draw(4, 1, [0, 0, 4, 1, color]);
const WHITE = filled([255, 255, 255, 255]);
const read = (layers, options = {}, rest = {}) => readPsd(toPsd(CANVAS, layers, rest), 'art.psd', options);
const clipsOf = ({ animated }) => animated?.clips.map(({ name, frames }) => [name, frames]);
const maskOf = (values, settings) => ({
  imageData: draw(values.length, 1, ...values.map((value, x) => [x, 0, 1, 1, [value, value, value, 255]])),
  ...settings,
});

describe('drawing', () => {
  const sheet = (...layers) => read(layers, { layersAs: 'sheet' });

  test.each([
    [
      'order, offsets and hidden layers',
      [at('a', 'RRR', { left: -1 }), at('b', 'GG', { left: 1 }), at('c', 'BBBB', HIDDEN)],
      'RGG.',
    ],
    ['a mask', [at('a', 'RRRR', { mask: maskOf([0, 255], { left: 1, defaultColor: 255 }) })], 'R.RR'],
    ['a mask that is switched off', [at('a', 'RRRR', { mask: maskOf([0], { disabled: true }) })], 'RRRR'],
    [
      'a group’s mask',
      [group('g', [at('a', 'RRGG')], { mask: maskOf([255, 255], { left: 1, defaultColor: 0 }) })],
      '.RG.',
    ],
    ['clipping', [at('a', 'B..'), at('b', '.RR.'), at('c', 'GG..', { clipping: true })], 'BGR.'],
    ['clipping to a group', [group('g', [at('a', '.RR.')]), at('c', 'GG..', { clipping: true })], '.GR.'],
    ['clipping to a hidden layer', [at('a', 'B'), at('b', 'RRR', HIDDEN), at('c', 'GGGG', { clipping: true })], 'B...'],
    ['a hidden group', [at('a', 'B'), group('g', [at('b', 'RRR')], HIDDEN)], 'B...'],
  ])('follows %s', (_, layers, expected) => {
    expect(pictures(sheet(...layers))).toEqual([expected]);
  });

  test('applies a group’s opacity to it as a whole, and a layer’s fill too', () => {
    const { images } = sheet(
      group('g', [at('a', 'R'), at('b', 'G')], { opacity: 0.6 }),
      at('c', '.B', { opacity: 0.4, fillOpacity: 0.6 }),
    );
    expect([pixelAt(images[0], 0, 0), pixelAt(images[0], 1, 0)]).toEqual([
      [0, 255, 0, 153],
      [0, 0, 255, 61],
    ]);
  });

  test('blends through a group only if it passes through', () => {
    const lit = (blendMode) => sheet(at('a', 'R'), group('g', [at('b', 'G', { blendMode: 'screen' })], { blendMode }));
    expect(pixelAt(lit('pass through').images[0], 0, 0)).toEqual([255, 255, 0, 255]);
    expect(pixelAt(lit('normal').images[0], 0, 0)).toEqual([0, 255, 0, 255]);
  });

  test('takes a sheet with effects from the merged image, and says what is lost when it cannot', () => {
    const layers = [
      at('a', 'R', { effects: { stroke: [{ enabled: true }] } }),
      at('b', '...B', { blendMode: 'hard mix' }),
    ];
    const merged = { imageData: picture('RGGB') };
    expect(read(layers, {}, merged)).toMatchObject({ images: [picture('RGGB')], notices: [] });
    expect(read(layers, { layersAs: 'frames' }, merged).notices).toEqual([
      'Layer effects were left out: "a".',
      'Layers with a rare blend mode were drawn as Normal: "b".',
    ]);
  });
});

describe('a sheet', () => {
  test.each([
    ['one layer', [at('Layer 1', 'R.G.')], 'R.G.'],
    ['colour under lines', [at('Layer 1', 'RRR.'), at('Layer 2', 'B.B.')], 'BRB.'],
    ['a sprite on each layer', [at('run 1', 'R'), at('run 2', '..R')], 'R.R.'],
    ['a hidden sketch', [at('Layer 1', 'BBB.', HIDDEN), at('Layer 2', 'RR..')], 'RR..'],
    ['white paper', [layer('Background', WHITE), at('hero', '.R..')], '.R..'],
    ['a plain sky', [layer('Background', filled([9, 9, 99, 255])), at('hills', '.R..')], '?R??'],
  ])('is made of %s', (_, layers, expected) => {
    const art = read(layers);
    expect([pictures(art), art.animated, art.layersAs]).toEqual([[expected], undefined, 'sheet']);
  });

  test('is made of a strip and a spare copy of it', () => {
    const layers = [at('Layer 1', 'R.R.R', HIDDEN), at('Layer 1 copy', 'R.R.R')];
    expect(readPsd(toPsd({ width: 5, height: 1 }, layers), 'art.psd').layersAs).toBe('sheet');
  });

  test('stays one when the source says so', () => {
    expect(pictures(read([at('run 1', 'RR'), at('run 2', '.GG')], { layersAs: 'sheet' }))).toEqual(['RGG.']);
  });
});

describe('layers as frames', () => {
  const RUN = [at('run 1', 'R'), at('run 2', '.G', HIDDEN), at('run 3', '..B', HIDDEN)];
  const FRAMES = ['R...', '.G..', '..B.'];

  test.each([
    ['hidden or not', RUN, FRAMES],
    ['by their numbers, if those run from the top', [...RUN].reverse(), FRAMES],
    ['without plain paper', [layer('Background', WHITE), ...RUN], FRAMES],
    ['over painted scenery', [at('Background', 'BBGG'), ...RUN], ['RBGG', 'BGGG', 'BBBG']],
    ['with a layer that they share', [at('shadow', '...G'), at('a1', 'R'), at('a2', '.R', HIDDEN)], ['R..G', '.R.G']],
    ['with what is clipped to each', [RUN[0], at('tint', 'BB', { clipping: true }), RUN[1]], ['B...', '.G..']],
    ['with a numbered blank', [RUN[0], { name: 'run 2', ...HIDDEN }, RUN[2]], ['R...', '....', '..B.']],
    ['by their likeness alone', [at('Layer 1', 'RRG'), at('Layer 1 copy', 'RGR')], ['RRG.', 'RGR.']],
    ['when all are opaque', [at('Background', 'RRRG'), at('Layer 1', 'RRGR')], ['RRRG', 'RRGR']],
    [
      'from groups of parts',
      [group('1', [at('body', 'R'), at('hat', '.G')]), group('2', [at('body', '.R'), at('hat', '..G')], HIDDEN)],
      ['RG..', '.RG.'],
    ],
  ])('are read %s', (_, layers, expected) => {
    const art = read(layers);
    expect([pictures(art), clipsOf(art), art.layersAs]).toEqual([
      expected,
      [[undefined, [...expected.keys()]]],
      'frames',
    ]);
  });

  test('make an animation of each group of frames, or of each name', () => {
    const idle = group('idle', [at('Layer 1', 'G')], HIDDEN);
    const grouped = read([group('hero', [idle, group('run', RUN), at('shadow', '...R')])]);
    expect(pictures(grouped)).toEqual(['G..R', 'R..R', '.G.R', '..BR']);
    for (const art of [grouped, read([at('idle 1', 'G', HIDDEN), ...RUN])])
      expect(clipsOf(art)).toEqual([
        ['idle', [0]],
        ['run', [1, 2, 3]],
      ]);
  });

  test('take their delays and disposal from the names that GIMP gives them', () => {
    const art = read([
      at('Background (80ms)', 'RRRR'),
      at('Frame 2 (120ms) (replace)', '.G'),
      at('Frame 3 (50ms) (combine)', 'B'),
    ]);
    expect(pictures(art)).toEqual(['RRRR', '.G..', 'BG..']);
    expect(durations(art)).toEqual([80, 120, 50]);
  });

  test('follow the artist’s choice of layers', () => {
    const layers = [layer('Paper', WHITE), ...RUN];
    expect(read(layers).layers?.map(({ visible }) => visible)).toEqual([false, true, true, true]);
    expect(read(layers).notices).toContain(
      `The plain background layer "Paper" was left out; the editor's Layers can switch it on.`,
    );
    const chosen = [
      { path: 'Paper', visible: true },
      { path: 'run 2', visible: false },
    ];
    expect(pictures(read(layers, { layers: chosen }))).toEqual(['R???', '??B?']);
    const none = RUN.map(({ name }) => ({ path: name, visible: false }));
    expect(() => read(layers, { layers: none })).toThrow('art.psd would have no frames');
  });
});

test('Photoshop’s frame animation gives each frame’s layers, places and delay', () => {
  const moved = [
    { frames: [1], offset: { x: -1, y: 0 } },
    { frames: [2], offset: { x: 0, y: 0 } },
    { frames: [3], opacity: 0 },
  ];
  const blinking = [{ frames: [1], enable: false }, { frames: [2] }, { frames: [3], enable: true }];
  const layers = [
    at('body', 'R', { id: 1, left: 1, animationFrames: moved }),
    at('spark', '...G', { id: 2, ...HIDDEN, animationFrames: blinking }),
  ];
  const art = read(layers, {}, timeline([0.2, 0, 0.05], 3, 1));
  expect(pictures(art).map((text) => text.replace('?', '.'))).toEqual(['R...', '.R..', '...G']);
  expect([durations(art), art.animated?.clips[0].repeat]).toEqual([[200, 100, 50], 3]);
});

describe('bad input', () => {
  const bytes = toPsd(CANVAS, [at('a', 'RGBR')]);

  test.each([{}, { psb: true }, { compress: true }])(
    'a file saved with %o is refused wherever it is cut off',
    (options) => {
      const whole = toPsd(CANVAS, [at('a', 'RGBR')], {}, options);
      expect(pictures(readPsd(whole, 'art.psd'))).toEqual(['RGBR']);
      for (let length = 6; length < whole.length; length++)
        expect(() => readPsd(whole.subarray(0, length), 'art.psd')).toThrow('art.psd is cut off');
    },
  );

  test.each([
    [
      patched(bytes, 23, 32),
      'art.psd is a 32-bit PSD, which Flipbake does not read; choose RGB Color and 8 Bits/Channel',
    ],
    [patched(bytes, 25, 9), 'art.psd is a Lab PSD'],
    [patched(bytes, 20, 0x50), 'art.psd is 20484 × 1, and the limit is 16384 px a side'],
    [patched(bytes, bytes.indexOf('8BIMnorm'), 0), 'art.psd is a damaged PSD'],
    // The layer's bottom and right edges, which then enclose more than its data could fill.
    [patched(bytes, bytes.indexOf('8BIMnorm') - 34, 0, 0, 0x40, 0, 0, 0, 0x40, 0), 'art.psd is a damaged PSD'],
  ])('is refused with its cause (%#)', (input, message) => {
    expect(() => readPsd(input, 'art.psd')).toThrow(message);
  });

  test('groups may not nest without end', () => {
    const nested = (depth) => (depth === 0 ? at('a', 'R') : group('g', [nested(depth - 1)]));
    expect(pictures(read([nested(63)]))).toEqual(['R...']);
    expect(() => read([nested(64)])).toThrow('groups over 64 deep');
  });
});
