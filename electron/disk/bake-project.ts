/** From a project file to its output on disk. */
import { basename, join, resolve } from 'pathe';
import type { Bake } from '../../shared/bake/bake.ts';
import type { BakeCache } from '../../shared/bake/cache.ts';
import { foldCase } from '../../shared/bake/file-names.ts';
import { bakeFromArt, type LoadArt, loadingOnce } from '../../shared/bake/follow-art.ts';
import { findWarnings } from '../../shared/check/check.ts';
import type { Problem } from '../../shared/check/problem.ts';
import { loadSource } from '../../shared/import/load-source.ts';
import { parseProject } from '../../shared/project/parse.ts';
import { serializeProject } from '../../shared/project/serialize.ts';
import { naming, UserError } from '../../shared/project/user-error.ts';
import { ART_ON_DISK } from './art-files.ts';
import { type BakePlan, carryOut, filesOfSet, outputFolder, planBake } from './bake-output.ts';
import { readBytes, realLocation, writeAtomically } from './files.ts';

export interface DiskBakeOptions {
  /** Left out, each project's own. */
  output?: string;
  /** Only plan, and write nothing. */
  check?: boolean;
  /** Follow rearranged art where every match is certain, and save the project. */
  acceptMatches?: boolean;
}

/** What an earlier bake of the same project can spare this one. */
export interface BakeMemory {
  cache: BakeCache;
  load: LoadArt;
  identify(path: string): Promise<string>;
}

export interface DiskBake extends Bake {
  folder: string;
  plan: BakePlan;
  /** Those not dismissed. They are no part of the bake, so that a game never waits for them. */
  findWarnings(): Promise<Problem[]>;
}

/** Bakes projects that are meant to go together: it refuses one that would write another's file. */
export class ProjectBaker {
  readonly #options: DiskBakeOptions;
  readonly #showPath: (path: string) => string;
  /** The project that has claimed each output file. */
  readonly #writers = new Map<string, string>();

  constructor(options: DiskBakeOptions, showPath = (path: string) => path) {
    this.#options = options;
    this.#showPath = showPath;
  }

  /** `path` is absolute. A `UserError` leaves the last output as it was. */
  async bake(path: string, memory?: BakeMemory): Promise<DiskBake> {
    const { output, check, acceptMatches } = this.#options;
    const saved = parseProject(await readBytes(path), path);
    const folder = output ? resolve(output) : await outputFolder(path, saved.output);
    const { loadOnce, loadImages } = loadingOnce(memory?.load ?? ((source) => loadSource(ART_ON_DISK, source)));
    const { project, accepted, sets, notices, artFiles } = await naming(basename(path), () =>
      bakeFromArt(saved, loadOnce, { acceptCertain: acceptMatches, cache: memory?.cache }),
    );
    const targets = sets.flatMap(filesOfSet).map(({ name }) => join(folder, name));
    this.#claim(path, targets);

    const plan = await planBake(folder, sets, artFiles, memory?.identify);
    if (!check) {
      await carryOut(plan);
      if (accepted.length > 0)
        await writeAtomically([{ path: await realLocation(path), content: serializeProject(project, path) }]);
    }
    const warnings = async () => (await findWarnings(project, loadImages)).open;
    return { folder, plan, sets, findWarnings: warnings, notices: [...notices, ...accepted] };
  }

  #claim(project: string, targets: string[]): void {
    for (const target of targets) {
      const rival = this.#writers.get(foldCase(target)) ?? project;
      if (rival === project) continue;
      const [later, earlier, file] = [project, rival, target].map(this.#showPath);
      throw new UserError(`${later} and ${earlier} both bake ${file}; rename one's set.`);
    }
    for (const [target, writer] of this.#writers) if (writer === project) this.#writers.delete(target);
    for (const target of targets) this.#writers.set(foldCase(target), project);
  }
}
