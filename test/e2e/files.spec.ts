import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fiveSprites, toPng } from '../support/images.ts';
import { expect, test } from './support/fixtures.ts';
import { serveGame } from './support/game.ts';
import { ROOT } from './support/hosts.ts';
import { copyKnight } from './support/knight.ts';

const flipbake = (cwd, ...args) => spawnSync(process.execPath, [join(ROOT, 'dist/cli/flipbake.js'), ...args], { cwd });

test('the empty window says what to drop, and its sample plays @both-hosts', async ({ launch }) => {
  const studio = await launch();
  await expect(studio.page.getByRole('heading', { name: 'Drop a folder of art here' })).toBeVisible();
  await studio.button('Try the sample').click();
  await studio.expectAnimations('idle', 'run', 'attack', 'jump', 'spark');
  await expect.poll(() => studio.elapsed()).toBeGreaterThan(100);

  await studio.host.menu('File', 'New project');
  await studio.page.getByRole('navigation', { name: 'Recent projects' }).getByText('knight.flipbake').click();
  await studio.expectAnimations('idle', 'run', 'attack', 'jump', 'spark');
});

test('bad files are refused by cause, and change nothing @both-hosts', async ({ knight, folder }) => {
  const project = readFileSync(join(folder, 'knight.flipbake'), 'utf8');
  writeFileSync(join(folder, 'notes.png'), 'not pixels');
  writeFileSync(join(folder, 'cut.png'), toPng(fiveSprites()).subarray(0, 60));
  writeFileSync(join(folder, 'zero.flipbake'), project.replace('"duration": 190', '"duration": 0'));

  for (const [file, cause] of [
    ['notes.png', 'notes.png is not an image that Flipbake reads'],
    ['cut.png', 'cut.png is cut off'],
    ['zero.flipbake', 'animations["attack"].frames[1].duration must be more than 0 ms'],
  ]) {
    await knight.drop(file);
    await expect(knight.page.getByRole('alert').filter({ hasText: cause })).toBeVisible();
  }
  await expect(knight.page.getByRole('heading', { level: 1 })).toHaveText('knight.flipbake');
  await expect(knight.button('Undo')).toBeDisabled();
});

test('leaving unsaved work asks, and each answer does what it says @both-hosts', async ({ knight }) => {
  await knight.showRareOptions();
  await knight.type('Delay', '50');
  await knight.host.menu('File', 'New project');
  await knight.button('Cancel').click();
  await expect(knight.field('Delay')).toHaveValue('50 ms');

  await knight.host.menu('File', 'New project');
  await knight.button('Save').click();
  await expect(knight.button('Try the sample')).toBeVisible();
  expect(knight.saved('knight.flipbake').animations[0].delay).toBe(50);

  await knight.host.menu('File', 'Open recent', join(knight.folder, 'knight.flipbake').replaceAll('\\', '/'));
  await knight.showRareOptions();
  await knight.type('Delay', '70');
  await knight.host.menu('File', 'New project');
  await knight.button('Don’t save').click();
  await expect(knight.button('Try the sample')).toBeVisible();
  expect(knight.saved('knight.flipbake').animations[0].delay).toBe(50);
});

test('saving takes what is still being typed, and Save as leaves the first file alone @both-hosts', async ({
  knight,
}) => {
  await knight.showRareOptions();
  await knight.field('Gap').click();
  await knight.page.keyboard.type('35');
  await knight.host.choose('save', 'copy', () => knight.press('Mod+Shift+S'));
  await expect(knight.page.getByRole('heading', { level: 1 })).toHaveText('copy.flipbake');
  expect(knight.saved('copy.flipbake').animations[0].gap).toBe(35);
  expect(knight.saved('knight.flipbake').animations[0].gap).toBeUndefined();
});

test('undoing back to the saved state counts as saved', async ({ knight }) => {
  await knight.radio('Mirror').click();
  await expect(knight.page.getByTestId('save-state')).toHaveText('edited');
  await knight.host.menu('Edit', 'Undo change style');
  await expect(knight.page.getByTestId('save-state')).toHaveText('saved');
  await knight.press('Mod+y');
  await expect(knight.radio('Mirror')).toBeChecked();
});

test('the editor bakes the same bytes as the command line @both-hosts', async ({ knight, folder }) => {
  await knight.bake();
  expect(flipbake(folder, 'bake', 'knight.flipbake', '-o', 'cli').status).toBe(0);
  for (const file of ['knight.flipbin', 'knight.png']) {
    expect(readFileSync(join(folder, 'baked', file)).equals(readFileSync(join(folder, 'cli', file)))).toBe(true);
  }
  await knight.radio('Mirror').click();
  await expect(knight.page.getByRole('contentinfo')).toContainText('Changed since the last bake');

  rmSync(join(folder, 'baked/knight.png'));
  await knight.bake();
  const [page, expected] = ['baked', 'cli'].map((output) => readFileSync(join(folder, output, 'knight.png')));
  expect(page.equals(expected), 'a lost page is written again').toBe(true);
});

test('a bake refuses to write over the sheet', async ({ launch, folder }) => {
  copyKnight(folder);
  const path = join(folder, 'knight.flipbake');
  writeFileSync(path, readFileSync(path, 'utf8').replace('"flipbake": 2,', '"flipbake": 2, "output": ".",'));
  const studio = await launch({ open: 'knight.flipbake' });
  await studio.button('Bake').click();
  await expect(studio.page.getByRole('alert')).toContainText("which is the project's source art");
  expect(readFileSync(join(folder, 'knight.png')).equals(readFileSync(join(ROOT, 'dist/sample/knight.png')))).toBe(
    true,
  );
  expect(existsSync(join(folder, 'knight.flipbin'))).toBe(false);
});

test('a project whose art is missing says so, and saves whole', async ({ launch, folder }) => {
  copyKnight(folder);
  rmSync(join(folder, 'knight.png'));
  const studio = await launch({ open: 'knight.flipbake' });
  await expect(studio.panel('Sheet')).toContainText('knight.png: it does not exist');
  const expected = studio.saved('knight.flipbake');
  expected.animations[0].style = 'mirror';
  await studio.radio('Mirror').click();
  await studio.save();
  expect(studio.saved('knight.flipbake')).toEqual(expected);

  cpSync(join(ROOT, 'dist/sample/knight.png'), join(folder, 'knight.png'));
  await expect(studio.button(/^Slice the sheet/)).toBeEnabled();
});

test('the example page plays the baked sample, in at most ten lines', async ({ launch, folder }) => {
  cpSync(join(ROOT, 'examples/knight'), folder, { recursive: true });
  expect(flipbake(folder, 'bake', 'knight.flipbake').status).toBe(0);
  const [, script] = /<script type="module">(.*?)<\/script>/s.exec(readFileSync(join(folder, 'index.html'), 'utf8'));
  expect(script.trim().split('\n').length).toBeLessThanOrEqual(10);

  const game = await (await launch()).host.openPage(`${await serveGame(folder)}index.html`);
  const topOfInk = () =>
    game.locator('canvas').evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return Math.floor(data.findIndex((byte) => byte > 0) / 4 / canvas.width);
    });
  await expect.poll(topOfInk).toBeGreaterThan(120);
  // Only the jump rises into the top of the canvas.
  await expect
    .poll(async () => (await game.getByText('Jump').click()) ?? topOfInk(), { intervals: [30] })
    .toBeLessThan(90);

  // The cape is red, and trails behind him; the skin's is green.
  const middleOf = (color: string) =>
    game.locator('canvas').evaluate((canvas, color) => {
      const pixels = new Uint32Array(
        canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.buffer,
      );
      const columns = [...pixels.keys()].filter((at) => pixels[at] === Number(color)).map((at) => at % canvas.width);
      return columns.reduce((a, b) => a + b, 0) / columns.length;
    }, color);
  await expect.poll(() => middleOf('0xff472bb9')).toBeLessThan(230);
  await game.getByText('Left').click();
  await game.getByText('Gold').click();
  await expect.poll(() => middleOf('0xff80941f')).toBeGreaterThan(250);
});
