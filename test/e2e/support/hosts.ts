/** Starts the built editor in either host, on a folder of the test's own. */

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { _electron, type ElectronApplication, type Page } from '@playwright/test';
import { ROOT_ONLY_FLAGS } from '../../../build/scripts/machine.ts';
import { freshProfile } from './chromium.ts';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

export interface Launch {
  folder: string;
  /** A file in the folder to open at the start. */
  open?: string;
  size?: { width: number; height: number };
  density?: number;
}

export interface RunningHost {
  page: Page;
  /** Only in the desktop app. */
  app?: ElectronApplication;
  /** Runs `trigger`, which opens a file dialog, and answers it with a file of the folder. */
  choose(kind: 'open' | 'save', name: string, trigger: () => Promise<unknown>): Promise<void>;
  /** Chooses an item of the menu bar by its labels. */
  menu(...labels: string[]): Promise<void>;
  /** Another page in the same engine, for playing the game's part. */
  openPage(url: string): Promise<Page>;
  /** Ends the process that has the disk with no warning, as a crash would. */
  kill(): Promise<void>;
  close(): Promise<void>;
}

const SIZE = { width: 1440, height: 900 };

/** Keeps settings and the sample's copy out of the real user's folders. */
export const environment = (folder: string) => ({ ...process.env, FLIPBAKE_CONFIG: join(folder, '.config') });

/** Runs `flipbake edit` in the folder. */
export async function startServer(folder: string, open = '.') {
  const server = spawn(process.execPath, [join(ROOT, 'dist/cli/flipbake.js'), 'edit', open, '--no-open'], {
    cwd: folder,
    env: environment(folder),
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const stopped = once(server, 'exit');
  const [printed] = await once(server.stdout, 'data');
  return { server, stopped, printed };
}

export async function launchBrowser({ folder, open, size = SIZE, density = 1 }: Launch): Promise<RunningHost> {
  const { server, stopped, printed } = await startServer(folder, open);
  const profile = await freshProfile({ viewport: size, deviceScaleFactor: density });
  const page = await profile.newPage();
  await page.goto(/http:\S+/.exec(String(printed))?.[0] ?? '');
  return {
    page,
    async choose(kind, name, trigger) {
      await trigger();
      const dialog = page.getByRole('dialog');
      if (kind === 'open') return dialog.getByRole('button', { name }).click();
      await dialog.getByLabel('File name').fill(name);
      await dialog.getByRole('button', { name: 'Save', exact: true }).click();
    },
    async menu(...labels) {
      await page.getByRole('button', { name: 'Menu' }).click();
      for (const label of labels) await page.getByRole('menu').last().getByText(label, { exact: true }).click();
      await page.getByRole('menu').first().waitFor({ state: 'detached' });
    },
    async openPage(url) {
      const other = await profile.newPage();
      await other.goto(url);
      return other;
    },
    async kill() {
      server.kill('SIGKILL');
      await stopped;
    },
    async close() {
      await profile.close();
      server.kill();
      await stopped;
    },
  };
}

export async function launchElectron({ folder, open, size = SIZE, density = 1 }: Launch): Promise<RunningHost> {
  const app = await _electron.launch({
    args: [...ROOT_ONLY_FLAGS, `--force-device-scale-factor=${density}`, ROOT, ...(open ? [join(folder, open)] : [])],
    env: { ...environment(folder), FLIPBAKE_DOCUMENTS: folder },
  });
  const closed = once(app, 'close');
  const page = await app.firstWindow();
  await page.getByRole('banner', { includeHidden: true }).waitFor();
  await app.evaluate(
    ({ BrowserWindow }, { width, height }) => BrowserWindow.getAllWindows()[0].setContentSize(width, height),
    size,
  );
  await page.waitForFunction(({ width }) => innerWidth === width, size);
  return {
    page,
    app,
    // The system's dialog cannot be driven, so it is the one thing that is replaced.
    async choose(kind, name, trigger) {
      await app.evaluate(
        ({ dialog }, [kind, path]) => {
          if (kind === 'open') dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] });
          else dialog.showSaveDialog = async () => ({ canceled: false, filePath: path });
        },
        [kind, join(folder, basename(name))],
      );
      await trigger();
    },
    async menu(...labels) {
      await app.evaluate(async ({ Menu }, labels) => {
        for (;;) {
          let item = { submenu: Menu.getApplicationMenu() };
          for (const label of labels) item = item?.submenu?.items.find((it) => it.label.replace('&', '') === label);
          if (item?.enabled) return item.click();
          await new Promise((resolve) => setTimeout(resolve, 50)); // the menu follows the editor a moment later
        }
      }, labels);
    },
    async openPage(url) {
      const opening = app.waitForEvent('window');
      await app.evaluate(({ BrowserWindow }, url) => {
        // The app's own session can reach no server.
        return new BrowserWindow({ webPreferences: { partition: 'game' } }).loadURL(url);
      }, url);
      return opening;
    },
    async kill() {
      // The app kills itself, so no other process can be hit. It is gone before it can reply.
      await app.evaluate(() => process.kill(process.pid, 'SIGKILL')).catch(() => {});
      await closed;
    },
    async close() {
      await app.evaluate(({ app }) => app.exit()).catch(() => {}); // it may be gone before it can reply
      await closed;
    },
  };
}
