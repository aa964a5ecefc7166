import { GifReader } from 'omggif';
import { describe, expect, test } from 'vitest';
import { isBakedPage } from '../../../shared/bake/atlas/page-mark.ts';
import { foldCase } from '../../../shared/bake/file-names.ts';
import { UserError } from '../../../shared/base/errors.ts';
import { exportProject } from '../../../shared/export/export.ts';
import { FORMAT_IDS } from '../../../shared/export/formats.ts';
import { createImage } from '../../../shared/image/image.ts';
import { readRaster } from '../../../shared/import/formats/raster/read.ts';
import { ART, AWKWARD_NAMES, exported, framesOf, projectOf } from '../../support/exports.ts';
import { draw, fiveSprites, fromPng, noise, pixelAt, RED, recolored, visiblePixels } from '../../support/images.ts';
import { bySize, fullProject } from '../../support/projects.ts';

const BOTH_WAYS = [{ name: 'right' }, { name: 'left', mirrors: 'right' }];
const sheetOf = (art, width, count) =>
  projectOf([{ frames: framesOf(...new Array(count).fill(100)) }], {}, art, bySize(width, art.height));

/** Read by omggif, each frame by itself. */
function readGif(bytes) {
  const reader = new GifReader(bytes);
  const frames = Array.from({ length: reader.numFrames() }, (_, index) => {
    const image = createImage(reader.width, reader.height);
    reader.decodeAndBlitFrameRGBA(index, image.data);
    return { image, ms: 10 * reader.frameInfo(index).delay };
  });
  return { loops: reader.loopCount(), times: frames.map(({ ms }) => ms), images: frames.map(({ image }) => image) };
}

async function gifOf(project, options = {}, art = ART) {
  const { files, notices } = await exported(project, { format: 'gif', ...options }, art);
  return { ...readGif(files[0].bytes), notices: notices.filter((notice) => !notice.includes('pivot')) };
}

describe('time', () => {
  const TOO_SHORT = 'Frames under 20 ms were lengthened or dropped, keeping the total time: "walk".';
  test.each([
    [[83.333, 83.333, 83.333, 83.333, 83.333, 83.333], [80, 90, 80, 80, 90, 80], []],
    [[16.667, 16.667, 16.667, 16.667, 16.667, 16.667], [20, 20, 20, 20, 20], [TOO_SHORT]],
    [[100, 1, 99], [100, 100], [TOO_SHORT]],
    [[100, 5], [90, 20], [TOO_SHORT]],
    [[1, 1], [20], [TOO_SHORT]],
    [[700_000], [350_000, 350_000], []],
  ])('a GIF of %j ms has %j', async (durations, times, notices) => {
    expect(await gifOf(projectOf([{ frames: framesOf(...durations) }]))).toMatchObject({ times, notices });
  });

  test('an APNG has no frame so short that a browser would slow it', async () => {
    const { files } = await exported(projectOf([{ frames: framesOf(8.333, 8.333, 83.333, 83.333) }]), {
      format: 'apng',
    });
    const { animated } = await readRaster(files[0].bytes, 'walk.png');
    expect(animated.frames.map(({ duration }) => duration)).toEqual([11, 11, 78, 83]);
  });

  test.each([
    [{}, 0, [20, 40, 30]],
    [{ repeat: 1 }, null, [20, 40, 30]],
    [{ repeat: 3 }, 2, [20, 40, 30]],
    [{ repeat: 4, style: 'mirror' }, 1, [20, 40, 30, 30, 40, 20]],
    [{ repeat: 2, gap: 100 }, null, [20, 40, 130, 20, 40, 30]],
    [{ repeat: 3, frames: framesOf(83.333) }, null, [80, 90, 80]],
  ])('a GIF of %j loops %j times', async (options, loops, times) => {
    expect(await gifOf(projectOf([options]))).toMatchObject({ loops, times, notices: [] });
  });

  test('easing is in the durations', async () => {
    const { json } = await exported(projectOf([{ easing: 'ease-in', frames: framesOf(100, 100) }]), {
      format: 'strip',
    });
    const [first, second] = json('hero_walk.json').frames.map(({ duration }) => duration);
    expect(first).toBeGreaterThan(125);
    expect(first + second).toBeCloseTo(200);
  });

  test.each([
    ['godot', { repeat: 1e9 }, 'loop for ever'],
    ['gif', { repeat: 5000, gap: 10 }, 'end with the nearest whole loop'],
    ['gif', { repeat: 5000, fill: 'none' }, 'stay on show at their end'],
    ['gif', { repeat: 5000, frames: framesOf(83.333) }, "have each loop's time rounded"],
  ])('%s does not unroll %j', async (format, options, fate) => {
    const { files, notices } = await exported(projectOf([options]), { format });
    expect(notices).toContain(`Repeats of over 1000 frames are not unrolled, so these ${fate}: "walk".`);
    expect(files.at(-1).bytes.length).toBeLessThan(2000);
  });

  test('Godot gets no relative duration that it would raise', async () => {
    const { text } = await exported(projectOf([{ frames: framesOf(1000, 1000, 2) }]), { format: 'godot' });
    expect(text('hero.tres').match(/(?<="(duration|speed)": )[\d.]+/g)).toEqual(['5.0', '5.0', '0.01', '5.0']);
  });

  test('a ping-pong with a gap has each marker once a lap', async () => {
    const frames = framesOf(20, 40, 30).map((frame, index) => ({ ...frame, markers: [{ name: `m${index}` }] }));
    const { json } = await exported(projectOf([{ style: 'pingpong', gap: 50, frames }]), { format: 'strip' });
    const markers = json('hero_walk.json').frames.flatMap((frame) => frame.markers ?? []);
    expect(markers.map(({ name }) => name)).toEqual(['m0', 'm1', 'm2', 'm1']);
  });
});

describe('pixels', () => {
  const SOFT = [141, 63, 70, 100];
  const softArt = draw(8, 8, [0, 0, 1, 1, SOFT], [1, 0, 1, 1, [10, 20, 30, 200]]);

  test.each(FORMAT_IDS.filter((id) => id !== 'gif'))(
    '%s is not premultiplied, nor taken for a bake',
    async (format) => {
      const project = sheetOf(softArt, 8, 1);
      Object.assign(project.sets[0].bake, { premultiply: true, embed: true, extrusion: 0 });
      const [{ bytes }] = (await exported(project, { format }, softArt)).files;
      expect(pixelAt(fromPng(bytes), 0, 0)).toEqual(SOFT);
      expect(isBakedPage(bytes)).toBe(false);
    },
  );

  test('a GIF blends soft pixels into a background, and says that they are hard without one', async () => {
    const hard = await gifOf(sheetOf(softArt, 8, 1), {}, softArt);
    expect([...hard.images[0].data.subarray(0, 8)]).toEqual([0, 0, 0, 0, 10, 20, 30, 255]);
    expect(hard.notices).toEqual([expect.stringContaining('no soft edges')]);
    const blended = await gifOf(sheetOf(softArt, 8, 1), { background: '#0000FF' }, softArt);
    expect([0, 7].map((x) => pixelAt(blended.images[0], x, 0))).toEqual([
      [55, 24, 183, 255],
      [0, 0, 255, 255],
    ]);
    expect(blended.notices).toEqual([]);
  });

  test('a GIF keeps 256 colours a frame exactly', async () => {
    const art = noise(32, 16);
    const { images, notices } = await gifOf(sheetOf(art, 16, 2), {}, art);
    const cells = [0, 16].map((x) => visiblePixels(art, { x, y: 0, width: 16, height: 16 }));
    expect(images.map(({ data }) => Buffer.from(data))).toEqual(cells);
    expect(notices).toEqual([]);
  });

  test('a GIF reduces a gradient closely, and keeps its background exactly', async () => {
    const art = createImage(64, 64);
    for (let at = 1; at < 64 * 64; at++) art.data.set([4 * (at % 64), 4 * (at >> 6), 90, 255], 4 * at);
    const { images, notices } = await gifOf(sheetOf(art, 64, 1), {}, art);
    expect(Math.max(...art.data.map((byte, at) => Math.abs(byte - images[0].data[at])))).toBeLessThan(20);
    expect(notices).toEqual(['Colours were reduced to 256: "walk".']);
    const onColor = await gifOf(sheetOf(art, 64, 1), { background: '#01025b' }, art);
    expect(pixelAt(onColor.images[0], 0, 0)).toEqual([1, 2, 91, 255]);
  });

  test('a grid is enlarged by whole pixels, on its background', async () => {
    const options = { format: 'strip', scale: 3, columns: 2, background: '#102030' };
    const { json, image } = await exported(projectOf([{}]), options);
    expect(json('hero_walk.json')).toMatchObject({
      columns: 2,
      rows: 2,
      width: 24,
      height: 24,
      pivot: { x: 12, y: 24 },
    });
    const expected = draw(48, 48, [0, 0, 48, 48, [16, 32, 48, 255]]);
    for (let at = 0; at < 48 * 36; at++) {
      const [x, y] = [Math.floor((at % 72) / 3), Math.floor(at / 72 / 3)];
      const [pixel, across, down] = [pixelAt(ART, x, y), at % 72, Math.floor(at / 72)];
      if (pixel[3] > 0) expected.data.set(pixel, 4 * (48 * (down + (across < 48 ? 0 : 24)) + (across % 48)));
    }
    expect(image('hero_walk.png')).toEqual(expected);
  });

  test('an odd width keeps its half-pixel pivot, mirrored too; a drawing between pixels is moved, and said to be', async () => {
    const art = draw(7, 4, [1, 1, 1, 1, RED]);
    const project = projectOf([{ facings: BOTH_WAYS, frames: framesOf(100) }], {}, art, bySize(7, 4));
    project.sources[0].sprites[0].pivot = [3.5, 4];
    const { json, image, notices } = await exported(project, { format: 'strip' }, art);
    expect(json('hero_walk_left.json').pivot).toEqual({ x: 3.5, y: 4 });
    expect([image('hero_walk_right.png'), image('hero_walk_left.png')]).toEqual([art, draw(7, 4, [5, 1, 1, 1, RED])]);
    expect(notices).toEqual([]);

    project.animations[0].frames[0].poses[0].offset = [0.25, 0];
    expect((await exported(project, { format: 'strip' }, art)).notices).toEqual([
      'Drawings that lay between pixels were moved by up to half a pixel: "walk_left".',
    ]);
    expect((await exported(project, { format: 'strip', scale: 4 }, art)).notices).toEqual([]);
  });

  test.each(FORMAT_IDS)('%s takes an animation of nothing', async (format) => {
    const { files } = await exported(projectOf([{ frames: [{ duration: 50, poses: [{}] }] }]), { format });
    const { images } = await readRaster(files[0].bytes, 'empty');
    expect(images[0].data.some(Boolean)).toBe(false);
  });
});

describe('what is kept', () => {
  test('a table has markers, boxes, points and the chain, mirrored and scaled', async () => {
    const text = 'line\n"two"\\';
    const [frame] = framesOf(100);
    frame.markers = [{ name: 'say', payload: text }];
    Object.assign(frame.poses[0], {
      boxes: [{ name: 'hit', x: 1, y: 2, width: 2, height: 4, values: [{ name: '__proto__', value: text }] }],
      points: [{ name: 'hand', x: 6, y: 3, angle: 30 }],
    });
    const project = projectOf([{ facings: BOTH_WAYS, repeat: 1, frames: [frame] }, { name: 'idle' }]);
    project.sets[0].entries[0].next = 'e1';
    const { json } = await exported(project, { format: 'frames', animation: 'walk', scale: 2 });
    const { frames, ...table } = json('hero_walk_left.json');
    expect(table).toMatchObject({ name: 'walk_left', animation: 'walk', facing: 'left', plays: 1, next: 'idle' });
    expect(frames).toMatchObject([
      {
        image: 'hero_walk_left_001.png',
        markers: [{ name: 'say', payload: text }],
        boxes: [{ name: 'hit', x: 10, y: 4, width: 4, height: 8 }],
        points: [{ name: 'hand', x: 4, y: 6, angle: 150 }],
      },
    ]);
    expect(Object.entries(frames[0].boxes[0].values)).toEqual([['__proto__', text]]);
  });

  const [MARKERS, BOXES, ...OTHERS] = [
    'markers, so these were left out: "step", "sound" and "armed"',
    'boxes, so these were left out: "hit"',
    'points, so these were left out: "hand"',
    'windows, so these were left out: "cancel"',
    'sounds, so these were left out: "swish.wav"',
    'effects, so these were left out: "wait"',
    'motion, so these stay in place: "attack"',
    'chains, so these were left out: "attack" to "wait"',
  ].map((rest) => `This format has no ${rest}.`);
  const BARE =
    'The set "hero" wears no parts, as its slots start empty; for another outfit, flatten it to a skin and export the skin.';
  const PAYLOADS = 'The payloads of markers were left out: "sound" and "armed".';
  test.each([
    ['strip', ['Sounds are named but not copied, so give your game these files: "swish.wav".']],
    ['aseprite', [...OTHERS, PAYLOADS, 'The values of boxes were left out: "hit".']],
    ...['godot', 'pixi', 'phaser'].map((format) => [format, [MARKERS, BOXES, ...OTHERS]]),
  ])('%s says what it left out', async (format, notices) => {
    const result = await exportProject(fullProject(), async () => [fiveSprites(), fiveSprites()], { format });
    expect(result.notices).toEqual([BARE, ...notices]);
  });

  test('godot names the holds that the engine will cut short', async () => {
    const project = projectOf([
      { name: 'loop', frames: framesOf(400, 100) },
      { name: 'once', repeat: 1, frames: framesOf(400, 100, 300) },
    ]);
    expect((await exported(project, { format: 'godot' })).notices).toEqual([
      'Godot\'s AnimatedSprite2D cuts short a long frame after a quick one; the scene format does not: "loop".',
    ]);
  });

  test.each([
    ['godot', 'A delay before a loop was left out: "a" and "b".'],
    ['phaser', 'A delay before a loop shows its first frame instead of nothing: "b".'],
  ])('%s says what became of a delay', async (format, notice) => {
    const project = projectOf([
      { name: 'a', delay: 50 },
      { name: 'b', delay: 50, fill: 'none' },
    ]);
    expect((await exported(project, { format })).notices).toEqual([notice]);
  });
});

describe('names', () => {
  const names = [...AWKWARD_NAMES, '__proto__', 'walk_left', 'walk_left_001', 'x'.repeat(200), `${'x'.repeat(199)}y`];
  const project = projectOf([{ facings: BOTH_WAYS }, ...names.map((name) => ({ name }))], { bake: { pageLimit: 16 } });
  for (const name of ['Hero', 'hero-2', 'hero.anims', 'hero_run', '../CON', 'CON', '__proto__', '.']) {
    project.sets.push({ ...project.sets[0], id: name, name, entries: project.sets[0].entries.slice(0, 1) });
  }

  test.each(FORMAT_IDS)('%s gives safe files that differ on any disk, and the same bytes twice', async (format) => {
    const { files, names, notices } = await exported(project, { format });
    expect(new Set(names.map(foldCase)).size).toBe(names.length);
    expect(names.filter((name) => /[/\\":#%]|^\.|^con\./i.test(name) || Buffer.byteLength(name) > 255)).toEqual([]);
    expect(notices).toContain(
      'Some facings were numbered, since an animation has their name: "walk" facing left is "walk_left_2".',
    );
    const asText = (list) => list.map(({ name, bytes }) => name + Buffer.from(bytes).toString('base64'));
    expect(asText((await exported(project, { format })).files)).toEqual(asText(files));
  });

  test('a part of the project has the file names that it has in the whole', async () => {
    expect((await exported(project, { format: 'gif', animation: 'run' })).names).toEqual(['hero_run_3.gif']);
    expect((await exported(project, { format: 'pixi', set: 'Hero' })).names).toEqual(['Hero_2.png', 'Hero_2.json']);
  });

  test('sets whose long names start alike keep their pages and animations apart', async () => {
    const stem = 'x'.repeat(56);
    const alike = { ...project, sets: ['a', 'b'].map((id) => ({ ...project.sets[0], id, name: stem + id })) };
    const endingsOf = async (id) =>
      (await exported(alike, { format: 'phaser', set: stem + id, animation: 'walk' })).names.map((name) =>
        name.slice(56),
      );
    expect(await endingsOf('a')).toEqual(['.png', '-2.png', '.json', '.anims.json']);
    expect(await endingsOf('b')).toEqual(['_2.png', '_2-2.png', '_2.json', '_2.anims.json']);
  });

  test("names that would replace an engine's own are changed, and said to be", async () => {
    const pixi = await exported(project, { format: 'pixi', set: 'hero' });
    expect(pixi.json('hero.json').animations.__proto___).toHaveLength(3);
    expect(pixi.notices).toContain('PixiJS cannot hold the name "__proto__", so it is "__proto___".');
    const phaser = await exported(project, { format: 'phaser', set: '__proto__' });
    expect(phaser.json('__proto__.anims.json').anims[0].frames[0].key).toBe('__proto__/atlas');
    expect(phaser.notices).toEqual(['Phaser may use the key "__proto__" itself, so load it as "__proto__/atlas".']);
  });
});

describe('choosing', () => {
  const skins = [{ id: 'k', name: 'gold', sheets: [{ source: 'src1', path: '/game/gold.png' }] }];
  const project = projectOf([{ facings: BOTH_WAYS }, { name: 'idle', frames: framesOf(100) }], { skins });

  test('a skin and a facing', async () => {
    const load = async ({ path }) => [path.includes('gold') ? recolored(ART) : ART];
    const { files } = await exportProject(project, load, { format: 'apng', skin: 'gold', facing: 'left' });
    expect(files.map(({ name }) => name)).toEqual(['hero-gold_walk_left.png', 'hero-gold_idle.png']);
    const cell = visiblePixels(recolored(ART), { x: 0, y: 0, width: 8, height: 8 });
    expect(Buffer.from(fromPng(files[1].bytes).data)).toEqual(cell);
  });

  test.each(FORMAT_IDS)('%s takes all sets and skins at once, and writes what it would for each', async (format) => {
    const cast = { ...project, sets: [...project.sets, { ...project.sets[0], id: 'foe', name: 'foe', skins: [] }] };
    const load = async ({ path }) => [path.includes('gold') ? recolored(ART) : ART];
    const filesOf = async (options) => (await exportProject(cast, load, { format, ...options })).files;
    expect(await filesOf({ allSkins: true })).toEqual([...(await filesOf({})), ...(await filesOf({ skin: 'gold' }))]);
    expect(await filesOf({ allSkins: true, set: 'foe' })).toEqual(await filesOf({ set: 'foe' }));
  });

  const far = projectOf([
    { frames: [...framesOf(100), { duration: 100, poses: [{ sprite: 's1', offset: [300, 0] }] }] },
  ]);
  const WAY_OUT = 'lower the scale, or export fewer animations at a time';
  test.each([
    [project, { set: 'foe' }, 'There is no set "foe" to export; choose from "hero".'],
    [project, { animation: 'run' }, 'There is no animation "run" to export; choose from "walk" and "idle".'],
    [project, { skin: 'red' }, 'There is no skin "red" to export; choose from "gold".'],
    [project, { animation: 'idle', facing: 'up' }, 'There is no facing "up" to export; leave that option out.'],
    [project, { scale: 1.5 }, 'The scale must be a whole number from 1 to 64.'],
    [project, { background: 'red' }, 'The background must be a colour such as #203040.'],
    [projectOf([]), {}, 'There is nothing to export; put an animation in a set first.'],
    [projectOf([{ frames: [] }]), {}, '"walk" in the set "hero" has no frames; add some, or take it out of the set.'],
    [projectOf([{ gap: 3e10 }]), {}, '"walk" holds a frame for longer than this format can; shorten its delay or gap.'],
    [far, { scale: 64 }, `A frame of "hero" would be 19712 × 512, and the limit is 16384 px; ${WAY_OUT}.`],
    [
      projectOf([{ frames: framesOf(...new Array(1100).fill(100)) }]),
      { scale: 64 },
      `The export would have 289 million pixels, and the limit is 268; ${WAY_OUT}.`,
    ],
  ])('refusal %#', async (refused, options, message) => {
    await expect(exported(refused, { format: 'gif', ...options })).rejects.toEqual(new UserError(message));
  });
});
