import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { withPagesEmbedded } from '../../../shared/bake/blob/embed-pages.ts';
import { inspectSet } from '../../../shared/bake/blob/inspect.ts';
import type { Image } from '../../../shared/image/image.ts';
import type { BakeSettings, Project } from '../../../shared/project/schema.ts';
import { loadSet } from '../../../shared/runtime/index.ts';
import { bakeWith } from '../../support/baked.ts';
import { BLUE, draw, fiveSprites, fromPng, GREEN, noise, type Patch, pixelAt, RED } from '../../support/images.ts';
import { byCount, fullProject, sheetProject } from '../../support/projects.ts';

async function bakeStrip(
  image: Image,
  columns: number,
  settings: Partial<BakeSettings>,
  change?: (project: Project) => void,
) {
  const project = sheetProject(image, byCount(columns, 1));
  Object.assign(project.sets[0].bake, settings);
  change?.(project);
  const [baked] = await bakeWith(project, image);
  const set = loadSet(baked.blob.bytes);
  const pages = set.pages.map(({ bytes }, index) => fromPng(bytes ?? baked.pages[index].bytes));
  /** The untrimmed sprite, row by row. */
  const rowsOf = (index: number) => {
    const { page, x, y, width, height, offsetX, offsetY, sourceWidth, sourceHeight } = set.sprite(index);
    return Array.from({ length: sourceHeight }, (_, row) =>
      Array.from({ length: sourceWidth }, (_, column) => {
        const [across, down] = [column - offsetX, row - offsetY];
        const isKept = across >= 0 && down >= 0 && across < width && down < height;
        const pixel = isKept ? pixelAt(pages[page], x + across, y + down) : undefined;
        return pixel?.[3] ? pixel : CLEAR;
      }),
    );
  };
  return { baked, set, pages, rowsOf };
}

const CLEAR = [0, 0, 0, 0];

describe('scale', () => {
  test('going down averages by area, and what is invisible tints nothing', async () => {
    const image = draw(6, 2, [0, 0, 6, 2, [0, 255, 0, 0]], [0, 0, 1, 2, RED], [1, 0, 2, 2, BLUE], [4, 0, 1, 1, RED]);
    const { rowsOf } = await bakeStrip(image, 1, { scale: 0.5 });
    expect(rowsOf(0)).toEqual([
      [
        [128, 0, 128, 255],
        [0, 0, 255, 128],
        [255, 0, 0, 64],
      ],
    ]);
  });

  test('going up by a whole number repeats pixels', async () => {
    const image = draw(3, 2, [1, 0, 1, 1, [141, 63, 70, 1]], [2, 1, 1, 1, GREEN], [1, 1, 1, 1, [7, 200, 31, 130]]);
    const { rowsOf } = await bakeStrip(image, 1, { scale: 3 });
    const thirds = (length: number) => Array.from({ length: 3 * length }, (_, at) => Math.floor(at / 3));
    expect(rowsOf(0)).toEqual(thirds(2).map((y) => thirds(3).map((x) => pixelAt(image, x, y))));
  });

  test("a sprite takes nothing from its neighbour's pixels", async () => {
    const { rowsOf } = await bakeStrip(draw(6, 2, [0, 0, 3, 2, RED], [3, 0, 3, 2, BLUE]), 2, { scale: 0.5 });
    expect(rowsOf(0)).toEqual([[RED, [255, 0, 0, 128]]]);
    expect(rowsOf(1)).toEqual([[BLUE, [0, 0, 255, 128]]]);
  });

  test('trimming moves no pixel, at any scale', async () => {
    const side = fc.integer({ min: 1, max: 5 });
    const color = fc.tuple(fc.nat(255), fc.nat(255), fc.nat(255), fc.integer({ min: 1, max: 255 }));
    const patches = fc.array(fc.tuple(fc.nat(11), fc.nat(8), side, side, color), { minLength: 1, maxLength: 3 });
    const scales = fc.integer({ min: 1, max: 250 }).map((percent) => percent / 100);
    const property = fc.asyncProperty(patches, scales, async (art: Patch[], scale) => {
      const image = draw(17, 13, ...art);
      const [trimmed, whole] = await Promise.all([true, false].map((trim) => bakeStrip(image, 1, { scale, trim })));
      expect(trimmed.rowsOf(0)).toEqual(whole.rowsOf(0));
    });
    await fc.assert(property, { seed: 3, numRuns: 60 });
  });

  test('every length in the blob is scaled, and no angle or value', async () => {
    const { set } = await bakeStrip(draw(30, 15, [10, 4, 8, 6, RED]), 1, { scale: 0.5 }, (project) => {
      Object.assign(project.animations[0].frames[0].poses[0], {
        offset: [2, -4],
        boxes: [{ name: 'hit', x: 17, y: 5, width: 6, height: 3, values: [{ name: 'damage', value: 8 }] }],
        points: [{ name: 'hand', x: 5, y: 15, angle: 30 }],
      });
    });
    expect(inspectSet(set)).toMatchObject({
      scale: 0.5,
      sprites: [
        { width: 4, height: 3, offsetX: 5, offsetY: 2, sourceWidth: 15, sourceHeight: 8, pivotX: 7.5, pivotY: 7.5 },
      ],
    });
    expect(inspectSet(set).animations[0].frames[0]).toMatchObject({
      offsetX: 1,
      offsetY: -2,
      boxes: [{ x: 2, y: -7, width: 3, height: 1.5, values: { damage: 8 } }],
      points: [{ x: -4, y: -2, angle: 30 }],
    });
  });

  test('a length that scales to a whole number gains no pixel from rounding', async () => {
    const { set } = await bakeStrip(noise(100, 100), 1, { scale: 0.07 });
    expect(set.sprite(0)).toMatchObject({ width: 7, sourceWidth: 7 });
  });

  test('a sprite whose size the blob could not hold is refused', async () => {
    await expect(bakeStrip(draw(5000, 1, [0, 0, 1, 1, RED]), 1, { scale: 16 })).rejects.toThrow(
      "would be over 65535 px a side; lower the set's scale.",
    );
  });

  test('a scale that would fill the memory is refused before any of it is taken', async () => {
    await expect(bakeStrip(noise(5000, 250), 20, { scale: 16 })).rejects.toThrow(
      `At scale 16 the sprites would take over 1 GiB; lower the set's scale to 14.6, or split the set.`,
    );
  });
});

test.each([
  [4096, [[64, 16]]],
  [63, [[32, 32]]],
  [
    31,
    [
      [16, 16],
      [16, 16],
      [16, 16],
    ],
  ],
])('with a limit of %i, power-of-two pages are %j', async (pageLimit, sizes) => {
  const { pages } = await bakeStrip(noise(39, 13), 3, { powerOfTwo: true, pageLimit });
  const areas = (all: number[][]) => all.map(([width, height]) => width * height);
  expect(areas(pages.map(({ width, height }) => [width, height]))).toEqual(areas(sizes));
  expect(Math.max(...pages.flatMap(({ width, height }) => [width, height]))).toBeLessThanOrEqual(pageLimit);
});

test('premultiplied pages have their colours multiplied, and no bleed', async () => {
  const image = draw(3, 1, [0, 0, 1, 1, [255, 101, 1, 128]], [2, 0, 1, 1, GREEN]);
  const { set, pages } = await bakeStrip(image, 1, { premultiply: true, extrusion: 0 });
  expect(set.premultiplied).toBe(true);
  expect([...pages[0].data]).toEqual([128, 51, 1, 128, ...CLEAR, ...GREEN]);
});

test('embedded pages are the files that would have been written', async () => {
  const [apart, together] = await Promise.all(
    [false, true].map((embed) => bakeStrip(noise(28, 14), 2, { embed, pageLimit: 16 })),
  );
  expect(together.baked.pages).toEqual([]);
  expect(apart.baked.pages).toHaveLength(2);
  expect(together.set.pages.map(({ bytes }) => bytes)).toEqual(apart.baked.pages.map(({ bytes }) => bytes));
});

describe('a sprite too large for a page', () => {
  const sheet = draw(80, 40, [0, 0, 20, 20, RED], [40, 0, 40, 30, BLUE]);
  const where = 'The sprite at 40,0 of hero.png (frame 2 of "row 1" in the set "hero")';

  test.each([
    [{ pageLimit: 16 }, '40 × 30, too large for a page of 16 px', 42, 0.32],
    [{ pageLimit: 63, powerOfTwo: true }, '40 × 30, too large for a power-of-two page of 32 px', 64, 0.72],
    [{ pageLimit: 64, scale: 2 }, '80 × 60 at scale 2, too large for a page of 64 px', 82, 1.52],
  ])('with %j is named, with two ways out that work', async (settings, cause, pageLimit, scale) => {
    await expect(bakeStrip(sheet, 2, settings)).rejects.toThrow(
      `${where} is ${cause} with an extrusion of 1; raise the set's page limit to ${pageLimit} or lower the set's scale to ${scale}.`,
    );
    for (const wayOut of [{ pageLimit }, { scale }]) {
      expect((await bakeStrip(sheet, 2, { ...settings, ...wayOut })).set.spriteCount).toBe(2);
    }
  });
});

test('the pages do not depend on the order in which frames show the sprites', async () => {
  const project = sheetProject();
  const [before] = await bakeWith(project, fiveSprites());
  project.sets[0].entries.reverse();
  for (const { frames } of project.animations) frames.reverse();
  expect((await bakeWith(project, fiveSprites()))[0].pages).toEqual(before.pages);
});

test('putting the pages into a baked blob gives the bytes of a bake that embeds them', async () => {
  const project = fullProject();
  project.sets[0].skins = [];
  project.sets[0].atlas = undefined;
  Object.assign(project.sets[0].bake, { pageLimit: 24, powerOfTwo: false });
  project.animations[1].frames[0].poses[0].sprite = 's2';
  const [embedded] = await bakeWith(project);
  project.sets[0].bake.embed = false;
  const [{ blob, pages }] = await bakeWith(project);
  expect(pages).toHaveLength(6); // three, each with a map
  expect(withPagesEmbedded(blob.bytes, pages)).toEqual(embedded.blob.bytes);
});
