import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Image } from '../../../shared/image/image.ts';
import type { Project } from '../../../shared/project/schema.ts';
import { loadSet, Player } from '../../../shared/runtime/index.ts';
import { bakeWith, expectFramesToMatch } from '../../support/baked.ts';
import { BLUE, draw, fromPng, noise, type Patch, pixelAt, RED } from '../../support/images.ts';
import { byCount, bySize, sheetProject } from '../../support/projects.ts';

async function bakeStrip(image: Image, columns: number, change: (project: Project) => void = () => {}) {
  const project = sheetProject(image, byCount(columns, 1));
  change(project);
  const [baked] = await bakeWith(project, image);
  const set = loadSet(baked.blob.bytes);
  return { set, player: new Player(set), page: fromPng(baked.pages[0].bytes) };
}

/** What a GPU reads at a point of a texture with straight alpha, clamped at its edge. */
function bilinear(page: Image, x: number, y: number): number[] {
  const [left, top] = [Math.floor(x - 0.5), Math.floor(y - 0.5)];
  const [across, down] = [x - 0.5 - left, y - 0.5 - top];
  const texel = (dx: number, dy: number) =>
    pixelAt(page, Math.min(Math.max(left + dx, 0), page.width - 1), Math.min(Math.max(top + dy, 0), page.height - 1));
  const mix = (a: number[], b: number[], share: number) => a.map((value, at) => value + (b[at] - value) * share);
  return mix(mix(texel(0, 0), texel(1, 0), across), mix(texel(0, 1), texel(1, 1), across), down);
}

/** A sample at every half pixel of the first sprite, its very edge included. */
function samples({ set, page }: Awaited<ReturnType<typeof bakeStrip>>): number[][] {
  const { x, y, width, height } = set.sprite(0);
  const halves = (length: number) => Array.from({ length: 2 * length + 1 }, (_, n) => n / 2);
  return halves(height).flatMap((dy) => halves(width).map((dx) => bilinear(page, x + dx, y + dy)));
}

test('every frame has the exact pixels of its cell, whatever the art and the settings', async () => {
  const byte = fc.nat(255);
  const color = fc.tuple(byte, byte, byte, fc.oneof(fc.constantFrom(0, 1, 255), byte));
  const length = fc.integer({ min: 1, max: 10 });
  const patches = fc.array(fc.tuple(fc.nat(30), fc.nat(20), length, length, color), { maxLength: 25, size: 'max' });
  const settings = fc.record({
    pageLimit: fc.constantFrom(16, 33, 4096),
    powerOfTwo: fc.boolean(),
    padding: fc.nat(3),
    extrusion: fc.nat(3),
    trim: fc.boolean(),
    bleed: fc.boolean(),
  });
  const property = fc.asyncProperty(patches, settings, async (art: Patch[], bake) => {
    const image = draw(40, 30, ...art, [0, 0, 1, 1, RED]);
    const untouched = image.data.slice();
    const project = sheetProject(image, bySize(10, 10));
    Object.assign(project.sets[0].bake, bake);
    expectFramesToMatch((await bakeWith(project, image))[0], project, image);
    expect(Buffer.compare(image.data, untouched)).toBe(0);
  });
  await fc.assert(property, { seed: 7, numRuns: 80 });
});

test('a page of several bands has no seam', async () => {
  const image = noise(600, 500);
  const project = sheetProject(image, bySize(50, 50));
  expectFramesToMatch((await bakeWith(project, image))[0], project, image);
});

test('nearly opaque and nearly clear colours, and black, keep their bytes', async () => {
  const colors = [
    [252, 252, 252, 252],
    [141, 63, 70, 1],
    [0, 0, 0, 255],
  ] as const;
  const { set, page } = await bakeStrip(draw(5, 3, ...colors.map((color, n): Patch => [n + 1, 1, 1, 1, color])), 1);
  const { x, y } = set.sprite(0);
  expect([0, 1, 2].map((n) => pixelAt(page, x + n, y))).toEqual(colors);
});

test('bilinear filtering takes nothing from a neighbour, unless padding and extrusion are off', async () => {
  const image = draw(16, 8, [0, 0, 8, 8, RED], [8, 0, 8, 8, BLUE]);
  expect(new Set(samples(await bakeStrip(image, 2)).map(String))).toEqual(new Set(['255,0,0,255']));
  const tight = await bakeStrip(image, 2, ({ sets }) => Object.assign(sets[0].bake, { padding: 0, extrusion: 0 }));
  expect(samples(tight).some(([, , blue]) => blue > 0)).toBe(true);
});

test('soft edges have no dark fringe, unless bleed is off', async () => {
  const cross = draw(9, 9, [1, 4, 7, 1, [255, 255, 255, 90]], [4, 1, 1, 7, [255, 255, 255, 255]]);
  const darkest = (all: number[][]) => Math.min(...all.filter(([, , , alpha]) => alpha > 0).map(([red]) => red));
  expect(darkest(samples(await bakeStrip(cross, 1)))).toBe(255);
  const unbled = await bakeStrip(cross, 1, ({ sets }) => Object.assign(sets[0].bake, { bleed: false }));
  expect(darkest(samples(unbled))).toBeLessThan(128);
});

test('trimmed frames do not wobble', async () => {
  const { player } = await bakeStrip(draw(64, 32, [10, 4, 8, 28, RED], [38, 10, 20, 22, BLUE]), 2);
  expect(player.placement({})).toMatchObject({ x: -6, y: -28, width: 8, height: 28 });
  player.seekFrame(1);
  expect(player.placement({})).toMatchObject({ x: -10, y: -22, width: 20, height: 22 });
});

test('flipped frames of different widths do not jitter', async () => {
  const { player } = await bakeStrip(draw(80, 8, [10, 0, 8, 8, RED], [50, 0, 8, 8, BLUE]), 2, ({ sources }) => {
    sources[0].sprites[0].width = 32;
    for (const sprite of sources[0].sprites) sprite.pivot = [16, 8];
  });
  for (const frame of [0, 1]) {
    player.seekFrame(frame);
    player.flipX = false;
    expect(player.placement({})).toMatchObject({ x: -6, width: 8 });
    player.flipX = true;
    expect(player.placement({})).toMatchObject({ x: -2, width: 8 });
  }
});

test('duplicates share a rectangle and keep their own offsets', async () => {
  const image = draw(32, 8, [0, 0, 2, 2, RED], [11, 1, 2, 2, RED], [20, 4, 2, 2, BLUE], [30, 6, 2, 2, BLUE]);
  const { set } = await bakeStrip(image, 4);
  const sprites = [0, 1, 2, 3].map((index) => set.sprite(index));
  expect(new Set(sprites.map(({ x, y }) => `${x},${y}`)).size).toBe(2);
  expect(sprites.map(({ offsetX, offsetY }) => `${offsetX},${offsetY}`)).toEqual(['0,0', '3,1', '4,4', '6,6']);
});

test('with trim off a sprite keeps its whole cell', async () => {
  const { set } = await bakeStrip(draw(8, 6, [3, 3, 1, 1, RED]), 1, ({ sets }) => {
    sets[0].bake.trim = false;
  });
  expect(set.sprite(0)).toMatchObject({ width: 8, height: 6, offsetX: 0, offsetY: 0 });
});

test('sprites spill onto further pages', async () => {
  const image = noise(42, 14);
  const project = sheetProject(image, bySize(14, 14));
  project.sets[0].bake.pageLimit = 16;
  const [baked] = await bakeWith(project, image);
  expect(loadSet(baked.blob.bytes).pages.map((page) => page.file)).toEqual(['hero.png', 'hero-2.png', 'hero-3.png']);
  expectFramesToMatch(baked, project, image);
});

test('art that has been erased bakes to empty frames on a blank page', async () => {
  const set = loadSet((await bakeWith(sheetProject(), draw(24, 16)))[0].blob.bytes);
  expect(set.pages).toMatchObject([{ width: 1, height: 1 }]);
  expect(set.sprite(0)).toMatchObject({ width: 0, height: 0, sourceWidth: 8 });
});
