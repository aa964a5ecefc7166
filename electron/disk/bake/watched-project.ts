import { dirname, join } from '../../../shared/base/path.ts';
import type { ArtFiles } from '../../../shared/import/formats/art.ts';
import { findSiblings } from '../art/art-files.ts';
import type { ArtScope } from '../art/art-scope.ts';
import { stampOfArt } from '../art/locate.ts';
import { identityOf, stampOf } from '../files.ts';
import type { BakeCaches, Baker } from './bake-project.ts';
import { createInputs, type Inputs, type Question, replyTo } from './inputs.ts';
import { JobRunner } from './job-runner.ts';

/** After a frame's path, this stands for the list of files numbered like it. Other files in its folder do not matter. */
const SIBLINGS = '/*';

/** The stamp of each path. */
type Stamps = Map<string, string>;

/** Tracks the files that a project's last bake read, and keeps its work for the next. */
export class WatchedProject {
  readonly path: string;
  readonly #caches: BakeCaches = {
    runner: new JobRunner(),
    inputsFrom: (files, scope) => this.#inputsFrom(files, scope),
    identify: (path) => this.#identify(path),
  };
  /** An answer holds for as long as the paths that it rests on keep these stamps. */
  readonly #answers = new Map<string, { answer: string; stamps: Stamps }>();
  readonly #identities = new Map<string, string>();
  /** Each stamp is taken before its file is read, so that a write during a bake shows as a change. */
  #stamps: Stamps = new Map();
  /** During a bake, the stamps that the last `poll` found. */
  #polled: Stamps = new Map();
  #allowanceFile: string | undefined;

  constructor(path: string) {
    this.path = path;
  }

  /** Whether a file has changed since it was last looked at. */
  async poll(): Promise<boolean> {
    const paths = [...this.#stamps.keys()];
    const stamps = await Promise.all(paths.map((path) => this.#stampOf(path)));
    let hasChanged = false;
    paths.forEach((path, index) => {
      if (this.#stamps.get(path) === stamps[index]) return;
      this.#stamps.set(path, stamps[index]);
      this.#identities.delete(path);
      hasChanged = true;
    });
    return hasChanged;
  }

  /** Reuses the art that the last `poll` found unchanged. */
  async bake<Result>(baker: Baker<Result>): Promise<Result> {
    [this.#polled, this.#stamps] = [this.#stamps, new Map()];
    try {
      await this.#look(this.path);
      return await baker.bake(this.path, this.#caches);
    } finally {
      for (const path of this.#identities.keys()) if (!this.#stamps.has(path)) this.#identities.delete(path);
      for (const [key, { stamps }] of this.#answers)
        if (![...stamps.keys()].every((path) => this.#stamps.has(path))) this.#answers.delete(key);
    }
  }

  async #stampOf(path: string): Promise<string> {
    if (path.endsWith(SIBLINGS)) return String(await findSiblings(path.slice(0, -SIBLINGS.length)));
    // It is usually missing, and the search for another spelling is slow.
    return path === this.#allowanceFile ? stampOf(path) : stampOfArt(path);
  }

  async #look(path: string): Promise<string> {
    const stamp = this.#stamps.get(path) ?? this.#polled.get(path) ?? (await this.#stampOf(path));
    this.#stamps.set(path, stamp);
    return stamp;
  }

  #inputsFrom(files: ArtFiles, scope: ArtScope): Inputs {
    this.#allowanceFile = scope.allowanceFile;
    const ask = async (question: Question, key: string) => {
      const stamps: Stamps = new Map();
      const note = async (path: string) => scope.mayLookAt(path) && stamps.set(path, await this.#look(path));
      // Allowing more art, as the editor does, is a reason to bake again.
      if (scope.allowanceFile) await note(scope.allowanceFile);
      const reply = await replyTo(question, recordingFiles(files, note));
      if (reply.refusal) this.#answers.delete(key);
      else this.#answers.set(key, { answer: reply.answer, stamps });
      return reply;
    };
    return createInputs(ask, async (key) => {
      const known = this.#answers.get(key);
      for (const [path, stamp] of known?.stamps ?? []) if ((await this.#look(path)) !== stamp) return undefined;
      return known?.answer;
    });
  }

  async #identify(path: string): Promise<string> {
    const identity = this.#identities.get(path) ?? (await identityOf(path));
    if (this.#stamps.has(path)) this.#identities.set(path, identity);
    return identity;
  }
}

/** Reads art from disk, and calls `note` with each path that affects the result, including paths that do not exist. */
function recordingFiles(disk: ArtFiles, note: (path: string) => Promise<unknown>): ArtFiles {
  return {
    async read(path) {
      await note(path);
      return disk.read(path);
    },
    async siblings(path) {
      await note(path + SIBLINGS);
      return disk.siblings(path);
    },
    async find(description, named, kind) {
      const home = dirname(description);
      const exact = join(home, named ?? '');
      if (named) await note(exact);
      const found = await disk.find(description, named, kind).catch(() => undefined);
      if (found) return found;
      // The file may appear later under another spelling, or be half written. Its folders are noted before the second
      // search, so that any later change in them is seen.
      await note(home);
      if (named) await note(dirname(exact));
      return disk.find(description, named, kind);
    },
  };
}
