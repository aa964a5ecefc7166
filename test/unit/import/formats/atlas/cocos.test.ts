import { expect, test } from 'vitest';
import { clipsOf, lettersOf, pivotsOf, plist, read, SAMPLES } from './fixtures.ts';

test('format 3 has rotation, offsets and anchors with y upwards, and an alias is a frame', async () => {
  const art = await read(SAMPLES.cocos);
  expect(art.images.map(lettersOf)).toEqual(['..../.abc/.def', '..../.abc/.def', 'abc/def']);
  expect([clipsOf(art), pivotsOf(art), art.notices]).toEqual([[['é', [0, 2, 1]]], [[1, 3], [1, 3], undefined], []]);
});

test.each([
  [
    0,
    {
      x: '0',
      y: '0',
      width: '3',
      height: '2',
      offsetX: '-0.5',
      offsetY: '0.5',
      originalWidth: '-4',
      originalHeight: '3',
    },
  ],
  [1, { frame: '{{0,0},{3,2}}', offset: '{-0.5,0.5}', sourceSize: '{4,3}' }],
  [
    2,
    {
      frame: '{{3,0},{3,2}}',
      offset: '{0,0}',
      rotated: '<true/>',
      sourceColorRect: '{{0,0},{3,2}}',
      sourceSize: '{4,3}',
    },
  ],
])('format %i is untrimmed', async (format, frame) => {
  const art = await read(plist({ 'a &amp; b': frame }, { format: `<integer>${format}</integer>` }));
  expect([art.images.map(lettersOf), clipsOf(art), art.notices]).toEqual([['abc./def./....'], [['a & b', [0]]], []]);
});

test('with no image named, the one with its own name is used without a notice', async () => {
  const art = await read(plist({ a: { frame: '{{1,0},{1,1}}' } }, { textureFileName: '' }), {}, { file: 'page.plist' });
  expect([art.images.map(lettersOf), art.notices]).toEqual([['b'], []]);
});
