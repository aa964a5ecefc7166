import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';
import { GESTURES } from './support/gestures.ts';
import { copyKnight } from './support/knight.ts';
import { Playtest } from './support/playtest.ts';
import { rendersDuring, watchRenders } from './support/renders.ts';
import { boundsOf, middleOf } from './support/studio.ts';

for (const theme of ['Dark', 'Light']) {
  test(`axe finds nothing serious in the ${theme.toLowerCase()} theme`, async ({ launch }) => {
    test.slow();
    const studio = await launch();
    // The themes differ only in colour, so the other rules run in one.
    const check = (state) =>
      expectAccessible(studio, state, theme === 'Light' ? ['color-contrast', 'link-in-text-block'] : undefined);
    await studio.command(`${theme} theme`);
    await expect(studio.page.locator('html')).toHaveAttribute('data-theme', theme.toLowerCase());
    await check('the empty window');
    await studio.button('Try the sample').click();
    await studio.row('attack').click();
    await studio.press('k');
    await studio.clickFrame(3);
    await studio.button('hit lane').click();
    await studio.showRareOptions();
    await studio.page.getByRole('combobox', { name: 'Easing' }).selectOption({ index: 1 });
    await studio.type('Duration', 'abc');
    await check('the workspace');
    await studio.clickFrame(4);
    for (const [state, open] of Object.entries({
      'the palette': () => studio.press('Mod+k'),
      'the shortcut sheet': () => studio.press('F1'),
      'the retime dialog': () => studio.press('r'),
      'a context menu': () => studio.row('run').click({ button: 'right' }),
      'the stage’s options': () => studio.button('Onion skin, backdrop and scaling').click(),
      hanging: () => studio.command('Hang on a point'),
      slicing: () => studio.button(/^Slice the sheet/).click(),
    })) {
      await open();
      const shown = studio.page.locator('[role=dialog], [role=menu], .slice-form');
      await expect(shown).toBeVisible();
      await check(state);
      await studio.press('Escape');
      await expect(shown).toBeHidden();
    }
    await studio.row('gold').click();
    await studio.row('attack').click();
    await studio.press('Shift+O');
    await expect(studio.panel('Overview')).toContainText('Plays next');
    await check('the overview');
    const scene = await Playtest.open(studio);
    await studio.button('Lag').click();
    await studio.radio('10 Hz').click();
    await studio.press('1');
    await scene.run(2000);
    await expect(studio.page.getByRole('log')).toContainText('events in one step');
    await studio.button('Pause the scene').click();
    await studio.page.clock.resume();
    await studio.button('Add a key').click();
    await studio.button('Hold 1').click();
    await check('the play-test');
    await studio.radio('Atlas').click();
    await studio.panel('Costs').getByRole('row', { name: /^run/ }).click();
    await check('the atlas');
    await studio.type('Page limit', '32');
    await expect(studio.button(/^Raise the page limit/)).toBeVisible();
    await check('a sprite that is too large');
  });
}

test('an animation is made, timed and given a box with the keyboard alone', async ({ knight }) => {
  const ring = () => knight.page.evaluate(() => getComputedStyle(document.activeElement).outlineStyle);
  await knight.press('F6');
  await expect(knight.row('idle')).toBeFocused();
  expect(await ring()).toBe('solid');
  await knight.press('F6');
  await expect(knight.canvas('Sheet')).toBeFocused();
  expect(await ring()).toBe('solid');
  await knight.press('ArrowDown', 'Space', 'ArrowRight', 'ArrowRight', 'Shift+ArrowRight', 'n');
  await knight.typeHere('dash');
  await knight.press('p');
  await knight.typeHere('40', '50', '60');
  await knight.press('Shift+ArrowLeft', 'Shift+B');
  await knight.typeHere('push');
  await knight.press('Mod+ArrowRight', 'Tab');
  await knight.save();

  const { name, frames } = knight.saved('knight.flipbake').animations[4];
  expect(name).toBe('dash');
  expect(frames.map(({ duration, poses: [{ sprite, boxes }] }) => [sprite, duration, boxes?.[0].name])).toEqual([
    ['s7', 40, undefined],
    ['s9', 50, 'push'],
    ['s10', 60, 'push'],
  ]);
});

test('the list filters, and its thumbnails play', async ({ knight }) => {
  const picture = () =>
    knight
      .row('run')
      .locator('canvas')
      .evaluate((canvas) => canvas.toDataURL());
  const pictures = new Set();
  await knight.allowMotion();
  await knight.row('run').hover();
  await expect.poll(async () => pictures.add(await picture()).size, { intervals: [70] }).toBeGreaterThan(3);
  await knight.press('Mod+f');
  await knight.page.keyboard.type('u');
  await knight.expectAnimations('run', 'jump');
  await knight.press('Enter');
  await expect(knight.row('run')).toBeFocused();
});

test('panel sizes, folded parts and the theme are remembered', async ({ knight, launch, folder }) => {
  const divider = middleOf(await boundsOf(knight.page.getByRole('separator', { name: 'Resize the library' })));
  await knight.drag(divider, { ...divider, x: divider.x + 70 });
  const [stage, card] = [await boundsOf(knight.panel('Stage')), await boundsOf(knight.frame(1))];
  for (const name of ['Show the sheet', 'Show the timeline’s upper strip']) {
    const place = await boundsOf(knight.button(name));
    await knight.button(name).click();
    await expect(knight.button(name)).toHaveAttribute('aria-pressed', 'false');
    expect((await boundsOf(knight.button(name))).y, 'the button stays under the pointer').toBeCloseTo(place.y, -1);
  }
  const grown = await boundsOf(knight.panel('Stage'));
  expect(grown.width).toBe((await boundsOf(knight.panel('Timeline'))).width);
  expect(grown.height).toBeCloseTo(stage.height + 64, -1);
  expect((await boundsOf(knight.frame(1))).height).toBeCloseTo(card.height, -1);
  await knight.command('Light theme');
  const { width } = await boundsOf(knight.panel('Library'));
  expect(width).toBeGreaterThan(290);
  await expect.poll(() => readFileSync(join(folder, '.config/settings.json'), 'utf8')).toContain('light');
  await knight.host.close();

  const again = await launch({ open: 'knight.flipbake' });
  await expect(again.page.locator('html')).toHaveAttribute('data-theme', 'light');
  await expect.poll(async () => (await boundsOf(again.panel('Library'))).width).toBeCloseTo(width, -1);
  await expect(again.panel('Sheet')).toBeHidden();
  await expect(again.overview).toBeHidden();
  await again.press('Mod+b', 'Shift+T');
  await expect(again.panel('Sheet')).toBeVisible();
  await expect(again.overview).toBeVisible();
});

test('rare options are folded at their defaults, and stay while they are being used', async ({ knight }) => {
  await expect(knight.field('Delay')).toBeHidden();
  await knight.showRareOptions();
  await knight.type('Delay', '50');
  await knight.row('run').click();
  await knight.button('Delay, gap, easing and fill').click();
  await expect(knight.field('Delay')).toBeHidden();
  await knight.row('idle').click();
  await knight.type('Delay', '0');
  await knight.field('Duration').click();
  await knight.expectFields({ Delay: '0 ms' });
  await knight.row('run').click();
  await expect(knight.field('Delay')).toBeHidden();
});

test('at 1280 × 720 and twice the density, canvases have every pixel and no control is cut off', async ({
  launch,
  folder,
}) => {
  copyKnight(folder);
  const studio = await launch({ open: 'knight.flipbake', size: { width: 1280, height: 720 }, density: 2 });
  await studio.row('attack').click();
  await expect(studio.row('jump')).toBeInViewport({ ratio: 1 });
  await expect(studio.page.getByTestId('phases')).toBeInViewport({ ratio: 1 });
  await studio.clickFrame(3);
  await studio.button('hit lane').click();
  for (const name of ['Duration', 'Pivot X', 'hit width'])
    await expect(studio.field(name)).toBeInViewport({ ratio: 1 });
  const densities = () =>
    studio.page
      .locator('canvas')
      .evaluateAll((all) => [...new Set(all.map((canvas) => canvas.width / canvas.clientWidth))]);
  await expect.poll(densities).toEqual([2]);
  const cutOff = await studio.page
    .locator('.panel :is(button, input, select)')
    .evaluateAll((controls) =>
      controls
        .filter(
          (control) => control.getBoundingClientRect().right > control.closest('.panel').getBoundingClientRect().right,
        )
        .map((control) => control.outerHTML),
    );
  expect(cutOff).toEqual([]);
});

test('playing and scrubbing render nothing, and a drag only what shows its value', async ({ knight }) => {
  await watchRenders(knight.page);
  await expect(knight.button(/^Slice the sheet/)).toBeEnabled();
  const panels: Record<keyof typeof GESTURES, string[]> = {
    scrubbing: [],
    'dragging a frame’s edge': ['inspector', 'timeline'],
    'dragging a box': ['inspector', 'timeline'],
    'dragging the pivot': ['inspector'],
    playing: [],
  };
  for (const [name, gesture] of Object.entries(GESTURES)) {
    // Tried again, since just after the start the status bar may still be telling of the art being read.
    await expect(async () => {
      const { components } = await gesture(knight, 9, (steady) => rendersDuring(knight.page, steady));
      expect(Object.keys(components).sort(), name).toEqual(panels[name]);
      // Of the inspector, an edge renders only the duration and the phases.
      if (name === 'dragging a frame’s edge') expect(components.inspector / 9).toBeLessThan(20);
    }).toPass({ timeout: 30_000 });
  }
});
