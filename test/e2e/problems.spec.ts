import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serializeProject } from '../../shared/project/file/serialize.ts';
import { toPng } from '../support/images.ts';
import { troubledWalker } from '../support/troubled.ts';
import { expectAccessible } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';

const CELL = { x: -24, y: -48, width: 48, height: 48 };

function writeTroubled(folder: string): void {
  const { project, image } = troubledWalker();
  writeFileSync(join(folder, 'hero.png'), toPng(image));
  writeFileSync(join(folder, 'hero.flipbake'), serializeProject(project, '/game/hero.flipbake'));
}

test('problems lead to their frames, are mended in a click, and are dismissed for good', async ({ folder, launch }) => {
  test.slow();
  writeTroubled(folder);
  const studio = await launch({ open: 'hero.flipbake' });
  const panel = studio.panel('Problems');
  const problem = (text: string) => panel.getByRole('listitem').filter({ hasText: text });
  const expectCount = (text: string) => expect(studio.page.getByRole('contentinfo')).toContainText(text);
  await studio.button('5 warnings').click();

  await test.step('each takes you to its frame', async () => {
    await problem('no "hurt" box').getByRole('button').first().click();
    await expect(studio.row('row 2')).toHaveAttribute('aria-selected', 'true');
    await expect(studio.frame(4)).toHaveAttribute('aria-selected', 'true');
    await studio.press('Shift+F8');
    await expect(studio.frame(2)).toHaveAttribute('aria-selected', 'true');
    await studio.press('Shift+F8');
    await expect(studio.row('row 1')).toHaveAttribute('aria-selected', 'true');
    await expect(studio.frame(3)).toHaveAttribute('aria-selected', 'true');
  });

  await test.step('aligning puts the drawing back, from the panel or as a command', async () => {
    await studio.canvas('Stage').hover();
    await studio.press('2');
    const displaced = await studio.stagePixels({ ...CELL, x: CELL.x + 4 });
    await studio.button('Align by overlap').click();
    await expectCount('4 warnings');
    expect((await studio.stagePixels(CELL)).equals(displaced)).toBe(true);
    await studio.press('Mod+z');
    await expectCount('5 warnings');
    await studio.command('Align frames by overlap');
    await expectCount('4 warnings');
  });

  await test.step('a dismissal is saved, and can be seen and taken back', async () => {
    await problem('lasts 10 ms').getByRole('button', { name: 'Dismiss for good' }).click();
    await expectCount('3 warnings');
    await studio.save();
    expect(studio.saved('hero.flipbake').animations[1].frames[1].dismissed).toEqual(['short']);
    for (const theme of ['Light', 'Dark']) {
      await studio.command(`${theme} theme`);
      await expectAccessible(studio, `the problems in the ${theme} theme`);
    }
    await studio.radio('Dismissed 1').click();
    await studio.button('Restore').click();
    await expectCount('4 warnings');
  });

  await test.step('the rest have a fix each', async () => {
    for (const fix of ['Lengthen', 'Fill the gap', 'Play once', 'Add to the set']) {
      await panel.getByRole('button', { name: fix }).click();
      await expect(panel.getByRole('button', { name: fix })).toBeHidden();
    }
    await expectCount('No problems');
    await studio.bake();
    const player = studio.baked('hero.flipbin');
    player.play('row 2');
    expect(player.duration).toBeCloseTo(500 + 1000 / 60);
  });

  await test.step('what stops a bake is listed as an error', async () => {
    rmSync(join(folder, 'hero.png'));
    await expectCount('1 error');
    await expect(problem('hero.png')).toBeVisible();
  });
});
