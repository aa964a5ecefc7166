import { describe, expect, test } from 'vitest';
import {
  type AsepriteMetadata,
  type AsepriteTag,
  describeFrames,
} from '../../../../../shared/import/formats/aseprite/metadata.ts';
import { nameSchema } from '../../../../../shared/project/schema.ts';

const describeFour = (parts: Partial<AsepriteMetadata>) =>
  describeFrames({ durations: [100, 100, 100, 100], tags: [], slices: [], celData: [], ...parts });
const tag = (name: string, from: number, to = from): AsepriteTag => ({
  name,
  from,
  to,
  direction: 'forward',
  repeat: 0,
});
const at = (x: number, width = 4) => ({ x, y: 1, width, height: 5 });

test('with no tags, all the frames are one endless clip', () => {
  expect(describeFour({ durations: [40, undefined, 0] })).toEqual({
    frames: [
      { duration: 40, boxes: [], markers: [] },
      { boxes: [], markers: [] },
      { boxes: [], markers: [] },
    ],
    clips: [{ frames: [0, 1, 2], order: 'forward', style: 'loop', repeat: 'forever' }],
    notices: [],
  });
});

describe('tags', () => {
  test.each([
    ['forward', 0, { order: 'forward', style: 'loop', repeat: 'forever' }],
    ['reverse', 1, { order: 'reverse', style: 'loop', repeat: 1 }],
    ['pingpong', 3, { order: 'forward', style: 'pingpong', repeat: 3 }],
    ['pingpong_reverse', 2, { order: 'reverse', style: 'pingpong', repeat: 2 }],
  ] as const)('%s with repeat %i', (direction, repeat, playback) => {
    const { clips, notices } = describeFour({ tags: [{ ...tag('run', 0, 3), direction, repeat }] });
    expect([clips, notices]).toEqual([[{ name: 'run', frames: [0, 1, 2, 3], ...playback }], []]);
  });

  test('are renamed without taking the name of another', () => {
    const { clips, notices } = describeFour({ tags: [tag('run', 0), tag('run', 1), tag('run 2', 2), tag('', 3)] });
    expect(clips.map(({ name }) => name)).toEqual(['run', 'run 3', 'run 2', 'tag']);
    expect(notices).toEqual([
      'Each tag needs a usable name of its own, so some were renamed: "run" to "run 3" and "" to "tag".',
    ]);
  });

  test('get valid names from any text', () => {
    const texts = [
      'a\nb',
      '\t',
      '走る',
      'x'.repeat(999),
      'x'.repeat(999),
      'y'.repeat(200),
      'y'.repeat(200),
      '\ud800',
      'z 999999',
      'z 999999',
      'z 999999',
    ];
    const names = describeFour({ tags: texts.map((text) => tag(text, 0)) }).clips.map(({ name }) => name);
    expect(names.filter((name) => !nameSchema.safeParse(name).success)).toEqual([]);
    expect(new Set(names).size).toBe(texts.length);
  });

  test('that nest are each played alone', () => {
    const { clips, notices } = describeFour({ tags: [tag('all', 0, 2), tag('part', 1), tag('rest', 3)] });
    expect(clips.map(({ frames }) => frames)).toEqual([[0, 1, 2], [1], [3]]);
    expect(notices).toEqual([
      'Tags that share frames became separate animations, each played alone: "all" and "part".',
    ]);
  });

  test('out of range are shortened or dropped', () => {
    const { clips, notices } = describeFour({ tags: [tag('long', 2, 9), tag('gone', 4, 5), tag('inside out', 1, 0)] });
    expect(clips).toMatchObject([{ name: 'long', frames: [2, 3] }]);
    expect(notices).toEqual([
      'Tags were shortened to the frames that exist: "long".',
      'Tags that cover no frame were dropped: "gone" and "inside out".',
      'No tag covers frames 1–2, which no animation will show.',
    ]);
  });
});

describe('slices', () => {
  test('show from each key to the next, and give their pivot', () => {
    const keys = [
      { frame: 3, bounds: at(7, 0) },
      { frame: 1, bounds: at(2), pivot: { x: 1, y: 4 } },
    ];
    const { frames, notices } = describeFour({ slices: [{ name: 'hit', keys }] });
    const box = { name: 'hit', x: 2, y: 1, width: 4, height: 5 };
    expect(frames.map(({ boxes }) => boxes)).toEqual([[], [box], [box], []]);
    expect(frames.map(({ pivot }) => pivot)).toEqual([undefined, [3, 5], [3, 5], undefined]);
    expect(notices).toEqual([]);
  });

  test('report whatever they lose', () => {
    const { frames, notices } = describeFour({
      slices: [
        { name: 'body', keys: [{ frame: 0, bounds: at(2), pivot: { x: 0, y: 0 } }] },
        { name: 'body', keys: [{ frame: 0, bounds: at(6), pivot: { x: 0, y: 0 }, center: at(1) }] },
        { name: 'late', keys: [{ frame: 4, bounds: at(0) }] },
        { name: 'far', keys: [{ frame: 0, bounds: at(70_000) }] },
      ],
    });
    expect(frames[0]).toMatchObject({ pivot: [2, 1], boxes: [{ name: 'body' }, { name: 'body 2' }] });
    expect(notices).toEqual([
      'Each slice needs a usable name of its own, so some were renamed: "body" to "body 2".',
      'The nine-patch centres of slices were dropped: "body 2".',
      'A frame has one pivot, so that of slice "body" won over: "body 2".',
      'Slices that show on no frame were dropped: "late".',
      'Slices were dropped where they reach beyond 65535 px: "far".',
    ]);
  });
});

test('an event whose name is only control characters is dropped', () => {
  const { frames, notices } = describeFour({ celData: [{ frame: 1, text: 'event:\u0001\u0002' }] });
  expect([frames[1].markers, notices]).toEqual([[], [expect.stringContaining('other than "event:NAME" was dropped')]]);
});

test('event:NAME becomes a marker, once a frame', () => {
  const texts = ['event:step', ' event: step ', 'event:dust', 'event:', 'redraw', ''];
  const { frames, notices } = describeFour({
    celData: [...texts.map((text) => ({ frame: 1, text })), { frame: 4, text: 'event:late' }],
  });
  expect(frames.map(({ markers }) => markers)).toEqual([[], ['step', 'dust'], [], []]);
  expect(notices).toEqual([
    'Cel user data other than "event:NAME" was dropped: "event:" and "redraw".',
    'Events on frames that do not exist were dropped: "late".',
  ]);
});
