/** The app as it is shipped. Its fuses keep Playwright out of the main process, so only its page can be driven. */

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { type BrowserContext, chromium } from '@playwright/test';
import { ROOT_ONLY_FLAGS } from '../../../build/scripts/machine.ts';
import { testNeeds } from '../../../build/scripts/test-needs.ts';
import { freshProfile } from './chromium.ts';
import { environment, type Launch, type RunningHost } from './hosts.ts';

let packaging: Promise<string> | undefined;

/** The app's folder. It is packaged once for all the tests. */
export function packagedApp(): Promise<string> {
  packaging ??= import('../../../build/scripts/package-app.ts').then(({ packageApp }) => {
    const output = mkdtempSync(join(tmpdir(), 'flipbake-package-'));
    process.once('exit', () => rmSync(output, { recursive: true, force: true }));
    return packageApp({ isFolderOnly: true, electronFolder: dirname(testNeeds().packaged.path), output });
  });
  return packaging;
}

/** Starts it in `folder`, as a shell there would. */
export async function spawnPackaged(folder: string, args: string[]) {
  return spawn(join(await packagedApp(), 'flipbake'), [...ROOT_ONLY_FLAGS, ...args], {
    cwd: folder,
    env: { ...environment(folder), FLIPBAKE_DOCUMENTS: folder },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
}

export async function launchPackaged({ folder, open }: Launch): Promise<RunningHost> {
  const app = await spawnPackaged(folder, ['--remote-debugging-port=0', ...(open ? [open] : [])]);
  const exited = once(app, 'exit');
  process.once('exit', () => app.kill('SIGKILL')); // in case it is never attached to
  const address = await new Promise<string>((resolve, reject) => {
    let printed = '';
    createInterface(app.stderr).on('line', (line) => {
      printed += `${line}\n`;
      if (line.startsWith('DevTools listening')) resolve(line.split(' ').at(-1));
    });
    exited.then(() => reject(new Error(`The packaged app did not start:\n${printed}`)), reject);
  });
  const [context] = (await chromium.connectOverCDP(address, { noDefaults: true })).contexts();
  const page = context.pages()[0] ?? (await context.waitForEvent('page'));
  const outOfReach = () => Promise.reject(new Error("The packaged app's dialogs and menus cannot be driven."));
  let profile: BrowserContext | undefined;
  async function kill() {
    app.kill('SIGKILL');
    await exited;
  }
  return {
    page,
    kill,
    choose: outOfReach,
    menu: outOfReach,
    async openPage(url) {
      profile ??= await freshProfile();
      const other = await profile.newPage();
      await other.goto(url);
      return other;
    },
    async close() {
      await profile?.close();
      await kill(); // a gentler signal would be asked about unsaved work
    },
  };
}
