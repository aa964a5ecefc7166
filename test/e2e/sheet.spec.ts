import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { draw, toPng } from '../support/images.ts';
import { expect, test } from './support/fixtures.ts';

/** Five 16 px sprites on a 3 × 2 grid, with a margin of 2 and a spacing of 1. */
const SHEET = toPng(
  draw(54, 37, ...[0, 1, 2, 3, 4].map((n) => [2 + (n % 3) * 17, n < 3 ? 2 : 19, 16, 16, [40 * n, 99, 200, 255]])),
);

async function sliced({ folder, launch }) {
  writeFileSync(join(folder, 'tiles.png'), SHEET);
  const studio = await launch();
  await studio.host.choose('open', 'tiles.png', () => studio.press('Mod+i'));
  await studio.radio('Grid').click();
  await studio.radio('Columns and rows').click();
  const fields = { Columns: 3, Rows: 2, 'Margin X': 2, 'Margin Y': 2, 'Spacing X': 1, 'Spacing Y': 1 };
  for (const [field, value] of Object.entries(fields)) await studio.type(field, String(value));
  await expect(studio.panel('Sheet').getByRole('status')).toHaveText('5 sprites in 3 × 2 cells');
  await studio.button('Slice').click();
  await expect(studio.canvas('Stage')).toBeVisible();
  return studio;
}

const cellOn = (studio, n) => studio.placeOn('Sheet', 10 + (n % 3) * 17, n < 3 ? 10 : 27);

/** Each animation's sprites, as their places in the sheet. */
async function savedCells(studio) {
  await studio.save('tiles.flipbake');
  const { sources, animations } = studio.saved('tiles.flipbake');
  const place = ({ poses }) => sources[0].sprites.findIndex(({ id }) => id === poses[0].sprite);
  return Object.fromEntries(animations.map(({ name, frames }) => [name, frames.map(place)]));
}

test('slices by columns and rows with margin and spacing, and animates rows and columns', async ({
  folder,
  launch,
}) => {
  const studio = await sliced({ folder, launch });
  await studio.button('Each row').click();
  await studio.button('Each column').click();
  expect(await savedCells(studio)).toEqual({
    'row 1': [0, 1, 2],
    'row 2': [3, 4],
    'column 1': [0, 3],
    'column 2': [1, 4],
    'column 3': [2],
  });
  expect(studio.saved('tiles.flipbake').sources[0].sprites[4]).toMatchObject({ x: 19, y: 19, width: 16, height: 16 });
});

test('picks in the order of the clicks, and in the direction of a marquee', async ({ folder, launch }) => {
  const studio = await sliced({ folder, launch });
  for (const n of [4, 0, 1, 2, 1]) await studio.clickAt(await cellOn(studio, n));
  await studio.button('New animation').click();
  await studio.typeHere('mixed');
  await studio.drag(await cellOn(studio, 4), await cellOn(studio, 0));
  await studio.button('Add to mixed').click();
  expect(await savedCells(studio)).toEqual({ mixed: [4, 0, 2, 4, 3, 1, 0] });
});

test('a grid that does not fit says so, and cannot be applied', async ({ knight }) => {
  await knight.button(/^Slice the sheet/).click();
  await knight.type('Cell height', '300');
  await expect(knight.panel('Sheet').getByRole('status')).toContainText('does not fit the 512 × 256 sheet');
  await expect(knight.button('Slice')).toBeDisabled();
  await knight.button('Cancel').click();
  await expect(knight.button(/^Slice the sheet/)).toHaveText('64 × 64');
  await expect(knight.button('Undo')).toBeDisabled();
});

test('the wheel zooms at the pointer, and Space-drag pans without starting playback', async ({ knight }) => {
  const spot = await knight.placeOn('Sheet', 100, 100);
  await knight.page.mouse.move(spot.x, spot.y);
  await knight.press('2');
  const anchor = await knight.placeOn('Sheet', 256, 128);
  await knight.page.mouse.move(anchor.x, anchor.y);
  await knight.page.mouse.wheel(0, -120);
  await expect.poll(async () => (await knight.viewOf('Sheet')).zoom).toBe(3);
  const after = await knight.placeOn('Sheet', 256, 128);
  expect(Math.hypot(after.x - anchor.x, after.y - anchor.y)).toBeLessThan(2);

  const before = await knight.viewOf('Sheet');
  await knight.holding('Space', () => knight.drag(anchor, { x: anchor.x + 40, y: anchor.y - 30 }));
  expect(await knight.viewOf('Sheet')).toEqual({ zoom: 3, x: before.x + 40, y: before.y - 30 });
  await expect(knight.button('Play forward')).toHaveAttribute('aria-pressed', 'false');
});

test('the cuts of an earlier grid stay in their frames, and out of new animations', async ({ knight }) => {
  await knight.button(/^Slice the sheet/).click();
  await knight.type('Cell width', '256');
  await knight.button('Slice').click();
  await expect(knight.panel('Library')).toContainText('8 sprites');
  await knight.button('Each row').click();
  await knight.expectDurations('100 ms', '100 ms');
  await expect(knight.row('run')).toContainText('8 frames');
});

test('slicing again reads the sheet as it is now', async ({ knight, folder }) => {
  writeFileSync(join(folder, 'knight.png'), toPng(draw(128, 64, [0, 0, 128, 64, [1, 2, 3, 255]])));
  await knight.button(/^Slice the sheet/).click();
  await expect(knight.panel('Sheet').getByRole('status')).toHaveText('2 sprites in 2 × 1 cells');
});

test('nothing moves under the pointer while sprites are picked in a narrow window', async ({ knight }) => {
  await knight.page.setViewportSize({ width: 1280, height: 720 });
  const layout = async () => [await knight.canvas('Sheet').boundingBox(), await knight.viewOf('Sheet')];
  await expect.poll(() => knight.page.evaluate(() => innerWidth)).toBe(1280);
  await knight.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  const before = await layout();
  await knight.drag(await knight.placeOn('Sheet', 10, 74), await knight.placeOn('Sheet', 240, 120));
  await expect(knight.panel('Sheet').locator('.picked-count')).toHaveText('4 picked');
  expect(await layout()).toEqual(before);

  const place = await knight.placeOn('Sheet', 10, 10);
  await knight.drag(place, await knight.placeOn('Sheet', 100, 50), async () => {
    rmSync(join(knight.folder, 'knight.png'));
    await expect(knight.panel('Sheet').getByText('This is its last good image')).toBeVisible();
    await expect.poll(() => knight.placeOn('Sheet', 10, 10)).toEqual(place);
  });
});

test('the slicing form flips enclosed areas, undoes its own choices, and keeps hand work', async ({
  folder,
  launch,
}) => {
  const white = [255, 255, 255, 255];
  const art = [0, 16].flatMap((x) => [
    [x + 3, 3, 10, 11, [200, x, 0, 255]],
    [x + 6, 6, 3, 3, white],
  ]);
  writeFileSync(join(folder, 'white.png'), toPng(draw(32, 16, [0, 0, 32, 16, white], ...art)));
  const studio = await launch();
  await studio.drop('white.png');
  const [sheet, status] = [studio.panel('Sheet'), studio.panel('Sheet').getByRole('status')];
  await expect(sheet).toContainText('2 kept');
  await expect(studio.button('Undo')).toBeDisabled();
  await studio.clickAt(await studio.placeOn('Sheet', 7, 7));
  await expect(sheet).toContainText('1 kept');
  await studio.button('Clear all').click();
  await expect(sheet).toContainText('0 kept');
  await studio.press('Mod+z');
  await expect(sheet).toContainText('1 kept');
  await studio.press('[', 'x');
  await expect(sheet).toContainText('Area 2 is cleared');
  await studio.press('x');
  await expect(sheet).toContainText('1 kept');

  await studio.radio('By hand').click();
  await studio.button('Add').click();
  await expect(status).toHaveText('3 sprites');
  await studio.radio('Islands').click();
  await expect(status).toHaveText('2 sprites');
  await studio.radio('By hand').click();
  await expect(status).toHaveText('3 sprites');
  await studio.press('Mod+z');
  await expect(studio.radio('Islands')).toBeChecked();
  await studio.finishSlicing();
  await studio.save('white.flipbake');
  expect(studio.saved('white.flipbake').sources[0].key.flipped).toMatchObject([{ x: 6, y: 6, width: 3, height: 3 }]);
});
