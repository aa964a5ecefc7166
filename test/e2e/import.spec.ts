import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { serializeProject } from '../../shared/project/file/serialize.ts';
import { asepriteFile } from '../support/aseprite-file.ts';
import { BLUE, draw, fromPng, GREEN, noise, RED, toPng } from '../support/images.ts';
import { threeCharacters } from '../support/packs.ts';
import { bySize, heroText, sheetProject } from '../support/projects.ts';
import { movingSquare, tinyGif, tinyJpeg, tinyWebp } from '../support/raster-files.ts';
import { expectAccessible } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';
import { boundsOf, middleOf } from './support/studio.ts';

function write(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return Object.keys(files);
}

const strip = (...colors) =>
  toPng(draw(16 * colors.length, 16, ...colors.map((color, n) => [16 * n + 3, 4, 10, 10, color])));
const square = (color, x = 0) => draw(8, 8, [x, 2, 4, 4, color]);

test('a mixed batch is imported by content, a bad file stops nothing, and all of it bakes @both-hosts', async ({
  folder,
  launch,
}) => {
  const frame = (x) => ({ frame: { x, y: 0, w: 4, h: 4 } });
  const names = write(folder, {
    'spin.png': tinyGif(),
    'photo.jpg': tinyJpeg(),
    'tile.webp': await tinyWebp(),
    'broken.png': 'not pixels',
    '火花 é.json': JSON.stringify({
      frames: { spark_2: frame(4), spark_1: frame(0) },
      meta: { image: 'C:\\art\\PAGE.PNG' },
    }),
    ...Object.fromEntries([10, 1, 2].map((n, at) => [`Smoke (${n}).png`, toPng(movingSquare()[at])])),
  });
  write(folder, { 'page.png': toPng(noise(8, 4)) });
  const studio = await launch();
  await studio.drop(...names);
  await expect(studio.importScreen.getByRole('listitem').first()).toContainText('broken.png is not an image');
  await studio.confirmImport();
  await studio.expectAnimations('spark', 'spin', 'photo', 'tile', 'Smoke');
  await studio.press('Escape');
  await studio.row('spin').click();
  await studio.expectDurations('100 ms', '200 ms', '300 ms');

  await studio.save('all.flipbake');
  const { sources } = studio.saved('all.flipbake');
  expect(sources.map(({ path }) => path).sort()).toEqual([
    'Smoke (1).png',
    'photo.jpg',
    'spin.png',
    'tile.webp',
    '火花 é.json',
  ]);
  expect(sources.find(({ sequence }) => sequence).sequence).toEqual(['Smoke (2).png', 'Smoke (10).png']);
  await studio.bake();
});

test('a folder gives an animation for each run of numbered frames @both-hosts', async ({ folder, launch }) => {
  write(
    folder,
    Object.fromEntries(
      ['idle/0', 'idle/1', 'walk_01', 'walk_02', 'walk_03'].map((name, n) => [
        `frames/${name}.png`,
        toPng(square(RED, n)),
      ]),
    ),
  );
  const studio = await launch();
  await studio.drop('frames');
  await studio.confirmImport();
  await studio.expectAnimations('idle', 'walk');
  await studio.press('Escape');
  await studio.row('walk').click();
  await studio.expectDurations('100 ms', '100 ms', '100 ms');
});

test('an .aseprite file’s layers can be chosen, and its timing is followed until it is overridden', async ({
  folder,
  launch,
}) => {
  const file = (frames) =>
    asepriteFile({
      width: 8,
      height: 8,
      frames: frames.map(([color, duration]) => ({ duration, image: square(color) })),
      tags: [{ name: 'blink', from: 0, to: frames.length - 1 }],
      layers: [{ name: 'Hat', images: frames.map(() => draw(8, 8, [6, 0, 2, 2, [9, 9, 9, 255]])) }],
    });
  write(folder, {
    'lamp.ase': file([
      [RED, 100],
      [GREEN, 100],
    ]),
  });
  const studio = await launch();
  await studio.drop('lamp.ase');
  await studio.type('Duration', '55');
  const [x, y] = await Promise.all(['Pivot X', 'Pivot Y'].map((name) => studio.field(name).inputValue()));
  const hatAlpha = async () => (await studio.stagePixels({ x: 6 - x, y: -y, width: 1, height: 1 }))[3];
  await expect.poll(hatAlpha).toBe(255);
  await studio.button('Layers').click();
  await studio.page.getByRole('checkbox', { name: 'Hat' }).click();
  await expect.poll(hatAlpha).toBe(0);
  await studio.press('Escape');

  write(folder, {
    'lamp.ase': file([
      [RED, 300],
      [GREEN, 200],
    ]),
  });
  await studio.expectDurations('55 ms', '200 ms');
  write(folder, {
    'lamp.ase': file([
      [BLUE, 80],
      [RED, 300],
      [GREEN, 200],
    ]),
  });
  await studio.button('Accept').click();
  await studio.expectDurations('80 ms', '55 ms', '200 ms');
});

test('cells are cut by hand, on a colour picked with the eyedropper', async ({ folder, launch }) => {
  const blobs = [
    [4, 4, 10, 12, RED],
    [40, 6, 8, 8, BLUE],
    [70, 20, 20, 10, GREEN],
  ];
  write(folder, { 'odd.png': toPng(draw(100, 40, [0, 0, 100, 40, [200, 220, 240, 255]], ...blobs)) });
  const studio = await launch();
  await studio.drop('odd.png');
  const status = studio.panel('Sheet').getByRole('status');
  const at = (x, y) => studio.placeOn('Sheet', x, y);
  await studio.page.getByRole('checkbox', { name: 'Transparent colour' }).uncheck();
  await studio.button('Pick the transparent colour from the sheet').click();
  await studio.clickAt(await at(30, 30));
  await expect(studio.page.getByLabel('The colour to make transparent')).toHaveValue('#c8dcf0');

  await studio.radio('By hand').click();
  await studio.press('Mod+a', 'Delete');
  await expect(status).toHaveText('0 sprites');
  await studio.clickAt(await at(8, 8));
  await expect(status).toHaveText('1 sprite');
  await studio.drag(await at(14, 16), await at(18, 20));
  await studio.drag(await at(10, 10), await at(8, 9));
  await studio.drag(await at(60, 12), await at(96, 36));
  await studio.button('Shrink').click();
  await studio.expectFields({ 'The cell’s width': 20 });
  await studio.button('Split ↔').click();
  await studio.button('Merge').click();
  await expect(status).toHaveText('2 sprites');
  await studio.press('Mod+z');
  await studio.finishSlicing();

  await studio.save('odd.flipbake');
  const [{ key, sprites }] = studio.saved('odd.flipbake').sources;
  expect(key).toEqual({ color: '#c8dcf0' });
  expect(sprites.map(({ x, y, width, height }) => [x, y, width, height])).toEqual([
    [2, 3, 14, 16],
    [70, 20, 10, 10],
    [80, 20, 10, 10],
  ]);
});

test('slicing again, as islands, keeps every animation and where it stands', async ({ knight }) => {
  const around = { x: -24, y: -44, width: 48, height: 44 };
  const before = await knight.stagePixels(around);
  await knight.startSlicing();
  await knight.radio('Islands').click();
  await knight.type('Merge distance', '2');
  await knight.finishSlicing();
  await knight.expectFields({ 'Pivot X': 21, 'Pivot Y': 40 });
  await knight.canvas('Stage').hover();
  await knight.press('f');
  expect((await knight.stagePixels(around)).equals(before)).toBe(true);
});

test('work in the worker can be cancelled, and the editor carries on @both-hosts', async ({ knight, folder }) => {
  write(folder, { 'slow.gif': tinyGif() });
  // The worker is held busy, as a huge file would hold it.
  const [worker] = knight.page.workers();
  worker.evaluate('for (;;);').catch(() => {});
  await knight.drop('slow.gif');
  await expect(knight.page.getByRole('contentinfo')).toContainText('Reading slow.gif');
  await knight.button('Cancel the work in hand').click();
  await expect(knight.page.getByRole('progressbar')).toBeHidden();
  await knight.expectAnimations('idle', 'run', 'attack', 'jump');
  await knight.bake();
});

test('a sequence that is dropped again gains its new frame', async ({ folder, launch }) => {
  const frames = (...colors) =>
    write(folder, Object.fromEntries(colors.map((color, n) => [`puff${n}.png`, toPng(square(color, n))])));
  const studio = await launch();
  await studio.drop(...frames(RED, GREEN));
  await studio.confirmImport();
  await studio.type('Duration', '70');
  await studio.drop(...frames(RED, GREEN, BLUE));
  await studio.button('Accept').click();
  await studio.expectDurations('70 ms', '100 ms', '100 ms');
});

test('the import screen is corrected by pointer and keyboard, and only its own Escape cancels it', async ({
  folder,
  launch,
}) => {
  const strips = Object.entries(threeCharacters()).map(([name, bytes]) => [`pack/${name}`, bytes]);
  write(folder, {
    ...Object.fromEntries(strips),
    'pack/orb/orb1.png': strip(RED, GREEN, BLUE, RED),
    'pack/orb/orb2.png': strip(BLUE, RED, GREEN, BLUE),
  });
  const studio = await launch();
  await studio.drop('pack');
  await expect(studio.card('appears')).toBeFocused();
  await studio.press('Escape');
  await expect(studio.importScreen).toBeHidden();
  await studio.drop('pack');
  await expect(studio.card('appears')).toBeFocused();
  await studio.press('Space', 'ArrowDown', 'F2', 'x', 'Escape');
  await studio.type('Animation name', 'slash');
  await expect(studio.card('slash')).toContainText('4 frames');
  await studio.type('Columns', '2');
  await studio.radio('In a loop').click();
  await expect(studio.card('slash')).toContainText('2 framesloops');
  await studio.drag(middleOf(await boundsOf(studio.card('vanish'))), middleOf(await boundsOf(studio.card('slash'))));
  await studio.expectCards('hero', 'vanish', 'slash', 'idle', 'run');
  await studio.importScreen.getByRole('checkbox', { name: 'Import hound' }).click();
  await studio.card('orb1').click();
  await studio.radio('Frames').click();
  await studio.expectCards('pack', 'orb');
  await expectAccessible(studio, 'the import screen');
  await studio.press('Enter');
  await expect(studio.importScreen).toBeHidden();

  await studio.save('game.flipbake');
  const { sets, animations } = studio.saved('game.flipbake');
  const listed = ({ name, animation }) => {
    const { name: own, frames } = animations.find(({ id }) => id === animation);
    return `${name ?? own} ${frames.length}`;
  };
  expect(sets.map(({ name, entries }) => [name, ...entries.map(listed)])).toEqual([
    ['ghost', 'idle 4'],
    ['hero', 'vanish 5', 'slash 2', 'idle 3', 'run 5'],
    ['pack', 'orb 2'],
  ]);
  expect(animations).toHaveLength(6);
});

test('a swap made over two saves is reviewed, and cells cut by hand are matched by their drawings', async ({
  folder,
  launch,
}) => {
  write(folder, { 'lights.png': strip(RED, GREEN, BLUE) });
  const studio = await launch();
  await studio.drop('lights.png');
  await studio.finishSlicing();
  await studio.button('Make the animation').click();
  const firstFrame = async () => [...(await studio.stagePixels({ x: 0, y: -8, width: 1, height: 1 }))];
  await expect.poll(firstFrame).toEqual(RED);
  write(folder, { 'lights.png': strip(BLUE, GREEN, BLUE) });
  await expect.poll(firstFrame).toEqual(BLUE);
  write(folder, { 'lights.png': strip(BLUE, GREEN, RED) });

  await studio.button('Slice it another way…').click();
  await studio.radio('By hand').click();
  await studio.button('Slice').click();
  await studio.button('Accept').click();
  await expect.poll(firstFrame).toEqual(RED);
});

test('a review offers to put an inserted drawing into its animation', async ({ folder, launch }) => {
  write(folder, {
    'lights.png': strip(RED, GREEN, BLUE),
    'lights.flipbake': serializeProject(sheetProject(fromPng(strip(RED, BLUE)), bySize(16, 16), '/lights.png'), '/a'),
  });
  const studio = await launch({ open: 'lights.flipbake' });
  await expect(studio.page.getByRole('checkbox', { name: 'To "row 1", as frame 2' })).toBeChecked();
  await studio.button('Accept').click();
  await studio.clickFrame(2);
  await expect.poll(async () => [...(await studio.stagePixels({ x: 0, y: -8, width: 1, height: 1 }))]).toEqual(GREEN);
});

test('Locate names the lost file, and starts in the nearest folder that is left @both-hosts', async ({
  folder,
  launch,
}) => {
  write(folder, {
    'art/moved.png': strip(RED),
    'hero.flipbake': heroText().replace('"hero.png"', '"art/gone/hero.png"'),
  });
  const studio = await launch({ open: 'hero.flipbake' });
  const { app, page } = studio.host;
  await app?.evaluate(({ dialog }) => {
    dialog.showOpenDialog = async (_, options) => Object.assign(globalThis, { options }) && { canceled: true };
  });
  await studio.button('Locate…').click();
  if (app) {
    await expect
      .poll(() => app.evaluate(() => globalThis.options))
      .toMatchObject({ title: 'Locate hero.png', defaultPath: join(folder, 'art') });
  } else await expect(page.getByRole('dialog', { name: 'Locate hero.png' })).toContainText('moved.png');
});

test('the stage fits a sheet that was scaled, once that is accepted', async ({ folder, launch }) => {
  const sheet = (by) =>
    toPng(
      draw(96 * by, 48 * by, ...[RED, BLUE].map((color, n) => [(48 * n + 8) * by, 8 * by, 32 * by, 40 * by, color])),
    );
  write(folder, { 'blocks.png': sheet(1) });
  const studio = await launch();
  await studio.drop('blocks.png');
  await studio.finishSlicing();
  await studio.button('Make the animation').click();
  await studio.expectFields({ 'Pivot Y': 48 });
  const before = await studio.viewOf('Stage');
  write(folder, { 'blocks.png': sheet(2) });

  await studio.button('Accept').click();
  await studio.expectFields({ 'Pivot Y': 96 });
  await expect.poll(async () => (await studio.viewOf('Stage')).zoom).toBeLessThan(before.zoom);
  expect((await studio.viewOf('Stage')).x).toBe(before.x);
});
