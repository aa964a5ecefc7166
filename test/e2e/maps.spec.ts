import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { draw, fiveSprites, toPng } from '../support/images.ts';
import { heroText } from '../support/projects.ts';
import { expect, test } from './support/fixtures.ts';

test('a dropped normal map is lit from the pointer, also when flipped and recoloured', async ({ folder, launch }) => {
  const grey = { id: 'k1', name: 'grey', sheets: [], colors: [{ from: '#000909', to: '#646464' }] };
  writeFileSync(
    join(folder, 'hero.flipbake'),
    heroText(({ sets }) => sets[0].skins.push(grey)),
  );
  writeFileSync(join(folder, 'hero.png'), toPng(fiveSprites()));
  writeFileSync(join(folder, 'hero_n.png'), toPng(draw(24, 16, [0, 0, 24, 16, [37, 128, 218, 255]])));
  const studio = await launch({ open: 'hero.flipbake' });
  const red = async () => (await studio.stagePixels({ x: 0, y: -4, width: 1, height: 1 }))[0];
  const pointAt = async (x: number) => {
    const place = await studio.placeOn('Stage', x, -4);
    await studio.page.mouse.move(place.x, place.y);
  };
  await expect(studio.frame(1)).toBeAttached();
  await studio.press('Shift+S');
  await expect.poll(red).toBe(100);
  await expect(studio.button(/^Light the normal map/)).toBeHidden();

  await studio.drop('hero_n.png');
  await studio.button('Add').click();
  await expect(studio.button(/^Light the normal map/)).toHaveAttribute('aria-pressed', 'true');
  await pointAt(6);
  await expect.poll(red).toBe(30);
  await studio.press('h');
  await expect.poll(red).toBeGreaterThan(60);
  await pointAt(-6);
  await expect.poll(red).toBe(30);

  await studio.button('1 map').click();
  await studio.button('Remove the normal map').click();
  await studio.button('Done').click();
  await expect.poll(red).toBe(100);
});
