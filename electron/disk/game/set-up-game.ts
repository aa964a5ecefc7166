/** Gives a game its runtime, and a project a place in that game to bake into. */

import { UserError } from '../../../shared/base/errors.ts';
import { basename, contains, dirname, join, relative } from '../../../shared/base/path.ts';
import { peekText } from '../../../shared/base/text.ts';
import { type Engine, RUNTIMES, type RuntimeId } from '../../../shared/host/runtimes.ts';
import { resolveLink } from '../../../shared/project/paths.ts';
import { writeAtomically } from '../atomic-write.ts';
import { exists, isInside, readIfPresent } from '../files.ts';
import { allowOutput } from '../output/output-folder.ts';
import { planRuntime, type RuntimePlan } from './install-runtime.ts';

export interface GamePlan {
  runtime: RuntimePlan;
  /** The project's new `output`, which may be the present one. */
  output: string;
}

export function engineOf(id: RuntimeId): Engine {
  const { engine, label } = RUNTIMES[id];
  if (!engine) throw new UserError(`Flipbake cannot tell where a ${label} game keeps its bakes; name only a folder.`);
  return engine;
}

async function inspectGame(engine: Engine, game: string) {
  const bytes = (await readIfPresent(join(game, engine.marker))) ?? new Uint8Array();
  return engine.inspect(peekText(bytes, bytes.length));
}

export const nameOfGame = async (engine: Engine, game: string) =>
  (await inspectGame(engine, game).catch(() => undefined))?.name ?? basename(game);

/** Throws if the game's engine is too old for the runtime. */
export async function checkGame(engine: Engine, game: string): Promise<void> {
  const { problem } = await inspectGame(engine, game);
  if (problem) throw new UserError(`${game} ${problem}.`);
}

/** Whether the engine would import what is in a folder. It passes over another game that lies within this one. */
async function isSeen(engine: Engine, game: string, folder: string): Promise<boolean> {
  const assets = join(game, engine.assets);
  if (!contains(assets, folder) || !(await isInside(game, folder))) return false;
  for (let at = folder; relative(assets, at) !== ''; at = dirname(at)) {
    if (basename(at).startsWith('.') || (await exists(join(at, engine.marker)))) return false;
    if (engine.ignoredFolder?.test(basename(at))) return false;
    if (engine.ignoreFile && (await exists(join(at, engine.ignoreFile)))) return false;
  }
  return true;
}

/** Reads the game and changes nothing. Throws if it cannot be set up. */
export async function planGame(
  id: RuntimeId,
  game: string,
  { project, output, ports }: { project: string; output: string; ports: string },
): Promise<GamePlan> {
  const engine = engineOf(id);
  await checkGame(engine, game);
  const runtime = await planRuntime(id, game, ports);
  if (await isSeen(engine, game, resolveLink(dirname(project), output))) return { runtime, output };
  const folder = join(game, engine.baked);
  if (await isSeen(engine, game, folder)) return { runtime, output: relative(dirname(project), folder) || '.' };
  throw new UserError(
    `${folder} is hidden from ${RUNTIMES[id].label}, or leads elsewhere through a link; rename it, and try again.`,
  );
}

/** Only for a plan that the user has agreed to. The caller then changes the project's `output`. */
export async function setUpGame(project: string, { runtime, output }: GamePlan): Promise<void> {
  await writeAtomically(runtime.changes);
  await allowOutput(project, output);
}
