import { writeFileSync } from 'node:fs';
import { serializeProject } from '../../shared/project/file/serialize.ts';
import { draw, RED, tiled, toPng } from '../support/images.ts';
import { bySize, sheetProject } from '../support/projects.ts';
import { runner } from '../support/runner.ts';
import { expectAccessible } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';
import { boundsOf } from './support/studio.ts';

test('walkthrough F: a dragged lunge ends 34 px on, and a pinned foot stays still', async ({ folder, launch }) => {
  const standing = (count) => Array.from({ length: count }, (_, arm) => draw(32, 32, [11, 4, 10 + arm, 28, RED]));
  const sheet = tiled([standing(4), standing(2), runner()]);
  const project = sheetProject(sheet, bySize(32, 32), `${folder}/hero.png`);
  for (const [index, name] of ['attack', 'idle', 'run'].entries()) project.animations[index].name = name;
  project.animations[0].repeat = 1;
  project.sets[0].entries[0].next = project.sets[0].entries[1].id;
  writeFileSync(`${folder}/hero.png`, toPng(sheet));
  writeFileSync(`${folder}/hero.flipbake`, serializeProject(project, `${folder}/hero.flipbake`));
  const studio = await launch({ open: 'hero.flipbake' });

  await studio.clickFrame(1);
  await studio.radio('Motion').click();
  await studio.dragOnStage([0, 0], [34, 0]);
  await studio.expectFields({ 'Distance X': 34, 'Distance Y': 0, 'Motion X': 8.5 });
  // The first frame's tag hangs under the end of its step.
  const [node, { zoom }] = [await studio.placeOn('Stage', 8.5, 0), await studio.viewOf('Stage')];
  const tag = { x: node.x, y: node.y + 22 };
  await studio.holding('ControlOrMeta', () => studio.drag(tag, { ...tag, x: tag.x - 6 * zoom }));
  await studio.expectFields({ 'Distance X': 34, 'Motion X': 2.5 });

  // Past the end he idles, which is narrower than the attack's last frame. At rest that frame is back, to be edited.
  const drawnWidth = async () =>
    (await studio.stagePixels({ x: -16, y: -10, width: 32, height: 1 })).filter((byte, at) => at % 4 === 3 && byte)
      .length;
  const last = await boundsOf(studio.frame(4));
  const ruler = { x: last.x + 5, y: last.y - 12 };
  await studio.drag(ruler, { ...ruler, x: last.x + last.width + 12 }, () => expect.poll(drawnWidth).toBe(10));
  await expect.poll(drawnWidth).toBe(13);

  await studio.row('run').click();
  await studio.button('Pin a foot').click();
  await studio.expectFields({ 'Distance X': 58, 'Speed in pixels a second': '58 px/s' });
  await expectAccessible(studio, 'pinning a foot');
  const footOn = async (frame, x) => {
    await studio.clickFrame(frame);
    return studio.placeOn('Stage', x + 0.5, -1);
  };
  const planted = await footOn(1, 9);
  expect((await footOn(4, -8)).x).toBeCloseTo(planted.x);
  await studio.clickAt(await footOn(2, 3));
  await studio.expectFields({ 'Motion X': 5 });
  await studio.press('Mod+z');
  await studio.expectFields({ 'Motion X': 6 });

  await studio.bake();
  const hero = studio.baked('hero.flipbin');
  hero.play('attack');
  hero.update(1000);
  expect([hero.animation, hero.motion()]).toEqual(['idle', { x: 34, y: 0 }]);
});
