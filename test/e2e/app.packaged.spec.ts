import { once } from 'node:events';
import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { extractFile, listPackage } from '@electron/asar';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { expect, test } from './support/fixtures.ts';
import { ROOT } from './support/hosts.ts';
import { packagedApp, spawnPackaged } from './support/packaged.ts';

test.beforeEach(({ folder }) => cpSync(join(ROOT, 'dist/sample'), join(folder, 'my game'), { recursive: true }));

test('the fuses are set in the program', async () => {
  const wire = await getCurrentFuseWire(join(await packagedApp(), 'flipbake'));
  const stateOf = (name) => wire[FuseV1Options[name]] && String.fromCharCode(wire[FuseV1Options[name]]);
  const off = ['RunAsNode', 'EnableNodeOptionsEnvironmentVariable', 'EnableNodeCliInspectArguments'];
  for (const name of off) expect(stateOf(name), name).toBe('0');
  for (const name of ['EnableEmbeddedAsarIntegrityValidation', 'OnlyLoadAppFromAsar']) {
    expect(stateOf(name), name).toBe('1');
  }
  expect(stateOf('GrantFileProtocolExtraPrivileges'), 'off, where Electron has it').not.toBe('1');
});

test('the archive holds the bundles and their licences, and nothing else', async () => {
  const app = await packagedApp();
  const archive = join(app, 'resources/app.asar');
  const entries = listPackage(archive, { isPack: false });
  const bundled = ['editor', 'electron', 'ports', 'sample', 'standalone'].flatMap((folder) =>
    ['', ...readdirSync(join(ROOT, 'dist', folder), { recursive: true })].map((name) => join('/dist', folder, name)),
  );
  expect(entries.sort()).toEqual(['/dist', '/package.json', '/LICENSE', ...bundled].sort());
  expect(String(extractFile(archive, 'dist/editor/licences.md'))).toContain('## konva');
  expect(String(extractFile(archive, 'dist/editor/worker-licences.md'))).toContain('## ag-psd');
  expect(String(extractFile(archive, 'dist/electron/main.cjs.licences.md'))).toContain('## zod');
  expect(readdirSync(join(app, 'resources'))).toEqual(['app.asar']);
  expect(readdirSync(app)).toEqual(expect.arrayContaining(['LICENSE.electron.txt', 'LICENSES.chromium.html']));
});

test('a second launch hands its files to the first, which asks about unsaved work', async ({ folder, launch }) => {
  const launchAgain = async (file) =>
    expect(await once(await spawnPackaged(folder, [file]), 'exit')).toEqual([0, null]);
  cpSync(join(folder, 'my game/knight.flipbake'), join(folder, 'my game/squire.flipbake'));
  const studio = await launch();
  await studio.page.getByRole('button', { name: /sample/ }).click(); // it is copied out of the archive
  await studio.radio('Mirror').click();
  await expect(studio.page).toHaveTitle('• knight.flipbake — Flipbake');

  await launchAgain('my game/squire.flipbake');
  await expect(studio.page.getByRole('dialog')).toContainText('Save the changes to knight.flipbake?');
  await studio.button('Cancel').click();
  await expect(studio.page).toHaveTitle('• knight.flipbake — Flipbake');

  await launchAgain(pathToFileURL(join(folder, 'my game/squire.flipbake')).href);
  await studio.button('Don’t save').click();
  await expect(studio.page).toHaveTitle('squire.flipbake — Flipbake');
  await expect(studio.button(/^Slice the sheet/)).toBeEnabled();
  const read = (path) => studio.page.evaluate((path) => flipbakeDesktop.requests.readArt({ path }), path);
  const closedArt = join(folder, 'Flipbake sample/knight.png');
  await expect.poll(async () => (await read(closedArt)).error ?? 'it was read').toContain('was not chosen');
});
