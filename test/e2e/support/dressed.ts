/** A dressed character, and a compositor for it that knows only the art and the project, and nothing of blobs. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { serializeProject } from '../../../shared/project/file/serialize.ts';
import { atlasSchema, skinSchema, slotSchema } from '../../../shared/project/schema.ts';
import { noise, pixelAt, toPng } from '../../support/images.ts';
import { bySize, sheetProject } from '../../support/projects.ts';
import { flipbake } from './command.ts';

const CELL = 16;
const PIVOT = [7, 10];

/** Four cells by three of noise with soft pixels, inside `ink` in the cells that `isDrawn`, and a normal map for it. */
function sheet(seed, [left, top, right, bottom], cell = CELL, isDrawn = (_row) => true) {
  const [colors, normals] = [seed, seed + 100].map((it) => noise(4 * cell, 3 * cell, it));
  for (let at = 0; at < 12 * cell * cell; at++) {
    const [across, down] = [at % (4 * cell), Math.floor(at / (4 * cell))];
    const [x, y] = [across % cell, down % cell];
    const isInk = isDrawn(Math.floor(down / cell)) && x >= left && x < right && y >= top && y < bottom;
    const alpha = isInk ? [255, 255, 255, 120][(x + y + seed) % 4] : 0;
    colors.data[4 * at + 3] = alpha;
    normals.data.set([64 + (normals.data[4 * at] >> 1), 64 + (normals.data[4 * at + 1] >> 1), 200, alpha], 4 * at);
  }
  return { colors, normals, cell };
}

const ART = {
  body: sheet(1, [3, 2, 13, 14]),
  long: sheet(2, [1, 1, 9, 11]),
  plain: sheet(3, [4, 1, 12, 5]),
  sword: sheet(4, [8, 9, 23, 13], 24, (row) => row === 1),
};

function bake(folder: string, project): void {
  const path = join(folder, 'cast.flipbake');
  writeFileSync(path, serializeProject(project, path));
  const { status, stderr } = flipbake(folder, 'bake', path);
  expect(status, stderr).toBe(0);
}

function writeSheet(folder: string, name: string, { colors, normals }) {
  const [path, mapPath] = [`${name}.png`, `${name}-normals.png`].map((file) => join(folder, file));
  writeFileSync(path, toPng(colors));
  writeFileSync(mapPath, toPng(normals));
  return { path, maps: [{ name: 'normal', path: mapPath, sequence: [] }] };
}

function bodyProject(folder: string) {
  const body = writeSheet(folder, 'body', ART.body);
  const project = structuredClone(sheetProject(ART.body.colors, bySize(CELL, CELL), body.path));
  project.sources[0].maps = body.maps;
  for (const sprite of project.sources[0].sprites) sprite.pivot = PIVOT;
  return project;
}

/**
 * Bakes `dressed` (on a few pages) and `scattered` (premultiplied, on over 16), and returns the project. Each frame lasts
 * 100 ms. The hair is `long` or `plain`, the `sword` has larger cells and covers only `row 2`, and the `torch` is the
 * body's last drawing, hung on `hand`.
 *
 * - `row 1`: plain; offset and mirrored; upside down, in reverse order; empty, but for the torch.
 * - `row 2`: left mirrors right, and has the weapon behind. Its last frame has no `hand`.
 */
export function bakeDressed(folder: string, { webp = false } = {}) {
  const project = bodyProject(folder);
  const [first, second] = project.animations;
  const poses = [first, second].flatMap(({ frames }) => frames.map(({ poses }) => poses[0]));
  for (const [at, angle] of [90, 30, -90, 180, 0, 90, -50].entries()) {
    poses[at].points = [{ name: 'hand', x: 12 - at, y: 6 + (at % 3), angle }];
  }
  Object.assign(poses[1], { offset: [3, -2], flipX: true });
  Object.assign(poses[2], { flipY: true, layerOrder: ['held', 'weapon', 'hair', null] });
  poses[3].sprite = undefined;
  Object.assign(poses[3].points[0], { x: 4, y: -3 });
  second.facings = [{ name: 'right' }, { name: 'left', mirrors: 'right' }];
  for (const pose of poses.slice(4)) pose.facing = 'right';
  poses[4].offset = [2, 1];

  const [set] = project.sets;
  const sheets = Object.fromEntries(['long', 'plain', 'sword'].map((it) => [it, writeSheet(folder, it, ART[it])]));
  const slotsOf = (prefix) => {
    const part = (name, more = {}) => ({
      id: prefix + name,
      name,
      sheets: [{ source: 'src1', ...sheets[name], ...more }],
    });
    const torch = { id: `${prefix}torch`, name: 'torch', hung: { point: 'hand', sprite: 's12' } };
    return [
      { name: 'hair', parts: [part('long'), part('plain')] },
      { name: 'weapon', parts: [part('sword', { cells: { width: 24, height: 24 } })] },
      { name: 'held', parts: [torch] },
    ].map((slot) => slotSchema.parse({ id: prefix + slot.name, ...slot }));
  };
  set.facingOrders = [{ facing: 'left', layerOrder: ['weapon', null, 'hair', 'held'] }];
  project.sets = [
    { ...set, name: 'dressed', slots: slotsOf('a'), bake: { ...set.bake, pageLimit: 48 } },
    {
      ...set,
      id: 'set2',
      name: 'scattered',
      slots: slotsOf('b'),
      bake: { ...set.bake, pageLimit: 19, premultiply: true, webp },
    },
  ];
  bake(folder, project);
  return project;
}

/** Bakes `hero` and its skins `hero-1` to `hero-19`, with normal maps, on one page. */
export function bakeTown(folder: string): void {
  const project = bodyProject(folder);
  project.atlases = [atlasSchema.parse({ id: 't1', name: 'town' })];
  project.sets[0].atlas = 't1';
  project.sets[0].skins = Array.from({ length: 19 }, (_, at) => {
    const sheets = [{ source: 'src1', ...writeSheet(folder, `skin${at}`, sheet(10 + at, [3, 2, 13, 14])) }];
    return skinSchema.parse({ id: `k${at}`, name: `${at + 1}`, sheets });
  });
  bake(folder, project);
}

const STARTING = { hair: 'long', weapon: 'sword', held: 'torch' };
const BARE = { hair: null, weapon: null, held: null };

/** The first is of what a set starts with. */
export const SHOTS = [
  { animation: 'row 2', ms: 50 },
  { animation: 'row 1', ms: 50, flipY: true },
  { animation: 'row 1', ms: 150, outfit: { ...STARTING, hair: 'plain' } },
  { animation: 'row 1', ms: 150, flipX: true, scale: [1, 1.5] },
  { animation: 'row 1', ms: 250, flipX: true, flipY: true },
  { animation: 'row 1', ms: 350 },
  { animation: 'row 2', ms: 150, facing: 'left' },
  { animation: 'row 2', ms: 150, facing: 'left', outfit: BARE },
  { animation: 'row 2', ms: 150, facing: 'left', flipX: true, scale: [-1.5, 1], outfit: { ...STARTING, hair: null } },
  { animation: 'row 2', ms: 250, facing: 'left' },
  { animation: 'row 2', ms: 350, scale: [1, -1] },
].map((shot) => ({ facing: 'right', outfit: STARTING, ...shot }));

const [SIZE, ZOOM, GREY] = [80, 2, 128];

/** What each layer of a shot draws from, from back to front: a sheet, a sprite's cell in it, and any point. */
function layersOf(project, { animation, ms, facing, outfit }) {
  const { facings, frames } = project.animations.find(({ name }) => name === animation);
  const [pose] = frames[Math.floor(ms / 100)].poses;
  const isMirrored = facings.some(({ name, mirrors }) => name === facing && mirrors);
  const [{ slots, facingOrders }] = project.sets;
  const ofFacing = facings.length > 0 && facingOrders.find((it) => it.facing === facing)?.layerOrder;
  const order = pose.layerOrder ?? (ofFacing || [null, ...slots.map(({ name }) => name)]);
  const spriteOf = (id) => project.sources[0].sprites.find((it) => it.id === id);
  const layers = order.flatMap((slot) => {
    const part = slot === null ? 'body' : outfit[slot];
    if (part === 'torch') return pose.points.map((point) => ({ art: ART.body, sprite: spriteOf('s12'), point }));
    return part && pose.sprite ? { art: ART[part], sprite: spriteOf(pose.sprite) } : [];
  });
  return { pose, isMirrored, layers };
}

function turned([x, y], degrees) {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return [x * cos - y * sin, x * sin + y * cos];
}

/**
 * Each layer as the rigs should show it: its colours, its normals as they face on the screen, and the pixels that
 * renderers may differ on, at the edges of a drawing that is turned askew. It traces every pixel back into the art.
 */
export function drawLayers(project, shot) {
  const { pose, isMirrored, layers } = layersOf(project, shot);
  const { scale = [1, 1], flipX = false, flipY = false } = shot;
  const outer = [scale[0] * (flipX !== isMirrored ? -1 : 1), scale[1] * (flipY ? -1 : 1)];
  const inner = [pose.flipX ? -1 : 1, pose.flipY ? -1 : 1];
  const bodyPivot = pose.sprite ? PIVOT : [0, 0];

  return layers.map(({ art, sprite, point }) => {
    function sample(image, onScreen) {
      let place = onScreen.map(
        (it, axis) => ((it - SIZE / 2) / ZOOM / outer[axis] - pose.offset[axis]) * inner[axis] + bodyPivot[axis],
      );
      if (point)
        place = turned([place[0] - point.x, place[1] - point.y], -point.angle).map((it, axis) => it + PIVOT[axis]);
      const [x, y] = place.map((it) => Math.floor(it + (art.cell - CELL) / 2));
      if (x < 0 || y < 0 || x >= art.cell || y >= art.cell) return [0, 0, 0, 0];
      const pixel = pixelAt(image, (sprite.x / CELL) * art.cell + x, (sprite.y / CELL) * art.cell + y);
      return pixel[3] ? pixel : [0, 0, 0, 0];
    }
    const drawn = { colors: [], normals: [], unsure: [] };
    for (let at = 0; at < SIZE * SIZE; at++) {
      const [x, y] = [(at % SIZE) + 0.5, Math.floor(at / SIZE) + 0.5];
      const color = sample(art.colors, [x, y]);
      drawn.colors.push(...color);
      // A map's green points up, and y runs down.
      const [red, green, blue] = sample(art.normals, [x, y]);
      const normal = turned([red - 127.5, 127.5 - green], point?.angle ?? 0).map(
        (it, axis) => it * inner[axis] * Math.sign(outer[axis]),
      );
      drawn.normals.push(Math.round(127.5 + normal[0]), Math.round(127.5 - normal[1]), blue, 255);
      if (!point || point.angle % 90 === 0) continue;
      const around = (reach) =>
        [-1, 1].flatMap((a) => [-1, 1].map((b) => sample(art.colors, [x + a * reach, y + b * reach])));
      const isAtEdge = around(0.6).some((other) => !other[3] !== !color[3]);
      if (isAtEdge || around(0.1).some((other) => other.join() !== color.join())) drawn.unsure.push(at);
    }
    return drawn;
  });
}

/** The layers stacked over grey, with NaN in the pixels that are unsure. */
export function stack(layers, { tint = [1, 1, 1], alpha = 1 } = {}): number[] {
  const pixels = Array.from({ length: 4 * SIZE * SIZE }, (_, at) => (at % 4 === 3 ? 255 : GREY));
  for (const { colors, unsure } of layers) {
    for (let at = 0; at < pixels.length; at++) {
      if (at % 4 < 3) pixels[at] += ((colors[at] * tint[at % 4] - pixels[at]) * colors[at | 3] * alpha) / 255;
    }
    for (const at of unsure) pixels.fill(Number.NaN, 4 * at, 4 * at + 4);
  }
  return pixels.map(Math.round);
}
