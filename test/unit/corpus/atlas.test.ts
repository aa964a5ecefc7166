/** Other people's atlases, against the facts in the manifest. */
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { corpusNeed } from '../../../build/scripts/test-needs.ts';
import { findNamed } from '../../../electron/disk/art/find-named.ts';
import { readBytes } from '../../../electron/disk/files.ts';
import { basename, join, resolve } from '../../../shared/base/path.ts';
import { type Image, inkBounds } from '../../../shared/image/image.ts';
import { readAtlas } from '../../../shared/import/formats/atlas/read.ts';
import { fromPng, pixelAt, visiblePixels } from '../../support/images.ts';

interface Listed {
  path: string;
  quirk?: string;
  truth: {
    frames: number;
    rotated: number;
    image?: string;
    imagePath?: string;
    scale?: string | number;
    names?: string[];
    durations?: number[];
    tags?: { name: string; from: number; to: number; direction: string }[];
    animations?: Record<string, string[]>;
    related_multi_packs?: string[];
  };
}

const corpus = corpusNeed();
const locate = (path: string) => resolve(corpus.path ?? '', path);
const manifest: Listed[] = corpus.missing ? [] : JSON.parse(readFileSync(locate('manifest.json'), 'utf8'));
const atlases = manifest.filter(({ path }) => /^atlas\/.*\.(json|xml)$/.test(path));
const files = { read: readBytes, find: findNamed };
const read = (path: string) => readAtlas(readFileSync(locate(path)), locate(path), files);
const whole = ({ width, height }: Image) => ({ x: 0, y: 0, width, height });

type Placing = [x: number, y: number, across: number, down: number, left: number, top: number, w: number, h: number];

/** A second, naive reading of a description. `across` and `down` are upright. */
function placingsIn(path: string): { rotated: boolean; placing: Placing }[] {
  const text = readFileSync(locate(path), 'utf8');
  if (path.endsWith('.json')) {
    type Box = Record<'x' | 'y' | 'w' | 'h', number>;
    type Entry = Record<'frame' | 'spriteSourceSize' | 'sourceSize', Box> & { rotated: boolean };
    return Object.values<Entry>(JSON.parse(text).frames).map(({ frame, rotated, spriteSourceSize, sourceSize }) => ({
      rotated,
      placing: [frame.x, frame.y, frame.w, frame.h, spriteSourceSize.x, spriteSourceSize.y, sourceSize.w, sourceSize.h],
    }));
  }
  return [...text.matchAll(/<SubTexture.*/g)].map(([line]) => {
    const get = (key: string) => Number(new RegExp(` ${key}="(.*?)"`).exec(line)?.[1] ?? 0);
    const rotated = line.includes('rotated="true"');
    const [across, down] = rotated ? [get('height'), get('width')] : [get('width'), get('height')];
    const [w, h] = [get('frameWidth') || across, get('frameHeight') || down];
    return { rotated, placing: [get('x'), get('y'), across, down, -get('frameX'), -get('frameY'), w, h] };
  });
}

function expectedFrame(page: Image, rotated: boolean, [x, y, across, down, left, top, width, height]: Placing): Image {
  const data = new Uint8Array(width * height * 4);
  for (let v = 0; v < down; v++) {
    for (let u = 0; u < across; u++) {
      const pixel = rotated ? pixelAt(page, x + down - 1 - v, y + u) : pixelAt(page, x + u, y + v);
      data.set(pixel, ((top + v) * width + left + u) * 4);
    }
  }
  return { width, height, data };
}

function looksTheSame(a: Image, b: Image): boolean {
  return a.width === b.width && visiblePixels(a, whole(a)).equals(visiblePixels(b, whole(b)));
}

describe.skipIf(corpus.missing)('the corpus', () => {
  test('has atlases', () => {
    expect(atlases.map(({ path }) => path)).toContain('atlas/starling-rotated/atlas.xml');
  });

  test.each(atlases)('$path has its stated frames, timing and animations', async ({ path, truth, quirk }) => {
    const { animated, notices } = await read(path);
    const { frames = [], clips = [] } = animated ?? {};
    const related = atlases.filter((other) => truth.related_multi_packs?.includes(basename(other.path)));
    expect(frames).toHaveLength(related.reduce((count, other) => count + other.truth.frames, truth.frames));
    if (truth.names) expect(frames.map(({ name }) => name)).toEqual(truth.names);
    if (truth.durations) expect(frames.map(({ duration }) => duration)).toEqual(truth.durations);
    if (truth.durations && !truth.tags) expect(clips.map((clip) => clip.frames)).toEqual([[...frames.keys()]]);
    if (truth.tags) {
      const tags = clips.map(({ name, frames, order, style }) => ({
        name,
        from: frames[0],
        to: frames.at(-1),
        direction: style === 'pingpong' ? style : order,
      }));
      expect(truth.tags).toMatchObject(tags);
    }
    if (truth.animations) {
      const lists = clips.map((clip) => [clip.name, clip.frames.map((index) => frames[index].name)]);
      expect(Object.fromEntries(lists)).toEqual(truth.animations);
    }
    expect(notices.filter((notice) => !notice.startsWith('Tags that share frames'))).toEqual([
      ...(Number(truth.scale ?? 1) === 1 ? [] : [expect.stringContaining(`scale of ${truth.scale}`)]),
      ...(quirk ? [expect.stringContaining(`${basename(truth.image ?? '')} was used in place of`)] : []),
    ]);
  });

  test.each(atlases)('$path has the pixels of its page', async ({ path, truth }) => {
    const page = fromPng(readFileSync(locate(truth.image ?? join(path, '..', truth.imagePath ?? ''))));
    const placings = placingsIn(path);
    expect([placings.length, placings.filter(({ rotated }) => rotated).length]).toEqual([truth.frames, truth.rotated]);
    const { images } = await read(path);
    const wrong = placings.filter(
      ({ rotated, placing }, at) => !looksTheSame(images[at], expectedFrame(page, rotated, placing)),
    );
    expect(wrong).toEqual([]);
  });

  test('a sprite packed rotated equals the same sprite packed upright', async () => {
    const [rotated, trimmed] = await Promise.all(
      ['trim-rotation', 'trim'].map((way) => read(`atlas/tp-array/test-${way}.json`)),
    );
    // Only the first sprite is rotated; others carry watermarks.
    expect(looksTheSame(rotated.images[0], trimmed.images[0])).toBe(true);
  });

  test('a rotated frame does not come in sideways', async () => {
    const { images, animated } = await read('atlas/starling-rotated/atlas.xml');
    const image = images[animated?.frames.findIndex(({ name }) => name === 'flight_04') ?? -1];
    expect([image.width, image.height]).toEqual([220, 220]);
    // The packed 202 × 110 at (7, 67) includes a transparent pixel on every side.
    expect(inkBounds(image, whole(image))).toEqual({ x: 8, y: 68, width: 200, height: 108 });
  });
});
