import { expect, test, vi } from 'vitest';
import { buildAtlas } from '../../../shared/bake/atlas/atlas.ts';
import { markedPng } from '../../../shared/bake/atlas/page-file.ts';
import { describeFailure } from '../../../shared/base/errors.ts';
import { evictable, isEvictable, MOST_HELD_BYTES } from '../../../shared/image/evictable.ts';
import { problemWith } from '../../../shared/import/batch.ts';
import { linkTo, loadSource } from '../../../shared/import/load-source.ts';
import { bakeSettingsSchema } from '../../../shared/project/schema.ts';
import { BLUE, draw, GREEN, noise, RED, toPng } from '../../support/images.ts';

/** It is never written to, so it takes no real memory. */
const FILLER = { width: 8192, height: 8192, data: new Uint8Array(MOST_HELD_BYTES) };

function evictAll() {
  for (let count = 0; count < 4; count++) evictable(FILLER, () => FILLER);
}

const isSame = (one, other) => Buffer.compare(one.data, other.data) === 0;

function loadSequence(images, key) {
  const files = new Map(images.map((image, index) => [`/a ${index}.png`, toPng(image)]));
  const [first, ...rest] = files.keys();
  const disk = { read: async (path) => files.get(path), siblings: async () => [...files.keys()] };
  return loadSource(disk, { ...linkTo(first, rest), key });
}

test('pixels are made again only once others have taken their room', () => {
  evictAll();
  const remake = vi.fn(() => noise(128, 128));
  const image = evictable(noise(128, 128), remake);
  expect(isSame(image, noise(128, 128))).toBe(true);
  expect(remake).toHaveBeenCalledTimes(0);
  evictAll();
  for (const copy of [image, { ...image }, structuredClone(image)]) expect(isSame(copy, noise(128, 128))).toBe(true);
  expect(remake).toHaveBeenCalledTimes(1);
});

test('the frames of a sequence come back with their colour key', async () => {
  const frames = [10, 20].map((x) => draw(128, 128, [0, 0, 128, 128, GREEN], [x, 10, 50, 50, RED]));
  const { images } = await loadSequence(frames, { color: '#00ff00', tolerance: 0 });
  const before = images.map((image) => ({ ...image }));
  evictAll();
  for (const [index, image] of images.entries()) {
    expect(image.data === before[index].data).toBe(false);
    expect(isSame(image, before[index])).toBe(true);
    expect(image.data[3]).toBe(0);
  }
});

test.each([{ bleed: true }, { premultiply: true }, { scale: 1.25 }])(
  'eviction changes no page, with %o',
  async (wanted) => {
    const frames = [0, 1, 2, 0].map((x) =>
      draw(160, 160, [x, 0, 90, 150, [200, 90, 30, 128]], [100, 40, 50, 50, BLUE]),
    );
    const settings = { ...bakeSettingsSchema.parse({}), pageLimit: 256, ...wanted };
    const atlasOf = (images, encodePage) => {
      const area = { x: 0, y: 0, width: 160, height: 160 };
      const sprites = images.map((image, index) => ({ id: `s${index}`, image, area, label: () => '' }));
      return buildAtlas([{ sprites, settings }], encodePage);
    };
    const { images } = await loadSequence(frames);
    expect(images.every(isEvictable)).toBe(true);
    evictAll();
    const evicted = atlasOf(images, (...page) => {
      evictAll();
      return markedPng(...page);
    });
    expect(evicted.pages).toHaveLength(3);
    expect(evicted).toEqual(atlasOf(frames));
  },
);

test('memory that cannot be had is named as the cause', async () => {
  const error = await (async () => new ArrayBuffer(2 ** 52))().catch((thrown) => thrown);
  expect(describeFailure(error)).toMatch(/^There is not enough memory;/);
  expect(problemWith('/a.png', error).text).toMatch(/^There is not enough memory for a\.png;/);
});
