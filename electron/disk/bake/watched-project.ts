import { BakeCache } from '../../../shared/bake/art/cache.ts';
import { dirname, join } from '../../../shared/base/path.ts';
import { ArtCache } from '../../../shared/import/art-cache.ts';
import type { ArtFiles } from '../../../shared/import/formats/art.ts';
import { type ArtLink, type LoadedArt, loadSource } from '../../../shared/import/load-source.ts';
import { findSiblings } from '../art/art-files.ts';
import type { ArtScope } from '../art/art-scope.ts';
import { stampOfArt } from '../art/locate.ts';
import { identityOf } from '../files.ts';
import type { Baker } from './bake-project.ts';

/** After a frame's path, this stands for the list of files numbered like it. Other files in its folder do not matter. */
const SIBLINGS = '/*';

const stampOf = async (path: string) =>
  path.endsWith(SIBLINGS) ? String(await findSiblings(path.slice(0, -SIBLINGS.length))) : stampOfArt(path);

/** The result of `stampOf` for each path. */
type Stamps = Map<string, string>;

/** Tracks the files that a project's last bake read, and caches the decoded art and pages while those are unchanged. */
export class WatchedProject {
  readonly path: string;
  readonly #cache = new BakeCache();
  readonly #art = new ArtCache<{ art: LoadedArt; stamps: Stamps }>();
  readonly #identities = new Map<string, string>();
  /** Each stamp is taken before its file is read, so that a write during a bake shows as a change. */
  #stamps: Stamps = new Map();

  constructor(path: string) {
    this.path = path;
  }

  /** Whether a file has changed since it was last looked at. */
  async poll(): Promise<boolean> {
    const paths = [...this.#stamps.keys()];
    const stamps = await Promise.all(paths.map(stampOf));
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
    const polled = this.#stamps;
    const stamps: Stamps = new Map();
    const look = async (path: string) => {
      const stamp = stamps.get(path) ?? polled.get(path) ?? (await stampOf(path));
      stamps.set(path, stamp);
      return stamp;
    };
    const used: ArtLink[] = [];
    const loader = (files: ArtFiles, scope: ArtScope) => async (link: ArtLink) => {
      used.push(link);
      // Allowing more art, as the editor does, is a reason to bake again.
      if (scope.allowanceFile) await look(scope.allowanceFile);
      return this.#load(files, link, async (path) => (scope.mayLookAt(path) ? look(path) : ''));
    };
    const soundReader = (files: ArtFiles, scope: ArtScope) => async (path: string) => {
      if (scope.mayLookAt(path)) await look(path);
      return files.read(path);
    };

    this.#stamps = stamps;
    try {
      await look(this.path);
      const bake = await baker.bake(this.path, {
        cache: this.#cache,
        loader,
        soundReader,
        identify: (path) => this.#identify(path),
      });
      this.#art.keepOnly(used);
      return bake;
    } finally {
      for (const path of this.#identities.keys()) if (!stamps.has(path)) this.#identities.delete(path);
    }
  }

  async #load(disk: ArtFiles, link: ArtLink, look: (path: string) => Promise<string>): Promise<LoadedArt> {
    const { art } = await this.#art.refresh(link, {
      async isCurrent({ stamps }) {
        for (const [path, stamp] of stamps) if ((await look(path)) !== stamp) return false;
        return true;
      },
      async read() {
        const stamps: Stamps = new Map();
        const files = recordingFiles(disk, async (path) => stamps.set(path, await look(path)));
        return { art: await loadSource(files, link), stamps };
      },
    });
    return art;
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
