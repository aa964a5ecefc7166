/** The project of a folder from `writeArt`, and the check of what was baked from it. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { importCommand } from '../../../electron/cli/import-command.ts';
import type { Rect } from '../../../shared/base/geometry.ts';
import type { Image } from '../../../shared/image/image.ts';
import { parseProject } from '../../../shared/project/file/parse.ts';
import { filesOf, getById, spritesById } from '../../../shared/project/queries.ts';
import { loadSet, Player } from '../../../shared/runtime/index.ts';
import { fromPng, visiblePixels } from '../../support/images.ts';

export const projectIn = (folder: string) => join(folder, 'set.flipbake');

export const readProject = (folder: string) => parseProject(readFileSync(projectIn(folder)), projectIn(folder));

/** `flipbake import`, with no flags. */
export function importArt(folder: string): Promise<void> {
  return importCommand([join(folder, 'art')], { output: projectIn(folder), fps: 12, force: true });
}

/** Throws unless `area` of a page, laid at the offset in an empty cell, is that cell of the art. */
export function checkFrame(page: Image, area: Rect, [offsetX, offsetY]: number[], art: Image, cell: Rect): void {
  const drawing = visiblePixels(page, area);
  const rebuilt = Buffer.alloc(cell.width * cell.height * 4);
  for (let y = 0; y < area.height; y++) {
    drawing.copy(rebuilt, ((offsetY + y) * cell.width + offsetX) * 4, y * area.width * 4, (y + 1) * area.width * 4);
  }
  if (!rebuilt.equals(visiblePixels(art, cell))) throw new Error('A baked frame differs from its art.');
}

/** Plays every frame of a bake, and compares it with the art as pngjs reads it. Gives the number of frames. */
export function checkBake(folder: string, blob: Uint8Array, readPage: (name: string) => Uint8Array): number {
  const project = readProject(folder);
  const sprites = spritesById(project);
  const set = loadSet(blob);
  const pages = set.pages.map(({ file }) => fromPng(readPage(file)));
  const player = new Player(set);
  let last: { path: string; art: Image } | undefined;
  let count = 0;
  for (const entry of project.sets[0].entries) {
    const { name, frames } = getById(project.animations, entry.animation);
    player.play(name);
    for (const [index, { poses }] of frames.entries()) {
      const { source, sprite: cell } = sprites.get(poses[0].sprite);
      const path = filesOf(source)[cell.image];
      if (last?.path !== path) last = { path, art: fromPng(readFileSync(path)) };
      player.seekFrame(index);
      const sprite = set.sprite(player.sprite);
      checkFrame(pages[sprite.page], sprite, [sprite.offsetX, sprite.offsetY], last.art, cell);
      count++;
    }
  }
  return count;
}
