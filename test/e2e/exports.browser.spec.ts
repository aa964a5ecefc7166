/** Exports in the readers that they are for, each compared with what a `Player` shows. */

import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  differences,
  everythingProject,
  exported,
  filmOf,
  filmsOf,
  lookOf,
  MOMENTS,
  noticedPivot,
} from '../support/exports.ts';
import { expect, test as withGame } from './support/game-fixture.ts';
import { ROOT } from './support/hosts.ts';

const project = everythingProject();

const test = withGame.extend({
  /** Exports into a served folder, and gives a page there, with `script` from the engine's package loaded. */
  async open({ folder, game: page }, use) {
    await use(async (format, script) => {
      const result = await exported(project, { format });
      for (const { name, bytes } of result.files) writeFileSync(join(folder, name), bytes);
      if (script) {
        cpSync(join(ROOT, 'node_modules', script), join(folder, 'engine.js'));
        await page.addScriptTag({ url: 'engine.js' });
      }
      // Pictures come back once each, and are then named by their index.
      await page.evaluate(() => {
        window.pictures = [];
        window.capture = (source, width, height) => {
          const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
          context.drawImage(source, 0, 0);
          const picture = `${width} ${height} ${btoa(String.fromCharCode(...context.getImageData(0, 0, width, height).data))}`;
          return pictures.includes(picture) ? pictures.indexOf(picture) : pictures.push(picture) - 1;
        };
      });
      const looks = async (pivot) =>
        (await page.evaluate(() => pictures))
          .map((picture) => picture.split(' '))
          .map(([width, height, data]) =>
            lookOf({ width: +width, height: +height, data: Buffer.from(data, 'base64') }, pivot),
          );
      return { ...result, page, looks };
    });
  },
});

const STAGE = { size: 32, x: 16, y: 16 };

async function expectFilms(films: [string, number[]][], looks: string[], endlessDelay: string) {
  const actual = new Map(films.map(([name, film]) => [name, film.map((index) => looks[index])]));
  expect(differences(actual, await filmsOf(project, endlessDelay))).toEqual([]);
}

for (const [format, type] of Object.entries({ gif: 'image/gif', apng: 'image/png' })) {
  test(`Chromium decodes each ${format}`, async ({ open }) => {
    const { page, names, notices, looks } = await open(format);
    const movies = await page.evaluate(
      async ({ names, type }) => {
        const movies = [];
        for (const name of names) {
          const decoder = new ImageDecoder({ type, data: await (await fetch(encodeURIComponent(name))).arrayBuffer() });
          await Promise.all([decoder.tracks.ready, decoder.completed]);
          const frames = [];
          for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
            const { image } = await decoder.decode({ frameIndex });
            frames.push({
              picture: capture(image, image.codedWidth, image.codedHeight),
              duration: image.duration / 1000,
            });
            image.close();
          }
          movies.push({ frames, plays: decoder.tracks.selectedTrack.repetitionCount + 1 });
          decoder.close();
        }
        return movies;
      },
      { names, type },
    );
    const [seen, expected] = [await looks(noticedPivot(notices)), await filmsOf(project, 'dropped')];
    const films = [...expected.keys()].map((name, index) => {
      const frames = movies[index].frames.map(({ picture, duration }) => ({ look: seen[picture], duration }));
      return [name, filmOf(frames, movies[index].plays)];
    });
    expect(differences(new Map(films), expected)).toEqual([]);
  });
}

test('PixiJS loads and plays the spritesheet', async ({ open }) => {
  const { page, looks } = await open('pixi', 'pixi.js/dist/pixi.min.js');
  const films = await page.evaluate(
    async ({ moments, stage }) => {
      const renderer = await PIXI.autoDetectRenderer({ width: stage.size, height: stage.size, backgroundAlpha: 0 });
      const sheet = await PIXI.Assets.load('hero.json');
      const seen = new Map();
      return Object.entries(sheet.data.animations).map(([name, keys]) => {
        const frames = keys.map((key) => ({ texture: sheet.textures[key], time: sheet.data.frames[key].duration }));
        const sprite = new PIXI.AnimatedSprite(frames, false);
        sprite.loop = sheet.data.meta.loops.includes(name);
        sprite.position.set(stage.x, stage.y);
        const root = new PIXI.Container({ children: [sprite] });
        sprite.play();
        const film = moments.map((ms, index) => {
          sprite.update({ deltaTime: (ms - (moments[index - 1] ?? 0)) * 0.06 });
          const { frame, trim, orig } = sprite.texture;
          const key = JSON.stringify([frame, trim, orig, sprite.anchor.x, sprite.anchor.y]);
          if (!seen.has(key)) {
            renderer.render(root);
            seen.set(key, capture(renderer.canvas, stage.size, stage.size));
          }
          return seen.get(key);
        });
        return [name, film];
      });
    },
    { moments: MOMENTS, stage: STAGE },
  );
  await expectFilms(films, await looks(STAGE), 'dropped');
});

test('Phaser loads and plays the atlas and its animations', async ({ open }) => {
  const { page, looks, json } = await open('phaser', 'phaser/dist/phaser.min.js');
  expect(json('hero.json').textures.length).toBeGreaterThan(1);
  expect(json('hero.anims.json').anims.some(({ yoyo }) => yoyo)).toBe(true);
  const films = await page.evaluate(
    async ({ moments, stage, keys }) => {
      const scene = await new Promise((resolve) => {
        const scene = {
          preload() {
            this.load.multiatlas('hero', 'hero.json');
            this.load.animation('hero-anims', 'hero.anims.json');
          },
          create() {
            resolve(this);
          },
        };
        const size = { width: stage.size, height: stage.size };
        new Phaser.Game({
          ...size,
          type: Phaser.WEBGL,
          transparent: true,
          pixelArt: true,
          audio: { noAudio: true },
          scene,
        });
      });
      const { renderer, canvas } = scene.game;
      const seen = new Map();
      return keys.map((name) => {
        // Hidden, as another animation may have left it.
        const sprite = scene.add.sprite(stage.x, stage.y, 'hero').play(name);
        if (sprite.anims.delay === 0) sprite.setVisible(false).play(name);
        const film = moments.map((ms, index) => {
          sprite.anims.update(ms, ms - (moments[index - 1] ?? 0));
          const { sourceIndex, cutX, cutY, x, y, realWidth, realHeight } = sprite.frame;
          const key = [
            sprite.visible,
            sourceIndex,
            cutX,
            cutY,
            x,
            y,
            realWidth,
            realHeight,
            sprite.originX,
            sprite.originY,
          ].join();
          if (!seen.has(key)) {
            renderer.preRender();
            scene.game.scene.render(renderer);
            renderer.postRender();
            seen.set(key, capture(canvas, stage.size, stage.size));
          }
          return seen.get(key);
        });
        sprite.destroy();
        return [name.replace('hero/', ''), film];
      });
    },
    { moments: MOMENTS, stage: STAGE, keys: json('hero.anims.json').anims.map(({ key }) => key) },
  );
  await expectFilms(films, await looks(STAGE), 'shown');
});
