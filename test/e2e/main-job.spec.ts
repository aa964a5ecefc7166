import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { corpusNeed } from '../../build/scripts/test-needs.ts';
import { fromPng, visiblePixels } from '../support/images.ts';
import { expect, test } from './support/fixtures.ts';
import { gamePixels, serveGame } from './support/game.ts';
import { ROOT } from './support/hosts.ts';
import { journalsIn } from './support/journals.ts';

const corpus = corpusNeed().path;
const ART = corpus
  ? { file: join(corpus, 'sheets/paladin.png'), width: 249, height: 100, sprites: 40, feet: [146, 98] }
  : { file: join(ROOT, 'examples/knight/knight.png'), width: 64, height: 64, sprites: 28, feet: [26, 60] };

/** A cell, from its pivot at the feet. */
const CELL_AREA = { x: -ART.feet[0], y: -ART.feet[1], width: ART.width, height: ART.height };

/** For each animation, times in ms and the [column, row] that must be on show then. */
const EXPECTED = {
  // Cells (2,1), (0,2), (4,3), (5,2) for 80, 240, 60 and 120 ms, looping.
  strike: [
    [40, [2, 1]],
    [200, [0, 2]],
    [350, [4, 3]],
    [440, [5, 2]],
    [540, [2, 1]],
    [1350, [4, 3]],
    [850, [4, 3]],
    [-60, [5, 2]],
    [-150, [4, 3]],
    [-460, [2, 1]],
  ],
  // Cells (1,3), (2,3), (3,3) for 150, 50 and 300 ms; ping-pong three times, after 200 ms, with gaps of 100 ms.
  sway: [
    [100, [1, 3]],
    [375, [2, 3]],
    [550, [3, 3]],
    [750, [3, 3]],
    [825, [2, 3]],
    [920, [1, 3]],
    [1400, [3, 3]],
    [1125, [2, 3]],
    [1050, [1, 3]],
    [280, [1, 3]],
  ],
};

test('the main job: slice, time, scrub, play, save, reopen, bake, and play in a game', async ({ folder, launch }) => {
  test.slow();
  copyFileSync(ART.file, join(folder, 'hero.png'));
  const sheet = fromPng(readFileSync(ART.file));
  const cell = ([column, row]) =>
    visiblePixels(sheet, { x: column * ART.width, y: row * ART.height, width: ART.width, height: ART.height });
  const cells = new Set(Object.values(EXPECTED).flatMap((times) => times.map(([, place]) => place.join())));
  const drawings = new Set([...cells].map((place) => cell(place.split(',').map(Number)).toString('base64')));
  expect(drawings.size, 'the cells differ, or a wrong frame could pass').toBe(cells.size);

  // The packaged app's file dialogs cannot be answered, so it is given its project as an argument.
  const open = test.info().project.name === 'packaged' ? 'hero.flipbake' : undefined;
  if (open) writeFileSync(join(folder, open), '{ "flipbake": 1 }');
  let studio = await launch({ open });
  const middleOfCell = (column, row) => studio.placeOn('Sheet', (column + 0.5) * ART.width, (row + 0.5) * ART.height);
  const expectOnStage = async (place, when) =>
    expect((await studio.stagePixels(CELL_AREA)).equals(cell(place)), `the stage at ${when}`).toBe(true);
  const scrubThrough = async (name) => {
    await studio.row(name).click();
    for (const [ms, place] of EXPECTED[name]) {
      await studio.scrubTo(ms);
      await expectOnStage(place, `${ms} ms of ${name}`);
    }
  };

  await test.step('slice', async () => {
    await studio.drop('hero.png');
    await studio.type('Cell width', '17');
    await studio.type('Cell width', String(ART.width));
    await studio.type('Cell height', String(ART.height));
    await expect(studio.panel('Sheet').getByRole('status')).toContainText(`${ART.sprites} sprites`);
    await studio.button('Slice').click();
    await expect(studio.panel('Library')).toContainText(`${ART.sprites} sprites`);
    await expect(studio.canvas('Stage')).toBeVisible();
  });

  await test.step('build strike from clicked sprites', async () => {
    for (const [, place] of EXPECTED.strike.slice(0, 4)) await studio.clickAt(await middleOfCell(...place));
    await studio.button('New animation').click();
    await studio.typeHere('strike');
    await studio.press('p');
    await studio.typeHere('80', '240', '60', '120');
    await studio.expectDurations('80 ms', '240 ms', '60 ms', '120 ms');
    await studio.expectFields({ 'Pivot X': ART.feet[0], 'Pivot Y': ART.feet[1] });
  });

  await test.step('build sway from a marquee', async () => {
    await studio.drag(await middleOfCell(1, 3), await middleOfCell(3, 3));
    await studio.button('New animation').click();
    await studio.typeHere('sway');
    for (const [index, duration] of ['150', '50', '0.3s'].entries()) {
      await studio.clickFrame(index + 1);
      await studio.type('Duration', duration);
    }
    await studio.radio('Ping-pong').click();
    await studio.radio('Count').click();
    await studio.type('Cycles', '3');
    await studio.showRareOptions();
    await studio.type('Delay', '200');
    await studio.type('Gap', '100');
    await studio.expectDurations('150 ms', '50 ms', '300 ms');
    await expect(studio.readout).toContainText('/ 1.450 s');
  });

  await test.step('scrub both, both ways', async () => {
    await studio.canvas('Stage').click();
    await studio.press('1');
    await scrubThrough('strike');
    await scrubThrough('sway');
  });

  await test.step('play both, both ways', async () => {
    await studio.button('Play forward').click();
    await expect.poll(() => studio.elapsed()).toBe(1450);
    await expectOnStage([3, 3], 'the end of sway');
    await studio.button('Play backward').click();
    await expect.poll(() => studio.elapsed()).toBe(0);
    await expectOnStage([1, 3], 'the start of sway');

    await studio.row('strike').click();
    await studio.button('First frame').click();
    for (const [button, hasPassed] of [
      ['Play forward', (ms) => ms > 700],
      ['Play backward', (ms) => ms < -200],
    ]) {
      await studio.button(button).click();
      await expect.poll(async () => hasPassed(await studio.elapsed())).toBe(true);
      await studio.press('Space');
      await expect(studio.button(button)).toHaveAttribute('aria-pressed', 'false');
      const inCycle = (((await studio.elapsed()) % 500) + 500) % 500;
      const frame = [80, 320, 380, 500].findIndex((end) => inCycle < end);
      await expectOnStage(EXPECTED.strike[frame][1], `a pause ${inCycle} ms into strike`);
    }
  });

  await test.step('save, and reopen in a new window', async () => {
    await studio.save(open ? undefined : 'hero.flipbake');
    // The packaged app is closed by a kill, which must not come before the save has dropped the journal.
    await expect.poll(() => journalsIn(folder)).toBe('');
    await studio.host.close();
    studio = await launch({ open });
    if (!open) await studio.host.choose('open', 'hero.flipbake', () => studio.button('Open…').click());
    await studio.expectAnimations('strike', 'sway');
    await studio.expectDurations('80 ms', '240 ms', '60 ms', '120 ms');
    await studio.expectFields({ 'Pivot X': ART.feet[0], 'Pivot Y': ART.feet[1] });
    await expect(studio.button(/^Slice the sheet/)).toBeEnabled();
    await studio.canvas('Stage').click();
    await studio.press('1');
    await scrubThrough('strike');
    await scrubThrough('sway');
  });

  await test.step('bake, and draw the same cells from the baked files', async () => {
    await studio.bake();
    const game = await studio.host.openPage(await serveGame(folder));
    for (const [name, times] of Object.entries(EXPECTED)) {
      for (const [ms, place] of times) {
        const drawn = await gamePixels(game, 'baked/hero.flipbin', name, ms, CELL_AREA);
        expect(drawn.equals(cell(place)), `the game at ${ms} ms of ${name}`).toBe(true);
      }
    }
  });
});
