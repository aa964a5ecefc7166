import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { draw, toPng } from '../support/images.ts';
import { expect, test } from './support/fixtures.ts';
import { gamePixels, serveGame } from './support/game.ts';

const MAGENTA = [255, 0, 255, 255];
const ROWS = [4, 8, 6];
const GAPS = [9, 17, 12, 23, 10, 15, 28, 11];

/** Each figure is one flat colour of its own, so any other colour in a drawing of it has bled in. */
const colorOf = (row, column) => [40 + 25 * column, 60 + 70 * row, 30, 255];

/** Figures of uneven sizes at uneven distances. The fourth of the last row has a sword tip 2 px from its blade. */
function unevenSheet() {
  const patches = ROWS.flatMap((count, row) => {
    let x = 5 + 7 * row;
    return Array.from({ length: count }, (_, column) => {
      const [width, height] = [12 + ((column * 5 + row * 3) % 9), 24 + ((column * 3 + row) % 7)];
      const [left, top, color] = [x, 40 + 47 * row - height + (column % 3), colorOf(row, column)];
      const tip = row === 2 && column === 3 ? [[left + width + 8, top + 8, 3, 2, color]] : [];
      x += width + 6 + 5 * tip.length + GAPS[(column + 3 * row) % 8];
      return [[left, top, width, height, color], [left + width, top + 8, 6, 2, color], ...tip];
    }).flat();
  });
  return draw(331, 149, [0, 0, 331, 149, MAGENTA], ...patches);
}

const AROUND = { x: -14, y: -32, width: 40, height: 34 };

test('walkthrough A: from a bought sheet to a running game', async ({ folder, launch }) => {
  test.slow();
  writeFileSync(join(folder, 'hero.png'), toPng(unevenSheet()));
  const studio = await launch();
  await studio.allowMotion();
  const frameOnShow = async () => Number(/frame (\d+)/.exec(await studio.readout.textContent())[1]) - 1;

  await test.step('1. drop it: magenta is offered', async () => {
    await studio.drop('hero.png');
    await expect(studio.page.getByRole('checkbox', { name: 'Transparent colour' })).toBeChecked();
    await expect(studio.page.getByLabel('The colour to make transparent')).toHaveValue('#ff00ff');
  });

  await test.step('2. accept the proposed slicing', async () => {
    await expect(studio.panel('Sheet').getByRole('status')).toHaveText('18 sprites');
    await studio.finishSlicing();
  });

  await test.step('3. animate each row, and name them', async () => {
    await studio.button('Each row').click();
    await studio.press('F2');
    await studio.typeHere('idle', 'run', 'attack');
    await studio.expectAnimations('idle', 'run', 'attack');
  });

  await test.step('4. pivots at the feet; nudge two frames over onion skin', async () => {
    await studio.press('Mod+a');
    await studio.button('Pivot presets').click();
    await studio.page.getByRole('menuitem', { name: 'Pivot at each sprite’s feet' }).click();
    await expect(studio.button('Undo set pivot')).toBeEnabled();
    await studio.row('run').click();
    await studio.press('o');
    for (const [frame, key] of [
      [2, 'Mod+ArrowUp'],
      [5, 'Mod+ArrowLeft'],
    ]) {
      await studio.clickFrame(frame);
      await studio.press(key);
    }
  });

  await test.step('5. time them', async () => {
    await studio.press('Mod+a', 'p');
    await studio.typeHere('12fps');
    await studio.expectDurations(...Array(8).fill('83.333 ms'));
    await studio.row('idle').click();
    await studio.radio('Ping-pong').click();
    await studio.expectDurations(...Array(4).fill('100 ms'));
    const shown = [];
    for (let step = 0; step < 7; step++) {
      shown.push([await studio.elapsed(), await frameOnShow()]);
      await studio.press('ArrowRight');
    }
    expect(shown).toEqual([0, 1, 2, 3, 2, 1, 0].map((frame, step) => [100 * step, frame]));
  });

  // With the delay: 0 until 350, then 1 2 3 2 1 0; left of 0, going away from it, 1 2 3.
  const TIMES = [
    [500, 2],
    [100, 0],
    [-150, 2],
    [-250, 3],
    [600, 3],
    [-50, 1],
    [900, 0],
    [500, 2],
  ];
  const stages = new Map();

  await test.step('6. a delay; scrub both ways, and play backward and faster', async () => {
    await studio.showRareOptions();
    await studio.type('Delay', '250');
    await studio.canvas('Stage').hover();
    await studio.press('2', 'o', 'Home');
    for (const [ms, frame] of TIMES) {
      await studio.scrubTo(ms);
      expect(await frameOnShow()).toBe(frame);
      stages.set(ms, await studio.stagePixels(AROUND));
    }
    const before = await studio.elapsed();
    await studio.type('Speed factor', '2');
    expect(await studio.elapsed()).toBe(before);
    await studio.press('Shift+Space');
    await expect.poll(() => studio.elapsed()).toBeLessThan(0);
    await studio.press('k');
  });

  await test.step('7. undo to step 2, redo all, save and reopen', async () => {
    await studio.save('hero.flipbake');
    const saved = readFileSync(join(folder, 'hero.flipbake'), 'utf8');
    while (!(await studio.button('Undo slice sheet').isVisible())) await studio.press('Mod+z');
    await studio.expectAnimations();
    while (await studio.button(/^Redo/).isEnabled()) await studio.press('Mod+y');
    await studio.host.menu('File', 'New project');
    await studio.page.getByRole('navigation').getByText('hero.flipbake').click();
    await studio.expectAnimations('idle', 'run', 'attack');
    await studio.host.choose('save', 'again.flipbake', () => studio.press('Mod+Shift+S'));
    await expect(studio.page.getByRole('heading', { level: 1 })).toHaveText('again.flipbake');
    expect(readFileSync(join(folder, 'again.flipbake'), 'utf8')).toBe(saved);

    const { sources, animations } = JSON.parse(saved);
    expect(animations.map(({ frames }) => frames.length)).toEqual(ROWS);
    expect(sources[0].sprites[15]).toMatchObject({ width: 26, pivot: [7, 28] });
    expect(animations[1].frames.map(({ poses }) => poses[0].offset).filter(Boolean)).toEqual([
      [0, -1],
      [-1, 0],
    ]);
  });

  await test.step('8. bake: the game has the editor’s frames, and no bleeding at 3.5×', async () => {
    await studio.bake();
    const game = await studio.host.openPage(await serveGame(folder));
    for (const [ms, onStage] of stages) {
      expect(onStage.some(Boolean)).toBe(true);
      expect((await gamePixels(game, 'baked/hero.flipbin', 'idle', ms, AROUND)).equals(onStage), `at ${ms} ms`).toBe(
        true,
      );
    }
    const colors = await game.evaluate(`(async () => {
      const { Player } = await import('/dist/runtime/runtime.js');
      const { fetchSet, drawPlayer } = await import('/dist/runtime/canvas.js');
      const { set, pages } = await fetchSet('baked/hero.flipbin');
      const hero = new Player(set);
      hero.play('run');
      return [0, 1, 2, 3, 4, 5, 6, 7].map((frame) => {
        const context = new OffscreenCanvas(160, 160).getContext('2d');
        hero.seekFrame(frame);
        drawPlayer(context, hero, pages, 60.25, 140.25, 3.5);
        const pixels = new Uint32Array(context.getImageData(0, 0, 160, 160).data.buffer);
        return [...new Set(pixels)].map((pixel) => [...new Uint8Array(Uint32Array.of(pixel).buffer)]);
      });
    })()`);
    colors.forEach((seen, frame) => {
      // Faint pixels are left out: a canvas cannot give their colour back exactly.
      const solid = seen.filter((color) => color[3] >= 64);
      expect(solid).toContainEqual(colorOf(1, frame));
      const strays = solid.filter((color) =>
        [0, 1, 2].some((channel) => Math.abs(color[channel] - colorOf(1, frame)[channel]) > 6),
      );
      expect(strays).toEqual([]);
    });
  });
});
