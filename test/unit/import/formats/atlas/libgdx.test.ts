import { expect, test } from 'vitest';
import { createImage } from '../../../../../shared/image/image.ts';
import { toPng } from '../../../../support/images.ts';
import { clipsOf, lettersOf, picture, pivotsOf, read, SAMPLES } from './fixtures.ts';

const oldRegion = (name, x, index) =>
  `${name}\n  rotate: false\n  xy: ${x}, 0\n  size: 1, 1\n  orig: 2, 3\n  offset: 1, 2\n  index: ${index}\n`;

test('offsets and the origin count up from the bottom, and frames play in the order of their index', async () => {
  const art = await read(SAMPLES.libgdx);
  expect(art.images.map(lettersOf)).toEqual(['..../.abc/.def', 'fed/cba']);
  expect([clipsOf(art), pivotsOf(art), art.notices]).toEqual([[['é', [1, 0]]], [[2, 2], undefined], []]);
});

test('the old layout is read over several pages, and a number in a name is no index', async () => {
  const head = (image) => `\n${image}\nformat: RGBA8888\nfilter: Nearest,Nearest\nrepeat: none\n`;
  const first = head('page.png') + oldRegion('hit1', 0, 2) + oldRegion('hit2', 1, 0) + oldRegion('head', 2, -1);
  const art = await read(first + head('more.png') + oldRegion('hit1', 0, 1), { 'more.png': toPng(picture('z')) });
  expect(art.images.map(lettersOf)).toEqual(['.a/../..', '.b/../..', '.c/../..', '.z/../..']);
  expect(Object.fromEntries(clipsOf(art))).toEqual({ hit1: [3, 0], hit2: [1], head: [2] });
});

test.each([
  ['true', ['cf', 'be', 'ad']],
  ['180', ['fed', 'cba']],
  ['270', ['da', 'eb', 'fc']],
])('"rotate: %s" is undone', async (rotate, rows) => {
  const art = await read(`a.png\nsize: 0,0\nrun\nbounds:0,0,3,2\nrotate:${rotate}`, {
    'a.png': toPng(picture(...rows)),
  });
  expect(lettersOf(art.images[0])).toBe('abc/def');
});

test('premultiplied colours are restored, and a scale and nine-slice borders are reported', async () => {
  const page = createImage(1, 1);
  page.data.set([51, 20, 0, 51]);
  const text = 'a.png\npma: true\nscale: 0.5\nbox\nbounds: 0,0,1,1\nsplit: 0,0,0,0';
  const { images, notices } = await read(text, { 'a.png': toPng(page) });
  expect([...images[0].data]).toEqual([255, 100, 0, 51]);
  expect(notices).toEqual([expect.stringContaining('scale of 0.5'), 'Nine-slice borders were dropped: frame "box".']);
});
