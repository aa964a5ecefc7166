import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { threeCharacters } from '../support/packs.ts';
import { expect, test } from './support/fixtures.ts';

test('walkthrough F, step 3: two hurt boxes on a frame, and a cancel window', async ({ folder, launch }) => {
  for (const [name, bytes] of Object.entries(threeCharacters())) {
    mkdirSync(dirname(join(folder, 'pack', name)), { recursive: true });
    writeFileSync(join(folder, 'pack', name), bytes);
  }
  const studio = await launch();
  await studio.drop('pack');
  await expect(studio.card('attack')).toBeVisible();
  await studio.press('Enter');
  await studio
    .panel('Overview')
    .getByRole('option', { name: /^attack/ })
    .dblclick();
  await studio.clickFrame(2);

  await studio.press('b');
  await studio.dragOnStage([-5, -24], [3, -2]);
  await studio.typeHere('hurt');
  await studio.holding('Shift', () => studio.dragOnStage([3, -24], [12, -18]));
  await expect(studio.radio('#2')).toBeChecked();
  await studio.press('v');
  await studio.dragOnStage([8, -21], [9, -19]);
  await studio.radio('#1').click();
  await studio.expectFields({ 'hurt x': -5, 'hurt y': -24 });

  await studio.clickFrame(1);
  await studio.clickFrame(2, 'Shift');
  await studio.press('Shift+M');
  await studio.expectFields({ 'Window name': 'cancel' });
  await studio.press('Enter');
  await studio.drag(await studio.placeInLane('cancel', 1), await studio.placeInLane('cancel', 4));

  await studio.save('game.flipbake');
  await studio.bake();
  const hero = studio.baked('hero.flipbin');
  hero.play('attack');
  const frames = Array.from({ length: hero.timeline.frameCount }, (_, frame) => {
    hero.seekFrame(frame);
    return `${hero.boxCount('hurt')}${hero.inWindow('cancel') ? ' cancel' : ''}`;
  });
  expect(frames).toEqual(['0', '2', '0 cancel', '0 cancel']);
  const [body, arm] = [{}, {}];
  hero.seekFrame(1);
  hero.box('hurt', body, 0);
  hero.box('hurt', arm, 1);
  expect([body, arm]).toMatchObject([
    { x: -5, y: -24, width: 8, height: 22 },
    { x: 4, y: -22, width: 9, height: 6 },
  ]);
});
