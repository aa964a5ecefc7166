import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { draw, toPng } from '../support/images.ts';
import { flipbake } from './support/command.ts';
import { expect, test } from './support/fixtures.ts';
import { gameIsRunning, startVite, writeViteGame } from './support/vite-game.ts';

/** A figure for each action and frame, in a 48 px square: a body, a head, and an arm and legs that move. */
function figure(action, frame, shade = 0) {
  const cloth = [40 + 50 * action, 200 - 30 * action, 90 + shade, 255];
  return [
    [18, 16, 12, 18, cloth],
    [20, 8, 8, 8, [240, 200, 160, 255]],
    [30, 16 + 2 * frame, 4 + frame, 3, [220, 220, 230, 255]],
    [17 + frame, 34, 3, 8, cloth],
    [27 - frame, 34, 3, 6, [30, 30, 60, 255]],
  ];
}

/** `figureAt` gives a cell's patches; they are centred in it. */
function sheet(cell, columns, figureAt) {
  const inset = (cell - 48) / 2;
  const patches = [0, 1, 2, 3].flatMap((row) =>
    Array.from({ length: columns }, (_, column) =>
      figureAt(row, column).map(([x, y, ...rest]) => [column * cell + inset + x, row * cell + inset + y, ...rest]),
    ).flat(),
  );
  return toPng(draw(cell * columns, cell * 4, ...patches));
}

/** 64 px cells and a new column in the middle; one figure gets a buckle, and one is erased. */
function revised(shade = 0) {
  return sheet(64, 7, (row, column) => {
    const frame = column < 3 ? column : column - 1;
    if (column === 3) return [[12, 12 + row, 24, 28, [250, 30 * row, 20, 255]]];
    if (row === 3 && frame === 5) return [];
    return [...figure(row, frame, shade), ...(row === 0 && frame === 1 ? [[23, 26, 2, 2, [255, 255, 0, 255]]] : [])];
  });
}

const AROUND = { x: -12, y: -36, width: 34, height: 40 };

test('walkthrough C: the art changes, and the work stays', async ({ folder, launch }) => {
  test.slow();
  const art = join(folder, 'hero.png');
  writeFileSync(art, sheet(48, 6, figure));
  const studio = await launch();
  const review = studio.page.getByRole('dialog', { name: 'hero.png has been rearranged' });
  let authored: Buffer;

  await test.step('author a walk', async () => {
    await studio.drop('hero.png');
    await expect(studio.panel('Sheet').getByRole('status')).toHaveText('24 sprites in 6 × 4 cells');
    await studio.finishSlicing();
    await studio.button('Each row').click();
    await studio.row('row 2').click();
    await studio.clickFrame(5);
    await studio.type('Duration', '170');
    await studio.type('Pivot Y', '42');
    await studio.press('m');
    await studio.typeHere('step');
    await studio.press('Shift+B');
    await studio.typeHere('hurt');
    await studio.expectFields({ 'hurt x': -6, 'hurt y': -34 });
    await studio.canvas('Stage').hover();
    await studio.press('3');
    authored = await studio.stagePixels(AROUND);
    await studio.save('hero.flipbake');
  });

  await test.step('5. overwrite it with larger cells and a new column', async () => {
    writeFileSync(art, revised());
    await expect(review.getByRole('status')).toHaveText('22 moved, 1 changed, 4 new, 1 missing');
    await expect(
      review.getByRole('radiogroup', { name: 'row 4, frame 6' }).getByRole('radio', { name: 'Gone' }),
    ).toBeChecked();
    expect(flipbake(folder, 'bake', 'hero.flipbake')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('rearranged'),
    });

    await studio.button('Later').click();
    expect((await studio.stagePixels(AROUND)).equals(authored), 'the stage keeps the old art meanwhile').toBe(true);
    await studio.button('Review…').click();
    await review.getByRole('button', { name: 'Accept' }).click();
    await studio.expectFields({
      Duration: '170 ms',
      'Marker name': 'step',
      'hurt x': -6,
      'hurt y': -34,
      'Pivot X': 32,
      'Pivot Y': 50,
    });
    expect((await studio.stagePixels(AROUND)).equals(authored)).toBe(true);

    await studio.press('Mod+z');
    await studio.expectFields({ 'Pivot X': 24, 'Pivot Y': 42 });
    await expect(studio.button('Review…')).toBeVisible();
    await studio.press('Mod+y');
    await expect(studio.button('Review…')).toBeHidden();
    await studio.save();
  });

  await test.step('6. a truncated file keeps the last good image; a good one shows in mid-playback, and in a running game', async () => {
    writeViteGame(folder, 'hero.flipbake');
    const vite = await startVite(folder);
    const gamePage = await studio.host.openPage(vite.url);
    await gameIsRunning(gamePage);
    await gamePage.evaluate(() => {
      game.player.play('row 2');
      game.player.update(400);
    });
    const inGame = () => gamePage.evaluate(() => ({ blue: game.pixel(0, -20)[2], at: game.player.elapsed }));

    writeFileSync(art, revised(100).subarray(0, 300));
    await expect(studio.panel('Sheet')).toContainText('This is its last good image');
    expect((await studio.stagePixels(AROUND)).equals(authored)).toBe(true);
    await expect(gamePage.locator('vite-error-overlay')).toContainText('hero.png');
    expect(await inGame()).toEqual({ blue: 90, at: 400 });

    await studio.press('l');
    writeFileSync(art, revised(100));
    const bodyIsBluer = async () => (await studio.stagePixels({ x: 0, y: -20, width: 1, height: 1 }))[2] === 190;
    await expect.poll(bodyIsBluer).toBe(true);
    await expect(studio.button('Play forward')).toHaveAttribute('aria-pressed', 'true');
    await expect(studio.panel('Sheet')).not.toContainText('last good image');
    await studio.press('k');
    await expect.poll(inGame).toEqual({ blue: 190, at: 400 });

    await studio.clickFrame(1);
    await studio.type('Duration', '200');
    await studio.save();
    await expect.poll(inGame, 'on the same frame, now later').toEqual({ blue: 190, at: 500 });
    await gamePage.close();
    await vite.close();
    await studio.bake();
    expect(flipbake(folder, 'bake', 'hero.flipbake', '--check').status).toBe(0);
  });

  await test.step('8. with the art gone, a bake fails and harms nothing; the editor offers to relocate it', async () => {
    const blob = readFileSync(join(folder, 'baked/hero.flipbin'));
    renameSync(art, join(folder, 'moved.png'));
    expect(flipbake(folder, 'bake', 'hero.flipbake')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('hero.png'),
    });
    expect(readFileSync(join(folder, 'baked/hero.flipbin')).equals(blob)).toBe(true);

    await studio.host.choose('open', 'moved.png', () => studio.button('Locate…').click());
    await expect(studio.panel('Library')).toContainText('moved.png');
    await studio.save();
    expect(flipbake(folder, 'bake', 'hero.flipbake', '--check').status).toBe(0);
  });
});
