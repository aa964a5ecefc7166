/** A project with all that an adapter must honour, and a page in which the engines draw it. */
import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { serializeProject } from '../../../shared/project/file/serialize.ts';
import { noise, recolored, toPng } from '../../support/images.ts';
import { bySize, sheetProject } from '../../support/projects.ts';
import { flipbake } from './command.ts';

const IMPORTS = {
  'pixi.js': '/node_modules/pixi.js/dist/pixi.min.mjs',
  standalone: '/dist/standalone/flipbake.js',
  phaser: '/node_modules/phaser/dist/phaser.esm.min.js',
  ...Object.fromEntries(
    ['runtime', 'canvas', 'webgl', 'pixi', 'phaser'].map((name) => [`flipbake/${name}`, `/dist/runtime/${name}.js`]),
  ),
};

/**
 * Writes `hero.flipbake`, and bakes `hero` and `packaged` (premultiplied and embedded), each on three pages and with
 * a skin `gold`, and `doubled`, at twice the size. Its drawings are trimmed to 12 × 12 and have soft pixels, and each frame lasts 100 ms.
 *
 * - `row 1`: plain; offset and mirrored; upside down about a fractional pivot; empty. Its second frame has a marker.
 * - `row 2`: left mirrors right. Its first frame is offset, and has a box.
 * - `row 3`: plays once, and is hidden for a delay of 150 ms and at its end.
 */
export function bakeHero(folder: string): void {
  const art = noise(64, 48);
  for (let at = 0; at < 64 * 48; at++) {
    const [x, y] = [at % 16, Math.floor(at / 64) % 16];
    art.data[4 * at + 3] = x < 3 || x > 14 || y < 2 || y > 13 ? 0 : [255, 255, 180, 12][(x + y) % 4];
  }
  writeFileSync(join(folder, 'hero.png'), toPng(art));
  writeFileSync(join(folder, 'gold.png'), toPng(recolored(art)));

  const project = structuredClone(sheetProject(art, bySize(16, 16), join(folder, 'hero.png')));
  const [first, second, third] = project.animations;
  Object.assign(first.frames[1].poses[0], { offset: [3, -2], flipX: true });
  first.frames[1].markers = [{ name: 'step' }];
  first.frames[2].poses[0].flipY = true;
  project.sources[0].sprites[2].pivot = [5.5, 9.5];
  first.frames[3].poses[0].sprite = undefined;
  second.facings = [{ name: 'right' }, { name: 'left', mirrors: 'right' }];
  for (const { poses } of second.frames) poses[0].facing = 'right';
  const hit = { name: 'hit', x: 10, y: 4, width: 4, height: 4, values: [] };
  Object.assign(second.frames[0].poses[0], { offset: [2, 1], boxes: [hit] });
  Object.assign(third, { delay: 150, fill: 'none', repeat: 1 });

  const [set] = project.sets;
  set.bake.pageLimit = 32;
  set.skins = [{ id: 'k1', name: 'gold', sheets: [{ source: 'src1', path: join(folder, 'gold.png'), sequence: [] }] }];
  project.sets.push({ ...set, id: 'set2', name: 'packaged', bake: { ...set.bake, premultiply: true, embed: true } });
  project.sets.push({ ...set, id: 'set3', name: 'doubled', skins: [], bake: { ...set.bake, scale: 2, pageLimit: 64 } });
  const path = join(folder, 'hero.flipbake');
  writeFileSync(path, serializeProject(project, path));
  const { status, stderr } = flipbake(folder, 'bake', path);
  expect(status, stderr).toBe(0);
}

/** Opens a page whose globals are the exports of `engine-rigs.js`. */
export async function openRigs(game: Page, folder: string): Promise<void> {
  copyFileSync(new URL('engine-rigs.js', import.meta.url), join(folder, 'rigs.js'));
  writeFileSync(
    join(folder, 'rigs.html'),
    `<!doctype html><link rel="icon" href="data:,"><script type="importmap">${JSON.stringify({ imports: IMPORTS })}</script>`,
  );
  await game.goto(new URL('rigs.html', game.url()).href);
  await game.evaluate("import('/rigs.js').then((rigs) => void Object.assign(window, rigs))");
}
