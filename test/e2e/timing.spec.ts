import { expect, test } from './support/fixtures.ts';
import { boundsOf, middleOf } from './support/studio.ts';

const ms = (...durations) => durations.map((duration) => `${duration} ms`);

test.beforeEach(async ({ knight }) => {
  await knight.row('attack').click();
  await knight.expectDurations(...ms(80, 190, 45, 70, 150, 90, 110));
});

test('fields take every unit, and many frames are set, fitted and snapped at once', async ({ knight }) => {
  await knight.press('p');
  await knight.typeHere('120', '0.2s', '0,2s', '3f', '12fps');
  await knight.expectDurations(...ms(120, 200, 200, 50, 83.333, 90, 110));

  await knight.clickFrame(2);
  await knight.clickFrame(4, 'Shift');
  await knight.type('Total', '900');
  await knight.expectDurations(...ms(120, 400, 400, 100, 83.333, 90, 110));
  await knight.clickFrame(3, 'Mod');
  await knight.type('Duration', '25');
  await knight.expectDurations(...ms(120, 25, 400, 25, 83.333, 90, 110));

  await knight.type('Project rate', '10');
  await knight.press('u', 's', 'Mod+a', 'r');
  await knight.radio('Fit to a total').click();
  await knight.page.getByRole('dialog').getByRole('textbox').fill('3');
  await expect(knight.page.getByRole('dialog')).toContainText('too short for 7 frames');
  await knight.page.getByRole('dialog').getByRole('textbox').fill('17');
  await knight.press('Enter');
  await knight.expectDurations('2 f', '1 f', '8 f', '1 f', '1 f', '2 f', '2 f');
});

test('an edge ripples, borrows with Alt, and snaps to the rate', async ({ knight }) => {
  const pixelsPerMs = (await boundsOf(knight.frame(1))).width / 80;
  await knight.holding('Alt', () => knight.dragEdge(1, 40 * pixelsPerMs));
  await knight.expectDurations(...ms(120, 150, 45, 70, 150, 90, 110));
  await knight.holding('Alt', () => knight.dragEdge(2, 200 * pixelsPerMs));
  await knight.expectDurations(...ms(120, 194, 1, 70, 150, 90, 110));
  await knight.button('Snap').click();
  await knight.dragEdge(1, -34 * pixelsPerMs);
  await knight.expectDurations(...ms(83.333, 194, 1, 70, 150, 90, 110));
});

test('frames are cut, pasted between animations, reversed and inserted with their data', async ({ knight }) => {
  await knight.clickFrame(3);
  await knight.clickFrame(4, 'Shift');
  await knight.press('Mod+x');
  await knight.expectDurations(...ms(80, 190, 150, 90, 110));
  await knight.row('jump').click();
  await knight.press('Mod+v');
  await knight.expectDurations(...ms(120, 45, 70, 60, 100, 160, 100, 110, 130));
  await knight.press('Alt+i', 'e');
  await knight.expectDurations(...ms(120, 70, 45, 45, 60, 100, 160, 100, 110, 130));
  await knight.clickFrame(1);
  await knight.press('Delete');

  await knight.save();
  const [first, second, empty] = knight.saved('knight.flipbake').animations[3].frames;
  expect([first, second]).toMatchObject([
    { poses: [{ sprite: 's18' }] },
    { poses: [{ sprite: 's17', boxes: [{ name: 'hurt' }, { name: 'hit' }] }], markers: [{ name: 'swing' }] },
  ]);
  expect(empty.poses).toEqual([{ facing: 'right' }]);
});

test('a sprite dragged from the sheet is inserted between frames, or replaces a drawing', async ({ knight }) => {
  const second = await boundsOf(knight.frame(2));
  await knight.drag(await knight.placeOn('Sheet', 32, 32), { x: second.x + 2, y: second.y + 30 });
  await knight.expectDurations(...ms(80, 80, 190, 45, 70, 150, 90, 110));
  await knight.drag(await knight.placeOn('Sheet', 96, 96), middleOf(await boundsOf(knight.frame(4))));
  await knight.save();
  const { frames } = knight.saved('knight.flipbake').animations[2];
  expect(frames.slice(0, 5).map(({ poses }) => poses[0].sprite)).toEqual(['s15', 's1', 's16', 's8', 's18']);
  expect(frames[3]).toMatchObject({ duration: 45, markers: [{ name: 'swing' }] });
});

test('easing is baked as durations with the same sum, and its curve is one undo step', async ({ knight }) => {
  await knight.showRareOptions();
  await knight.page.getByRole('combobox', { name: 'Easing' }).selectOption({ label: 'Ease in: start slowly' });
  await expect(knight.panel('Timeline').getByText('Eased')).toBeVisible();
  const handle = middleOf(await boundsOf(knight.page.getByRole('slider', { name: 'Start of the easing curve' })));
  await knight.drag(handle, { x: handle.x + 200, y: handle.y + 40 });
  await knight.save();
  expect(knight.saved('knight.flipbake').animations[2]).toMatchObject({
    easing: [1, 0, 1, 1],
    frames: { 0: { duration: 80 } },
  });

  await knight.bake();
  const hero = knight.baked('knight.flipbin');
  hero.play('attack');
  hero.seekFrame(1);
  expect(hero.duration).toBe(735);
  expect(hero.elapsed).toBeGreaterThan(350);
  await knight.press('Mod+z');
  await expect(knight.page.getByRole('combobox', { name: 'Easing' }).locator(':checked')).toHaveText(
    'Ease in: start slowly',
  );
});

test('the options of several animations change at once', async ({ knight }) => {
  await knight.row('idle').click({ modifiers: ['ControlOrMeta'] });
  await expect(knight.panel('Inspector')).toContainText('2 animations');
  await knight.radio('Mirror').click();
  await knight.showRareOptions();
  await knight.type('Gap', '40');
  await knight.save();
  const options = knight.saved('knight.flipbake').animations.map(({ style, gap }) => [style, gap]);
  expect(options).toEqual([
    ['mirror', 40],
    [undefined, undefined],
    ['mirror', 40],
    [undefined, undefined],
  ]);
});

test('a looped range keeps playing its frames, flashes their marker, and can be edited meanwhile', async ({
  knight,
}) => {
  await knight.clickFrame(3);
  await knight.clickFrame(4, 'Shift');
  await knight.overview.evaluate((strip) => {
    window.seen = [];
    new MutationObserver(() => window.seen.push(Number(strip.ariaValueNow))).observe(strip, {
      attributeFilter: ['aria-valuenow'],
    });
  });
  await knight.press('Shift+L', 'l');
  await expect(knight.page.getByTestId('marker-flash')).toHaveText('swing');
  const seen = () => knight.page.evaluate(() => window.seen);
  await expect.poll(async () => (await seen()).filter((time, at, all) => time < all[at - 1]).length).toBeGreaterThan(2);
  expect((await seen()).filter((time) => time < 270 || time >= 385)).toEqual([]);

  await knight.press('l', 'Mod+d');
  await expect(knight.field('Speed factor')).toHaveValue('2×');
  await knight.expectDurations(...ms(80, 190, 45, 70, 45, 70, 150, 90, 110));
  await expect(knight.button('Play forward')).toHaveAttribute('aria-pressed', 'true');
  await knight.press('k');
  await expect(knight.field('Speed factor')).toHaveValue('1×');
});

test('the strip zooms at the pointer, and follows the playhead', async ({ knight }) => {
  const before = await boundsOf(knight.frame(3));
  await knight.page.mouse.move(before.x, before.y + 40);
  for (let notch = 0; notch < 6; notch++) await knight.page.mouse.wheel(0, -120);
  await expect.poll(async () => (await boundsOf(knight.frame(3))).width / before.width).toBeCloseTo(1.25 ** 6, 1);
  expect(Math.abs((await boundsOf(knight.frame(3))).x - before.x)).toBeLessThan(4);
  await expect(knight.frame(7)).not.toBeAttached();
  await knight.press('End');
  await expect(knight.frame(7)).toBeInViewport();
  await knight.press('f');
  await expect(knight.frame(1)).toBeAttached();
});
