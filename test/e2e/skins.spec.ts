import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { colorsIn } from '../../shared/image/recolor.ts';
import { draw, fromPng, toPng } from '../support/images.ts';
import { expect, test } from './support/fixtures.ts';

/** Four columns of 16 px cells, each with a head and a coat of this width. */
const townsperson = (coat, width, rows = 4) =>
  draw(
    64,
    16 * rows,
    ...Array.from({ length: 4 * rows }, (_, n) => [16 * (n % 4) + 8, 16 * Math.floor(n / 4)]).flatMap(([x, y]) => [
      [x - 3, y + 2, 6, 5, [240, 200, 160, 255]],
      [x - width / 2, y + 7, width, 9, coat],
    ]),
  );

test('a town is dropped as skins, and one of them is recoloured', async ({ folder, launch }) => {
  const write = (name, image) => writeFileSync(join(folder, name), toPng(image));
  write('1.png', townsperson([0, 128, 0, 255], 10));
  write('2.png', townsperson([0, 0, 128, 255], 16));
  write('3.png', townsperson([90, 90, 90, 255], 8));
  write('4.png', townsperson([90, 0, 90, 255], 8, 2));
  const studio = await launch();
  const { page } = studio;
  const coatOnStage = async () => [...(await studio.stagePixels({ x: 0, y: -3, width: 1, height: 1 }))];
  await studio.drop('1.png');
  await studio.finishSlicing();
  await studio.button('Each column').click();
  await studio.canvas('Stage').hover();
  await studio.press('2');

  await studio.drop('2.png', '3.png', '4.png');
  const screen = page.getByRole('dialog', { name: 'Add to the set 1' });
  await expect(screen.getByRole('listitem')).toHaveText(/^4.png is 64 × 32, but stands in for 1.png/);
  await studio.type('Name of 3.png', 'baker');
  await expect(screen.getByRole('status')).toHaveText('2 skins');
  await studio.press('Enter');
  await expect.poll(coatOnStage).toEqual([0, 0, 128, 255]);

  await studio.press('Shift+K');
  await page.getByRole('combobox', { name: 'Search the skins' }).fill('bak');
  await studio.press('Enter');
  await expect.poll(coatOnStage).toEqual([90, 90, 90, 255]);

  await studio.button('Recolour into a new skin').click();
  await studio.type('Name of the skin', 'guard');
  for (const color of ['#ff8000', '#c00000']) await page.getByLabel('Colour #5a5a5a', { exact: true }).fill(color);
  await expect.poll(coatOnStage).toEqual([192, 0, 0, 255]);
  await studio.command('Undo');
  await expect.poll(coatOnStage).toEqual([90, 90, 90, 255]);
  const palette = { name: 'red.hex', mimeType: 'text/plain', buffer: Buffer.from('ffe0e0\n800000\n') };
  await studio.panel('Inspector').locator('input[type=file]').setInputFiles(palette);
  await expect.poll(coatOnStage).toEqual([128, 0, 0, 255]);

  await studio.save('town.flipbake');
  await studio.bake();
  const image = fromPng(readFileSync(join(folder, 'baked/1-guard.png')));
  expect(colorsIn([{ image, area: { x: 0, y: 0, ...image } }])).toEqual(['#800000', '#ffe0e0']);
});
