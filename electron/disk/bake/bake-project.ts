/** Bakes a project file, in memory or to its output on disk. */

import type { BakeCache } from '../../../shared/bake/art/cache.ts';
import { type BakeOptions, createArtLoader, type LoadArt } from '../../../shared/bake/art/follow-art.ts';
import type { Bake } from '../../../shared/bake/bake.ts';
import { bakeFromArt } from '../../../shared/bake/bake.ts';
import { foldCase } from '../../../shared/bake/file-names.ts';
import type { ReadSound } from '../../../shared/bake/sounds.ts';
import { naming, UserError } from '../../../shared/base/errors.ts';
import { basename, join } from '../../../shared/base/path.ts';
import type { Problem } from '../../../shared/check/problem.ts';
import { findWarnings } from '../../../shared/check/warnings/find-warnings.ts';
import type { ArtFiles } from '../../../shared/import/formats/art.ts';
import { loadSource } from '../../../shared/import/load-source.ts';
import { parseProject } from '../../../shared/project/file/parse.ts';
import { serializeProject } from '../../../shared/project/file/serialize.ts';
import type { Project } from '../../../shared/project/schema.ts';
import { ArtScope, type Trust } from '../art/art-scope.ts';
import { filesToProtect, scopedFiles, type WayOut } from '../art/scoped-files.ts';
import { writeAtomically } from '../atomic-write.ts';
import { absolutePath, readBytes, stampOf } from '../files.ts';
import { filesOfSets, namesakeOf, planBake } from '../output/bake-output.ts';
import { outputFolder } from '../output/output-folder.ts';
import { applyPlan, type Plan } from '../output/plan.ts';
import { savingLocation } from '../project/saving-location.ts';

export interface DiskBakeOptions extends Pick<BakeOptions, 'prefer'> {
  /** The output folder. By default it is the one that each project names. */
  output?: string;
  /** Only plan, and write nothing. */
  check?: boolean;
  /** Follow rearranged art where every match is certain, and save the project. */
  acceptMatches?: boolean;
  /** Write the modules of names, even if the project does not ask for them. */
  types?: boolean;
  /** Likewise, the C# classes. */
  csharp?: boolean;
  /** Where else than in its folder and repository a project may read art. */
  trust?: Trust;
  wayOut?: WayOut;
}

export interface Baker<Result> {
  bake(path: string, caches: BakeCaches): Promise<Result>;
}

/** Work kept from an earlier bake of the same project, which this one need not repeat. */
export interface BakeCaches {
  cache: BakeCache;
  /** Loads art from `files`, unless it has it already. */
  loader(files: ArtFiles, scope: ArtScope): LoadArt;
  /** Reads a sound from `files`, and notes that the bake depends on it. */
  soundReader(files: ArtFiles, scope: ArtScope): ReadSound;
  identify(path: string): Promise<string>;
}

export interface MemoryBake extends Bake {
  /** The project, updated to follow its art. `accepted` has a sentence for each change that an option allowed. */
  project: Project;
  accepted: string[];
  artFiles: string[];
  /**
   * Finds the warnings that have not been dismissed. This is separate from the bake, so that a game never waits for it.
   */
  findWarnings(): Promise<Problem[]>;
}

export interface DiskBake extends MemoryBake {
  folder: string;
  plan: Plan;
}

/** Bakes the project at an absolute path, and writes nothing. */
export async function bakeInMemory(
  path: string,
  caches?: BakeCaches,
  { acceptMatches, prefer, types = false, csharp = false, trust = {}, wayOut }: DiskBakeOptions = {},
): Promise<MemoryBake> {
  const saved = parseProject(await readBytes(path), path);
  const scope = await ArtScope.ofProject(path, trust);
  const files = scopedFiles(scope, wayOut);
  const { loadOnce, loadImages } = createArtLoader(
    caches?.loader(files, scope) ?? ((source) => loadSource(files, source)),
  );
  const bake = await naming(basename(path), () =>
    bakeFromArt({ ...saved, types: saved.types || types, csharp: saved.csharp || csharp }, loadOnce, {
      acceptCertain: acceptMatches,
      prefer,
      cache: caches?.cache,
      readSound: caches?.soundReader(files, scope) ?? files.read,
    }),
  );
  return {
    ...bake,
    project: { ...bake.project, types: saved.types, csharp: saved.csharp },
    notices: [...bake.notices, ...bake.accepted],
    artFiles: await filesToProtect(scope, bake.artFiles),
    findWarnings: async () => (await findWarnings(bake.project, loadImages)).open,
  };
}

/** `stamp` is the file's from before it was read. A bake can take long enough for someone to save the project. */
async function saveFollowed(project: Project, path: string, stamp: string): Promise<void> {
  if ((await stampOf(path)) !== stamp) throw new UserError(`${basename(path)} was saved during the bake; bake again.`);
  await writeAtomically([{ path: await savingLocation(path), content: serializeProject(project, path) }]);
}

/** Bakes a group of projects, and refuses one that would write the same file as another. */
export class ProjectBaker {
  readonly #options: DiskBakeOptions;
  readonly #showPath: (path: string) => string;
  /** The project that has claimed each output file. */
  readonly #writers = new Map<string, string>();

  constructor(options: DiskBakeOptions, showPath = (path: string) => path) {
    this.#options = options;
    this.#showPath = showPath;
  }

  /** `path` is absolute. A `UserError` from the bake itself leaves the last output as it was. */
  async bake(path: string, caches?: BakeCaches): Promise<DiskBake> {
    const { output, check } = this.#options;
    const stamp = await stampOf(path);
    const bake = await bakeInMemory(path, caches, this.#options);
    const { project, accepted, sets, artFiles } = bake;
    const folder = output ? absolutePath(output) : await outputFolder(path, project.output);
    const targets = filesOfSets(sets).map(({ name }) => join(folder, name));
    this.#claim(path, targets, bake);

    const plan = await planBake(folder, { project: path, output: project.output, sets, artFiles }, caches?.identify);
    if (!check) {
      await applyPlan(plan);
      if (accepted.length > 0) await saveFollowed(project, path, stamp);
    }
    return { ...bake, folder, plan };
  }

  #claim(project: string, targets: string[], bake: Bake): void {
    for (const target of targets) {
      const owner = this.#writers.get(foldCase(target)) ?? project;
      if (owner === project) continue;
      const [later, earlier, file] = [project, owner, target].map(this.#showPath);
      throw new UserError(
        `${later} and ${earlier} both bake ${file}; rename one's ${namesakeOf(bake, basename(target))}.`,
      );
    }
    for (const [target, writer] of this.#writers) if (writer === project) this.#writers.delete(target);
    for (const target of targets) this.#writers.set(foldCase(target), project);
  }
}
