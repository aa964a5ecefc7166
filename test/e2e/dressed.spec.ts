import { writeFileSync } from 'node:fs';
import { setWays } from '../../shared/project/edits/facings.ts';
import { addPart, slotNamed } from '../../shared/project/edits/slots.ts';
import { serializeProject } from '../../shared/project/file/serialize.ts';
import { BLUE, draw, GREEN, RED, toPng } from '../support/images.ts';
import { bySize, sheetProject } from '../support/projects.ts';
import { expectAccessible } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';
import { boundsOf, middleOf } from './support/studio.ts';

const sheet = (color) => draw(32, 16, [4, 4, 8, 12, color], [20, 4, 8, 12, color]);

test('a weapon goes behind the body for a facing or a frame, on the stage and in the blob', async ({
  folder,
  launch,
}) => {
  const project = sheetProject(sheet(RED), bySize(16, 16), `${folder}/body.png`);
  setWays(project.animations[0], 4);
  for (const [name, color] of Object.entries({ body: RED, sword: BLUE, axe: GREEN })) {
    const path = `${folder}/${name}.png`;
    writeFileSync(path, toPng(sheet(color)));
    const sheets = [{ source: project.sources[0].id, path }];
    if (name !== 'body') addPart(slotNamed(project.sets[0], 'weapon'), name, { sheets });
  }
  writeFileSync(`${folder}/hero.flipbake`, serializeProject(project, `${folder}/hero.flipbake`));
  const studio = await launch({ open: 'hero.flipbake' });
  const { page } = studio;
  const layer = (name) => page.getByRole('listbox', { name: /^Layers/ }).getByRole('option', { name });
  const expectInFront = (color) =>
    expect.poll(async () => [...(await studio.stagePixels({ x: 0, y: -6, width: 1, height: 1 }))]).toEqual(color);

  await studio.button('Face up').click();
  await expectInFront(BLUE);
  await studio.radio('Facing up').click();
  await studio.drag(middleOf(await boundsOf(layer('weapon'))), middleOf(await boundsOf(layer('Body'))));
  await expectInFront(RED);

  await studio.button('Face down').click();
  await expectInFront(BLUE);
  await studio.radio('This frame').click();
  await layer('weapon').click();
  await studio.press('Alt+ArrowDown');
  await expectInFront(RED);
  await expect(studio.frame(1)).toHaveAccessibleName(/its own order/);
  await expectAccessible(studio, 'the order of layers');
  await studio.button('Reset the order: Frame 1').click();
  await expectInFront(BLUE);

  await studio.bake();
  await studio.button(/^Baked/).click();
  await page.getByRole('combobox', { name: 'Part in weapon' }).selectOption({ label: 'axe' });
  await expectInFront(GREEN);
  await studio.button('Face up').click();
  await expectInFront(RED);
});
