import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { toPng } from '../support/images.ts';
import { FIVE_FACINGS, linesOf, walkerSheet } from '../support/walkers.ts';
import { expect, test } from './support/fixtures.ts';
import { Playtest } from './support/playtest.ts';

const CELL = { x: -24, y: -42, width: 48, height: 48 };

function mirrorOf(pixels: Buffer): Buffer {
  const rows = Array.from({ length: CELL.height }, (_, y) =>
    new Uint32Array(new Uint8Array(pixels.subarray(y * 4 * CELL.width, (y + 1) * 4 * CELL.width)).buffer).reverse(),
  );
  return Buffer.concat(rows.map((row) => Buffer.from(row.buffer)));
}

test('walkthrough C: eight facings from five, timed once', async ({ folder, launch }) => {
  writeFileSync(join(folder, 'hero.png'), toPng(walkerSheet(linesOf(4, FIVE_FACINGS), 6)));
  const studio = await launch();
  await studio.drop('hero.png');
  await studio.finishSlicing();

  await test.step('1. map rows to action and facing in one step, and mirror the other three', async () => {
    await studio.button('Facings…').click();
    const dialog = studio.page.getByRole('dialog');
    for (const [index, name] of ['idle', 'walk', 'attack', 'hurt'].entries()) {
      await studio.field(`Action of row ${5 * index + 1}`).fill(name);
    }
    await dialog.getByLabel('Facing of row 2', { exact: true }).selectOption('down');
    await expect(dialog.getByRole('status')).toContainText('"idle" faces down twice');
    await dialog.getByLabel('Facing of row 2', { exact: true }).selectOption('down-right');
    await expect(dialog.getByRole('status')).toHaveText('32 sequences, 12 of them mirrored.');
    await studio.button('Make 4 animations').click();
    await studio.expectAnimations('idle', 'walk', 'attack', 'hurt');
  });

  await test.step('2. time the walk once and add footsteps; all eight follow, side by side', async () => {
    await studio.row('walk').click();
    await studio.clickFrame(2);
    await studio.type('Duration', '170');
    await studio.press('m');
    await studio.typeHere('step');

    await studio.button('Face right').click();
    await studio.canvas('Stage').hover();
    await studio.press('2');
    const right = await studio.stagePixels(CELL);
    await studio.button('Face left').click();
    await studio.expectFields({ Duration: '170 ms', 'Marker name': 'step' });
    expect((await studio.stagePixels(CELL)).equals(mirrorOf(right))).toBe(true);
    expect(mirrorOf(right).equals(right)).toBe(false);

    await studio.button('All facings side by side').click();
    const others = studio.canvas('Stage').locator('[data-layer=facings]');
    const picture = () => others.evaluate((canvas) => canvas.toDataURL());
    await studio.stagePixels(CELL); // waits for the paint
    const before = await picture();
    await studio.clickFrame(3);
    await expect.poll(picture).not.toBe(before);
  });

  await test.step('a click on a neighbour turns to it, and a box drawn in a mirror lands under the pointer', async () => {
    const left = await studio.placeOn('Stage', 0, -20);
    await studio.press('d', 'd', 'd', 'd');
    await expect(studio.button('Face right')).toHaveAttribute('aria-pressed', 'true');
    await studio.clickAt(left);
    await expect(studio.button('Face left')).toHaveAttribute('aria-pressed', 'true');
    expect(await studio.placeOn('Stage', 0, -20)).toEqual(left);
    await studio.press('w', 'b');
    await studio.dragOnStage([-14, -30], [-4, -20]);
    await studio.typeHere('hit');
  });

  await test.step('3. turn in mid-stride in Play-test: the cycle keeps its place', async () => {
    const scene = await Playtest.open(studio);
    await studio.page.keyboard.down('ArrowRight');
    await scene.run(420);
    await expect(scene.nowPlaying).toHaveText('walk · frame 4 of 6 · cycle 1 · right');
    await studio.page.keyboard.down('ArrowUp');
    await scene.run(32);
    await expect(scene.nowPlaying).toHaveText('walk · frame 4 of 6 · cycle 1 · up-right');
    await studio.page.keyboard.up('ArrowRight');
    await studio.page.keyboard.down('ArrowLeft');
    await scene.run(80);
    await expect(scene.nowPlaying).toHaveText('walk · frame 5 of 6 · cycle 1 · up-left');
    await scene.expectEvents('step, walk · frame 2');
    for (const key of ['ArrowUp', 'ArrowLeft']) await studio.page.keyboard.up(key);
    await scene.close();
  });

  await test.step('the game gets all that, with no sprite for a mirrored facing', async () => {
    await studio.save('hero.flipbake');
    await studio.bake();
    const player = studio.baked('hero.flipbin');
    expect(player.set.spriteCount).toBe(4 * 5 * 6);
    player.play('walk');
    const markers = [];
    player.on('marker', ({ name }) => markers.push(name));
    player.update(270);
    const boxes = ['left', 'right', 'up'].map((facing) => {
      const box = {};
      player.face(facing);
      return player.box('hit', box) && box.x;
    });
    expect([player.frame, markers, boxes]).toEqual([2, ['step'], [-14, 4, false]]);
  });
});

test('animations named by their side are combined, and a facing can be redrawn', async ({ folder, launch }) => {
  writeFileSync(join(folder, 'hero.png'), toPng(walkerSheet(linesOf(1, ['down', 'right', 'up']), 4)));
  const studio = await launch();
  await studio.drop('hero.png');
  await studio.finishSlicing();
  await studio.button('Each row').click();
  await studio.row('row 1').dblclick();
  await studio.typeHere('run_s', 'run_e', 'run_n');
  await studio.command('Combine animations');
  await studio.button('Combine into 1 animation').click();
  await studio.expectAnimations('run');

  await studio.button('Face left').click();
  await expect(studio.button('Facing left, mirrored')).toBeVisible();
  await studio.drag(await studio.placeOn('Sheet', 10, 10), await studio.placeOn('Sheet', 180, 30));
  await studio.press('Shift+A');
  await studio.button('Facing left').click();
  await studio.page.getByRole('menuitemcheckbox', { name: 'Make left mirror right' }).click();
  await expect(studio.button('Facing left, mirrored')).toBeVisible();
  await studio.radio('One').click();
  await expect(studio.button('Face left')).toBeHidden();
  await studio.press('Mod+z', 'Mod+z', 'Mod+z', 'Mod+z');
  await studio.expectAnimations('run_s', 'run_e', 'run_n');
});

test('the Facings dialog keeps names when the order changes, and the order for next time', async ({
  folder,
  launch,
}) => {
  writeFileSync(join(folder, 'hero.png'), toPng(walkerSheet(linesOf(2, ['down', 'right', 'up']), 4)));
  const studio = await launch();
  await studio.drop('hero.png');
  await studio.finishSlicing();
  const order = studio.page.getByRole('combobox', { name: 'Order of facings' });
  await studio.button('Facings…').click();
  await studio.field('Action of row 4').fill('slash');
  await order.selectOption('3: down, left, up');
  await studio.expectFields({ 'Action of row 4': 'slash' });
  await studio.button('Cancel').click();
  await studio.button('Facings…').click();
  await expect(order.locator('option:checked')).toHaveText('3: down, left, up');
});
