import { expect, test } from 'vitest';
import { clipsOf, lettersOf, pivotsOf, read, UNITY_SAMPLE, unityMeta } from './fixtures.ts';

const readMeta = (text) => read(text, {}, { file: 'page.png.meta' });

test('rectangles and pivots count up from the bottom, and sprites that are numbered alike are one animation', async () => {
  const art = await readMeta(UNITY_SAMPLE);
  expect(art.images.map(lettersOf)).toEqual(['da/eb/fc', 'abc/def']);
  expect([clipsOf(art), pivotsOf(art), art.notices]).toEqual([
    [[undefined, [1, 0]]],
    [
      [0.5, 0.75],
      [1.5, 2],
    ],
    [],
  ]);
});

test('every alignment gives its pivot', async () => {
  const sprites = Array.from({ length: 9 }, (_, alignment) => ({ name: alignment, rect: [0, 0, 4, 2], alignment }));
  expect(pivotsOf(await readMeta(unityMeta(sprites))).join(' ')).toBe('2,1 0,0 2,0 4,0 0,1 4,1 0,2 2,2 4,2');
});

test('sprites that were renamed are grouped by their names', async () => {
  const sprites = ['idle_0', 'run_0', 'idle_1'].map((name) => ({ name, rect: [0, 0, 1, 1] }));
  expect(clipsOf(await readMeta(unityMeta(sprites)))).toEqual([
    ['idle', [0, 2]],
    ['run', [1]],
  ]);
});

test('the Single mode is the whole image, even if an earlier slicing is still listed', async () => {
  const art = await readMeta(unityMeta([{ name: 'a', rect: [0, 0, 1, 1] }], { spriteMode: 1, alignment: 9 }));
  expect([art.images.map(lettersOf), pivotsOf(art)]).toEqual([['abcda/defeb/...fc'], [[1, 6]]]);
});

test('an old file, saved on Windows, reads the same', async () => {
  const old = UNITY_SAMPLE.replaceAll('- serializedVersion: 2\n      name', '- name').replaceAll('\n', '\r\n');
  expect(await readMeta(`\ufeff---\r\n${old}`)).toEqual(await readMeta(UNITY_SAMPLE));
});
