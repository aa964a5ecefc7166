import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BLUE, draw, GREEN, RED, toPng } from '../support/images.ts';
import { expect, test } from './support/fixtures.ts';
import { serveGame } from './support/game.ts';

test('the doors are closed', async ({ knight, folder }) => {
  const { page } = knight;
  const { app } = knight.host;
  page.removeAllListeners('console'); // refusals are logged as errors
  writeFileSync(join(folder, 'private.html'), 'secret');

  await test.step('the window is sandboxed and isolated, with no relaxed setting', async () => {
    const preferences = await app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
    );
    expect(preferences).toMatchObject({
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      nodeIntegrationInSubFrames: false,
      webSecurity: true,
      allowRunningInsecureContent: false,
      experimentalFeatures: false,
      webviewTag: false,
    });
    expect(preferences.enableBlinkFeatures ?? '').toBe('');
  });

  await test.step('the page has the bridge, and nothing of Node or of ipcRenderer', async () => {
    const seen = await page.evaluate(() => [typeof require, typeof process, Object.keys(flipbakeDesktop).sort()]);
    expect(seen).toEqual(['undefined', 'undefined', ['onCommand', 'pathOfDropped', 'requests']]);
    expect(await page.evaluate(() => flipbakeDesktop.pathOfDropped(new File([], '/made/up.png')))).toBeNull();
  });

  await test.step('the content security policy stops an inline script', async () => {
    const outcome = await page.evaluate(
      () =>
        new Promise((resolve) => {
          window.ran = () => resolve('ran');
          document.addEventListener('securitypolicyviolation', (event) => resolve(event.violatedDirective));
          document.body.append(Object.assign(document.createElement('script'), { text: 'ran()' }));
        }),
    );
    expect(outcome).toBe('script-src-elem');
  });

  await test.step('nothing loads but the bundle', async () => {
    const load = (url) => app.evaluate(({ net }, url) => net.fetch(url).then(({ status }) => status, String), url);
    expect(await load('flipbake://editor/')).toBe(200);
    for (const url of ['editor/..%2Fstandalone/flipbake.js', 'editor/../standalone/flipbake.js', 'other/']) {
      expect(await load(`flipbake://${url}`), url).toBe(404);
    }
    expect(await load(await serveGame(folder))).toContain('BLOCKED_BY_CLIENT');
  });

  await test.step('permissions are denied', async () => {
    expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied');
    const state = await page.evaluate(
      async () => (await navigator.permissions.query({ name: 'clipboard-read' })).state,
    );
    expect(state).toBe('denied');
  });

  await test.step('requests are checked, and reach only files that the user chose', async () => {
    const ask = (name, input) => page.evaluate(([name, input]) => flipbakeDesktop.requests[name](input), [name, input]);
    expect((await ask('readArt', { path: 7 })).error).toContain('is not one that Flipbake takes');
    expect((await ask('readArt', { path: join(folder, 'private.html') })).error).toContain('was not chosen');
    const path = join(folder, 'other.flipbake');
    expect((await ask('saveProject', { path, text: '{"flipbake":1}' })).error).toContain('was not chosen');
    expect(existsSync(path)).toBe(false);
    expect(await ask('readArt', { path: join(folder, 'knight.png') })).toHaveProperty('value');
  });

  await test.step('there is no new window, and no going elsewhere', async () => {
    expect(await page.evaluate(() => window.open('about:blank'))).toBeNull();
    const wasStopped = await app.evaluate(({ BrowserWindow }) => {
      const { webContents } = BrowserWindow.getAllWindows()[0];
      void webContents.executeJavaScript('location.href = "flipbake://editor/index.html"');
      return new Promise((resolve) => webContents.once('will-navigate', (event) => resolve(event.defaultPrevented)));
    });
    expect(wasStopped).toBe(true);
  });

  await test.step('any other page that had the bridge would get no answer', async () => {
    const reply = await app.evaluate(async ({ BrowserWindow }) => {
      const { webContents } = BrowserWindow.getAllWindows()[0];
      void webContents.loadURL('about:blank').catch(() => {}); // it may be told of the navigation that was stopped
      await new Promise((resolve) => webContents.once('did-finish-load', resolve));
      return webContents.executeJavaScript('flipbakeDesktop.requests.recentProjects({}).catch(String)');
    });
    expect(reply).toContain('Only the editor may send requests');
  });
});

test('closing or quitting with unsaved work asks first, and the place is remembered', async ({ knight, launch }) => {
  const { app } = knight.host;
  await knight.radio('Mirror').click();
  const title = () => app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getTitle());
  await expect.poll(title).toBe('• knight.flipbake — Flipbake');
  await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setPosition(130, 170));
  const positionIn = (app) => app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getPosition());
  await expect.poll(() => positionIn(app)).toEqual([130, 170]);

  await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
  await knight.button('Cancel').click();
  await app.evaluate(({ app }) => app.quit());
  await expect(knight.button('Save')).toBeFocused();
  const closed = app.waitForEvent('close');
  await knight.page.keyboard.down('Enter').catch(() => {}); // the window may be gone before the key is acknowledged
  await closed;
  expect(knight.saved('knight.flipbake').animations[0].style).toBe('mirror');
  expect(await positionIn((await launch()).host.app)).toEqual([130, 170]);
});

test('told that it is on macOS, the app outlives its window, and a file opens another', async ({ knight, folder }) => {
  const { app } = knight.host;
  const pageClosed = knight.page.waitForEvent('close');
  await app.evaluate(({ app, BrowserWindow, Menu }) => {
    Menu.setApplicationMenu = () => {}; // it would now call a part of Electron that only macOS has
    Object.defineProperty(process, 'platform', { value: 'darwin' });
    BrowserWindow.getAllWindows()[0].close();
    return new Promise((resolve) => app.once('window-all-closed', resolve));
  });
  await pageClosed;

  const opening = app.waitForEvent('window');
  const path = join(folder, 'knight.flipbake');
  await app.evaluate(({ app }, path) => app.emit('open-file', new Event('open-file'), path), path);
  const page = await opening;
  await page.getByRole('radio', { name: 'Mirror', exact: true }).click();
  await expect(page).toHaveTitle('• knight.flipbake — Flipbake');
  expect(await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getTitle())).toBe(
    'knight.flipbake',
  );

  await app.evaluate(({ app }) => app.quit());
  const closed = app.waitForEvent('close');
  await page
    .getByRole('button', { name: 'Don’t save' })
    .click()
    .catch(() => {}); // it may be gone before it can reply
  await closed;
});

test('art that the app is started with opens on the import screen', async ({ folder, launch }) => {
  const sheet = (...colors) => toPng(draw(64, 16, ...colors.map((color, n) => [16 * n + 3, 4, 10, 10, color])));
  mkdirSync(join(folder, 'art'));
  writeFileSync(join(folder, 'art/orc1.png'), sheet(RED, GREEN, BLUE, RED));
  writeFileSync(join(folder, 'art/orc2.png'), sheet(BLUE, RED, GREEN, BLUE));
  const studio = await launch({ open: 'art' });
  await expect(studio.card('orc2')).toContainText('4 frames');
});
