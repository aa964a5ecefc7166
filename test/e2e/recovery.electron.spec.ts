import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/fixtures.ts';
import { journalsIn, OFFER } from './support/journals.ts';

test('a window whose page is killed comes back with the offer, and quitting lets a bake finish', async ({
  knight,
  folder,
}) => {
  const { app } = knight.host;
  await knight.host.menu('File', 'Bake on save');
  await expect.poll(() => journalsIn(folder)).toContain('"bakeOnSave":true');
  await app.evaluate(async ({ app, BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    // A page with no process has the id 0, and killing that would end the whole process group.
    const pid = webContents.getOSProcessId();
    const isOurPage = pid > 1 && app.getAppMetrics().some((child) => child.pid === pid && child.type === 'Tab');
    if (!isOurPage) throw new Error(`${pid} is not the process of one of this app's pages.`);
    process.kill(pid, 'SIGKILL');
    await new Promise((resolve) => webContents.once('did-finish-load', resolve));
  });

  // Playwright gives up a page that has crashed, so the new one is reached through the main process.
  const inPage = (script: string) =>
    app.evaluate(({ BrowserWindow }, it) => BrowserWindow.getAllWindows()[0].webContents.executeJavaScript(it), script);
  const text = () => inPage('document.body.innerText');
  const takeDefault = () => inPage('document.querySelector(".dialog [data-default]").click()');
  await expect.poll(text).toContain(OFFER);
  await takeDefault();
  await expect.poll(text).toContain('Your work is back');

  await app.evaluate(({ app }) => app.quit());
  await expect.poll(text).toContain('Save the changes to knight.flipbake?');
  const closed = app.waitForEvent('close');
  await takeDefault().catch(() => {}); // it may be gone before it can reply
  await closed;
  expect(knight.saved('knight.flipbake').bakeOnSave).toBe(true);
  expect([existsSync(join(folder, 'baked/knight.flipbin')), journalsIn(folder)]).toEqual([true, '']);
});
