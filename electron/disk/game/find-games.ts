/** Finds the games of an engine, by the file that each has in its folder. */

import { readdir } from 'node:fs/promises';
import { homedir } from 'node:os';
import { contains, dirname, join } from '../../../shared/base/path.ts';
import type { Engine } from '../../../shared/host/runtimes.ts';
import { resolveLink } from '../../../shared/project/paths.ts';
import { folderHolding } from '../art/locate.ts';
import { exists, isInside } from '../files.ts';
import { outputFolder } from '../output/output-folder.ts';

const FOLDERS_SEARCHED = 2000;

/** The games that lie least deep in a folder. Links are not followed, and the home folder is not searched. */
async function gamesIn({ marker }: Engine, folder: string, depth: number): Promise<string[]> {
  let level = (await isInside(folder, homedir())) ? [] : [folder];
  for (let step = 0; step < depth; step++) {
    const next: string[] = [];
    for (const parent of level) {
      for (const entry of await readdir(parent, { withFileTypes: true }).catch(() => [])) {
        if (entry.isDirectory() && !/^\.|^node_modules$/.test(entry.name)) next.push(join(parent, entry.name));
      }
    }
    level = next.sort().slice(0, FOLDERS_SEARCHED);
    const isGame = await Promise.all(level.map((path) => exists(join(path, marker))));
    if (isGame.includes(true)) return level.filter((_, index) => isGame[index]);
  }
  return [];
}

/** The game that holds a folder, or else those in it. */
export async function gamesAt(engine: Engine, folder: string): Promise<string[]> {
  const holder = await folderHolding(engine.marker, folder);
  return holder ? [holder] : gamesIn(engine, folder, 2);
}

/**
 * The likeliest games for a project: the one that it bakes into, or else those above it, below it, in its repository or
 * beside its folder. An `output` that it may not write to is not looked at, since the project may be a stranger's.
 */
export async function gamesNear(engine: Engine, project: string, output: string): Promise<string[]> {
  const home = dirname(project);
  const bakedInto = await outputFolder(project, output).catch(() => undefined);
  const present = bakedInto && (await folderHolding(engine.marker, bakedInto));
  if (present) return [present];

  const repository = await folderHolding('.git', home);
  let games = await gamesAt(engine, home);
  if (games.length === 0 && repository) games = await gamesIn(engine, repository, 3);
  if (games.length === 0) games = await gamesIn(engine, dirname(home), 1);
  const named = games.filter((game) => contains(game, resolveLink(home, output)));
  return named.length > 0 ? named : games;
}
