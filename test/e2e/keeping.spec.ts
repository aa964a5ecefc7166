import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/fixtures.ts';

test('a pull is followed in place, asked about over unsaved work, and survived when it conflicts', async ({
  knight,
  folder,
}) => {
  const { page } = knight;
  const path = join(folder, 'knight.flipbake');
  const text = readFileSync(path, 'utf8');
  const pull = (ms) => writeFileSync(path, text.replace('"duration": 190', `"duration": ${ms}`));
  await knight.row('attack').click();
  await knight.clickFrame(2);
  const elapsed = await knight.elapsed();
  pull(200);
  await expect(knight.field('Duration')).toHaveValue('200 ms');
  await expect(page.getByTestId('save-state')).toHaveText('saved');
  expect(await knight.elapsed()).toBe(elapsed);

  await knight.type('Duration', '50');
  pull(210);
  await page.getByRole('dialog', { name: 'has changed on disk' }).getByRole('button', { name: 'Reload' }).click();
  await expect(knight.field('Duration')).toHaveValue('210 ms');
  await knight.button(/^Undo/).click();
  await expect(knight.field('Duration')).toHaveValue('50 ms');

  const inConflict = text.replace('\n', '\n<<<<<<< HEAD\n');
  writeFileSync(path, inConflict);
  await expect(page.getByRole('alert')).toContainText('line 2 has a merge-conflict mark');
  await knight.press('Mod+s');
  await page.getByRole('dialog', { name: 'Replace the other version' }).getByText('Cancel').click();
  expect(readFileSync(path, 'utf8')).toBe(inConflict);
});

test('a fault in a painter, a component or the worker leaves the rest, and Save, working', async ({ knight }) => {
  const { page } = knight;
  for (const event of ['console', 'pageerror']) page.removeAllListeners(event);
  const stopped = (name) => page.getByRole('alert').filter({ hasText: `${name} ran into a problem` });
  await page.evaluate(() => {
    const { drawImage } = CanvasRenderingContext2D.prototype;
    const { setAttribute } = Element.prototype;
    window.isFaulty = true;
    CanvasRenderingContext2D.prototype.drawImage = function (...all) {
      if (isFaulty && this.canvas.closest('[data-panel=stage]')) throw new Error('No paint');
      return drawImage.apply(this, all);
    };
    Element.prototype.setAttribute = function (name, value) {
      if (isFaulty && value === 'Cycles') throw new Error('No field');
      return setAttribute.call(this, name, value);
    };
  });
  await knight.clickFrame(2);
  await expect(stopped('The stage')).toBeVisible();
  await knight.radio('Count').click();
  await expect(stopped('The inspector')).toBeVisible();
  await knight.dragEdge(1, 40);
  await knight.save();
  expect(knight.saved('knight.flipbake').animations[0].repeat).toBe(2);

  await page.evaluate(() => Object.assign(window, { isFaulty: false }) && 0);
  for (const name of ['The stage', 'The inspector']) await stopped(name).getByText('Try again').click();
  await expect(knight.field('Cycles')).toHaveValue('2');
  await expect
    .poll(async () => (await knight.stagePixels({ x: -8, y: -16, width: 16, height: 16 })).some(Boolean))
    .toBe(true);

  const [worker] = page.workers();
  const replaced = worker.waitForEvent('close');
  await worker.evaluate(() => void setTimeout(() => null.fault));
  await replaced;
  await knight.bake();
});
