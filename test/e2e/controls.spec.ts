import { expect, test } from './support/fixtures.ts';
import { boundsOf } from './support/studio.ts';

test('the arrows step from what was typed, and choose among segments; Escape takes steps back', async ({ knight }) => {
  await knight.row('attack').click();
  await knight.clickFrame(3);
  await knight.press('Mod+d', 'Mod+z');
  for (const [name, typed, stepped] of [
    ['Duration', '200', '202 ms'],
    ['Speed factor', '2', '2.2×'],
  ]) {
    const before = await knight.field(name).inputValue();
    await knight.field(name).fill(typed);
    await knight.press('ArrowUp', 'ArrowUp');
    await knight.expectFields({ [name]: stepped });
    await knight.press('Escape');
    await knight.expectFields({ [name]: before });
  }
  await expect(knight.button('Redo duplicate frame')).toBeEnabled();

  await knight.press('r');
  await knight.radio('Scale').click();
  await knight.press('ArrowRight');
  await expect(knight.radio('Fit to a total')).toBeChecked();
  await knight.press('Escape', 'F1');
  await expect(knight.page.getByRole('heading', { name: 'Pointer' })).toBeVisible();
  await expect(knight.page.getByRole('heading', { name: 'Play-test' })).toBeHidden();
});

test('a click beside the pivot moves it, and a click on a marker’s name selects that marker', async ({ knight }) => {
  await knight.row('attack').click();
  await knight.clickFrame(3);
  await knight.canvas('Stage').hover();
  await knight.press('3', 't');
  await knight.clickAt(await knight.placeOn('Stage', 1, 0));
  await knight.expectFields({ 'Pivot X': 29 });

  const long = 'footstep_left_on_gravel';
  await knight.page.setViewportSize({ width: 1280, height: 720 });
  await knight.press('m');
  await knight.typeHere(long);
  const isWhole = (input) => input.scrollWidth <= input.clientWidth;
  expect(await knight.field('Marker name').last().evaluate(isWhole)).toBe(true);
  const start = await knight.placeInLane('Markers', 3, 0);
  await knight.clickAt({ ...start, x: start.x + 45 });
  await knight.press('Delete');
  await knight.expectFields({ 'Marker name': long });
});

test('Then is set for several animations, and a notice covers neither the lanes nor the totals', async ({ knight }) => {
  const { page } = knight;
  const then = page.getByRole('combobox', { name: 'Then' });
  await knight.row('jump').click();
  await knight.row('attack').click({ modifiers: ['ControlOrMeta'] });
  await then.selectOption({ label: 'run' });
  await knight.row('jump').click();
  await expect(then.locator('option:checked')).toHaveText('run');

  await knight.bake();
  const notice = await boundsOf(page.locator('.notice').first());
  const timeline = await boundsOf(knight.panel('Timeline'));
  await knight.radio('Atlas').click();
  const totals = await boundsOf(page.locator('.atlas-totals'));
  for (const { y, height } of [timeline, totals]) expect(notice.y).toBeGreaterThanOrEqual(y + height);
});
