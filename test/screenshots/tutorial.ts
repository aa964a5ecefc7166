/** Follows docs/guide/tutorial.md step by step, and takes its pictures. */
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Locator } from '@playwright/test';
import { unionOf } from '../../shared/base/geometry.ts';
import { expect, test } from '../e2e/support/fixtures.ts';
import { ROOT } from '../e2e/support/hosts.ts';
import { Playtest } from '../e2e/support/playtest.ts';
import { boundsOf, middleOf } from '../e2e/support/studio.ts';
import { samplesOf } from '../support/doc-samples.ts';
import { fromPng, pixelAt } from '../support/images.ts';

/** Of the least area that holds all the parts. */
async function picture(name: string, ...parts: Locator[]) {
  const page = parts[0].page();
  await page.mouse.move(0, 0);
  const clip = unionOf(await Promise.all(parts.map(boundsOf)));
  return page.screenshot({ path: join(ROOT, `docs/images/tutorial/${name}.png`), clip, animations: 'disabled' });
}

test('the tutorial', async ({ folder, launch }) => {
  cpSync(join(ROOT, 'examples/knight/knight.png'), join(folder, 'knight.png'));
  const studio = await launch({ size: { width: 1280, height: 760 } });
  const { page, panel, button } = studio;
  const choose = (name, label) => page.getByRole('combobox', { name, exact: true }).selectOption({ label });
  const timelineDownTo = (lane) => [page.locator('.transport'), panel('Timeline').getByText(lane, { exact: true })];

  await test.step('1. slice the sheet', async () => {
    await studio.drop('knight.png');
    await expect(panel('Sheet').getByRole('status')).toContainText('28 sprites');
    await picture('slice', panel('Sheet'));
    await studio.finishSlicing();
  });

  await test.step('2. make the animations', async () => {
    await button('Each row').click();
    await studio.press('F2');
    await studio.typeHere('idle', 'run', 'attack', 'jump');
    await studio.row('run').click();
    await studio.press('Space');
    await expect(studio.readout).toContainText('cycle 2');
    await studio.press('Space', 'Home');
    await picture('animations', panel('Library'), panel('Stage'));
  });

  await test.step('3. time the attack', async () => {
    await studio.row('attack').click();
    await studio.radio('Once').click();
    await choose('Then', 'idle');
    const { x, y } = middleOf(await boundsOf(studio.frame(1)));
    await page.mouse.dblclick(x, y);
    const durations = ['80', '190', '45', '70', '150', '90', '110'];
    await studio.typeHere(...durations);
    await studio.expectDurations(...durations.map((ms) => `${ms} ms`));
    await studio.clickFrame(2);
    await picture('timing', ...timelineDownTo('Markers'));
  });

  await test.step('4. say where and when it hits', async () => {
    await studio.clickFrame(3);
    await studio.clickFrame(4, 'Shift');
    await studio.radio('Box').click();
    await studio.dragOnStage([10, -42], [34, -12]);
    await studio.typeHere('hit');
    await studio.clickFrame(3);
    await studio.press('m');
    await studio.typeHere('swing');
    await picture('box', panel('Stage'));
    await picture('lanes', ...timelineDownTo('hit'));
  });

  await test.step('5. try it', async () => {
    const scene = await Playtest.open(studio);
    await scene.hold('ArrowRight', 500);
    await studio.press('1');
    await scene.run(300);
    await expect(scene.nowPlaying).toContainText('attack · frame 3');
    await expect(page.getByRole('log')).toContainText('swing');
    await picture('play-test', panel('Scene'), page.getByRole('log'));
    await scene.close();
  });

  await test.step('6. put it in a game', async () => {
    await studio.save('knight.flipbake');
    await button('Export…').click();
    await choose('Format', 'Runtime');
    await button('Export').click();
    await expect(page.getByText(/^Exported /)).toBeVisible();
    const file = join(folder, 'exports/runtime/game.html');
    writeFileSync(file, samplesOf('docs/guide/tutorial.md', 'html')[0].code);

    const game = await studio.host.openPage('about:blank');
    await game.setViewportSize({ width: 656, height: 280 });
    await game.clock.install({ time: 0 });
    await game.clock.pauseAt(1000);
    await game.goto(pathToFileURL(file).href);
    await expect.poll(() => game.evaluate(() => onkeydown !== null)).toBe(true);
    await game.clock.runFor(32);
    await game.keyboard.press('Space');
    await game.clock.runFor(300);
    await expect(game.getByRole('status')).toHaveText('1');
    const shown = fromPng(await picture('game', game.locator('canvas')));
    expect(pixelAt(shown, 400, 195), 'the post is struck').toEqual([255, 99, 71, 255]);
  });
});
