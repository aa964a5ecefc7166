import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from './support/axe.ts';
import { flipbake } from './support/command.ts';
import { expect, test } from './support/fixtures.ts';
import { ROOT } from './support/hosts.ts';

const AROUND_PIVOT = { x: -16, y: -40, width: 40, height: 40 };
const listed = (studio, name) => studio.page.getByRole('option', { name: new RegExp(`^${name}`) });

test('the last bake opens read-only, plays as the stage does, and leaves unsaved work alone', async ({ knight }) => {
  const { page } = knight;
  await knight.row('attack').click();
  await knight.clickFrame(3);
  const onStage = await knight.stagePixels(AROUND_PIVOT);
  await knight.bake();
  await knight.type('Delay', '50');
  await page.getByRole('contentinfo').getByText('Changed since the last bake').click();
  await expect(page.getByRole('banner')).toContainText('knight.flipbin Read-only');

  await knight.press('Home', 'ArrowDown', 'ArrowDown', 'ArrowRight', 'ArrowRight');
  await expect(listed(knight, 'attack')).toHaveAttribute('aria-selected', 'true');
  await expect(knight.readout).toContainText('0.270 / 0.735 s · cycle 1 of 1 · frame 3');
  expect(onStage.some((byte) => byte > 0)).toBe(true);
  expect((await knight.stagePixels(AROUND_PIVOT)).equals(onStage)).toBe(true);
  const facts = knight.panel('Inspector');
  for (const fact of ['1203776827', 'Delay, gap0 ms, 0 ms', 'Duration45 ms', 'swing', 'Nextidle', 'damage: ']) {
    await expect(facts).toContainText(fact);
  }
  await expectAccessible(knight, 'the viewer');

  await knight.press('d');
  await expect(knight.button('Face left')).toHaveAttribute('aria-pressed', 'true');
  await knight.scrubTo(600);
  await knight.press('Space');
  await expect(knight.readout).toContainText('0.735 / 0.735');
  await knight.press('Shift+Space');
  await expect.poll(() => knight.elapsed()).toBe(0);
  await knight.press('End');
  await knight.button('Follow chains').click();
  await knight.press('Space');
  await expect(listed(knight, 'idle')).toHaveAttribute('aria-selected', 'true');

  await knight.press('Mod+z', 'Delete', 'Mod+s', 'Escape');
  await expect(page.getByTestId('save-state')).toHaveText('edited');
  await expect(knight.field('Delay')).toHaveValue('50 ms');
  await knight.expectAnimations('idle', 'run', 'attack', 'jump');
});

test('a blob is followed as its files change, and each fault is named', async ({ launch, folder }) => {
  const source = join(folder, 'source');
  mkdirSync(source);
  cpSync(join(ROOT, 'dist/sample'), source, { recursive: true });
  const bakeWith = (bake) => {
    const project = JSON.parse(readFileSync(join(source, 'knight.flipbake'), 'utf8'));
    project.sets[0].bake = bake;
    writeFileSync(join(source, 'knight.flipbake'), JSON.stringify(project));
    expect(flipbake(source, 'bake', 'knight.flipbake', '-o', folder).status).toBe(0);
  };
  bakeWith({});
  const studio = await launch({ open: 'knight.flipbin' });
  const alert = studio.page.getByRole('alert');
  await expect.poll(() => studio.elapsed()).toBeGreaterThan(50);
  await studio.press('Home');
  const straight = await studio.stagePixels(AROUND_PIVOT);

  cpSync(join(folder, 'knight-gold.png'), join(folder, 'knight.png'));
  await expect(alert).toContainText('knight.png is from another bake');
  rmSync(join(folder, 'knight.png'));
  await expect(alert).toContainText('The page knight.png is missing; put it beside knight.flipbin');
  bakeWith({ embed: true, premultiply: true });
  await expect(studio.panel('Pages')).toContainText('inside the blob');
  await expect(studio.panel('Inspector')).toContainText('premultiplied');
  await expect(alert).toHaveCount(0);
  expect((await studio.stagePixels(AROUND_PIVOT)).equals(straight)).toBe(true);

  const blob = readFileSync(join(folder, 'knight.flipbin'));
  writeFileSync(join(folder, 'cut.flipbin'), blob.subarray(0, 100));
  writeFileSync(join(folder, 'new.flipbin'), blob.fill(9, 4, 5));
  await studio.drop('cut.flipbin');
  await expect(alert.filter({ hasText: 'cut.flipbin: The blob is cut off' })).toBeVisible();
  await studio.drop('new.flipbin');
  await expect(alert.filter({ hasText: 'new.flipbin: The blob has the newer format 9' })).toBeVisible();
  await studio.host.choose('open', 'knight-gold.flipbin', () => studio.press('Mod+o'));
  await expect(studio.page.getByRole('heading', { level: 1 })).toHaveText('knight-gold.flipbin');
  await studio.button('Close').click();
  await expect(studio.button('Try the sample')).toBeVisible();
});
