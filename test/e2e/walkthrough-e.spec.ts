import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { GifReader } from 'omggif';
import { corpusNeed } from '../../build/scripts/test-needs.ts';
import { colorsIn } from '../../shared/image/recolor.ts';
import { fromPng, toPng } from '../support/images.ts';
import { townspeople, wardrobe } from '../support/townsfolk.ts';
import { openRigs } from './support/engines.ts';
import { expect, test } from './support/fixtures.ts';
import { serveGame } from './support/game.ts';
import { Playtest } from './support/playtest.ts';
import { boundsOf, middleOf } from './support/studio.ts';

const SMALL_WINDOW = { size: { width: 1280, height: 720 } };
const LONGSWORD = 'weapon-longsword-oversize';
const CLOTHED = ['body', 'trousers', 'armour-plate'];

const readPng = ({ folder }, name) => fromPng(readFileSync(join(folder, name)));
const rolesScreen = ({ page }) => page.getByRole('dialog', { name: /^Add to the set/ });

/** Drops files, and confirms the screen once it offers `added`. */
async function add(studio, added, ...files) {
  await studio.drop(...files);
  await expect(rolesScreen(studio).getByRole('status')).toHaveText(added, { timeout: 60_000 });
  await studio.press('Enter');
  await expect(rolesScreen(studio)).toBeHidden();
}

async function makeTown(studio, game) {
  const { page, folder } = studio;

  await test.step('1. make a four-way walker, and drop the others as skins', async () => {
    await studio.drop('town/1.png');
    await studio.finishSlicing();
    await studio.drag(await studio.placeOn('Sheet', -4, 2), await studio.placeOn('Sheet', 60, 60));
    await studio.press('Shift+N');
    await expect(page.getByLabel('Order of facings').locator('option:checked')).toHaveText('4: down, up, left, right');
    await studio.button('Make 1 animation').click();

    await studio.drop(...[2, 3, 4, 5, 9, 13, 20, 21, 22].map((n) => `town/${n}.png`));
    await expect(rolesScreen(studio).getByRole('listitem')).toHaveText(/^4.png is 64 × 32, but stands in for 1.png/);
    await studio.type('Name of 3.png', 'baker');
    await expect(rolesScreen(studio).getByRole('status')).toHaveText('8 skins');
    await studio.press('Enter');
  });

  await test.step('2. make a red guard, and draw them all from one page in one call', async () => {
    await expect(studio.row('baker')).toBeVisible();
    await studio.press('Shift+K');
    await page.getByRole('combobox', { name: 'Search the skins' }).fill('bak');
    await studio.press('Enter');
    await studio.expectFields({ 'Name of the skin': 'baker' });
    await studio.button('Recolour into a new skin').click();
    await studio.type('Name of the skin', 'guard');

    await studio.canvas('Stage').hover();
    await studio.press('2');
    const area = { x: -8, y: -16, width: 16, height: 16 };
    async function onStage() {
      const image = { width: 16, height: 16, data: new Uint8ClampedArray(await studio.stagePixels(area)) };
      return colorsIn([{ image, area: { ...area, x: 0, y: 0 } }]).sort();
    }
    const own = await onStage();
    const palette = { name: 'red.hex', mimeType: 'text/plain', buffer: Buffer.from('ffe0e0\n400000\n') };
    await studio.panel('Inspector').locator('input[type=file]').setInputFiles(palette);
    await expect.poll(onStage).toEqual(['#400000', '#ffe0e0']);
    await studio.command('Undo');
    await expect.poll(onStage).toEqual(own);
    const reds = ['#800000', '#e02020'];
    for (const [at, red] of reds.entries()) await page.getByLabel(`Colour ${own[at + 1]}`, { exact: true }).fill(red);
    await expect.poll(onStage).toEqual(own.toSpliced(1, 2, ...reds).sort());

    await studio.radio('Atlas').click();
    await studio.button('Atlas: Own pages').click();
    await page.getByRole('menuitem', { name: 'New shared atlas…' }).click();
    await page.getByRole('textbox', { name: 'Name' }).fill('town');
    await studio.button('Share').click();
    await studio.save('town.flipbake');
    await studio.bake();
    await studio.radio('Edit').click();
    const files = readdirSync(join(folder, 'baked'));
    expect(files.filter((name) => name.endsWith('.png'))).toEqual(['town.png']);

    const blobs = files.filter((name) => name.endsWith('.flipbin')).map((name) => `baked/${name}`);
    const drawn = await game.evaluate(async (blobs) => {
      const { app, world, pixels } = await startPixi();
      const crowds = Object.values(await PIXI.Assets.load(blobs)).map((asset) => new FlipbakeCrowd(asset));
      world.scale.set(1);
      for (let at = 0; at < 20; at++) {
        world.addChild(crowds[at % crowds.length].add()).position.set(16 * (at % 5) - 32, 16 * Math.floor(at / 5) - 16);
      }
      const { gl } = app.renderer;
      const drawElements = gl.drawElements.bind(gl);
      let calls = 0;
      gl.drawElements = (...given) => {
        calls++;
        drawElements(...given);
      };
      const hasGuard = new Uint32Array(pixels().buffer).includes(0xff2020e0);
      return { crowds: crowds.length, calls, hasGuard };
    }, blobs);
    expect(drawn).toEqual({ crowds: 10, calls: 1, hasGuard: true });
  });
}

/** `cell` is the side of the body's cells, and `slashRow` the first of the slash's rows: up, left, down and right. */
async function dressHero(studio, game, { cell, slashRow, animate }) {
  const { page, folder } = studio;
  const sheets = new Map(
    readdirSync(join(folder, 'lpc')).map((name) => [name.slice(0, -4), readPng(studio, `lpc/${name}`)]),
  );
  /** Around the body, with room for the longsword. Its top is known once he has a pivot. */
  const area = { x: -1.5 * cell, y: 0, width: 3 * cell, height: cell };

  /** The frontmost of `layers` that has ink at each pixel of `area`, with its colour, in the slash's third frame. */
  function stacked(layers, facingRow) {
    return Array.from({ length: area.width * area.height }, (_, at) => {
      const [x, y] = [at % area.width, Math.floor(at / area.width)];
      for (const layer of layers.toReversed()) {
        const isLarge = layer === LONGSWORD;
        if (!isLarge && (x < cell || x >= 2 * cell)) continue;
        const [left, top] = isLarge ? [6 * cell, (3 * facingRow + 1) * cell] : [cell, (slashRow + facingRow) * cell];
        const { data, width } = sheets.get(layer);
        const start = 4 * ((top + y) * width + left + x);
        if (data[start + 3] > 0) return { layer, rgba: [...data.subarray(start, start + 4)] };
      }
      return { rgba: [0, 0, 0, 0] };
    });
  }

  /** Soft pixels are left out, since blending rounds. */
  async function expectOnStage(layers, facingRow) {
    const wanted = stacked(layers, facingRow);
    const countWrong = (shown) =>
      wanted.filter(({ rgba }, at) => rgba[3] % 255 === 0 && rgba.some((byte, n) => byte !== shown[4 * at + n])).length;
    await expect.poll(async () => countWrong(await studio.stagePixels(area))).toBe(0);
  }

  async function showSlash(facing) {
    await studio.button(`Face ${facing}`).click();
    await studio.clickFrame(3);
    await studio.canvas('Stage').hover();
    await studio.press('1');
  }

  await test.step('3. make a walker that slashes in a second set, and dress him', async () => {
    await studio.command('New set');
    await studio.typeHere('hero');
    await studio.drop('lpc/body.png');
    await studio.finishSlicing();
    await animate();
    const parts = ['trousers', 'armour-plate', 'hair-long', 'hair-plain', 'weapon-dagger', 'weapon-spear'];
    await add(studio, '6 parts', ...parts.map((name) => `lpc/${name}.png`));
    await studio.row('slash').click();
    await showSlash('down');
    area.y = -Number.parseFloat(await studio.field('Pivot Y').inputValue());
    await expectOnStage([...CLOTHED, 'hair-long', 'weapon-dagger'], 2);
  });

  await test.step('4. put the weapon behind him as he faces up, and add the longsword', async () => {
    const layer = (name) => page.getByRole('listbox', { name: /^Layers/ }).getByRole('option', { name });
    await studio.row('walk', 'hero').click();
    await studio.button('Face up').click();
    await studio.radio('Facing up').click();
    await studio.drag(middleOf(await boundsOf(layer('weapon'))), middleOf(await boundsOf(layer('Body'))));
    await add(studio, '1 part', `lpc/${LONGSWORD}.png`);
    await expect(studio.panel('Inspector'), 'it is shown where it draws').toContainText(/Animation\W+slash/);
    await showSlash('up');
    await expectOnStage([LONGSWORD, ...CLOTHED, 'hair-long'], 0);
    await showSlash('down');
    await expectOnStage([...CLOTHED, 'hair-long', LONGSWORD], 2);
  });

  await test.step('5. change hair and weapon in mid-stride in Play-test', async () => {
    const scene = await Playtest.open(studio);
    const canvas = studio.panel('Scene').locator('canvas').first();
    const picture = () => canvas.evaluate((it) => it.toDataURL());
    await studio.holding('ArrowRight', async () => {
      await scene.run(240);
      await studio.button('Pause the scene').click();
      const [place, pictures] = [await scene.nowPlaying.textContent(), new Set([await picture()])];
      expect(place).toContain('walk');
      for (const part of ['plain', 'spear']) {
        await studio.radio(part).click();
        await scene.run(32);
        pictures.add(await picture());
      }
      expect(pictures.size).toBe(3);
      await expect(scene.nowPlaying).toHaveText(place);
    });
    await scene.close();
    await studio.row('slash').click();
    await studio.row('longsword').click();
  });

  const outfit = [...CLOTHED, 'hair-plain', LONGSWORD];
  await test.step('6. add a normal map, and light it from the pointer', async () => {
    // It is painted by hand, so its vectors are too long. All of the body faces left.
    const body = sheets.get('body');
    const data = body.data.map((byte, at) => [20, 128, 255, byte][at % 4]);
    writeFileSync(join(folder, 'lpc/body_n.png'), toPng({ ...body, data }));
    await add(studio, '1 map', 'lpc/body_n.png');
    await showSlash('down');
    const bare = stacked(outfit, 2).flatMap(({ layer }, at) => (layer === 'body' ? 4 * at : []));
    async function redWithLightAt(x) {
      const place = await studio.placeOn('Stage', x, -cell / 2);
      await page.mouse.move(place.x, place.y);
      const shown = await studio.stagePixels(area);
      return bare.reduce((sum, at) => sum + shown[at], 0);
    }
    await expect
      .poll(async () => (await redWithLightAt(-cell / 2)) / (await redWithLightAt(cell / 2)))
      .toBeGreaterThan(1.5);
  });

  await test.step('5 and 6. change parts in a line each, and light him, in a Phaser game', async () => {
    await studio.bake();
    await expect.poll(() => existsSync(join(folder, 'baked/hero.flipbin'))).toBe(true);
    const seen = await game.evaluate(async (cell) => {
      const { scene, step, pixels } = await startPhaser(Phaser.WEBGL, {
        preload() {
          this.load.flipbake('hero', 'baked/hero.flipbin');
        },
      });
      scene.cameras.main.setZoom(64 / cell).setBackgroundColor('#000000');
      const hero = scene.add.flipbake(0, cell / 2, 'hero').play('walk');
      hero.player.face('down');
      step(250);
      const [frame, dressed] = [hero.player.frame, pixels()];
      hero.wear('hair', 'plain');
      const shorn = pixels();
      hero.wear('weapon', 'spear');
      const changed = [countDiffering(dressed, shorn) > 0, countDiffering(shorn, pixels()) > 0];
      const frames = [frame, hero.player.frame];

      for (const slot of ['hair', 'weapon', 'armour', 'trousers']) hero.wear(slot, null);
      hero.setLighting(true);
      const light = scene.lights
        .enable()
        .setAmbientColor(0)
        .addLight(0, 0, 4 * cell, 0xffffff, 1, cell / 2);
      const [left, right] = [-cell, cell].map((x) => {
        light.x = x;
        return pixels().reduce((sum, byte, at) => sum + (at % 4 === 0 ? byte : 0), 0);
      });
      return { changed, frames, left, right };
    }, cell);
    expect(seen).toMatchObject({ changed: [true, true], frames: [2, 2] });
    expect(seen.left).toBeGreaterThan(2 * seen.right);
  });

  await test.step('7. flatten the outfit to a skin, and export it as a GIF', async () => {
    await studio.command('Flatten outfit to skin');
    await expect(studio.panel('Library').getByRole('textbox', { name: 'Skin name' })).toBeFocused();
    await studio.typeHere('knight');
    await studio.press('Mod+Shift+e');
    for (const [name, label] of Object.entries({ Format: 'GIF', Animation: 'slash', Facing: 'down' }))
      await page.getByRole('combobox', { name }).selectOption({ label });
    await expect(studio.panel('Files')).toContainText('hero-knight_slash_down.gif', { timeout: 60_000 });
    await studio.button('Export').click();
    await expect(page.getByText(/^Exported /)).toBeVisible();

    const gif = new GifReader(readFileSync(join(folder, 'exports/gif/hero-knight_slash_down.gif')));
    const frame = new Uint8Array(4 * gif.width * gif.height);
    gif.decodeAndBlitFrameRGBA(2, frame);
    const colors = new Set(new Uint32Array(frame.buffer));
    const solid = stacked(outfit, 2).filter(({ rgba }) => rgba[3] === 255);
    const lost = solid.filter(({ rgba }) => !colors.has(new Uint32Array(Uint8Array.from(rgba).buffer)[0]));
    expect(new Set(solid.map(({ layer }) => layer))).toEqual(new Set(outfit));
    expect(lost).toEqual([]);
  });
}

async function walkThrough(studio, hero) {
  test.slow();
  const game = await studio.host.openPage(await serveGame(studio.folder));
  await openRigs(game, studio.folder);
  await studio.page.bringToFront();
  await makeTown(studio, game);
  await dressHero(studio, game, hero);
}

test('walkthrough E: a town', async ({ folder, launch }) => {
  for (const [pack, sheets] of Object.entries({ town: townspeople(), lpc: wardrobe() })) {
    mkdirSync(join(folder, pack));
    for (const [name, image] of Object.entries(sheets)) writeFileSync(join(folder, pack, name), toPng(image));
  }
  const studio = await launch(SMALL_WINDOW);
  async function animate() {
    await studio.button('Facings…').click();
    await studio.page.getByLabel('Order of facings').selectOption('4: up, left, down, right');
    await studio.field('Action of row 1').fill('walk');
    await studio.field('Action of row 5').fill('slash');
    await studio.button('Make 2 animations').click();
  }
  await walkThrough(studio, { cell: 16, slashRow: 4, animate });
});

test('walkthrough E: a town from the corpus’s ninja and LPC packs', async ({ folder, launch }) => {
  const { path = '', missing } = corpusNeed();
  const packs = Object.entries({ town: join(path, 'packs/ninja/characters'), lpc: join(path, 'packs/lpc') });
  test.skip(
    missing !== undefined || !packs.every(([, pack]) => existsSync(pack)),
    missing ?? 'the corpus lacks the packs',
  );
  for (const [name, pack] of packs) cpSync(pack, join(folder, name), { recursive: true });
  const studio = await launch(SMALL_WINDOW);
  await walkThrough(studio, { cell: 64, slashRow: 12, animate: () => studio.button('Make 7 animations').click() });
});
