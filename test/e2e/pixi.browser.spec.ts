/** `flipbake/pixi` as a part of PixiJS. What it draws is in `engines.browser.spec.ts`. */
import { copyFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bakeHero, openRigs } from './support/engines.ts';
import { expect, test } from './support/game-fixture.ts';

test('PixiJS loads, plays, measures, replaces and frees a set', async ({ folder, game }) => {
  bakeHero(folder);
  await openRigs(game, folder);
  const requests = [];
  game.on('request', (request) => requests.push(request.url().replace(/.*?\/baked\//, '')));
  const warnings = [];
  game.on('console', (message) => message.text().includes('PixiJS') && warnings.push(message.text()));

  await test.step('by alias and bundle, under a base path, with the query string on every file', async () => {
    const scaleMode = await game.evaluate(async () => {
      Object.assign(window, await startPixi());
      const assets = [
        { alias: 'hero', src: 'hero.flipbin' },
        { alias: 'smooth', src: 'packaged.flipbin', data: { textureOptions: { scaleMode: 'linear' } } },
      ];
      const manifest = { bundles: [{ name: 'level', assets }] };
      await PIXI.Assets.init({ basePath: 'baked', defaultSearchParams: { v: 2 }, manifest, skipDetections: true });
      const { smooth } = await PIXI.Assets.loadBundle('level');
      return new FlipbakeSprite({ asset: smooth, autoUpdate: false }).texture.source.scaleMode;
    });
    expect(scaleMode).toBe('linear');
    expect(requests.map((it) => it.replace(/^hero.*\.png/, 'page')).sort()).toEqual(
      ['hero.flipbin', 'packaged.flipbin', 'page', 'page', 'page'].map((file) => `${file}?v=2`),
    );
  });

  await test.step('on a ticker, with events, until it is destroyed inside one', async () => {
    const seen = await game.evaluate(() => {
      const ticker = new PIXI.Ticker();
      ticker.lastTime = 0;
      const tick = (ms) => ticker.update(ticker.lastTime + ms);
      const sprite = new FlipbakeSprite({ asset: 'hero', ticker, parent: world });
      const seen = [];
      for (const type of ['marker', 'cycle', 'complete']) sprite.on(type, (it) => seen.push(it.name ?? it.type));
      for (let n = 0; n < 4; n++) tick(100);
      sprite.autoUpdate = false;
      tick(100);
      sprite.autoUpdate = true;
      ticker.speed = 0.5;
      tick(100);
      seen.push(sprite.player.elapsed);
      sprite.play('row 3').update({ deltaMS: 600 });

      sprite.play('row 1').once('marker', () => sprite.destroy(true));
      ticker.speed = 10;
      tick(100);
      sprite.destroy();
      seen.push({ listeners: ticker.count, children: world.children.length });

      const outlasting = new FlipbakeSprite({ asset: 'hero', ticker });
      ticker.destroy();
      outlasting.destroy();
      return seen;
    });
    expect(seen).toEqual(['step', 'cycle', 450, 'cycle', 'complete', 'step', { listeners: 0, children: 0 }]);

    await game.evaluate(async () => {
      const sprite = FlipbakeSprite.from('hero');
      await new Promise((resolve) => sprite.once('marker', resolve)); // on the shared ticker
      sprite.destroy();
    });
  });

  await test.step('its bounds are its drawing, and what its user set stays', async () => {
    const { bounds, kept } = await game.evaluate(() => {
      const sprite = new FlipbakeSprite({ asset: 'hero', autoUpdate: false, x: 5, rotation: 1, tint: 0xff0000 });
      Object.assign(sprite, { pivot: 3, visible: false, width: 24, height: 36 });
      const bounds = [0, 100, 100, 100].map((deltaMS) => {
        sprite.update({ deltaMS });
        const { x, y, width, height } = sprite.getLocalBounds();
        return [...[x, y, width, height].map((it) => it + 0), sprite.containsPoint({ x: -3, y: -10 })];
      });
      const { x, rotation, tint, pivot, visible, scale } = sprite;
      return { bounds, kept: [x, rotation, tint, pivot.x, visible, scale.x, scale.y] };
    });
    expect(bounds).toEqual([
      [-5, -14, 12, 12, true],
      [-4, -16, 12, 12, true],
      [-2.5, -4.5, 12, 12, false],
      [0, 0, 0, 0, false],
    ]);
    expect(kept).toEqual([5, 1, 0xff0000, 3, false, 2, 3]);
  });

  await test.step('a crowd touches only the sprites that changed, and lets go of destroyed ones', async () => {
    const result = await game.evaluate(() => {
      const army = new FlipbakeCrowd('hero', { capacity: 1 });
      const [early, late, gone] = [army.add(), army.add(), army.add()];
      army.crowd.seek(late.instance, 60);
      army.update({ deltaMS: 0 });
      gone.destroy();
      early.texture = late.texture = PIXI.Texture.WHITE;
      army.update({ deltaMS: 50 });
      const touched = [early, late].map(({ texture }) => texture !== PIXI.Texture.WHITE);
      const { count } = army.crowd;
      army.destroy();
      return { touched, counts: [count, army.crowd.count], isDestroyed: late.destroyed };
    });
    expect(result).toEqual({ touched: [false, true], counts: [2, 0], isDestroyed: true });
  });

  await test.step('a hot update is drawn at once, and frees only the pages that it replaced', async () => {
    const result = await game.evaluate(async () => {
      const [asset, gold] = await Promise.all(['hero', 'hero-gold'].map((it) => fetchSet(`baked/${it}.flipbin`)));
      const sprite = new FlipbakeSprite({ asset, autoUpdate: false, parent: world });
      const army = new FlipbakeCrowd(asset);
      const sleeper = army.add();
      army.crowd.sleep(sleeper.instance);
      const before = pixels();
      const old = sprite.texture.source;
      let unloads = 0;
      old.on('unload', () => unloads++);

      hotUpdate(
        asset,
        { ...(await fetchSet('baked/hero.flipbin')), pages: [...asset.pages] },
        sprite.player,
        army.crowd,
      );
      const unchanged = [countDiffering(pixels(), before), sprite.texture.source === old, unloads];
      hotUpdate(asset, gold, sprite.player, army.crowd);
      const changed = [countDiffering(pixels(), canvasPixels(sprite.player, gold.pages)), unloads];
      army.update({ deltaMS: 0 });
      const isShared = sleeper.texture === sprite.texture;
      sprite.destroy();
      return { unchanged, changed, isShared };
    });
    expect(result).toEqual({ unchanged: [0, true, 0], changed: [0, 1], isShared: true });
  });

  await test.step('unloading frees the pages, and a sprite that is left draws nothing', async () => {
    const result = await game.evaluate(async () => {
      const empty = pixels();
      const sprite = new FlipbakeSprite({ asset: 'hero', autoUpdate: false, parent: world });
      const wasDrawn = countDiffering(pixels(), empty) > 0;
      const { texture, asset } = sprite;
      await PIXI.Assets.unloadBundle('level');
      const widths = asset.pages.map(({ width }) => width);
      return { wasDrawn, left: countDiffering(pixels(), empty), isDestroyed: texture.destroyed, widths };
    });
    expect(result).toEqual({ wasDrawn: true, left: 0, isDestroyed: true, widths: [0, 0, 0] });
  });

  await test.step('under another ending, by naming the parser', async () => {
    copyFileSync(join(folder, 'baked/packaged.flipbin'), join(folder, 'baked/packaged.bytes'));
    const name = await game.evaluate(async () => {
      const option = Number(PIXI.VERSION?.split('.')[1]) >= 12 ? 'parser' : 'loadParser';
      return (await PIXI.Assets.load({ alias: 'renamed', src: 'packaged.bytes', [option]: 'flipbake' })).set.name;
    });
    expect(name).toBe('packaged');
  });

  await test.step('what goes wrong is said', async () => {
    const page = decodeURIComponent(requests.find((it) => it.includes('.png')).split('?')[0]);
    rmSync(join(folder, 'baked', page));
    writeFileSync(join(folder, 'baked/page.flipbin'), '<!doctype html>');
    const failureOf = (work) => expect(game.evaluate(work)).rejects;
    await failureOf(() => PIXI.Assets.load('hero')).toThrow(`${page}?v=2 (status 404)`);
    await failureOf(() => PIXI.Assets.load('page.flipbin')).toThrow(/page\.flipbin.*not a Flipbake blob/s);
    await failureOf(() => FlipbakeSprite.from('villain')).toThrow('No set is loaded as "villain"');
    await failureOf(() => new FlipbakeSprite(PIXI.Assets.load('smooth'))).toThrow('wait until that is done');
    await failureOf(async () => {
      const sprite = new FlipbakeSprite({ asset: await PIXI.Assets.load('smooth'), autoUpdate: false });
      sprite.player.swap((await fetchSet('baked/packaged-gold.flipbin')).set);
      sprite.refresh();
    }).toThrow("Call the sprite's swap");
  });
  expect(warnings).toEqual([]);
});
