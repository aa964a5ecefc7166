/** Chromium is slow to start, so the tests share one, and each has a profile of its own. */
import { type Browser, type BrowserContext, type BrowserContextOptions, chromium } from '@playwright/test';
import { testNeeds } from '../../../build/scripts/test-needs.ts';

const DISABLED_FEATURES = [
  // Each profile would load the address bar's pop-ups, which costs nearly a second.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  // This list replaces Playwright's, so it repeats those that keep input reliable and the browser off the network.
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'ThirdPartyStoragePartitioning',
];

export const CHROMIUM_FLAGS = ['--disable-quic', `--disable-features=${DISABLED_FEATURES}`];

let started: Promise<Browser> | undefined;

export async function freshProfile(options?: BrowserContextOptions): Promise<BrowserContext> {
  started ??= chromium.launch({ executablePath: testNeeds().browser.path, args: CHROMIUM_FLAGS });
  return (await started).newContext(options);
}

/** Playwright does this for its tests. Any other program must, or it would never end. */
export async function quitChromium(): Promise<void> {
  await (await started)?.close();
  started = undefined;
}
