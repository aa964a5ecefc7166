import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BMP_KINDS, toBmp } from '../support/bmp-file.ts';
import { draw, RED } from '../support/images.ts';
import { layer, toPsd } from '../support/psd-file.ts';
import { flipbake } from './support/command.ts';
import { expect, test } from './support/fixtures.ts';

const WHITE = [255, 255, 255, 255];
/** A red figure on white, with one white eye. */
const FRAMES = [2, 4].map((x) => draw(12, 12, [0, 0, 12, 12, WHITE], [x, 3, 6, 6, RED], [x + 2, 5, 1, 1, WHITE]));

test('the worker reads a PSD and a BMP, and frames take a key by pointing @both-hosts', async ({ folder, launch }) => {
  writeFileSync(
    join(folder, 'hero.psd'),
    toPsd(
      FRAMES[0],
      FRAMES.map((image, at) => layer(`run ${at}`, image)),
    ),
  );
  writeFileSync(join(folder, 'tile.bmp'), toBmp(BMP_KINDS.RLE8));
  flipbake(folder, 'import', 'hero.psd', 'tile.bmp', '--key', 'none', '--set', 'a', '-o', 'a.flipbake');
  const studio = await launch({ open: 'a.flipbake' });

  await studio.button('Choose a transparent colour…').click();
  await studio.button('Pick the transparent colour from the sheet').click();
  // The second frame lies to the right of the first.
  await studio.clickAt(await studio.placeOn('Sheet', 12.5, 0.5));
  await expect(studio.panel('Sheet')).toContainText('2 kept');
  await studio.clickAt(await studio.placeOn('Sheet', 18.5, 5.5));
  await expect(studio.panel('Sheet')).toContainText('1 cleared');
  await studio.button('Apply').click();
  await expect(studio.canvas('Stage')).toBeVisible();
  await studio.save();
  expect(studio.saved('a.flipbake').sources[0].key).toMatchObject({
    color: '#ffffff',
    flipped: [{ image: 1, x: 6, y: 5 }],
  });
  await studio.bake();
});
