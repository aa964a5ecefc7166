import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/fixtures.ts';

test('the window is sandboxed and isolated, and its page can reach only the bridge', async ({ knight }) => {
  const preferences = await knight.host.app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
  );
  expect(preferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    webSecurity: true,
  });
  expect(await knight.page.evaluate(() => [typeof require, typeof process, location.href])).toEqual([
    'undefined',
    'undefined',
    'flipbake://editor/',
  ]);
  expect(await knight.page.evaluate(() => window.open('about:blank'))).toBeNull();
});

test('the content security policy stops an inline script', async ({ knight }) => {
  knight.page.removeAllListeners('console'); // the refusal is logged as an error
  const outcome = await knight.page.evaluate(
    () =>
      new Promise((resolve) => {
        window.ran = () => resolve('ran');
        document.addEventListener('securitypolicyviolation', (event) => resolve(event.violatedDirective));
        document.body.append(Object.assign(document.createElement('script'), { text: 'ran()' }));
      }),
  );
  expect(outcome).toBe('script-src-elem');
});

test('requests are checked, and reach only files that the user chose', async ({ knight, folder }) => {
  writeFileSync(join(folder, 'private.png'), 'secret');
  const ask = (name, input) =>
    knight.page.evaluate(([name, input]) => flipbakeDesktop.requests[name](input), [name, input]);
  expect((await ask('readArt', { path: 7 })).error).toContain('is not one that Flipbake takes');
  expect((await ask('readArt', { path: join(folder, 'private.png') })).error).toContain('was not chosen');
  const path = join(folder, 'other.flipbake');
  expect((await ask('saveProject', { path, text: '{"flipbake":1}' })).error).toContain('was not chosen');
  expect(existsSync(path)).toBe(false);
  expect(await ask('readArt', { path: join(folder, 'knight.png') })).toHaveProperty('value');
});

test('closing the window with unsaved work asks first', async ({ knight }) => {
  const { app } = knight.host;
  const close = () => app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
  await knight.radio('Mirror').click();
  await expect(knight.page).toHaveTitle('• knight.flipbake — Flipbake');
  await close();
  await knight.button('Cancel').click();
  await close();
  await expect(knight.button('Save')).toBeFocused();
  const closed = app.waitForEvent('close');
  await knight.page.keyboard.down('Enter').catch(() => {}); // the window may be gone before the key is acknowledged
  await closed;
  expect(knight.saved('knight.flipbake').animations[0].style).toBe('mirror');
});
