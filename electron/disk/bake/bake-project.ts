/** Bakes a project file, in memory or to its output on disk. */

import type { BakeOptions } from '../../../shared/bake/art/follow-art.ts';
import { foldCase } from '../../../shared/bake/file-names.ts';
import { bakeJobs, type WholeBake } from '../../../shared/bake/jobs/bake-jobs.ts';
import { naming, UserError } from '../../../shared/base/errors.ts';
import { basename, join } from '../../../shared/base/path.ts';
import type { Problem } from '../../../shared/check/problem.ts';
import { joinWarnings } from '../../../shared/check/warnings/find-warnings.ts';
import type { ArtFiles } from '../../../shared/import/formats/art.ts';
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
import type { BakeStore } from './bake-store.ts';
import { DiskWorkshop, type PastWork, type WorkshopOptions } from './disk-workshop.ts';
import { digestOf, type Inputs, inputsFrom } from './inputs.ts';
import type { JobRunner } from './job-runner.ts';

export interface DiskBakeOptions
  extends Pick<BakeOptions, 'prefer'>,
    Pick<WorkshopOptions, 'program' | 'onProgress' | 'signal'> {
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
  /** Bake only the sets of these names, and those that share pages with them. */
  sets?: string[];
  /** Find the warnings too. */
  warns?: boolean;
  /** Where work is kept between runs. */
  store?: BakeStore;
  /** Wraps all writing, so that a program can put off a request to end. */
  whileWriting?(write: () => Promise<void>): Promise<void>;
}

export interface Baker<Result> {
  bake(path: string, caches: BakeCaches): Promise<Result>;
}

/** Work kept from an earlier bake of the same project, which this one need not repeat. */
export interface BakeCaches {
  runner: JobRunner;
  past?: PastWork;
  /** Asks `files`, and notes that the bake depends on them. */
  inputsFrom(files: ArtFiles, scope: ArtScope): Inputs;
  identify(path: string): Promise<string>;
}

export interface MemoryBake extends WholeBake {
  /** The project's `output` setting. */
  output: string;
  /** The project to save, if an option has allowed a change of art. `notices` has a sentence for each. */
  followed?: Project;
  /** Those that have not been dismissed, if `warns` is set. */
  warnings: Problem[];
}

export interface DiskBake extends MemoryBake {
  folder: string;
  plan: Plan;
}

const atOnce = (write: () => Promise<void>) => write();

/** Bakes the project at an absolute path, and writes no output. Throws a `UserError` if no set can be baked. */
export async function bakeInMemory(
  path: string,
  caches?: BakeCaches,
  options: DiskBakeOptions = {},
): Promise<MemoryBake> {
  const {
    acceptMatches,
    types = false,
    csharp = false,
    trust = {},
    wayOut,
    warns = false,
    store,
    whileWriting = atOnce,
  } = options;
  const bytes = await readBytes(path);
  const past: PastWork = caches?.past ?? (await store?.load(path)) ?? { results: new Map() };
  // A watcher keeps its later work in memory, where it costs nothing to update.
  const isFirst = !caches?.past;
  if (caches) caches.past = past;

  const key = digestOf(bytes, String([types, csharp]));
  let saved = past.split?.key === key ? undefined : parseProject(bytes, path);
  function parse(): Project {
    saved ??= parseProject(bytes, path);
    return { ...saved, types: saved.types || types, csharp: saved.csharp || csharp };
  }
  const scope = await ArtScope.ofProject(path, trust);
  const files = scopedFiles(scope, wayOut);
  const inputs = caches?.inputsFrom(files, scope) ?? inputsFrom(files);
  const workshop = new DiskWorkshop({ key, parse }, inputs, past, {
    ...options,
    warns,
    acceptCertain: acceptMatches,
    runner: caches?.runner,
  });
  const { baked, ...bake } = await naming(basename(path), () => bakeJobs(workshop, options.sets));
  const { output, followed } = await naming(basename(path), () => workshop.finish(bake));
  if (store && isFirst && workshop.hasLearned) await whileWriting(() => store.save(path, past));
  return {
    ...bake,
    output,
    followed: saved && followed && { ...followed.project, types: saved.types, csharp: saved.csharp },
    failures: bake.failures.map((failure) => `${basename(path)}: ${failure}`),
    notices: [...bake.notices, ...(followed?.accepted ?? [])],
    warnings: joinWarnings(baked.map(({ warnings }) => warnings)),
    artFiles: await filesToProtect(scope, bake.artFiles),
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
    const { output, check, whileWriting = atOnce } = this.#options;
    const stamp = await stampOf(path);
    const bake = await bakeInMemory(path, caches, this.#options);
    const { followed, sets, leftOut, artFiles } = bake;
    const folder = output ? absolutePath(output) : await outputFolder(path, bake.output);
    const targets = filesOfSets(sets).map(({ name }) => join(folder, name));
    this.#claim(path, targets, bake);

    const toWrite = { project: path, output: bake.output, sets, leftOut, artFiles };
    const plan = await planBake(folder, toWrite, caches?.identify).catch((error) => {
      // The files of a set that has failed may be what is in the way.
      throw error instanceof UserError ? new UserError([...bake.failures, error.message].join('\n')) : error;
    });
    if (!check) {
      await whileWriting(async () => {
        await applyPlan(plan);
        if (followed) await saveFollowed(followed, path, stamp);
      });
    }
    return { ...bake, folder, plan };
  }

  #claim(project: string, targets: string[], bake: WholeBake): void {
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
