/** Chromium is slow to start, so the tests share one, and each has a profile of its own. */
import { type Browser, type BrowserContext, type BrowserContextOptions, chromium } from '@playwright/test';
import { testNeeds } from '../../../build/scripts/test-needs.ts';

let started: Promise<Browser> | undefined;

export async function freshProfile(options?: BrowserContextOptions): Promise<BrowserContext> {
  started ??= chromium.launch({ executablePath: testNeeds().browser.path, args: ['--disable-quic'] });
  return (await started).newContext(options);
}

/** Playwright does this for its tests. Any other program must, or it would never end. */
export async function quitChromium(): Promise<void> {
  await (await started)?.close();
  started = undefined;
}
