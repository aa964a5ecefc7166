import { expectAccessible } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';

const AROUND_PIVOT = { x: -16, y: -40, width: 40, height: 40 };
const listed = (studio, name) => studio.page.getByRole('option', { name: new RegExp(`^${name}`) });

test('the last bake opens read-only, plays as the stage does, and leaves unsaved work alone', async ({ knight }) => {
  const { page } = knight;
  await knight.row('attack').click();
  await knight.clickFrame(3);
  const onStage = await knight.stagePixels(AROUND_PIVOT);
  await knight.bake();
  await knight.showRareOptions();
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
