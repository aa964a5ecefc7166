import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fiveSprites, toPng } from '../support/images.ts';
import { expect, test } from './support/fixtures.ts';
import { journalsIn, OFFER } from './support/journals.ts';

test('an untitled project, with a value half typed, comes back after the app is killed @both-hosts', async ({
  launch,
  folder,
}) => {
  writeFileSync(join(folder, 'hero.png'), toPng(fiveSprites()));
  const first = await launch();
  await first.drop('hero.png');
  await first.finishSlicing();
  await first.button('Each row').click();
  await first.showRareOptions();
  await first.field('Gap').click();
  await first.page.keyboard.type('35');
  await expect.poll(() => journalsIn(folder)).toContain('"gap":35');
  await expect(first.field('Gap'), 'the typing is not disturbed').toHaveValue('35');
  first.page.removeAllListeners('console'); // a browser logs each request that finds no server
  await first.host.kill();
  await first.page.close(); // a tab that is still open would rejoin the next server

  const studio = await launch();
  const offer = studio.page.getByRole('dialog', { name: OFFER });
  await expect(offer).toContainText('Untitled');
  await studio.press('Escape');
  await expect(offer).toBeHidden();
  await studio.host.menu('File', 'Recover unsaved work…');
  await studio.button('Restore').click();
  await expect(studio.field('Gap')).toHaveValue('35 ms');
  await expect(studio.page.getByTestId('save-state')).toHaveText('edited');
  await expect(studio.button(/^Slice the sheet/), 'its art can be read').toBeEnabled();
  expect(journalsIn(folder)).toContain('"gap":35');
  await studio.save('hero.flipbake');
  expect(studio.saved('hero.flipbake').sources[0].path).toBe('hero.png');
  await expect.poll(() => journalsIn(folder)).toBe('');
});
