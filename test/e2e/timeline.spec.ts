import { expect, test } from './support/fixtures.ts';
import { boundsOf, middleOf } from './support/studio.ts';

const ATTACK = ['80 ms', '190 ms', '45 ms', '70 ms', '150 ms', '90 ms', '110 ms'];

test('a frame is as wide as it is long, and dragging its edge is one undo step', async ({ knight }) => {
  await knight.row('attack').click();
  await knight.expectDurations(...ATTACK);
  const [first, second] = [await boundsOf(knight.frame(1)), await boundsOf(knight.frame(2))];
  expect(second.width / first.width).toBeCloseTo(190 / 80, 2);

  await knight.dragEdge(2, -first.width);
  await knight.expectDurations(...ATTACK.with(1, '110 ms'));
  await knight.dragEdge(1, 60, () => knight.press('Escape'));
  await knight.expectDurations(...ATTACK.with(1, '110 ms'));
  await knight.host.menu('Edit', 'Undo retime frame');
  await knight.expectDurations(...ATTACK);
  await expect(knight.button('Undo')).toBeDisabled();
});

test('a 1 ms frame beside a 5 s one can be seen, selected, reordered and retimed', async ({ knight }) => {
  await knight.row('attack').click();
  await knight.press('p');
  await knight.typeHere('5s', '1');
  expect((await boundsOf(knight.frame(2))).width).toBeGreaterThanOrEqual(24);
  await knight.clickFrame(1);
  await knight.clickFrame(2);
  await expect(knight.field('Duration')).toHaveValue('1 ms');

  const long = await boundsOf(knight.frame(1));
  await knight.drag(middleOf(await boundsOf(knight.frame(2))), { x: long.x + 20, y: long.y + 30 });
  await knight.expectDurations('1 ms', '5000 ms', ...ATTACK.slice(2));
  await knight.dragEdge(1, long.width / 10);
  expect(Number.parseFloat(await knight.field('Duration').inputValue())).toBeCloseTo(500, -1);
});

test('the frame strip scrubs either way', async ({ knight }) => {
  await knight.row('attack').click();
  const onRuler = async (number) => {
    const card = await boundsOf(knight.frame(number));
    return { x: card.x + card.width / 2, y: card.y - 12 };
  };
  await knight.drag(await onRuler(1), await onRuler(5));
  expect(await knight.elapsed()).toBeCloseTo(460, -0.5);
  await knight.drag(await onRuler(5), await onRuler(2));
  expect(await knight.elapsed()).toBeCloseTo(175, -0.5);
  await expect(knight.frame(2)).toHaveAttribute('aria-selected', 'true');
});

test('steps through showings, and left of 0 only when endless', async ({ knight }) => {
  await knight.row('attack').click();
  const visited = [];
  for (const key of ['ArrowLeft', 'ArrowRight', '.', ',', 'End', 'ArrowRight', 'Home']) {
    await knight.press(key);
    visited.push(await knight.elapsed());
  }
  expect(visited).toEqual([0, 80, 270, 80, 625, 625, 0]);
  await knight.radio('Forever').click();
  await knight.press('ArrowLeft');
  await expect(knight.readout).toHaveText('−0.110 / ∞ s · cycle −1 · frame 7');
});

test('no option changes the frame on show', async ({ knight }) => {
  await knight.row('attack').click();
  await knight.radio('Forever').click();
  await knight.scrubTo(900);
  for (const name of ['Mirror', 'Reverse', 'Ping-pong', 'Count', 'Loop', 'Time', 'Forward', 'Once']) {
    await knight.radio(name).click();
    await expect(knight.radio(name)).toBeChecked();
    await expect(knight.readout).toContainText('frame 2');
  }
});

test('speed and direction change during playback with no jump, and options take effect', async ({ knight }) => {
  // The test turns the display's frames itself, so nothing here depends on the machine's speed.
  await knight.page.evaluate(() => {
    const waiting = new Map();
    const real = window.requestAnimationFrame;
    let [now, lastId] = [0, 1e9];
    window.requestAnimationFrame = (callback) => waiting.set(++lastId, callback) && lastId;
    window.cancelAnimationFrame = (id) => waiting.delete(id);
    window.turnFrame = (ms) => {
      now += ms;
      const due = [...waiting.values()];
      waiting.clear();
      for (const callback of due) callback(now);
      return new Promise(real);
    };
  });
  const after = async (ms) => {
    await knight.page.evaluate((ms) => window.turnFrame(ms), ms);
    return knight.elapsed();
  };

  await knight.button('Play forward').click();
  expect([await after(16), await after(100)]).toEqual([0, 100]);
  await knight.type('Speed factor', '4');
  expect([await knight.elapsed(), await after(50)]).toEqual([100, 300]);
  await knight.button('Play backward').click();
  expect([await knight.elapsed(), await after(100)]).toEqual([300, -100]);
  const thumb = middleOf(await boundsOf(knight.page.getByRole('slider', { name: 'Speed' })));
  await knight.drag(thumb, { ...thumb, x: thumb.x - 200 });
  await expect(knight.field('Speed factor')).toHaveValue('0.1×');
  expect([await knight.elapsed(), await after(100)]).toEqual([-100, -110]);

  await knight.button('Play forward').click();
  await knight.radio('Once').click();
  expect([await knight.elapsed(), await after(100), await after(5000)]).toEqual([850, 860, 960]);
  await expect(knight.button('Play forward')).toHaveAttribute('aria-pressed', 'false');
});

test('a frame that a fill hides is not drawn while scrubbing, and is faint at rest', async ({ knight }) => {
  const opacity = async () =>
    Math.max(...(await knight.stagePixels({ x: -8, y: -24, width: 16, height: 16 })).filter((_, at) => at % 4 === 3));
  await knight.showRareOptions();
  await knight.type('Delay', '300');
  await knight.page.getByRole('combobox', { name: 'Fill' }).selectOption({ label: 'Hidden during the delay' });
  await knight.button('First frame').click();
  await expect(knight.readout).toContainText('delay · hidden');
  await knight.drag(await knight.placeOfTime(40), await knight.placeOfTime(100), async () =>
    expect(await opacity()).toBe(0),
  );
  expect(await opacity()).toBeCloseTo(128, -1);
  await knight.button('Next frame').click();
  expect(await opacity()).toBe(255);
});

test('a bad duration is refused at the field, and the old one stays', async ({ knight }) => {
  await knight.row('attack').click();
  for (const [typed, reason] of [
    ['abc', '“abc” is not a time'],
    ['-5', 'A time cannot be negative'],
    ['0', "A frame's duration must be more than 0 ms"],
  ]) {
    await knight.type('Duration', typed);
    await expect(knight.page.getByRole('alert')).toContainText(reason);
    await expect(knight.field('Duration')).toHaveValue('80 ms');
    await expect(knight.button('Undo')).toBeDisabled();
  }
});

test('playback that ends by itself leaves the selection where the artist put it', async ({ knight }) => {
  await knight.row('attack').click();
  await knight.type('Speed factor', '0.2');
  await knight.press('Space');
  await knight.clickFrame(2);
  await expect(knight.button('Play forward')).toHaveAttribute('aria-pressed', 'false');
  await knight.type('Duration', '333');
  await knight.expectDurations(...ATTACK.with(1, '333 ms'));
});

test('just after Enter in a field, Backspace and undo are safe', async ({ knight }) => {
  await knight.row('attack').click();
  await knight.type('Speed factor', '2');
  await knight.press('Backspace');
  await expect(knight.field('Speed factor')).toBeFocused();
  await knight.field('Duration').click();
  await knight.press('ArrowUp', 'ArrowUp', 'Mod+z');
  await knight.expectDurations(...ATTACK.with(0, '81 ms'));
});
