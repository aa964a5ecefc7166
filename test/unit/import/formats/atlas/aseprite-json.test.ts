import { expect, test } from 'vitest';
import { loadSource } from '../../../../../shared/import/load-source.ts';
import { parseProject } from '../../../../../shared/project/file/parse.ts';
import { toPng } from '../../../../support/images.ts';
import { atlas, clipsOf, dots, lettersOf, picture, read, rect, SAMPLES } from './fixtures.ts';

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

test.each([
  [['hero 10', 'hero 9'], [[undefined, [0, 1]]]],
  [['0_hero', '1_hero'], [[undefined, [0, 1]]]],
  [
    ['door_shut_0', 'door_shut_1', 'door_broken_1'],
    [
      ['door_shut', [0, 1]],
      ['door_broken', [2]],
    ],
  ],
])('without tags, %j are grouped only if the names show groups', async (names, clips) => {
  const art = await read(atlas(dots(...names), { app, frameTags: [] }));
  expect([clipsOf(art), art.notices]).toEqual([clips, []]);
});

test.each([
  ['in a tag', ['x0.ase', 'x2.ase', 'x3.ase', 'x4.ase'], [tag('a', 0, 2), tag('b', 3, 4)], ['a.b', 'cd']],
  ['at the start', ['x 1.ase', 'x 2.ase'], [tag('a', 0, 2)], ['.ab']],
  ['at the end too', ['x 0', 'x 2'], [tag('a', 0, 3)], ['a.b.']],
  ['counted from 1', ['x_01', 'x_03'], [tag('a', 0, 2)], ['a.b']],
  ['in a list out of order', ['3', '0', '2'], [tag('a', 0, 3)], ['b.ca']],
  ['with no tags', ['x 0', 'x 2'], [], ['a.b']],
])('an empty frame that was left out %s is put back', async (_, names, frameTags, played) => {
  const frames = names.map((filename, x) => ({ filename, frame: rect(x, 0, 1, 1), duration: 70 }));
  const { images, animated, notices } = await read(atlas(frames, { app, frameTags }));
  expect(animated?.clips.map((clip) => clip.frames.map((at) => lettersOf(images[at])).join(''))).toEqual(played);
  expect(new Set(animated?.frames.map(({ duration }) => duration))).toEqual(new Set([70]));
  expect(notices).toEqual([expect.stringContaining('Empty frames that the export left out were put back')]);
});

test.each([
  [['x 0', 'x 2', 'x 3'], [tag('a', 0, 2)], [['a', [0, 1, 2]]]],
  [['shut_0', 'shut_1', 'broken_1'], [], [[undefined, [0, 1, 2]]]],
])('a format 1 project that links %j keeps its frames and animations', async (names, frameTags, clips) => {
  const saved = { flipbake: 1, sources: [{ id: 's', path: 'hero.json', size: [1, 1] }] };
  const [source] = parseProject(Buffer.from(JSON.stringify(saved)), '/art/game.flipbake').sources;
  const json = Buffer.from(JSON.stringify(atlas(dots(...names), { app, frameTags })));
  const disk = {
    read: async (path) => (path === source.path ? json : toPng(picture('a'))),
    find: async () => '/art/page.png',
  };
  const art = await loadSource(disk, source);
  expect([art.images.length, clipsOf(art)]).toEqual([3, clips]);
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
