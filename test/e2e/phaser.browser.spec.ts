/** `flipbake/phaser` as a part of Phaser. What it draws is in `engines.browser.spec.ts`. */
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bakeHero, openRigs } from './support/engines.ts';
import { expect, test } from './support/game-fixture.ts';

test('Phaser loads, plays, moves, replaces and frees a set', async ({ folder, game }) => {
  bakeHero(folder);
  await openRigs(game, folder);

  await test.step('through the loader, with its base, path, prefix, progress and errors', async () => {
    const page = readdirSync(join(folder, 'baked')).find((file) => /^hero-gold.*png$/.test(file));
    rmSync(join(folder, 'baked', page));
    writeFileSync(join(folder, 'baked/page.flipbin'), '<!doctype html>');
    const loaded = await game.evaluate(async () => {
      const seen = { complete: [], failed: {} };
      history.replaceState(null, '', '/elsewhere/');
      const rig = await startPhaser(Phaser.WEBGL, {
        preload() {
          this.load.maxRetries = 0;
          this.load.setBaseURL(location.origin).setPath('baked').setPrefix('a.');
          this.load.flipbake('hero').flipbake('small', 'packaged.flipbin?v=2');
          this.load.flipbake([{ key: 'hero-gold' }, { key: 'page' }, { key: 'villain' }]);
          if (seen.progress) return;
          this.load.on('filecomplete', (key, type) => type === 'flipbake' && seen.complete.push(key));
          this.load.on('loaderror', ({ key, error }) => Object.assign(seen.failed, { [key]: error?.message ?? '' }));
          this.load.on('progress', (progress) => Object.assign(seen, { progress }));
        },
      });
      Object.assign(window, rig);
      history.replaceState(null, '', '/');
      return { ...seen, complete: seen.complete.sort(), files: scene.load.totalToLoad };
    });
    expect(loaded).toEqual({
      complete: ['a.hero', 'a.small'],
      failed: {
        'a.villain': '',
        'a.page': expect.stringContaining('not a Flipbake blob'),
        'a.hero-gold': expect.stringContaining(`${page} (status 404)`),
        [`a.hero-gold/${page}`]: '',
      },
      progress: 1,
      files: 11,
    });
    await expect(game.evaluate(() => scene.add.flipbake(0, 0, 'a.page'))).rejects.toThrow(
      'No set is loaded as "a.page"',
    );
  });

  await test.step('on the scene’s clock, in a container or not, with events', async () => {
    const seen = await game.evaluate(() => {
      const sprite = scene.add.flipbake(0, 0, 'a.hero');
      const seen = [];
      for (const type of ['marker', 'cycle', 'complete']) sprite.on(type, (it) => seen.push(it.name ?? it.type));
      const after = (change) => {
        change();
        step(100);
        seen.push(sprite.player.elapsed);
      };
      after(() => {});
      after(() => scene.sys.pause());
      after(() => scene.sys.resume().sleep());
      after(() => scene.sys.wake());
      after(() => sprite.setActive(false));
      after(() => scene.add.container(0, 0, [sprite.setActive(true)]));
      after(() => Object.assign(scene.time, { timeScale: 0.5 }));
      after(() => Object.assign(scene.time, { timeScale: 1, paused: true }));
      scene.time.paused = false;
      sprite.play('row 3');
      step(600);
      sprite.play('row 1').once('marker', () => sprite.destroy());
      step(1000);
      return seen;
    });
    expect(seen).toEqual(['step', 100, 100, 100, 200, 200, 300, 350, 350, 'cycle', 'complete', 'step']);
  });

  await test.step('a body holds still through frames, flips and sets, and boxes follow the flips', async () => {
    const result = await game.evaluate(async () => {
      const sprite = scene.physics.add.existing(scene.make.flipbake({ key: 'a.hero', x: 100, y: 50 }));
      const { x, y, width, height } = sprite.getBounds();
      sprite.body.setSize(6, 10, false).setOffset(sprite.displayOriginX - 3, sprite.displayOriginY - 10);
      const places = new Set();
      for (let n = 0; n < 4; n++) {
        sprite.toggleFlipX();
        step(100);
        places.add(`${sprite.body.x} ${sprite.body.y}`);
      }
      const hit = {};
      sprite.play('row 2').setFlipX(true).player.box('hit', hit);
      sprite.swap(await fetchSet('baked/doubled.flipbin'));
      step(100);
      places.add(`${sprite.body.x} ${sprite.body.y}`);

      sprite.body.setVelocityX(60);
      step(1000);
      const hasMoved = sprite.x > 150;
      scene.tweens.add({ targets: sprite, alpha: 0.5, duration: 100 }).seek(200);
      const { alpha, width: doubled } = sprite;
      sprite.destroy();
      return { bounds: [x, y, width, height], places: [...places], hitX: hit.x, doubled, hasMoved, alpha };
    });
    expect(result).toEqual({
      bounds: [90, 34, 20, 24],
      places: ['97 40'],
      hitX: -8,
      doubled: 38,
      hasMoved: true,
      alpha: 0.5,
    });
  });

  await test.step('a hot update is drawn even in a paused scene, and frees only the pages that it replaced', async () => {
    const result = await game.evaluate(async () => {
      const [asset, gold] = await Promise.all(['hero', 'packaged-gold'].map((it) => fetchSet(`baked/${it}.flipbin`)));
      const sprite = scene.add.flipbake(0, 0, asset);
      const hidden = scene.add.flipbake(0, 0, asset).setVisible(false);
      const before = pixels();
      const old = sprite.texture.key;
      scene.sys.pause();
      hotUpdate(
        asset,
        { ...(await fetchSet('baked/hero.flipbin')), pages: [...asset.pages] },
        sprite.player,
        hidden.player,
      );
      const unchanged = [countDiffering(pixels(), before), sprite.texture.key === old];
      hotUpdate(asset, gold, sprite.player, hidden.player);
      const changed = [countDiffering(pixels(), canvasPixels(sprite.player, gold.pages)), scene.textures.exists(old)];
      scene.sys.resume();
      return { unchanged, changed, hiddenWidth: hidden.getBounds().width };
    });
    expect(result).toEqual({ unchanged: [0, true], changed: [0, false], hiddenWidth: 20 });
  });

  await test.step('a restart, even while loading, destroys sprites and keeps sets until the cache drops them', async () => {
    const result = await game.evaluate(async () => {
      const old = scene.add.flipbake(0, 0, 'a.hero');
      const { key } = old.texture;
      scene.cache.custom.flipbake.remove('a.small');
      const reloaded = [];
      scene.cache.custom.flipbake.events.on('add', (_, key) => reloaded.push(key));
      scene.scene.restart();
      step(0);
      scene.scene.restart();
      scene.game.loop.wake();
      await new Promise((resolve) => scene.events.once('create', resolve));
      const sprite = scene.add.flipbake(0, 0, 'a.hero');
      await new Promise((resolve) => sprite.once('marker', resolve));
      sprite.play('row 1', { restart: true });
      const isShared = sprite.texture.key === key;
      sprite.destroy();
      scene.cache.custom.flipbake.remove('a.hero');
      return { isDestroyed: !old.scene, reloaded, isShared, isKept: scene.textures.exists(key) };
    });
    expect(result).toEqual({ isDestroyed: true, reloaded: ['a.small'], isShared: true, isKept: false });
  });
});
