import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { draw, toPng } from '../support/images.ts';
import { expect, test } from './support/fixtures.ts';

const AROUND = { x: -24, y: -44, width: 54, height: 44 };

test.beforeEach(async ({ knight }) => {
  await knight.row('attack').click();
  await knight.clickFrame(3);
});

test('the pivot is dragged over a drawing that stays still, and boxes stay on the drawing', async ({ knight }) => {
  const [before, corner] = [await knight.stagePixels(AROUND), await knight.placeOn('Stage', AROUND.x, AROUND.y)];
  await knight.dragOnStage([0, 0], [5, -10]);
  await knight.expectFields({ 'Pivot X': 33, 'Pivot Y': 50 });
  const moved = { ...AROUND, x: AROUND.x - 5, y: AROUND.y + 10 };
  expect(await knight.placeOn('Stage', moved.x, moved.y)).toEqual(corner);
  expect((await knight.stagePixels(moved)).equals(before)).toBe(true);
  await knight.button('hit lane').click();
  await knight.expectFields({ 'hit x': 5, 'hit y': -32 });
  await knight.press('Mod+z');
  expect(await knight.placeOn('Stage', AROUND.x, AROUND.y)).toEqual(corner);

  await knight.press('Mod+a');
  await knight.button('Pivot presets').click();
  await knight.page.getByRole('menuitem', { name: 'Pivot at the centre' }).click();
  await knight.expectFields({ 'Pivot X': 32, 'Pivot Y': 32 });
  await knight.command('Pivot at the feet');
  await knight.expectFields({ 'Pivot Y': 60 });
});

test('a frame is offset and flipped, with its boxes and points', async ({ knight }) => {
  await knight.dragOnStage([-12, -14], [-9, -16]);
  await knight.press('Mod+ArrowRight', 'Mod+Shift+ArrowUp');
  await knight.expectFields({ 'Offset X': 4, 'Offset Y': -12 });
  await knight.press('Shift+H');
  await knight.bake();
  const [hero, hit] = [knight.baked('knight.flipbin'), {}];
  hero.play('attack');
  hero.seekFrame(2);
  hero.box('hit', hit);
  expect(hit).toMatchObject({ x: -38, y: -54, width: 24 });
  expect(hero.placement().flipX).toBe(true);
});

test('boxes and points are moved, resized, turned, copied, locked and hidden', async ({ knight }) => {
  await knight.dragOnStage([26, -34], [24, -33]);
  await knight.dragOnStage([32, -13], [28, -8]);
  await knight.dragOnStage([20, -30], [0, -20], () => knight.press('Escape'));
  await knight.expectFields({ 'hit x': 8, 'hit y': -41, 'hit width': 20, 'hit height': 33 });
  await knight.press('c');
  await expect(knight.frame(4)).toHaveAttribute('aria-selected', 'true');
  await knight.expectFields({ 'hit x': 8, 'hit width': 20 });
  await knight.press('Shift+C');
  await expect(knight.page.getByTestId('phases')).toHaveText('Startup 0 · active 735 · recovery 0 ms');

  await knight.button('Lock hit').click();
  await expect(knight.field('hit x')).toBeDisabled();
  await knight.button('hand lane').click();
  const hand = await knight.placeOn(
    'Stage',
    ...(await Promise.all(['x', 'y'].map(async (axis) => Number(await knight.field(`hand ${axis}`).inputValue())))),
  );
  await knight.drag({ x: hand.x + 30, y: hand.y }, { x: hand.x, y: hand.y - 50 });
  await knight.expectFields({ 'hand angle': '-90°' });

  const corner = { x: 22, y: -38, width: 2, height: 2 };
  expect((await knight.stagePixels(corner, 'marks')).some(Boolean)).toBe(true);
  await knight.button('Hide hit').click();
  expect((await knight.stagePixels(corner, 'marks')).some(Boolean)).toBe(false);
  await knight.save();
  expect(knight.saved('knight.flipbake').lanes).toEqual([{ kind: 'box', name: 'hit', hidden: true, locked: true }]);
});

test('a lane’s ends and a marker are dragged along the frames', async ({ knight }) => {
  await knight.drag(await knight.placeInLane('hit', 4, 0.98), await knight.placeInLane('hit', 5, 0.9));
  await knight.drag(await knight.placeInLane('hit', 3, 0.02), await knight.placeInLane('hit', 4, 0.1));
  await expect(knight.page.getByTestId('phases')).toHaveText('Startup 315 · active 220 · recovery 200 ms');
  await knight.drag(await knight.placeInLane('Markers', 3, 0.1), await knight.placeInLane('Markers', 5));
  await knight.type('Payload of swing', '0.5');
  await knight.save();
  const { frames } = knight.saved('knight.flipbake').animations[2];
  expect(frames[2].markers).toBeUndefined();
  expect(frames[4].markers).toEqual([{ name: 'swing', payload: 0.5 }]);
  expect(frames[4].poses[0].boxes[1]).toEqual(frames[3].poses[0].boxes[1]);
});

test('onion skin, backdrops and scaling change what the stage shows', async ({ knight, folder }) => {
  const colorAt = async (x, y, layer) => [...(await knight.stagePixels({ x, y, width: 1, height: 1 }, layer))];
  // The raised sword of frame 2, where neither frame 3 nor frame 4 has anything.
  const ghost = () => colorAt(-19, -30, 'onion');
  expect((await ghost())[3]).toBe(0);
  await knight.press('F3');
  const [red, , blue, alpha] = await ghost();
  expect(alpha).toBeGreaterThan(50);
  expect(red).toBeGreaterThan(blue);

  await knight.button('Onion skin, backdrop and scaling').click();
  await knight.type('Frames before', '0');
  expect((await ghost())[3]).toBe(0);
  const sharp = await knight.stagePixels(AROUND);
  await knight.radio('Smooth').click();
  expect((await knight.stagePixels(AROUND)).equals(sharp)).toBe(false);
  await knight.radio('Solid').click();
  expect(await colorAt(3, -3, 'backdrop')).toEqual([0x6b, 0x8c, 0xae, 255]);

  writeFileSync(join(folder, 'level.png'), toPng(draw(40, 40, [0, 0, 40, 40, [9, 90, 9, 255]])));
  await knight.host.choose('open', 'level.png', () => knight.radio('Image').click());
  await expect.poll(() => colorAt(3, -3, 'backdrop')).toEqual([9, 90, 9, 255]);
});

test('in the lanes, Delete and copy mean the box or the marker, not the frame', async ({ knight }) => {
  await knight.clickAt(await knight.placeInLane('hit', 3));
  await knight.press('Mod+c');
  await knight.clickAt(await knight.placeInLane('hit', 5));
  await knight.press('Mod+v');
  await knight.clickAt(await knight.placeInLane('hit', 4));
  await knight.press('Delete');
  await expect(knight.page.getByTestId('phases')).toHaveText('Startup 270 · active 45 (70) 150 · recovery 200 ms');
  await knight.clickAt(await knight.placeInLane('Markers', 3, 0.1));
  await knight.press('Delete');
  await expect(knight.field('Marker name')).toBeHidden();
  await expect(knight.row('attack')).toContainText('7 frames');

  // Backing out of a new marker's name takes the marker back, and leaves no undo step.
  await knight.press('m');
  await expect(knight.field('Marker name')).toBeFocused();
  await knight.press('x', 'Escape');
  await expect(knight.field('Marker name')).toBeHidden();
  await knight.press('Mod+z');
  await knight.expectFields({ 'Marker name': 'swing' });
});

test('nudges during playback all go to the selected frame', async ({ knight }) => {
  await knight.radio('Forever').click();
  await knight.press('Space');
  for (const ms of [400, 600, 800]) {
    await expect.poll(() => knight.elapsed(), { intervals: [20] }).toBeGreaterThan(ms);
    await knight.press('Mod+ArrowRight');
  }
  await knight.expectFields({ 'Offset X': 3 });
});
