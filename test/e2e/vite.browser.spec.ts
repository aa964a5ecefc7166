import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fiveSprites, recolored, toPng } from '../support/images.ts';
import { heroText } from '../support/projects.ts';
import { freshProfile } from './support/chromium.ts';
import { test as base, expect } from './support/fixtures.ts';
import { importVite } from './support/peers.ts';
import { gameIsRunning, startVite, writeViteGame } from './support/vite-game.ts';

const addSkin = ({ sets, sources }) =>
  sets[0].skins.push({
    id: 'k1',
    name: '#1 & gold',
    sheets: [{ source: sources[0].id, path: '/game/gold.png', sequence: [] }],
  });

/** Frame 1 of "row 1", in the sheet and in its recolouring. */
const [OWN, GOLD] = [
  [50, 9, 9, 255],
  [205, 246, 246, 255],
];

const test = base.extend({
  async game({ folder }, use) {
    writeViteGame(folder, 'hero.flipbake');
    writeFileSync(join(folder, 'hero.png'), toPng(fiveSprites()));
    writeFileSync(join(folder, 'gold.png'), toPng(recolored(fiveSprites())));
    writeFileSync(join(folder, 'hero.flipbake'), heroText(addSkin));
    const profile = await freshProfile();
    await use(await profile.newPage());
    await profile.close();
  },
});

const pixelOf = (page) => page.evaluate(() => game.pixel(0, -4));
const placesOf = (page) =>
  page.evaluate(() => [game.player.frame, game.player.elapsed, game.crowd.frame(0), game.crowd.elapsed(0)]);

test('a running game follows the project and its art, keeps its place, and outlives a failed bake', async ({
  folder,
  game: page,
}) => {
  const save = (name, content) => {
    writeFileSync(join(folder, '.saving'), content);
    renameSync(join(folder, '.saving'), join(folder, name));
  };
  const slower = (duration) =>
    heroText((project) => {
      addSkin(project);
      project.animations[0].frames[0].duration = duration;
    });
  const overlay = page.locator('vite-error-overlay');
  const vite = await startVite(folder, '/deep/base/');
  await page.goto(vite.url);
  await gameIsRunning(page);
  await page.evaluate(async () => {
    for (const playhead of [game.player, game.crowd]) playhead.update(130);
    game.firstPage = game.loaded.pages[0];
    game.gilded = game.newPlayer();
    game.gilded.swap((await game.load('hero-_1 & gold')).set);
  });
  expect(await pixelOf(page)).toEqual(OWN);

  await test.step('a retimed frame: the same frame, as far into it, and the same page', async () => {
    save('hero.flipbake', slower(250));
    await expect.poll(() => placesOf(page)).toEqual([1, 280, 1, 280]);
    expect(await page.evaluate(() => game.loaded.pages[0] === game.firstPage)).toBe(true);
    await expect
      .poll(() => page.evaluate(() => [game.gilded.set.name, game.gilded.timeline.frameLength(0) / 504]))
      .toEqual(['hero-#1 & gold', 250]);
    expect(await page.evaluate(() => game.newPlayer().set === game.loaded.set), 'from a set kept since the start').toBe(
      true,
    );
  });

  await test.step('a renamed set and its skin are still followed', async () => {
    save('hero.flipbake', slower(250).replace('"name": "hero"', '"name": "knight"'));
    await expect
      .poll(() => page.evaluate(() => [game.player.set.name, game.gilded.set.name]))
      .toEqual(['knight', 'knight-#1 & gold']);
  });

  await test.step('a truncated sheet: the overlay, and the last good set', async () => {
    save('hero.png', toPng(fiveSprites()).subarray(0, 60));
    await expect(overlay).toContainText('hero.png');
    expect(await pixelOf(page)).toEqual(OWN);
  });

  await test.step('a repainted sheet: no overlay, new pixels, and no reload', async () => {
    save('hero.png', toPng(recolored(fiveSprites())));
    await expect.poll(() => pixelOf(page)).toEqual(GOLD);
    await expect(overlay).toHaveCount(0);
    expect(await placesOf(page)).toEqual([1, 280, 1, 280]);
  });

  await test.step('a page that is loaded during a failure gets the last good set too', async () => {
    save('hero.flipbake', '{ "flipbake": 1,');
    await expect(overlay).toContainText('hero.flipbake');
    await page.reload();
    await gameIsRunning(page);
    await expect(overlay).toContainText('hero.flipbake');
    await page.evaluate(() => game.player.update(260));
    save('hero.flipbake', slower(400));
    await expect.poll(() => placesOf(page)).toEqual([1, 410, 0, 0]);
    await expect(overlay).toHaveCount(0);
  });

  await test.step('a project that the game no longer imports does not cover it', async () => {
    renameSync(join(folder, 'hero.flipbake'), join(folder, 'moved.flipbake'));
    await expect(overlay).toContainText('hero.flipbake');
    save('game.js', readFileSync(join(folder, 'game.js'), 'utf8').replace('hero.flipbake', 'moved.flipbake'));
    await expect(overlay).toHaveCount(0);
    await gameIsRunning(page);
    save('moved.flipbake', slower(500));
    await expect.poll(() => page.evaluate(() => game.player.timeline.frameLength(0) / 504)).toBe(500);
    await expect(overlay).toHaveCount(0);
  });
  await vite.close();
});

test('a game whose first bake fails starts once it is mended', async ({ folder, game: page }) => {
  rmSync(join(folder, 'hero.png'));
  const vite = await startVite(folder);
  await page.goto(vite.url);
  await expect(page.locator('vite-error-overlay')).toContainText('hero.png');
  writeFileSync(join(folder, 'hero.png'), toPng(fiveSprites()));
  await gameIsRunning(page);
  await vite.close();
});

test('a build holds the baked sets, and plays from any folder', async ({ folder, game: page }) => {
  const { build, preview } = await importVite();
  await build({ root: folder, base: './', logLevel: 'silent', build: { outDir: 'site/some/where' } });
  const site = await preview({
    root: folder,
    configFile: false,
    logLevel: 'silent',
    build: { outDir: 'site' },
    preview: { host: '127.0.0.1', port: 0 },
  });
  await page.goto(`${site.resolvedUrls.local[0]}some/where/`);
  await gameIsRunning(page);
  await page.evaluate(() => game.player.update(130));
  expect(await pixelOf(page)).toEqual(OWN);
  expect(await page.evaluate(async () => (await game.load('hero-_1 & gold')).set.name)).toBe('hero-#1 & gold');
  site.httpServer.close();
});
