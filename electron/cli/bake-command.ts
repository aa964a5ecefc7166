import { basename, join, resolve } from 'pathe';
import { foldCase } from '../../shared/bake/file-names.ts';
import { bakeFromArt } from '../../shared/bake/follow-art.ts';
import { summarizeSet } from '../../shared/bake/summary.ts';
import { loadSource } from '../../shared/import/load-source.ts';
import { parseProject } from '../../shared/project/parse.ts';
import { serializeProject } from '../../shared/project/serialize.ts';
import { naming, UserError } from '../../shared/project/user-error.ts';
import { ART_ON_DISK } from '../disk/art-files.ts';
import { carryOut, outputFolder, planBake } from '../disk/bake-output.ts';
import { readBytes, realLocation, writeAtomically } from '../disk/files.ts';
import { shortPath, withProgress } from './terminal.ts';

interface BakeOptions {
  output?: string;
  check?: boolean;
  acceptMatches?: boolean;
}

/** One project that fails does not stop the rest. */
export async function bakeCommand(projects: string[], options: BakeOptions): Promise<void> {
  const failures: string[] = [];
  const writers = new Map<string, string>();
  for (const path of new Set(projects.map((project) => resolve(project)))) {
    try {
      await bakeOne(path, options, writers);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      failures.push(error.message);
    }
  }
  if (failures.length > 0) throw new UserError(failures.join('\n'));
}

/** `writers` says which project of this run has claimed each output file. */
async function bakeOne(path: string, options: BakeOptions, writers: Map<string, string>): Promise<void> {
  const file = basename(path);
  const saved = parseProject(await readBytes(path), path);
  const folder = options.output ? resolve(options.output) : await outputFolder(path, saved.output);
  const { project, accepted, sets, notices, artFiles } = await withProgress(`Baking ${file}`, () =>
    naming(file, () =>
      bakeFromArt(saved, (source) => loadSource(ART_ON_DISK, source), { acceptCertain: options.acceptMatches }),
    ),
  );
  for (const notice of notices) console.error(`${file}: ${notice}`);

  for (const { name } of sets.flatMap(({ blob, pages }) => [blob, ...pages])) {
    const target = join(folder, name);
    const rival = writers.get(foldCase(target));
    if (rival) throw new UserError(`${shortPath(path)} and ${rival} both bake ${shortPath(target)}; rename one's set.`);
    writers.set(foldCase(target), shortPath(path));
  }

  const plan = await planBake(folder, sets, artFiles);
  if (!options.check) {
    await carryOut(plan);
    if (accepted.length > 0)
      await writeAtomically([{ path: await realLocation(path), content: serializeProject(project, path) }]);
    for (const sentence of accepted) console.error(`${file}: ${sentence}`);
    for (const set of sets) console.log(`${shortPath(folder)}/${summarizeSet(set)}`);
    return;
  }
  const stale = [...plan.writes.map((write) => write.path), ...plan.removals].map(shortPath);
  if (stale.length > 0) throw new UserError(`${file} has stale output (${stale.join(', ')}); run "flipbake bake".`);
  console.log(`${shortPath(path)}: up to date`);
}
