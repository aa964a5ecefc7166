import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { toolCommand } from '../../build/scripts/processes.ts';
import { expect, test } from './support/fixtures.ts';
import { serveGame } from './support/game.ts';
import { copyKnight } from './support/knight.ts';

const SET = `</script>"#$& 50%'`;
const ATTACK = '</script><b>"hit"';

const PROGRAM = `
import { CrowdRenderer, drawPlayer, fetchSet, Player } from './flipbake.js';
import type { Names } from './names.js';
const { set, pages } = await fetchSet<Names>('hero.flipbin');
const hero = new Player(set);
hero.play('__proto__');
drawPlayer(document.createElement('canvas').getContext('2d')!, hero, pages);
export const draw: CrowdRenderer['draw'] = () => {};
hero.play('atack');
`;

test('the exported runtime type-checks, and its page plays from a disk and from a server', async ({
  launch,
  folder,
}) => {
  copyKnight(folder);
  const project = JSON.parse(readFileSync(join(folder, 'knight.flipbake'), 'utf8'));
  Object.assign(project, { types: true });
  Object.assign(project.sets[0], { name: SET, bake: { premultiply: true } });
  project.animations[1].name = '__proto__';
  project.animations[2].name = ATTACK;
  writeFileSync(join(folder, 'knight.flipbake'), JSON.stringify(project));
  const studio = await launch({ open: 'knight.flipbake' });
  await studio.host.menu('Export', 'Runtime…');
  await expect(studio.panel('Not kept')).toContainText('not premultiplied');
  await studio.button('Export').click();
  await expect(studio.page.getByText('Exported 7 files')).toBeVisible();
  const out = join(folder, 'exports/runtime');
  await studio.host.menu('Export', 'Runtime…');
  await studio.page.getByRole('dialog').getByLabel('Skin').selectOption({ label: 'gold' });
  await expect(studio.panel('Files')).toContainText('-gold.html');

  for (const url of [pathToFileURL(join(out, 'index.html')).href, `${await serveGame(out)}index.html`]) {
    const page = await studio.host.openPage(url);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(SET);
    await expect(page.getByRole('button')).toHaveText(['idle', '__proto__', ATTACK, 'jump', 'right', 'left']);
    await page.getByRole('button', { name: ATTACK }).click();
    await expect(page.locator('#status')).toHaveText(/^idle · frame \d · last marker: swing$/);
    const inked = await page.locator('canvas').evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return data.filter((byte, at) => at % 4 === 3 && byte > 0).length;
    });
    expect(inked).toBeGreaterThan(10_000);
    await page.close();
  }

  cpSync(join(out, "__script___$& 50_'.ts"), join(out, 'names.ts'));
  writeFileSync(join(out, 'game.ts'), PROGRAM);
  const flags = '--noEmit --strict --module esnext --target es2022 --moduleResolution bundler --pretty false';
  const [node, ...tsc] = toolCommand('typescript', 'game.ts', ...flags.split(' '));
  const { stdout } = spawnSync(node, tsc, { cwd: out, encoding: 'utf8' });
  expect(stdout.trim().split('\n')).toEqual([expect.stringMatching(/^game\.ts\(9,.*"atack"/)]);
});
