/** Other people's Aseprite files, against the facts in the manifest and the images that Aseprite exported. */
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { corpusNeed } from '../../../build/scripts/test-needs.ts';
import type { Rect } from '../../../shared/base/geometry.ts';
import { Notices } from '../../../shared/base/notices.ts';
import { join } from '../../../shared/base/path.ts';
import type { Image } from '../../../shared/image/image.ts';
import type { AsepriteTag } from '../../../shared/import/formats/aseprite/metadata.ts';
import { parseAseprite } from '../../../shared/import/formats/aseprite/parse.ts';
import { isAseprite, readAseprite } from '../../../shared/import/formats/aseprite/read.ts';
import { fromPng, visiblePixels } from '../../support/images.ts';

interface Listed {
  path: string;
  truth: Record<'width' | 'height' | 'depth' | 'frames', number> & {
    durations: number[];
    tags: AsepriteTag[];
    layers: { name: string; type: string; visible: boolean; level: number; blendMode: number; opacity: number }[];
    slices: string[];
    reference_png?: string[];
    reference_sheet?: string;
    reference_json?: string;
    blendVariants?: { mode: string; byteOffset: number; byteValue: number; reference_png: string }[];
  };
}

const PLAYBACK = {
  forward: { order: 'forward', style: 'loop' },
  reverse: { order: 'reverse', style: 'loop' },
  pingpong: { order: 'forward', style: 'pingpong' },
  pingpong_reverse: { order: 'reverse', style: 'pingpong' },
};

const corpus = corpusNeed();
const read = (path = '') => readFileSync(join(corpus.path ?? '', path));
const open = (path: string) => readAseprite(read(path), path);
const manifest: Listed[] = corpus.missing ? [] : JSON.parse(String(read('manifest.json')));
const files = manifest.filter(({ path }) => /\.ase(prite)?$/.test(path));
const references = files.flatMap(({ path, truth }) =>
  (truth.reference_png ?? []).map((png, frame) => ({ path, png, frame })),
);
const variants = files.flatMap(({ path, truth }) => (truth.blendVariants ?? []).map((each) => ({ path, ...each })));

/** The numbers, in reading order, of the pixels that differ. */
function differences(image: Image, reference: Image, area: Rect = { x: 0, y: 0, ...reference }): number[] {
  expect([image.width, image.height]).toEqual([area.width, area.height]);
  const ours = visiblePixels(image, { x: 0, y: 0, ...image });
  const theirs = visiblePixels(reference, area);
  const found: number[] = [];
  for (let at = 0; at < ours.length; at += 4) if (ours.readInt32LE(at) !== theirs.readInt32LE(at)) found.push(at / 4);
  return found;
}

/**
 * The Aseprite that made the references mistook the middle channel when it changed the saturation of a colour whose two
 * lowest channels are equal. We follow the formula that it has now. These are the layers that the two modes resaturate.
 */
const RESATURATED_LAYER: Record<string, number | undefined> = { hue: 1, saturation: 0 };

function hasTiedChannels(path: string, layer: number): (pixel: number) => boolean {
  const layers = open(path).layers?.map(({ path }, index) => ({ path, visible: index === layer }));
  const { data } = readAseprite(read(path), path, { layers }).images[0];
  return (pixel) => {
    const [lowest, middle] = data.slice(pixel * 4, pixel * 4 + 3).sort();
    return lowest === middle;
  };
}

describe.skipIf(corpus.missing)('the corpus', () => {
  test('has Aseprite files, which are told from all others by content', () => {
    expect(manifest.filter(({ path }) => isAseprite(read(path)))).toEqual(files);
    expect(references.length).toBeGreaterThan(0);
    expect(variants).toHaveLength(18);
  });

  test.each(files)('$path has its stated structure', ({ path, truth }) => {
    const { images, animated, layers } = open(path);
    expect(images.map(({ width, height }) => [width, height])).toEqual(
      Array(truth.frames).fill([truth.width, truth.height]),
    );
    expect(animated?.frames.map(({ duration }) => duration)).toEqual(truth.durations);
    expect(layers).toMatchObject(
      truth.layers.map(({ name, type, visible, level }) => ({
        name,
        visible,
        depth: level,
        isGroup: type === 'group',
      })),
    );
    expect(new Set(animated?.frames.flatMap(({ boxes }) => boxes.map(({ name }) => name)))).toEqual(
      new Set(truth.slices),
    );
    expect(animated?.clips.filter(({ name }) => name)).toEqual(
      truth.tags.map(({ name, from, to, direction, repeat }) => ({
        name,
        frames: [...images.keys()].slice(from, to + 1),
        ...PLAYBACK[direction],
        repeat: repeat || 'forever',
      })),
    );

    const document = parseAseprite(read(path), path, new Notices());
    expect(document.bytesPerPixel * 8).toBe(truth.depth);
    expect(document.layers).toMatchObject(
      truth.layers.map(({ type, blendMode, opacity }) => ({
        kind: type,
        ...(type !== 'group' && { blendMode, opacity }),
      })),
    );
  });

  test.each(references)('frame $frame of $path equals $png', ({ path, png, frame }) => {
    expect(differences(open(path).images[frame], fromPng(read(png)))).toEqual([]);
  });

  test.each(variants)(
    'the $mode blend mode equals $reference_png',
    ({ path, mode, byteOffset, byteValue, reference_png }) => {
      const bytes = read(path);
      bytes[byteOffset] = byteValue;
      const found = differences(readAseprite(bytes, path).images[0], fromPng(read(reference_png)));
      const layer = RESATURATED_LAYER[mode];
      const isExcused = layer === undefined ? () => false : hasTiedChannels(path, layer);
      expect(found.filter((pixel) => !isExcused(pixel))).toEqual([]);
    },
  );

  test.each(files.filter(({ truth }) => truth.reference_sheet))(
    '$path equals its exported sheet',
    ({ path, truth }) => {
      const sheet = fromPng(read(truth.reference_sheet));
      const { frames } = JSON.parse(String(read(truth.reference_json)));
      const { images } = open(path);
      const found = Object.values<{ frame: Record<'x' | 'y' | 'w' | 'h', number> }>(frames).map(
        ({ frame: { x, y, w, h } }, index) => differences(images[index], sheet, { x, y, width: w, height: h }),
      );
      expect(found).toEqual(Array(truth.frames).fill([]));
    },
  );

  test('slice_advanced has a pivot that moves, and a nine-patch centre', () => {
    const path = 'aseprite/asefile/slice_advanced.aseprite';
    const [moving, ninePatch] = parseAseprite(read(path), path, new Notices()).slices;
    expect(moving.keys.map(({ frame }) => frame)).toEqual([0, 1, 2, 3]);
    expect(ninePatch.keys[0].center).toEqual({ x: 3, y: 3, width: 2, height: 2 });
    expect(open(path).animated?.frames[0].pivot?.[0]).toBe(moving.keys[0].bounds.x + 4);
  });

  test('user_data has its texts traced to their owners', () => {
    expect(open('aseprite/asefile/user_data.aseprite').notices).toEqual([
      'These lost their user data: the sprite, tag "Tag 0", tag "Tag 2", layer "Layer 1" and slice "Slice 1".',
      'No tag covers frames 3 and 6, which no animation will show.',
      'Cel user data other than "event:NAME" was dropped: "test_user_data_cel".',
    ]);
  });
});
