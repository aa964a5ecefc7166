/** Opening the game in the built editor against a tenth of it, and leaving it alone. Both count all the editor's processes. */

import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect as expectQuickly, type Page } from '@playwright/test';
import { findElectron } from '../../build/scripts/electron.ts';
import { hasDisplay } from '../../build/scripts/machine.ts';
import { freshProfile, quitChromium } from '../e2e/support/chromium.ts';
import { launchBrowser, launchElectron } from '../e2e/support/hosts.ts';
import { type Game, writeGame } from './support/game.ts';
import { interleave } from './support/measure.ts';
import { startCounting } from './support/processor-time.ts';
import { atMost, listMedians, type Row } from './support/rows.ts';
import { sized } from './support/size.ts';

const SCALE = sized(1, 0.05);
const ROUNDS = sized(3, 1);
/** The editor is quiet once it uses under this share of a core for this long. */
const QUIET = sized({ share: 0.1, ms: 2000 }, { share: Infinity, ms: 0 });
/** It rests ten seconds after the last input, and collects the garbage of opening soon after. */
const BEFORE_IDLE_MS = sized(40_000, 0);
const IDLE_MS = sized(30_000, 200);
const expect = expectQuickly.configure({ timeout: 180_000 });

type Launcher = typeof launchBrowser;

async function inEditor(launch: Launcher, { project }: Game, measure: (page: Page) => Promise<number>) {
  const host = await launch({ folder: dirname(project), open: basename(project) });
  try {
    return await measure(host.page);
  } finally {
    await host.close();
  }
}

const untilChecked = (page: Page) => expect(page.locator('.problem-count')).toBeVisible();

/** It includes starting the server and the page, but not the browser. */
function msToOpen(game: Game): Promise<number> {
  const used = startCounting();
  return inEditor(launchBrowser, game, async (page) => {
    await page.emulateMedia({ reducedMotion: 'reduce' }); // or thumbnails would play for the first ten seconds
    await untilChecked(page);
    for (;;) {
      const before = used();
      await sleep(QUIET.ms);
      const isBusy = used() - before > QUIET.share * QUIET.ms || (await page.locator('.job-status').count()) > 0;
      if (!isBusy) return before;
    }
  });
}

function percentWhileIdle(launch: Launcher, game: Game): Promise<number> {
  return inEditor(launch, game, async (page) => {
    await untilChecked(page);
    await sleep(BEFORE_IDLE_MS);
    const used = startCounting();
    await sleep(IDLE_MS);
    return (100 * used()) / IDLE_MS;
  });
}

export const ROW_COUNTS = { chromium: process.platform === 'linux' ? 2 : 0 };

export default async function openingRows(): Promise<Row[]> {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'flipbake-')));
  try {
    const [game, tenth] = [writeGame(join(root, 'game'), SCALE), writeGame(join(root, 'tenth'), SCALE / 10)];
    await (await freshProfile()).close();
    const ms = await interleave({ game: () => msToOpen(game), tenth: () => msToOpen(tenth) }, ROUNDS);
    const idle: Record<string, number> = { browser: await percentWhileIdle(launchBrowser, game) };
    await quitChromium();
    if (sized(true, false) && hasDisplay() && findElectron().path)
      idle.app = await percentWhileIdle(launchElectron, game);
    const mostIdle = Math.max(...Object.values(idle));
    return [
      atMost(
        'Opening the game until the editor is quiet, against a tenth of it',
        ms.game / ms.tenth,
        2,
        listMedians(ms, 'ms'),
      ),
      atMost('The editor with the game, paused and untouched', mostIdle, 2, listMedians(idle, '%'), '% of a core'),
    ];
  } finally {
    await quitChromium();
    rmSync(root, { recursive: true, force: true, maxRetries: 5 });
  }
}
