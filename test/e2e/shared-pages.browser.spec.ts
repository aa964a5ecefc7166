/** Twenty skins on one atlas: what each adapter fetches, uploads, draws and frees. */
import { bakeTown } from './support/dressed.ts';
import { openRigs } from './support/engines.ts';
import { expect, test } from './support/game-fixture.ts';

/** Runs in the page. Counts draw calls, uploads of an image that is `width` wide, and the textures that hold one. */
function watchWebGl(width: number) {
  const holders = new Set();
  let filledLast: WebGLTexture | undefined;
  const counts = { calls: 0, uploads: 0 };
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    const watch = (name, onCall) => {
      const original = prototype[name];
      prototype[name] = function (...given) {
        onCall(this, given.at(-1));
        return original.apply(this, given);
      };
    };
    for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced']) watch(name, () => counts.calls++);
    watch('deleteTexture', (_, texture) => holders.delete(texture));
    watch('texImage2D', (gl, image) => {
      // A canvas of one pixel only reads an image back.
      if (image?.width !== width || gl.canvas.width === 1) return;
      const texture = gl.getParameter(gl.TEXTURE_BINDING_2D);
      // Phaser 4 fills any new texture a second time, as it sets its filter.
      if (!holders.has(texture) || texture !== filledLast) counts.uploads++;
      filledLast = holders.has(texture) ? undefined : texture;
      holders.add(texture);
    });
  }
  window.count = (work) => {
    Object.assign(counts, { calls: 0, uploads: 0 });
    filledLast = undefined;
    work();
    return { ...counts, textures: holders.size };
  };
  window.loseAndRestore = async (gl) => {
    const loss = gl.getExtension('WEBGL_lose_context');
    const event = (type) => new Promise((resolve) => gl.canvas.addEventListener(type, () => setTimeout(resolve)));
    await Promise.all([event('webglcontextlost'), loss.loseContext()]);
    holders.clear();
    await Promise.all([event('webglcontextrestored'), loss.restoreContext()]);
  };
  window.FILES = Array.from({ length: 20 }, (_, at) => `baked/hero${at ? `-${at}` : ''}.flipbin`);
}

test('a shared page is fetched and uploaded once, drawn in one call, and freed with its last user', async ({
  folder,
  game,
}) => {
  bakeTown(folder);
  await openRigs(game, folder);
  const width = await game.evaluate(async () => {
    const hero = await fetchSet('baked/hero.flipbin');
    freeSet(hero);
    return hero.set.pages[0].width;
  });
  await game.evaluate(watchWebGl, width);
  const requests = [];
  game.on('request', (request) => request.url().endsWith('.png') && requests.push(request.url().split('/').at(-1)));

  await test.step('WebGL, sorted by y across skins, and through a lost context', async () => {
    const result = await game.evaluate(async () => {
      const assets = await Promise.all(FILES.map((it) => fetchSet(it)));
      const gl = new OffscreenCanvas(80, 80).getContext('webgl2', { antialias: false });
      const town = new CrowdBatch(gl, { sortByY: true });
      const draw = (batch) => () => {
        gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
        batch.draw();
      };
      // They overlap, in an order of depth that is not that of their crowds.
      const people = assets.map((asset, at) => ({ ...asset, x: 8 + 3 * at, y: 20 + ((7 * at) % 20), ms: 37 * at }));
      const enter = (batch, { set, pages, x, y, ms }) => {
        const batched = batch.add(new Crowd(set), pages);
        batched.place(batched.crowd.add(), x, y);
        batched.crowd.seek(0, ms);
        return batched;
      };
      const crowds = people.map((person) => enter(town, person));
      town.update(100);
      const first = count(draw(town));
      const sorted = pixelsOf(gl.canvas);

      const oneByOne = count(() => {
        gl.clear(gl.COLOR_BUFFER_BIT);
        for (const person of people.toSorted((a, b) => a.y - b.y)) {
          const alone = new CrowdBatch(gl, { sortByY: true });
          enter(alone, person).crowd.update(100);
          gl.clear(gl.DEPTH_BUFFER_BIT);
          alone.draw();
          alone.destroy();
        }
      });
      const differing = [countDiffering(sorted, pixelsOf(gl.canvas))];

      await loseAndRestore(gl);
      const restored = count(draw(town));
      differing.push(countDiffering(sorted, pixelsOf(gl.canvas)));

      for (const batched of crowds.slice(0, -1)) town.remove(batched);
      const last = count(draw(town));
      const isPainted = pixelsOf(gl.canvas).some((value, at) => at % 4 < 3 && value !== 128);
      const none = count(() => town.remove(crowds.at(-1)));
      const isOpen = assets.map((asset) => freeSet(asset) ?? asset.pages[0].width > 0);
      return { first, oneByOne, restored, last, none, differing, isPainted, closedBy: isOpen.indexOf(false) };
    });
    expect(result).toEqual({
      first: { calls: 1, uploads: 1, textures: 1 },
      oneByOne: { calls: 20, uploads: 0, textures: 1 },
      restored: { calls: 1, uploads: 1, textures: 1 },
      last: { calls: 1, uploads: 0, textures: 1 },
      none: { calls: 0, uploads: 0, textures: 0 },
      differing: [0, 0],
      isPainted: true,
      closedBy: 19,
    });
    expect(requests.splice(0)).toEqual(['town.png']);
  });

  await test.step('PixiJS, in one batch, and through a lost context', async () => {
    const result = await game.evaluate(async () => {
      const { app, world, pixels } = await startPixi();
      const empty = pixels();
      const assets = Object.values(await PIXI.Assets.load(FILES));
      world.sortableChildren = true;
      const armies = assets.map((asset) => new FlipbakeCrowd(asset));
      for (let at = 0; at < 60; at++) world.addChild(Object.assign(armies[at % 20].add(), { zIndex: (7 * at) % 60 }));
      const render = () => {
        for (const army of armies) army.update({ deltaMS: 100 });
        app.render();
      };
      const drawn = [count(render)];
      await loseAndRestore(app.renderer.gl);
      drawn.push(count(render));
      await PIXI.Assets.unload(FILES.slice(1));
      drawn.push(count(render));
      const left = world.children.filter(({ width }) => width > 0).length;
      await PIXI.Assets.unload(FILES[0]);
      const { textures } = count(render);
      return { drawn, left, textures, differing: countDiffering(pixels(), empty), width: assets[0].pages[0].width };
    });
    expect(result).toEqual({
      drawn: [
        { calls: 1, uploads: 1, textures: 1 },
        { calls: 1, uploads: 1, textures: 1 },
        { calls: 1, uploads: 0, textures: 1 },
      ],
      left: 3,
      textures: 0,
      differing: 0,
      width: 0,
    });
    expect(requests.splice(0)).toEqual(['town.png']);
  });

  await test.step('Phaser, whose lights alone upload the normal map', async () => {
    const result = await game.evaluate(async () => {
      const { scene, step } = await startPhaser(Phaser.WEBGL, {
        preload() {
          for (const file of FILES) this.load.flipbake(file, file);
        },
      });
      const after = (change) => {
        const { uploads, textures } = count(() => {
          change();
          step(100);
        });
        return [uploads, textures];
      };
      const sprites = [];
      const light = (image) => (image.setLighting ? image.setLighting(true) : image.setPipeline('Light2D'));
      const cache = scene.cache.custom.flipbake;
      const { pages, maps } = cache.get(FILES[0]);
      return {
        drawn: after(() => sprites.push(...FILES.map((file) => scene.add.flipbake(0, 0, file)))),
        lit: after(() => scene.lights.enable() && sprites.map(light)),
        mirrored: after(() => sprites.slice(10).map((sprite) => sprite.setFlipX(true))),
        last: after(() => FILES.slice(1).map((file) => cache.remove(file))),
        none: after(() => cache.remove(FILES[0])),
        widths: [pages[0].width, maps[0].normal.width],
      };
    });
    expect(result).toEqual({
      drawn: [1, 1],
      lit: [1, 2],
      mirrored: [1, 3],
      last: [0, 3],
      none: [0, 0],
      widths: [0, 0],
    });
    expect(requests.splice(0).sort()).toEqual(['town.normal.png', 'town.png']);
  });

  await test.step('a scene that waits for a page fetches it itself when the scene that asked for it stops', async () => {
    const asked = new Promise((resolve) => game.route('**/town.png', resolve, { times: 1 }));
    await game.evaluate(async () => {
      const { scene } = await startPhaser(Phaser.CANVAS);
      scene.game.loop.wake();
      window.startLoading = (key, file) =>
        new Promise((resolve) => {
          const preload = function () {
            this.load.flipbake(key, file).on('load', () => window.onBlob?.());
          };
          scene.scene.add(key, { preload, create: () => resolve(scene.cache.custom.flipbake.getKeys()) }, true);
        });
      window.stop = (key) => scene.scene.stop(key);
      startLoading('first', FILES[0]);
    });
    await asked;
    const loaded = await game.evaluate(() => {
      window.onBlob = () => stop('first');
      return startLoading('second', FILES[1]);
    });
    expect(loaded).toEqual(['second']);
    expect(requests).toEqual(['town.png', 'town.png']);
  });
});
