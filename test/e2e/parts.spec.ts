import { expect, test } from './support/fixtures.ts';
import { Playtest } from './support/playtest.ts';
import { boundsOf, middleOf } from './support/studio.ts';

test('the sample is dressed in the library, changes parts in mid-stride, and is flattened', async ({ knight }) => {
  const worn = knight.page.getByRole('treeitem').filter({ has: knight.page.getByRole('img', { name: 'Worn' }) });

  await test.step('a click wears a part, and a drag puts its slot in front', async () => {
    await knight.row('angel').click();
    await knight.row('crown').click();
    await knight.row('horns').click();
    await expect(worn).toHaveText(['horns', 'angel']);
    const top = await boundsOf(knight.row('helm'));
    await knight.drag(middleOf(await boundsOf(knight.row('wings'))), { x: middleOf(top).x, y: top.y + 3 });
    await expect(worn).toHaveText(['angel', 'horns']);
  });

  await test.step('the wardrobe changes the picture, and not the place in the run', async () => {
    const scene = await Playtest.open(knight);
    const picture = () =>
      knight
        .panel('Scene')
        .locator('canvas')
        .first()
        .evaluate((canvas) => canvas.toDataURL());
    await knight.holding('ArrowRight', async () => {
      await scene.run(240);
      const [place, horned] = [await scene.nowPlaying.textContent(), await picture()];
      expect(place).toContain('run');
      await knight.button('Pause the scene').click();
      await knight.radio('crown').click();
      await scene.run(32);
      expect(await picture()).not.toBe(horned);
      await expect(scene.nowPlaying).toHaveText(place);
      await knight.radio('horns').click();
      await scene.run(32);
      expect(await picture()).toBe(horned);
    });
    await scene.close();
  });

  await test.step('a flattened outfit bakes to a set with no slots, and games start as they did', async () => {
    await knight.command('Flatten outfit to skin');
    await expect(knight.panel('Library').getByRole('textbox', { name: 'Skin name' })).toBeFocused();
    await knight.typeHere('viking');
    await knight.bake();
    const [plain, viking] = ['knight', 'knight-viking'].map((name) => knight.baked(`${name}.flipbin`));
    expect([plain.wearing('helm'), viking.set.slots]).toEqual([null, []]);
    expect(viking.placement().width).toBeGreaterThan(plain.placement().width);
  });
});
