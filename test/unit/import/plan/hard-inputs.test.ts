/** Inputs that importers get wrong, each taken from its files to a project with no flag. */
import { expect, test } from 'vitest';
import { ART_ON_DISK } from '../../../../electron/disk/art/art-files.ts';
import { loadSource } from '../../../../shared/import/load-source.ts';
import { BLUE, draw, GREEN, pixelAt, RED, toPng } from '../../../support/images.ts';
import {
  cornerOf,
  count,
  drop,
  figure,
  frames,
  moved,
  outline,
  sheet,
  spritesIn,
  strip,
  tagged,
} from '../../../support/packs.ts';
import { toGif } from '../../../support/raster-files.ts';

const WHITE = [255, 255, 255, 255];
const grid = (width, height, margin = 0, spacing = 0) => ({
  by: 'size',
  width,
  height,
  margin: [margin, margin],
  spacing: [spacing, spacing],
});
const hasSlicing = (slicing) => (project) => expect(project.sources[0].slicing).toEqual(slicing);
const showsImages = (name, images) => (project) =>
  expect(spritesIn(project, name).map((sprite) => sprite?.image)).toEqual(images);
const blink = toPng(sheet([0, null, 1, null, 2], { cell: [16, 16] }));

/** A blob that shrinks, and then a widening ring of sparks. */
function burst() {
  const blobs = [14, 10, 8].map((side, at) => [48 * at + 24 - side / 2, 24 - side / 2, side, side, RED]);
  const sparks = [8, 13, 17, 21].flatMap((radius, at) =>
    count(8).map((spark) => {
      const [dx, dy] = [Math.cos, Math.sin].map((wave) => Math.round(radius * wave(at / 3 + (spark * Math.PI) / 4)));
      return [48 * (at + 3) + 23 + dx, 23 + dy, 3, 3, WHITE];
    }),
  );
  return toPng(draw(336, 48, ...blobs, ...sparks));
}

/** Three drawings of 10 × 20 that touch, on a sheet with unused area. */
const fewTouching = () =>
  toPng(
    draw(
      32,
      32,
      ...[RED, GREEN, BLUE].flatMap((color, at) => [
        [10 * at + 3, 2 + 3 * at, 4, 10 - 3 * at, color],
        [10 * at + 2, 13, 6, 7, [120, 120, 120, 255]],
        [10 * at, 15, 10, 3, [120, 120, 120, 255]],
      ]),
    ),
  );

/** A figure that sinks and moves back as it falls. */
const driftingDeath = () =>
  toPng(
    draw(
      700,
      100,
      ...count(7).flatMap((at) => [
        [97 * at + 44, 36 + 4 * at, 13 + 2 * at, 30 - 4 * at, BLUE],
        [97 * at + 45, 27 + 4 * at, 10, 10, [240, 200, 160, 255]],
      ]),
    ),
  );

/** Figures that reach their cells' top and bottom edges, in cells of 16 px. */
function spaced(columns, rows, margin, spacing, [width, height]) {
  const patches = count(columns * rows).flatMap((at) => {
    const [x, y] = [at % columns, Math.floor(at / columns)].map((place) => margin + place * (16 + spacing));
    return moved([...figure(at), [-1, -16, 2, 2, RED]], x + 8, y + 16);
  });
  return draw(width, height, ...patches);
}

/** Each cell's edge is repeated once outside it. */
function extruded() {
  const image = spaced(4, 2, 1, 2, [72, 36]);
  for (const [from, to] of [
    [1, 0],
    [16, 17],
    [19, 18],
    [34, 35],
  ])
    image.data.copyWithin(to * 288, from * 288, (from + 1) * 288);
  return toPng(image);
}

/** Drawings of many sizes, two pixels apart on shelves. */
function packed(seed) {
  const patches = count(3).flatMap((shelf) => {
    let x = 0;
    return count(4).map((at) => {
      const [width, height] = [14 + ((7 * at + 5 * shelf + seed) % 13), 26 - ((3 * at + seed) % 7)];
      x += width + 2;
      return [x - width - 2, 28 * shelf, width, height, [60 * at, 80 * shelf, 40 * seed, 255]];
    });
  });
  return toPng(draw(110, 84, ...patches));
}

function asepriteExport(names, frameTags) {
  const frames = names.map((filename, at) => ({ filename, frame: { x: 16 * at, y: 0, w: 16, h: 16 }, duration: 100 }));
  const meta = { app: 'https://www.aseprite.org/', image: 's.png', frameTags };
  return { 's.json': JSON.stringify({ frames, meta }), 's.png': strip(names.length, 0, { cell: [16, 16] }) };
}

const region = (index, x) =>
  `idle\n  rotate: false\n  xy: ${x}, 0\n  size: 16, 16\n  orig: 16, 16\n  offset: 0, 0\n  index: ${index}\n`;
const onMagenta = (pose) => ({
  image: draw(16, 16, [0, 0, 16, 16, [255, 0, 255, 255]], ...moved(figure(pose), 8, 15)),
});

test.each([
  {
    input: 'strips that are numbered like frames',
    files: { 'Attack1.png': strip(4), 'Attack2.png': strip(4, 4), 'Idle.png': strip(3, 8) },
    made: 'Attack1 4, Attack2 4, Idle 3',
  },
  {
    input: 'strips whose names give a size or a count',
    files: { 'Run (32x32).png': strip(4), 'spr_dig_strip13.png': strip(13, 4, { columns: 10 }) },
    made: 'Run 4, dig 13',
  },
  { input: 'a vertical strip', files: { 'drip.png': strip(4, 0, { columns: 1, cell: [16, 16] }) }, made: 'drip 4' },
  {
    input: 'blanks between drawings',
    files: { 'blink.png': blink },
    made: 'blink 5',
    check: showsImages('blink', [0, undefined, 0, undefined, 0]),
  },
  {
    input: 'blanks in a stated grid',
    files: { 'blink.png': blink },
    choices: { everySource: { slicing: grid(16, 16) } },
    made: 'blink 5',
  },
  { input: 'scattered particles', files: { 'burst.png': burst() }, made: 'burst 7', check: hasSlicing(grid(48, 48)) },
  { input: 'particles with a size in the name', files: { 'burst (48x48).png': burst() }, made: 'burst 7' },
  {
    input: 'a few drawings that touch',
    files: { 'few.png': fewTouching() },
    made: 'few 3',
    check: hasSlicing(grid(10, 20)),
  },
  {
    input: 'a figure that drifts',
    files: { 'death.png': driftingDeath() },
    made: 'death 7',
    check: hasSlicing(grid(100, 100)),
  },
  {
    input: 'extruded cells',
    files: { 'a.png': extruded() },
    made: 'row 1 4, row 2 4',
    check: hasSlicing(grid(16, 16, 1, 2)),
  },
  {
    input: 'a spacing of one',
    files: { 'a.png': toPng(spaced(8, 6, 0, 1, [136, 101])) },
    made: count(6, 1)
      .map((row) => `row ${row} 8`)
      .join(', '),
    check: hasSlicing(grid(16, 16, 0, 1)),
  },
  {
    input: 'feet above the bottom of the cell',
    files: { 'walk.png': strip(7, 0, { cell: [16, 24], lift: 5 }) },
    made: 'walk 7',
    check: (project) => expect(spritesIn(project, 'walk').map(cornerOf)).toEqual(Array(7).fill([-4, 0])),
  },
  {
    input: 'a lone numbered frame',
    files: { ...frames('idle_0#.png', 2), ...frames('jump_0#.png', 1, 2), ...frames('run_0#.png', 3, 3) },
    made: 'idle 2, jump 1, run 3',
  },
  {
    input: 'canvases of different sizes',
    files: Object.fromEntries(
      [0, 1].flatMap((at) => [
        [`Attack__00${at}.png`, toPng(draw(40, 19, ...moved(figure(at + 2), 8, 16), [12, 8, 28, 1, WHITE]))],
        [`Idle__00${at}.png`, strip(1, at, { cell: [16, 16] })],
      ]),
    ),
    made: 'Attack 2, Idle 2',
    check: (project) =>
      expect(project.sources.flatMap(({ sprites }) => sprites.map(cornerOf))).toEqual(Array(4).fill([-4, 0])),
  },
  {
    input: 'an Aseprite export without its empty frame',
    files: asepriteExport(
      [0, 2, 3, 4].map((number) => `x ${number}.aseprite`),
      [
        { name: 'a', from: 0, to: 2 },
        { name: 'b', from: 3, to: 4 },
      ],
    ),
    made: 'a 3, b 2',
    check: (project) =>
      expect(spritesIn(project, 'a').map((sprite) => sprite?.ink[2] > 0)).toEqual([true, false, true]),
  },
  {
    input: 'an Aseprite export with names and no tags',
    files: asepriteExport(['door_shut 0.aseprite', 'door_shut 1.aseprite', 'door_broken 0.aseprite']),
    made: 'door_shut 2, door_broken 1',
  },
  {
    input: 'a libGDX atlas',
    files: {
      'g.atlas': `\ns.png\nsize: 48,16\nformat: RGBA8888\nfilter: Nearest,Nearest\nrepeat: none\n${region(2, 32)}${region(0, 0)}${region(1, 16)}`,
      's.png': strip(3, 0, { cell: [16, 16] }),
    },
    made: 'idle 3',
    async check(project) {
      const { images } = await loadSource(ART_ON_DISK, project.sources[0]);
      expect(spritesIn(project, 'idle').map(({ image }) => pixelAt(images[image], 8, 8)[0])).toEqual([20, 29, 38]);
    },
  },
  {
    input: 'two characters that both run',
    files: { 'cat.aseprite': tagged(['idle', 'run']), 'dog.aseprite': tagged(['run'], 4) },
    made: { cat: 'idle 2, run 2', dog: 'run 2' },
  },
  {
    input: 'a GIF on magenta, with a key',
    files: { 'puff.gif': toGif({ width: 16, height: 16 }, [onMagenta(0), onMagenta(1)]) },
    choices: { everySource: { key: { color: '#ff00ff', tolerance: 0 } } },
    made: 'puff 2',
    check: (project) => expect(spritesIn(project, 'puff').map(({ ink }) => ink)).toEqual(Array(2).fill([4, 1, 8, 14])),
  },
  {
    input: 'packed sheets that are numbered like frames',
    files: { 'alien1.png': packed(1), 'alien2.png': packed(2) },
    made: ['alien1', 'alien2'].flatMap((name) => [1, 2, 3].map((row) => `${name} row ${row} 4`)).join(', '),
  },
])('$input', async ({ files, choices, made, check }) => {
  const { project, plan } = await drop(files, { setName: 'game', choices });
  expect(outline(project)).toEqual(typeof made === 'string' ? { game: made } : made);
  expect(plan.notes.filter(({ isProblem }) => isProblem)).toEqual([]);
  await check?.(project);
});
