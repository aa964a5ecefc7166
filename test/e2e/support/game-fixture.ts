import { freshProfile } from './chromium.ts';
import { expect, test as withFolder } from './fixtures.ts';
import { serveGame } from './game.ts';
import { peers } from './peers.ts';

/** `game` is a blank page on a server of the test's folder. The test fails if it throws. */
export const test = withFolder.extend({
  async game({ folder }, use) {
    const profile = await freshProfile({
      baseURL: await serveGame(folder, peers()),
      viewport: { width: 480, height: 320 },
    });
    const page = await profile.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await page.goto('/');
    await use(page);
    await profile.close();
    expect(errors).toEqual([]);
  },
});

export { expect };
