import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from './support/axe.ts';
import { flipbake } from './support/command.ts';
import { expect, test } from './support/fixtures.ts';

test('the project’s settings are one undo step, and saving then bakes', async ({ knight, folder }) => {
  const { page } = knight;
  await knight.host.menu('File', 'Project settings…');
  await knight.field('Bake into').fill('../game');
  await expect(page.getByRole('dialog')).toContainText('It must be inside the project’s folder');
  await expect(knight.button('Apply')).toBeDisabled();
  await expectAccessible(knight, 'the project’s settings');
  await knight.field('Bake into').fill('game\\assets\\');
  await page.getByRole('checkbox', { name: 'Write TypeScript names' }).check();
  await knight.button('Apply').click();
  await knight.press('Mod+z');
  await expect(page.getByTestId('save-state')).toHaveText('saved');
  await knight.press('Mod+y');
  await knight.host.menu('File', 'Bake on save');
  await expect(knight.button('Undo change bake on save')).toBeVisible();

  writeFileSync(join(folder, 'game'), 'in the way');
  await knight.save();
  await expect(page.getByRole('alert')).toContainText('knight.flipbake was saved, but not baked. Cannot write');
  expect(knight.saved('knight.flipbake')).toMatchObject({ output: 'game/assets', types: true, bakeOnSave: true });

  await knight.host.menu('File', 'Project settings…');
  await knight.type('Bake into', 'assets');
  await knight.save();
  await expect(page.getByRole('contentinfo')).toContainText('Baked');
  expect(existsSync(join(folder, 'assets/knight.ts'))).toBe(true);
  expect(flipbake(folder, 'bake', 'knight.flipbake', '--check').status).toBe(0);
});
