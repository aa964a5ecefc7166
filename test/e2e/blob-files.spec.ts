import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { flipbake } from './support/command.ts';
import { expect, test } from './support/fixtures.ts';
import { copyKnight } from './support/knight.ts';

const AROUND_PIVOT = { x: -16, y: -40, width: 40, height: 40 };

test('a blob is followed as its files change, and each fault is named @both-hosts', async ({ launch, folder }) => {
  const source = join(folder, 'source');
  mkdirSync(source);
  copyKnight(source);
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
