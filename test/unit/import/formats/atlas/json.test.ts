import { describe, expect, test } from 'vitest';
import { toPng } from '../../../../support/images.ts';
import { atlas, clipsOf, DOT, dots, lettersOf, namesOf, picture, pivotsOf, read, rect, SAMPLES } from './fixtures.ts';

const UPRIGHT = { frame: rect(0, 0, 3, 2) };
const placed = (x: number, y: number, w: number, h: number) => ({
  spriteSourceSize: rect(x, y, 3, 2),
  sourceSize: { w, h },
});

describe('frames', () => {
  test('come back upright and untrimmed, with anchors in pixels and no notices', async () => {
    const art = await read(SAMPLES.pixi);
    expect(art.images.map(lettersOf)).toEqual(['.abc/.def/....', '.abc/.def/....']);
    expect(art.animated).toEqual({
      frames: [
        { name: 'é 1.png', pivot: [2, 3], boxes: [], markers: [] },
        { name: 'é 2.png', boxes: [], markers: [] },
      ],
      clips: [{ name: '走る', frames: [1, 0], order: 'forward', style: 'loop', repeat: 'forever' }],
    });
    expect(art.notices).toEqual([]);
  });

  test('that share a rectangle keep their own offsets', async () => {
    const art = await read(atlas([placed(0, 0, 4, 2), placed(1, 0, 4, 2)].map((trim) => ({ ...UPRIGHT, ...trim }))));
    expect(art.images.map(lettersOf)).toEqual(['abc./def.', '.abc/.def']);
  });

  test('keep colours that premultiplying would shift', async () => {
    const data = Uint8Array.of(252, 252, 252, 252, 141, 63, 70, 1);
    const art = await read(atlas([{ frame: rect(0, 0, 2, 1) }]), { 'page.png': toPng({ width: 2, height: 1, data }) });
    expect(art.images[0].data).toEqual(data);
  });

  test('take an anchor before a pivot', async () => {
    const pivot = { x: 0.333333, y: 0.5 };
    const frames = { a: { ...UPRIGHT, pivot }, b: { ...UPRIGHT, pivot, anchor: { x: 0, y: 1 } } };
    expect(pivotsOf(await read(atlas(frames)))).toEqual([
      [1, 1],
      [0, 2],
    ]);
  });

  test.each([
    [{ ...UPRIGHT, ...placed(1, 0, 4, 2), trimmed: false }, 'abc/def', 'Offsets and source sizes were ignored'],
    [{ ...UPRIGHT, ...placed(-1, 1, 3, 2) }, '.../bc.', "Art that reaches beyond its frame's original size"],
    [{ frame: rect(0.9, 0, 1, 1) }, 'b', 'Fractions of a pixel were rounded'],
    [{ frame: rect(0, 0, 0, 0) }, '.', 'Frames with no size'],
    [{ ...DOT, scale9Borders: rect(0, 0, 1, 1) }, 'a', 'Nine-slice borders'],
    [{ ...DOT, triangles: [[0, 1, 2]] }, 'a', 'Polygon outlines'],
    [{ ...DOT, duration: -5 }, 'a', 'Durations of 0 or less'],
    [{ ...DOT, pivot: { x: 1e9, y: 0 } }, 'a', 'Pivots more than 65535 px away'],
  ])('%j gives %s and a notice', async (record, letters, notice) => {
    const art = await read(atlas({ odd: record }));
    expect(art.images.map(lettersOf)).toEqual([letters]);
    expect(art.notices).toEqual([expect.stringMatching(`^${notice}.*: frame "odd"\\.$`)]);
  });
});

describe('clips', () => {
  test('a hash keyed "10", "2" keeps the order of the file', async () => {
    const frames = '"10":{"frame":{"x":0,"y":0,"w":1,"h":1}},"2":{"frame":{"x":1,"y":0,"w":1,"h":1}}';
    const art = await read(`{"frames":{${frames}},"meta":{"image":"page.png"}}`);
    expect(art.images.map(lettersOf)).toEqual(['a', 'b']);
    expect(clipsOf(art)).toEqual([[undefined, [0, 1]]]);
  });

  test('names make clips in the order of their numbers', async () => {
    const frames = dots('Smoke (1).png', 'Smoke (10).png', 'run/2', 'Smoke (2).png', 'logo.png', 'run/1', '7.png');
    expect(clipsOf(await read(atlas(frames, {}, { animations: {} })))).toEqual([
      ['Smoke', [0, 3, 1]],
      ['run', [5, 2]],
      ['logo', [4]],
      ['hero', [6]],
    ]);
  });

  test('__proto__ is just a name, and a repeated key is a second frame', async () => {
    const frames = ['__proto__', 'a', 'a'].map((name) => `"${name}":${JSON.stringify(DOT)}`);
    const art = await read(
      `{"frames":{${frames}},"animations":{"__proto__":["__proto__"]},"meta":{"image":"page.png"}}`,
    );
    expect(namesOf(art)).toEqual(['__proto__', 'a', 'a']);
    expect(clipsOf(art)).toEqual([['__proto__', [0]]]);
  });

  test('holes, empty animations and unusable names are reported', async () => {
    const art = await read(atlas(dots('a'), {}, { animations: { 'r\tun': ['a', 'gone', 'a'], idle: [] } }));
    expect(clipsOf(art)).toEqual([['r un', [0, 0]]]);
    expect(art.notices).toEqual([
      'Animations skip frames that the atlas does not have: "gone" in "r un".',
      'Animations were renamed: "r un" to "r un".',
      'Animations with no frames were dropped: "idle".',
    ]);
  });
});

describe('pages', () => {
  const second = { 'second.png': toPng(picture('z')) };
  const textures = [
    { image: 'page.png', frames: dots('run2') },
    { image: 'second.png', frames: dots('run1') },
  ];

  test("Phaser's textures are read in turn, and a clip may span them", async () => {
    const art = await read({ textures }, second);
    expect([art.images.map(lettersOf), clipsOf(art), art.notices]).toEqual([['a', 'z'], [['run', [1, 0]]], []]);
  });

  test('one image never stands in for two', async () => {
    const lost = textures.map((texture) => ({ ...texture, image: `lost-${texture.image}` }));
    await expect(read({ textures: lost }, { 'hero.png': second['second.png'] })).rejects.toThrow('needs the image');
  });

  test.each([
    [['run2', 'run1'], ['run2', 'run1'], [0, 1], 0],
    [['run2'], ['run1'], [1, 0], 1],
  ])('related packs that list %j and %j make one clip', async (own, other, frames, noticeCount) => {
    const pack = (name: string, image: string, related: string, run: string[]) =>
      atlas(dots(name), { image, related_multi_packs: [related, 'hero.json'] }, { animations: { run } });
    const others = { ...second, 'more.json': pack('run1', 'second.png', 'unfollowed.json', other) };
    const art = await read(pack('run2', 'page.png', 'more.json', own), others);
    expect([art.images.map(lettersOf), clipsOf(art)]).toEqual([['a', 'z'], [['run', frames]]]);
    expect(art.notices).toHaveLength(noticeCount);
  });

  test.each([
    [{ scale: '0.5' }, "The atlas's scale of 0.5 was not applied: frames keep the page's own pixels."],
    [{ size: { w: 10, h: 6 } }, 'page.png is 5 × 3, not the 10 × 6 described, so frames may be cut wrongly.'],
    [{ image: 'C:\\out\\page.png' }, 'page.png was used in place of "C:\\out\\page.png".'],
    [{ image: null }, 'No image is named, so hero.png was used.'],
    [{ normalMap: 'n.png' }, 'The normal map was left out.'],
    [
      { related_multi_packs: ['gone.json'] },
      'Related packs that were not found were left out, with their frames: "gone.json".',
    ],
  ])('%j gives a notice', async (meta, notice) => {
    expect((await read(atlas([DOT], meta), { 'hero.png': second['second.png'] })).notices).toEqual([notice]);
  });
});
