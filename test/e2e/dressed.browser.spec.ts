/** A dressed character in every adapter, against its layers as an independent compositor stacks them. */
import { bakeDressed, drawLayers, SHOTS, stack } from './support/dressed.ts';
import { openRigs } from './support/engines.ts';
import { expect, test } from './support/game-fixture.ts';

test('every adapter draws a dressed character as its layers stack', async ({ folder, game }) => {
  const project = bakeDressed(folder, { webp: true });
  await openRigs(game, folder);
  const layers = SHOTS.map((shot) => drawLayers(project, shot));
  const faded = stack(layers[6], { tint: [1, 0.6, 0.2], alpha: 0.6 });
  // Pixels cross to the page far faster as text, in which NaN is null.
  await game.evaluate(
    (text) => {
      const { shots, layers, stacked } = JSON.parse(text);
      const [faded, ...pictures] = stacked.map((pixels) => pixels.map((it) => it ?? Number.NaN));
      Object.assign(window, { shots, layers, faded, pictures });
    },
    JSON.stringify({ shots: SHOTS, layers, stacked: [faded, ...layers.map((it) => stack(it))] }),
  );

  await test.step('through flips, facings, orders, larger cells, hung parts and many pages', async () => {
    const { pageCounts, faults } = await game.evaluate(async () => {
      const names = ['dressed', 'scattered'];
      const faults = [];
      for (const [engine, start] of Object.entries(RIGS)) {
        const draw = await start(names);
        for (const name of names) {
          for (const [at, shot] of shots.entries()) {
            // The first shot is of what a set starts with.
            const isFirst = at === 0 && name === names[0];
            const differing = countDiffering(draw(name, { ...shot, outfit: isFirst ? {} : shot.outfit }), pictures[at]);
            if (differing > 0) faults.push(`${engine}, ${name}, shot ${at}: ${differing}`);
          }
        }
      }
      const assets = await Promise.all(names.map((it) => fetchSet(`baked/${it}.flipbin`)));
      return { faults, pageCounts: assets.map(({ pages }) => pages.length) };
    });
    expect(faults).toEqual([]);
    expect(pageCounts[0]).toBeGreaterThan(1);
    expect(pageCounts[0]).toBeLessThanOrEqual(16);
    expect(pageCounts[1]).toBeGreaterThan(16);
  });

  await test.step('in PixiJS, with one tint, alpha, size and hit area', async () => {
    const result = await game.evaluate(async () => {
      const { app, world, pixels } = await startPixi();
      const asset = await PIXI.Assets.load('baked/dressed.flipbin');
      const sprite = new FlipbakeSprite({ asset, animation: 'row 2', autoUpdate: false, parent: world });
      const measure = () => {
        const { x, y, width, height } = sprite.getLocalBounds();
        return [x, y, width, height, sprite.width, sprite.getBounds().height];
      };
      const bounds = [measure()];
      sprite.x = 0.25;
      sprite.eventMode = 'static';
      pixels();
      const boundary = new PIXI.EventBoundary(app.stage);
      const hits = [
        [0, 0],
        [13, -3],
        [13, 2],
      ].map(([x, y]) => boundary.hitTest(40 + 2 * x, 40 + 2 * y) === sprite);
      sprite.x = 0;
      for (const slot of ['weapon', 'held', 'hair']) bounds.push(sprite.wear(slot, null) && measure());

      for (const [slot, part] of Object.entries(shots[6].outfit)) sprite.wear(slot, part);
      sprite.player.face('left');
      Object.assign(sprite, { tint: 0xff9933, alpha: 0.6 }).update({ deltaMS: 150 });
      const differing = countDiffering(pixels(), faded, 4);
      const children = [...sprite.children];
      sprite.destroy();
      return { bounds, hits, differing, isDestroyed: children.map(({ destroyed }) => destroyed) };
    });
    expect(result).toEqual({
      bounds: [
        [-4, -10, 18, 15, 18, 30],
        [-4, -10, 13, 15, 13, 30],
        [-4, -8, 12, 13, 12, 26],
        [-2, -7, 10, 12, 10, 24],
      ],
      hits: [true, true, false],
      differing: 0,
      isDestroyed: [true, true, true, true],
    });
  });

  await test.step('in Phaser, with one tint, alpha, size and crop, and lit as plain images with mirrored normals are', async () => {
    const result = await game.evaluate(async () => {
      const { scene, step, pixels } = await startPhaser(Phaser.WEBGL, {
        preload() {
          this.load.flipbake('dressed', 'baked/dressed.flipbin');
        },
      });
      const sprite = scene.add.flipbake(0, 0, 'dressed');
      const show = ({ animation, facing, ms, outfit, flipX = false, flipY = false }) => {
        for (const [slot, part] of Object.entries(outfit)) sprite.wear(slot, part);
        sprite.play(animation, { restart: true }).setFlip(flipX, flipY).player.face(facing);
        step(ms);
      };
      show(shots[6]);
      sprite.setTint(0xff9933).setAlpha(0.6);
      const differing = countDiffering(pixels(), faded, 4);
      sprite.clearTint().setAlpha(1);
      const { x, y, width, height } = sprite.getBounds();
      scene.physics.add.existing(sprite.setInteractive());
      show(shots[7]);
      const bare = [sprite.input.hitArea.width, sprite.getBounds().top, sprite.body.x, sprite.body.y];
      sprite.body.enable = false;
      show(shots[0]);
      sprite.setCrop(0, 0, width, sprite.displayOriginY - 2);
      const wading = pictures[0].map((value, at) => (at < 4 * 80 * 36 || at % 4 === 3 ? value : 128));
      // Phaser 3.60 crops any trimmed frame wrongly.
      const cropped = Phaser.VERSION.startsWith('3.') ? 0 : countDiffering(pixels(), wading);
      sprite.setCrop();

      scene.lights.enable().setAmbientColor(0x202020).addLight(-25, -15, 300, 0xffffff, 1.5);
      const light = (image) => (image.setLighting ? image.setLighting(true) : image.setPipeline('Light2D'));
      const canvasOf = (bytes) => {
        const context = new OffscreenCanvas(80, 80).getContext('2d');
        context.putImageData(new ImageData(Uint8ClampedArray.from(bytes), 80), 0, 0);
        return context.canvas;
      };
      light(sprite);
      const holder = scene.add.container();
      const faults = [];
      for (const [at, { scale = [1, 1], ...shot }] of shots.entries()) {
        sprite.setVisible(false);
        const images = layers[at].map(({ colors, normals }, index) => {
          scene.textures.addImage(`${at} ${index}`, canvasOf(colors), canvasOf(normals));
          return light(scene.add.image(0, 0, `${at} ${index}`).setScale(0.5));
        });
        const lit = Array.from(pixels(), (value, index) => value + 0 * pictures[at][index]);
        if (countDiffering(lit, pictures[at], 20) < 100) faults.push(`shot ${at} is not lit`);
        for (const image of images) image.destroy();

        show(shot);
        sprite.setVisible(true).setScale(...scale);
        if (countDiffering(pixels(), lit, 6) > 0) faults.push(`shot ${at}: ${countDiffering(pixels(), lit, 6)}`);
        if (Math.abs(scale[0]) !== Math.abs(scale[1])) continue;
        holder.setScale(-1, 1).add(sprite.setScale(-scale[0], scale[1]));
        if (countDiffering(pixels(), lit, 6) > 0) faults.push(`shot ${at}, in a mirrored container`);
        holder.remove(sprite);
      }
      return { differing, bare, cropped, faults, rotation: sprite.rotation, bounds: [x, y, width, height] };
    });
    expect(result).toEqual({
      differing: 0,
      bare: [16, -10, -14, -14],
      cropped: 0,
      faults: [],
      rotation: 0,
      bounds: [-14, -14, 28, 23],
    });
  });
});
