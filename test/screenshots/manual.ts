/** Takes the manual's pictures. */
import { join } from 'node:path';
import { expect, test } from '../e2e/support/fixtures.ts';
import { ROOT } from '../e2e/support/hosts.ts';
import { Playtest } from '../e2e/support/playtest.ts';

test('the editor', async ({ knight }) => {
  await knight.row('attack').click();
  await knight.radio('Ping-pong').click();
  await knight.radio('Count').click();
  await knight.type('Cycles', '3');
  await knight.showRareOptions();
  await knight.type('Delay', '200');
  await knight.type('Gap', '100');
  await knight.save();
  await knight.bake();
  // The notice names a temporary folder.
  await knight.button('1 message').click();
  await knight.button('Dismiss').click();
  await knight.scrubTo(490);
  await expect(knight.readout).toContainText('frame 3');
  await knight.page.screenshot({ path: join(ROOT, 'docs/images/editor.png') });
});

test('the atlas', async ({ knight }) => {
  await knight.radio('Atlas').click();
  await knight.type('Page limit', '160');
  await expect(knight.button(/^Page 2/)).toBeVisible();
  await knight.save();
  await knight
    .panel('Costs')
    .getByRole('row', { name: /^attack/ })
    .click();
  await knight.press('ArrowRight', 'ArrowRight', 'ArrowRight');
  await expect(knight.page.getByTestId('pointed-drawing')).toContainText('frame 3');
  await knight.page.screenshot({ path: join(ROOT, 'docs/images/atlas.png') });
});

test('the overview', async ({ knight }) => {
  await knight.row('jump').click();
  await knight.clickFrame(3);
  await knight.clickFrame(5, 'Shift');
  await knight.command('Split into intro');
  await knight.row('gold').click();
  await knight.allowMotion();
  await knight.press('Shift+O');
  await knight.panel('Overview').getByText('jump intro').click();
  await knight.save();
  await knight.page.screenshot({ path: join(ROOT, 'docs/images/overview.png') });
});

test('the Play-test view', async ({ knight }) => {
  // Two stalls, in place of chance. Other rolls still differ, since the worker's calls are told apart by them.
  await knight.page.evaluate(`{
    const { random } = Math;
    Math.random = () => ({ 60: 0, 61: 0.8, 120: 0, 121: 0.6 })[++globalThis.roll] ?? 0.1 + 0.9 * random();
  }`);
  const scene = await Playtest.open(knight);
  await knight.page.evaluate('globalThis.roll = 0');
  await knight.button('Lag').click();
  await knight.radio('Stalls').click();
  await knight.page.keyboard.down('ArrowRight');
  await scene.run(3900);
  await knight.press('1');
  await scene.run(320);
  await expect(scene.nowPlaying).toContainText('attack');
  await knight.page.screenshot({ path: join(ROOT, 'docs/images/play-test.png') });
});
