import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { freshProfile } from './support/chromium.ts';
import { expect, test } from './support/fixtures.ts';
import { startServer } from './support/hosts.ts';
import { journalsIn, OFFER } from './support/journals.ts';

test('a second browser is offered the first one’s work only once that one has crashed', async ({ knight, folder }) => {
  await knight.showRareOptions();
  await knight.type('Delay', '50');
  await expect.poll(() => journalsIn(folder)).toContain('"delay":50');
  const browser = await freshProfile({});
  const tab = await browser.newPage();
  await tab.goto(knight.page.url());
  const offer = tab.getByRole('dialog', { name: OFFER });
  async function lookForWork() {
    await tab.getByRole('button', { name: 'Menu' }).click();
    await tab.getByRole('menu').getByText('File', { exact: true }).click();
    await tab.getByText('Recover unsaved work…').click();
  }
  await lookForWork();
  await expect(tab.getByText('There is no unsaved work to recover.')).toBeVisible();

  const crashed = knight.page.waitForEvent('crash');
  (await knight.page.context().newCDPSession(knight.page)).send('Page.crash').catch(() => {});
  await crashed;
  await tab.reload();
  await expect(offer).toContainText('knight.flipbake');
  await offer.getByRole('button', { name: 'Discard…' }).click();
  expect(journalsIn(folder)).toContain('"delay":50');
  await offer.getByRole('button', { name: 'Discard for good' }).click();
  await expect(offer).toBeHidden();
  expect(journalsIn(folder)).toBe('');
  await knight.page.close();
  await browser.close();
});

test('work outlasts its server: it can be downloaded, and saved once the server is back', async ({
  knight,
  folder,
}) => {
  const { page } = knight;
  const timeline = await knight.panel('Timeline').boundingBox();
  page.removeAllListeners('console'); // a browser logs each request that finds no server
  await knight.host.kill();
  const banner = page.getByRole('alert').filter({ hasText: 'has stopped' });
  await expect(banner).toBeVisible();
  expect(await knight.panel('Timeline').boundingBox(), 'the banner moves nothing').toEqual(timeline);
  await knight.showRareOptions();
  await knight.type('Delay', '50');
  const downloading = page.waitForEvent('download');
  await knight.button('Download the project').click();
  const downloaded = readFileSync(await (await downloading).path(), 'utf8');

  const { server, stopped } = await startServer(folder, 'knight.flipbake');
  try {
    await expect(banner).toBeHidden();
    await expect.poll(() => journalsIn(folder)).toContain('"delay":50');
    await knight.save();
    expect(readFileSync(join(folder, 'knight.flipbake'), 'utf8')).toBe(downloaded);
    expect(downloaded).toContain('"delay": 50');
  } finally {
    server.kill();
    await stopped;
  }
});

test('Save suggests a free name, and asks before it replaces a project', async ({ knight, folder }) => {
  const before = readFileSync(join(folder, 'knight.flipbake'), 'utf8');
  await knight.showRareOptions();
  await knight.type('Delay', '50');
  await knight.press('Mod+Shift+s');
  await expect(knight.field('File name')).toHaveValue('knight 2.flipbake');
  await expect(knight.button('Save')).toBeEnabled();
  await knight.type('File name', 'Knight');
  await expect(knight.page.getByRole('dialog', { name: 'Replace Knight.flipbake?' })).toBeVisible();
  await knight.press('Enter');
  await knight.button('Save').click();
  await expect(knight.page.getByRole('heading', { name: 'Knight 2.flipbake' })).toBeVisible();
  expect(readFileSync(join(folder, 'knight.flipbake'), 'utf8')).toBe(before);
});
