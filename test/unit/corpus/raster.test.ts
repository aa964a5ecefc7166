/** Other people's GIF, APNG and PNG files, against the facts in their manifest. */
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { corpusNeed } from '../../../build/scripts/test-needs.ts';
import type { Size } from '../../../shared/base/geometry.ts';
import { join } from '../../../shared/base/path.ts';
import type { Image } from '../../../shared/image/image.ts';
import type { Art } from '../../../shared/import/formats/art.ts';
import { readRaster } from '../../../shared/import/formats/raster/read.ts';
import { pixelAt, visiblePixels } from '../../support/images.ts';

interface GifTruth extends Size {
  images: number;
  frames: number;
  storedDelaysMs: (number | null)[];
  netscapeLoop: number | null;
  reference_rgba?: string[];
}

interface ApngTruth extends Size {
  frames: number;
  plays: number;
  durations: number[];
  defaultImageHidden: boolean;
  lastFramePixels?: Record<string, number[]>;
}

const corpus = corpusNeed();
const read = (path: string) => readFileSync(join(corpus.path ?? '', path));
const manifest = corpus.missing ? [] : JSON.parse(String(read('manifest.json')));
const listed = <Truth>(pattern: RegExp): { path: string; truth: Truth; quirk?: string }[] =>
  manifest.filter(({ path }: { path: string }) => pattern.test(path));
const gifs = listed<GifTruth>(/^gif\/.*\.gif$/);
const apngs = listed<ApngTruth>(/^gif\/.*\.png$/);
const pngs = listed<Size & { bitDepth: number }>(/^png\/.*\.png$/);

const visible = (image: Image) => visiblePixels(image, { ...image, x: 0, y: 0 });
const hasNotice = (art: Art, words: string) => art.notices.some((notice) => notice.includes(words));

/** The manifest gives delays as stored; those of 10 ms or less are to be read as 100 ms. */
function expectFrames(art: Art, { width, height }: Size, delays: (number | null)[], repeat: number | 'forever') {
  expect(art.images.map((image) => [image.width, image.height])).toEqual(delays.map(() => [width, height]));
  if (delays.length === 1) return expect(art.animated).toBeUndefined();
  const isTiny = (delay: number | null) => (delay ?? 0) <= 10;
  expect(art.animated?.frames.map(({ duration }) => duration)).toEqual(delays.map((ms) => (isTiny(ms) ? 100 : ms)));
  expect(art.animated?.clips).toEqual([{ frames: [...delays.keys()], order: 'forward', style: 'loop', repeat }]);
  expect(hasNotice(art, 'became 100 ms')).toBe(delays.some(isTiny));
}

describe.skipIf(corpus.missing)('the corpus', () => {
  test('has files of each kind', () => {
    expect(Math.min(gifs.length, apngs.length, pngs.length)).toBeGreaterThan(0);
  });

  test.each(gifs)('$path has its frames, timing and pixels', async ({ path, truth, quirk }) => {
    const art = await readRaster(read(path), path);
    const { netscapeLoop, storedDelaysMs } = truth;
    expectFrames(art, truth, storedDelaysMs, netscapeLoop === 0 ? 'forever' : (netscapeLoop ?? 0) + 1);
    expect(art.notices.filter((notice) => !notice.includes('became 100 ms'))).toEqual([]);

    // The quirk: the references have no frame for an image without a delay. Browsers show one, and so do we.
    const referenced = art.images.filter((_, index) => !quirk || storedDelaysMs[index] !== null);
    expect(referenced).toHaveLength(truth.frames);
    for (const [index, reference] of (truth.reference_rgba ?? []).entries()) {
      expect(visible(referenced[index])).toEqual(visible({ ...truth, data: read(reference) }));
    }
  });

  test.each(apngs)('$path has its frames, timing and pixels', async ({ path, truth }) => {
    const art = await readRaster(read(path), path);
    expectFrames(art, truth, truth.durations, truth.plays || 'forever');
    expect(hasNotice(art, 'The still image')).toBe(truth.defaultImageHidden);
    const last = art.images[truth.frames - 1];
    for (const [place, pixel] of Object.entries(truth.lastFramePixels ?? {})) {
      const [x, y] = place.split(',').map(Number);
      expect(pixelAt({ ...last, data: visible(last) }, x, y)).toEqual(pixel);
    }
  });

  test.each(pngs)('$path is a sheet', async ({ path, truth }) => {
    const art = await readRaster(read(path), path);
    expectFrames(art, truth, [null], 1);
    expect(hasNotice(art, '16-bit')).toBe(truth.bitDepth === 16);
  });
});
