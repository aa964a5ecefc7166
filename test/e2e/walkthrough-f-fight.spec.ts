import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { draw, toPng } from '../support/images.ts';
import { threeCharacters } from '../support/packs.ts';
import { expect, test } from './support/fixtures.ts';
import { boundsOf } from './support/studio.ts';

const GLOW = [251, 252, 3, 255];
/** A square that grows over five cells of 16 px. */
const SPARK = draw(
  80,
  16,
  ...[2, 3, 4, 5, 6].map((half, cell) => [16 * cell + 8 - half, 8 - half, 2 * half, 2 * half, GLOW]),
);

test('walkthrough F, steps 5 and 6: a spark at the tip, and the hound within reach', async ({ folder, launch }) => {
  for (const [name, bytes] of Object.entries({ ...threeCharacters(), 'fx/spark.png': toPng(SPARK) })) {
    mkdirSync(dirname(join(folder, 'pack', name)), { recursive: true });
    writeFileSync(join(folder, 'pack', name), bytes);
  }
  const studio = await launch();
  const { page } = studio;
  const open = (set, name) =>
    studio.panel('Overview').getByRole('group', { name: set }).getByRole('option', { name }).dblclick();
  await studio.drop('pack');
  await expect(studio.card('attack')).toBeVisible();
  await studio.press('Enter');
  await open('hound', /^idle/);
  await studio.press('b');
  await studio.dragOnStage([-5, -14], [5, -2]);
  await studio.typeHere('hurt');
  await studio.button('Put on all animations').click();
  await studio.row('hero').click();
  await studio.row('attack').click();
  await studio.clickFrame(3);
  await studio.press('b');
  await studio.dragOnStage([2, -12], [12, -6]);
  await studio.typeHere('hit');

  await test.step('5. the spark plays to its end, after the point is gone and the attack has ended', async () => {
    await studio.press('Escape', 'g');
    await studio.clickAt(await studio.placeOn('Stage', 12, -15));
    await studio.typeHere('tip');
    await studio.press('v', 'm');
    await studio.typeHere('blow');
    await studio.button('Spawn an effect from blow').click();
    await page.getByRole('menuitem', { name: /^(fx|spark)$/ }).click();
    await page.getByRole('menuitemcheckbox', { name: 'spark' }).click();
    const isGlowing = async () =>
      (await studio.stagePixels({ x: 12, y: -15, width: 1, height: 1 })).equals(Buffer.from(GLOW));
    await expect.poll(isGlowing).toBe(true);
    await studio.clickFrame(2);
    await expect.poll(isGlowing).toBe(false);
    const last = await boundsOf(studio.frame(4));
    const ruler = { x: last.x + 5, y: last.y - 12 };
    await studio.drag(ruler, { ...ruler, x: last.x + 1.5 * last.width });
    await expect(studio.readout).toContainText('0.400 / 0.400');
    await expect.poll(isGlowing).toBe(true);
    await studio.press('Space');
    await expect(studio.readout).toContainText('0.400 / 0.400');
    await expect(page.locator('.transport .lucide-pause')).toBeHidden();
    await expect.poll(isGlowing).toBe(false);
  });

  await test.step('6. the frame that reaches the hound lights up, with the reach', async () => {
    await studio.button('Opponent').click();
    const bout = page.getByTestId('bout');
    await expect(bout).toContainText('reach 16 px');
    await studio.button('Put the opponent where the move just connects').click();
    await expect(bout).toContainText('Connects on frame 3');
    await studio.dragOnStage([19, -3], [20, -3]);
    await expect(bout).toContainText('Misses');
    await studio.press('Mod+z');
    await expect(bout).toContainText('Connects on frame 3');
  });

  await studio.save('game.flipbake');
  await studio.bake();
  expect(studio.saved('game.flipbake').sets.find(({ name }) => name === 'hero').opponent.position).toEqual([16, 0]);
  const [hero, effects] = [studio.baked('hero.flipbin'), []];
  hero.on('marker', ({ effect }) => effects.push(effect));
  hero.play('attack');
  hero.update(400);
  expect(effects).toEqual([{ animation: 'spark', x: 12, y: -15, angle: 0, flipX: false }]);
});
