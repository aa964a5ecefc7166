import { expect, test } from 'vitest';
import { atlas, clipsOf, dots, lettersOf, read, rect, SAMPLES } from './fixtures.ts';

const app = 'https://www.aseprite.org/';
const tag = (name: string, from: number, to: number) => ({ name, from, to, direction: 'forward' });

test('durations, tags, slices and cel data come through', async () => {
  const { animated, notices } = await read(SAMPLES.aseprite);
  const hit = { name: 'hit', x: 1, y: 1, width: 2, height: 2 };
  expect(animated).toEqual({
    frames: [
      { name: 'é 0.aseprite', duration: 80, boxes: [], markers: [] },
      { name: 'é 1.aseprite', duration: 81, pivot: [2, 1], boxes: [hit], markers: ['step'] },
    ],
    clips: [{ name: '走る', frames: [0, 1], order: 'forward', style: 'pingpong', repeat: 3 }],
  });
  expect(notices).toEqual([]);
});

test('without tags there is one unnamed clip, in the order of the file', async () => {
  const art = await read(atlas(dots('walk 10', 'walk 2', 'idle 0'), { app, frameTags: [] }));
  expect([clipsOf(art), art.notices]).toEqual([[[undefined, [0, 1, 2]]], []]);
});

test.each([
  [{ trimmed: false, spriteSourceSize: rect(0, 0, 3, 1), sourceSize: { w: 3, h: 1 } }, 'efe'],
  [{ trimmed: true, spriteSourceSize: rect(1, 1, 3, 1), sourceSize: { w: 4, h: 2 } }, '..../.efe'],
])('inner padding is taken off %j', async (trim, letters) => {
  const art = await read(atlas([{ frame: rect(0, 0, 5, 3), ...trim }], { app }));
  expect([art.images.map(lettersOf), art.notices]).toEqual([[letters], []]);
});

test('tags and events stay on their frames after the keys were reordered', async () => {
  const layers = [{ cels: [{ frame: 0, data: 'event:go' }] }];
  const frameTags = [tag('a', 0, 1), tag('b', 2, 2)];
  const art = await read(atlas(dots('hero 2.ase', 'hero 0.ase', 'hero 1.ase'), { frameTags, layers }));
  expect(clipsOf(art)).toEqual([
    ['a', [1, 2]],
    ['b', [0]],
  ]);
  expect(art.animated?.frames.map(({ markers }) => markers)).toEqual([[], ['go'], []]);
  expect(art.notices).toEqual([expect.stringContaining('listed out of order')]);
});

test.each([
  ['skipped frames', ['hero 0', 'hero 2', 'hero 3'], [tag('a', 0, 2)], true],
  ['split layers', ['hero (a) 0', 'hero (a) 1', 'hero (b) 0', 'hero (b) 1'], [tag('a', 0, 1)], true],
  ['frames named after tags', ['a 0', 'a 1', 'b 0'], [tag('a', 0, 1), tag('b', 2, 2)], false],
  ['a partly tagged sprite', ['hero 0', 'hero 1'], [tag('a', 0, 0)], false],
])('%s: whether tags may be misplaced', async (_, names, frameTags, warns) => {
  const { notices } = await read(atlas(dots(...names), { frameTags }));
  expect(notices.some((notice) => notice.includes('which this list does not match'))).toBe(warns);
});

test('a tag beyond the list, or with an unknown direction, is reported', async () => {
  const art = await read(atlas(dots('hero 0'), { frameTags: [{ ...tag('run', 0, 5), direction: 'sideways' }] }));
  expect(clipsOf(art)).toEqual([['run', [0]]]);
  expect(art.notices).toEqual([
    'Tags with an unknown direction play forward: "run".',
    expect.stringContaining('"run"'),
  ]);
});
