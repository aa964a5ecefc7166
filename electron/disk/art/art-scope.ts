/** Decides which art a project may read, since a project from a stranger can link any picture on the disk. */
import { homedir } from 'node:os';
import { contains, dirname, isOnShare, rootOf } from '../../../shared/base/path.ts';
import { configFolder } from '../user-settings.ts';
import { type Allowance, allowanceFile, extendAllowance, readAllowance } from './allowances.ts';
import { folderHolding, followLinks, locate } from './locate.ts';

export interface Trust {
  /** Folders that the user is working in. The home folder, and those above it, do not count. */
  working?: readonly string[];
  /** Folders that the user has named for this purpose. */
  allow?: readonly string[];
  /** The folder of the user's settings. */
  config?: string;
}

const holdsHome = async (folder: string) => contains(folder, await locate(homedir()));

/** The nearest folder with a `.git`. What is in that is never read, because it may have come with the project. */
const repositoryOf = (folder: string) => folderHolding('.git', folder);

async function belowHome(folders: readonly string[]): Promise<string[]> {
  const isTooWide = await Promise.all(folders.map(holdsHome));
  return folders.filter((_, index) => !isTooWide[index]);
}

/** The art that one project or atlas may read. Files are judged by where they really are, and not by whether they exist. */
export class ArtScope {
  readonly #owner: string;
  /** The owner's own folder. Even in the home folder, it may read the files right beside it. */
  readonly #beside: string;
  /** Its folder and its repository. */
  readonly #own: string[];
  readonly #folders = new Set<string>();
  readonly #files = new Set<string>();
  /** The shares that the user's own choices lie on. */
  readonly #roots = new Set<string>();
  /** Where the user's answers for this project are kept. */
  allowanceFile: string | undefined;

  private constructor(owner: string, beside: string, own: string[]) {
    this.#owner = owner;
    this.#beside = beside;
    this.#own = own;
    this.#roots.add(rootOf(owner).toLowerCase()).add(rootOf(beside).toLowerCase());
  }

  /** Only the folder and the repository of a file, and any other project that it is part of. */
  static async around(path: string, project?: string): Promise<ArtScope> {
    const folder = await locate(dirname(path));
    return new ArtScope(
      path,
      folder,
      await belowHome([folder, (await repositoryOf(folder)) ?? folder, project ?? folder]),
    );
  }

  /** Also what `trust` names, and what this user has allowed this project before. */
  static async ofProject(path: string, { working = [], allow = [], config = configFolder() }: Trust) {
    const scope = await ArtScope.around(path);
    scope.allowanceFile = await allowanceFile(config, path);
    scope.#add(scope.#folders, await belowHome(await Promise.all(working.map(locate))));
    scope.#add(scope.#folders, await Promise.all(allow.map(locate)));
    await scope.recall();
    return scope;
  }

  /** Takes in what the user has allowed, perhaps in another program, since this scope was made. */
  async recall(): Promise<void> {
    if (!this.allowanceFile) return;
    const { folders, files } = await readAllowance(this.allowanceFile);
    this.#add(this.#folders, folders);
    this.#add(this.#files, files);
  }

  /** False for a path on a share that the user has not chosen. Even asking whether it exists would log in there. */
  mayLookAt(path: string): boolean {
    return !isOnShare(path) || this.#roots.has(rootOf(path).toLowerCase());
  }

  async allows(path: string): Promise<boolean> {
    if (!this.mayLookAt(path)) return false;
    const real = await locate(path);
    return this.#isOwn(real) || this.#files.has(real) || [...this.#folders].some((folder) => contains(folder, real));
  }

  /** Allows these files for as long as this scope lasts. With `folder`, only those that really lie in it. */
  async admit(files: readonly string[], folder?: string): Promise<void> {
    const real = await Promise.all(files.map(locate));
    this.#add(this.#files, folder ? real.filter((path) => dirname(path) === folder) : real);
  }

  /** Allows these files and folders from now on. The home folder, and those above it, are never remembered. */
  async remember({ files = [], folders = [] }: Partial<Allowance>) {
    const more = {
      files: (await Promise.all(files.map(locate))).filter((real) => !this.#isOwn(real)),
      folders: await belowHome(await Promise.all(folders.map(locate))),
    };
    this.#add(this.#files, more.files);
    this.#add(this.#folders, more.folders);
    if (this.allowanceFile) await extendAllowance(this.allowanceFile, this.#owner, more);
  }

  #isOwn(real: string): boolean {
    return dirname(real) === this.#beside || this.#own.some((folder) => contains(folder, real));
  }

  #add(set: Set<string>, paths: readonly string[]): void {
    for (const path of paths) {
      set.add(path);
      this.#roots.add(rootOf(path).toLowerCase());
    }
  }
}

/** The folder that the user would have to allow for this file to be read. */
export const folderToAllow = async (path: string) => dirname(await followLinks(path));
