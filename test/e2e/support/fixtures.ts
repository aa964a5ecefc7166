import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { hasDisplay } from '../../../build/scripts/machine.ts';
import { testNeeds } from '../../../build/scripts/test-needs.ts';
import { startDisplay } from './display.ts';
import { type Launch, launchBrowser, launchElectron, type RunningHost } from './hosts.ts';
import { copyKnight } from './knight.ts';
import { launchPackaged } from './packaged.ts';
import { Studio } from './studio.ts';

const LAUNCHERS = {
  electron: launchElectron,
  browser: launchBrowser,
  'oldest-peers': launchBrowser,
  packaged: launchPackaged,
};

interface Fixtures {
  /** An empty folder, removed afterwards. */
  folder: string;
  /** Starts the editor in this project's host. The test fails if the page throws or logs an error. */
  launch(options?: Omit<Launch, 'folder'>): Promise<Studio>;
  /** The editor, on the plain knight of `copyKnight`. */
  knight: Studio;
}

export const test = base.extend<Fixtures, { display: undefined }>({
  display: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use, { parallelIndex }) => {
      const stop = testNeeds().electron.path && !hasDisplay() ? await startDisplay(parallelIndex) : undefined;
      await use(undefined);
      await stop?.();
    },
    { scope: 'worker', auto: true },
  ],

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async folder({}, use, { project }) {
    // The one place where a test is skipped: a host that was found has to pass.
    const { missing } = testNeeds()[project.name];
    base.skip(missing !== undefined, missing);
    const folder = realpathSync(mkdtempSync(join(tmpdir(), 'flipbake-')));
    await use(folder);
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  },

  async launch({ folder }, use, info) {
    const hosts: RunningHost[] = [];
    const errors: string[] = [];
    await use(async (options) => {
      const host = await LAUNCHERS[info.project.name]({ folder, ...options });
      hosts.push(host);
      host.page.on('pageerror', (error) => errors.push(error.message));
      host.page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      // Playing thumbnails would cost every test a tenth of a core. `allowMotion` plays them.
      await host.page.emulateMedia({ reducedMotion: 'reduce' });
      await host.page.getByRole('banner', { includeHidden: true }).waitFor();
      return new Studio(host, folder);
    });
    const shown = hosts.at(-1)?.page;
    if (info.status !== 'passed' && shown && !shown.isClosed())
      await shown.screenshot({ path: info.outputPath('end.png') });
    for (const host of hosts) await host.close();
    expect(errors).toEqual([]);
  },

  async knight({ folder, launch }, use) {
    copyKnight(folder);
    const studio = await launch({ open: 'knight.flipbake' });
    await expect(studio.frame(1)).toBeAttached();
    await expect(studio.button(/^Slice the sheet/)).toBeEnabled();
    await expect(studio.page.getByText('Loading knight.png')).toBeHidden();
    await use(studio);
  },
});

export { expect };
