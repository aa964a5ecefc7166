import { chromium } from '@playwright/test';
import { testNeeds } from '../../../build/scripts/test-needs.ts';
import { expect, test as withFolder } from './fixtures.ts';
import { serveGame } from './game.ts';

/** `game` is a blank page on a server of the test's folder. The test fails if it throws. */
export const test = withFolder.extend({
  async game({ folder }, use) {
    const browser = await chromium.launch({ executablePath: testNeeds().browser.path, args: ['--disable-quic'] });
    const page = await browser.newPage({ baseURL: await serveGame(folder), viewport: { width: 480, height: 320 } });
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await page.goto('/');
    await use(page);
    await browser.close();
    expect(errors).toEqual([]);
  },
});

export { expect };
