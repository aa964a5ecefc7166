import { UserError } from '../../shared/base/errors.ts';
import { basename, dirname, join, relative } from '../../shared/base/path.ts';
import { listed, plural } from '../../shared/base/wording.ts';
import { RUNTIMES, type RuntimeId, unreadablePages } from '../../shared/host/runtimes.ts';
import { parseProject } from '../../shared/project/file/parse.ts';
import { serializeProject } from '../../shared/project/file/serialize.ts';
import { resolveLink } from '../../shared/project/paths.ts';
import { writeAtomically } from '../disk/atomic-write.ts';
import { absolutePath, exists, readBytes } from '../disk/files.ts';
import { gamesAt, gamesNear } from '../disk/game/find-games.ts';
import { planRuntime, type RuntimePlan } from '../disk/game/install-runtime.ts';
import { checkGame, engineOf, planGame, setUpGame } from '../disk/game/set-up-game.ts';
import { outputFolder } from '../disk/output/output-folder.ts';
import { savingLocation } from '../disk/project/saving-location.ts';
import { type AllowFlag, trustOf } from './allowing.ts';
import { printBake } from './bake-command.ts';
import { createBaker } from './baker.ts';
import { inDist } from './dist.ts';
import { shortPath } from './terminal.ts';

interface RuntimeFlags extends AllowFlag {
  output?: string;
}

export function runtimeCommand(id: RuntimeId, project: string | undefined, flags: RuntimeFlags): Promise<void> {
  return project ? connect(id, absolutePath(project), flags) : install(id, absolutePath(flags.output ?? '.'));
}

async function install(id: RuntimeId, game: string): Promise<void> {
  const { engine, nextStep } = RUNTIMES[id];
  if (engine) await checkGame(engine, game);
  const plan = await planRuntime(id, game, inDist('ports'));
  await writeAtomically(plan.changes);
  printRuntime(id, game, plan);
  if (nextStep && plan.action === 'install') console.log(nextStep);
  if (engine && !(await exists(join(game, engine.marker)))) console.error(`${game} has no ${engine.marker} yet.`);
}

/** Does what the editor's dialog does. */
async function connect(id: RuntimeId, path: string, flags: RuntimeFlags): Promise<void> {
  const engine = engineOf(id);
  const project = parseProject(await readBytes(path), path);
  const fault = unreadablePages(id, project);
  if (fault) throw new UserError(fault);
  const chosen = flags.output && absolutePath(flags.output);
  const games = await (chosen ? gamesAt(engine, chosen) : gamesNear(engine, path, project.output));
  if (games.length !== 1) {
    const where = chosen ? `in ${chosen}` : `near ${basename(path)}`;
    const found = games.length > 0 ? `There are games in ${listed(games)}` : `There is no ${engine.marker} ${where}`;
    throw new UserError(`${found}; name your game's folder with -o.`);
  }

  const [game] = games;
  const plan = await planGame(id, game, { project: path, output: project.output, ports: inDist('ports') });
  // The project may be a stranger's, and no dialog shows the user the folder that it names.
  if (!chosen && plan.output === project.output) await requireOwnOutput(path, plan.output, game);
  await setUpGame(path, plan);
  printRuntime(id, game, plan.runtime);
  if (project.output !== plan.output || !project.bakeOnSave) {
    const content = serializeProject({ ...project, output: plan.output, bakeOnSave: true }, path);
    await writeAtomically([{ path: await savingLocation(path), content }]);
    console.log(`${shortPath(path)}: now bakes into ${plan.output}, whenever the editor saves it`);
  }
  const bake = await (await createBaker({ trust: trustOf(flags) })).bake(path);
  printBake(path, bake);
  if (bake.failures.length > 0) throw new UserError(bake.failures.join('\n'));
  const address = engine.addressOf(relative(game, join(bake.folder, bake.sets[0].blob.name)));
  console.log(engine.nextSteps(address).join(' '));
}

async function requireOwnOutput(path: string, output: string, game: string): Promise<void> {
  await outputFolder(path, output).catch(() => {
    const folder = resolveLink(dirname(path), output);
    throw new UserError(`${basename(path)} asks to bake into ${folder}; to allow that, name ${game} with -o.`);
  });
}

function printRuntime(id: RuntimeId, game: string, { action, version, written, removed, edited }: RuntimePlan): void {
  const { noun, folder } = RUNTIMES[id];
  const removals = removed.length > 0 ? `, and removed ${listed(removed)}` : '';
  const done = {
    install: `installed version ${version} of the ${noun}`,
    update: `updated ${plural(written.length, 'file')} to version ${version}${removals}`,
    none: 'up to date',
    newer: `left as it is, since version ${version} is newer than this Flipbake; to go back, delete it first`,
  };
  const kept = edited.length > 0 ? `; kept your changes to ${listed(edited)}` : '';
  console.log(`${shortPath(join(game, folder))}: ${done[action]}${kept}`);
}
