import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { GifReader } from 'omggif';
import { contentsOf } from '../support/folders.ts';
import { expectAccessible } from './support/axe.ts';
import { flipbake } from './support/command.ts';
import { expect, test } from './support/fixtures.ts';
import { copyKnight } from './support/knight.ts';

test('an export is shown first, is what the command line writes, and needs no saved project @both-hosts', async ({
  launch,
  folder,
}) => {
  copyKnight(folder);
  cpSync(join(folder, 'knight.png'), join(folder, 'loose.png'));
  const studio = await launch({ open: 'knight.flipbake' });
  const { page, host } = studio;
  const choose = (label, option) => page.getByRole('combobox', { name: label }).selectOption({ label: option });
  const exported = page.getByText(/^Exported /);

  await host.menu('Export', 'GIF…');
  await choose('Skin', 'All skins');
  await expect(studio.panel('Files')).toContainText(/knight_idle.*knight-gold_idle/);
  await choose('Skin', 'gold');
  await choose('Animation', 'attack');
  await choose('Facing', 'left');
  await studio.radio('Colour').click();
  await page.getByRole('dialog').getByRole('radio', { name: 'Forever' }).click();
  await expect(studio.panel('Files')).toContainText(/^1 file, .*knight-gold_attack_left\.gif/);
  const markersLost = studio.panel('Not kept').getByText('This format has no markers');
  await expect(markersLost).toBeHidden();
  await studio.panel('Not kept').getByText('Data for a game is left out').click();
  await expect(markersLost).toBeVisible();
  const width = () => page.getByAltText('Preview of').evaluate((image) => image.naturalWidth);
  await expect.poll(width).toBeGreaterThan(0);
  await expectAccessible(studio, 'the export dialog');
  expect(existsSync(join(folder, 'exports'))).toBe(false);
  await studio.field('Scale').fill('3'); // still being typed as the button is pressed
  await studio.button('Export').click();
  await expect(exported).toContainText('knight-gold_attack_left.gif');
  const flags =
    '--format gif --skin gold --animation attack --facing left --scale 3 --background #6b8cae --loop -o exports/cli';
  expect(flipbake(folder, 'export', 'knight.flipbake', ...flags.split(' ')).status).toBe(0);
  expect(contentsOf(join(folder, 'exports/gif'))).toEqual(contentsOf(join(folder, 'exports/cli')));
  const gif = join(folder, 'exports/gif/knight-gold_attack_left.gif');
  expect(new GifReader(readFileSync(gif)).loopCount(), 'endless, though an attack plays once').toBe(0);
  if (host.app) {
    // The file manager is the system's, so it is replaced.
    await host.app.evaluate(
      ({ shell }) => Object.assign(shell, { showItemInFolder: (path) => (globalThis.shown = path) }) && 0,
    );
    await studio.button('Show in folder').click();
    await expect.poll(() => host.app.evaluate(() => globalThis.shown)).toBe(gif);
    const other = page.evaluate((path) => flipbakeDesktop.requests.showInFolder({ path }), join(folder, 'loose.png'));
    expect(await other).toEqual({ error: expect.stringContaining('was not chosen') });
  }

  await host.menu('File', 'New project');
  await studio.drop('loose.png');
  await studio.finishSlicing();
  await studio.button('Each row').click();
  mkdirSync(join(folder, 'out'));
  writeFileSync(join(folder, 'out/loose_row 1.gif'), 'mine');
  await studio.press('Mod+Shift+e');
  await studio.expectFields({ Scale: '3×' });
  await choose('Animation', 'row 1');
  await host.choose('open', 'out', () => page.getByRole('dialog').getByRole('button', { name: 'Export…' }).click());
  if (!host.app) {
    await expect(page.getByRole('dialog')).toContainText('Up one folder');
    await studio.button('Choose this folder').click();
  }
  await expect(page.getByRole('alert')).toContainText(/would write over .*loose_row 1\.gif/);
  // The system's dialog cannot be driven, so it is replaced by one that agrees.
  await host.app?.evaluate(({ dialog }) => {
    dialog.showMessageBox = async (_, { detail }) => Object.assign(globalThis, { detail }) && { response: 1 };
  });
  const replace = studio.button('Replace and export');
  await replace.dispatchEvent('click', { detail: 2 }); // the second click of a double click
  await studio.button('Export').click();
  await expect(replace).toBeEnabled();
  expect(readFileSync(join(folder, 'out/loose_row 1.gif'), 'utf8')).toBe('mine');
  await replace.click();
  await expect(exported).toContainText(`Exported loose_row 1.gif into`);
  expect(Object.keys(contentsOf(join(folder, 'out')))).toContain('.flipbake-export.json');
  if (host.app) expect(await host.app.evaluate(() => globalThis.detail)).toContain('"loose_row 1.gif"');
  else expect(readFileSync(join(folder, 'out/loose_row 1.gif.bak'), 'utf8')).toBe('mine');
});

test('the dialog closes when the project is reloaded with nothing to export', async ({ folder, knight }) => {
  await knight.press('Mod+Shift+e');
  await expect(knight.page.getByRole('dialog')).toContainText('Export');
  writeFileSync(join(folder, 'knight.flipbake'), '{ "flipbake": 1 }');
  await expect(knight.page.getByText('has been reloaded')).toBeVisible();
  await expect(knight.page.getByRole('dialog')).toHaveCount(0);
});
