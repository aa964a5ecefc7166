import { createHash } from 'node:crypto';
import type { BakedFile, BakedSet } from '../../shared/bake/bake.ts';
import { UserError } from '../../shared/base/errors.ts';
import { groupedBy } from '../../shared/base/groups.ts';
import { bakeInMemory, type DiskBakeOptions, type MemoryBake } from '../disk/bake/bake-project.ts';
import { watchProjects } from '../disk/bake/bake-watcher.ts';

export interface ServedSet extends BakedSet {
  folder: string;
}

/**
 * Gives each set the folder that it is served from, named by the hash of its blob and sounds. The blob holds its pages'
 * checksums, so any change to the set gives a new folder, while the pages keep their names. The sets of an atlas have one folder,
 * so that a shared page has one address.
 */
export function inFolders(sets: BakedSet[]): ServedSet[] {
  const folders = new Map<BakedSet, string>();
  for (const group of groupedBy(sets, (set) => set.atlas ?? set).values()) {
    const hash = createHash('sha256');
    for (const { blob, sounds = [] } of group) for (const { bytes } of [blob, ...sounds]) hash.update(bytes);
    const folder = `flipbake-${hash.digest('hex').slice(0, 12)}`;
    for (const set of group) folders.set(set, folder);
  }
  return sets.map((set) => ({ ...set, folder: folders.get(set) as string }));
}

/** A project that the development server keeps baked, in memory. */
export class ServedProject {
  /** The last good bake of each set. Empty until there has been one. */
  sets: ServedSet[] = [];
  /** Why the latest bake failed, if it did for any set. */
  failure: unknown;
  /** Settles once the first bake has been tried. */
  readonly ready: Promise<void>;
  /** Settles once watching has stopped. */
  readonly stopped: Promise<void>;
  /** The bake before the last, which a browser may still be fetching. */
  #earlierSets: ServedSet[] = [];

  /** `onBaked` is called after every attempt, with no argument if it failed. */
  constructor(
    path: string,
    options: DiskBakeOptions,
    signal: AbortSignal,
    onBaked: (bake?: MemoryBake) => Promise<void>,
  ) {
    let onReady = () => {};
    const firstTry = new Promise<void>((resolve) => {
      onReady = resolve;
    });
    this.stopped = watchProjects(
      [path],
      { bake: (project, caches) => bakeInMemory(project, caches, options) },
      {
        onBaked: (_, bake) => {
          const latest = new Map([...this.sets, ...inFolders(bake.sets)].map((set) => [set.id, set]));
          this.failure = bake.failures.length > 0 ? new UserError(bake.failures.join('\n')) : undefined;
          // The first set is what a game imports, so no other may take its place.
          if (!latest.has(bake.blobIds[0])) return onBaked();
          [this.#earlierSets, this.sets] = [this.sets, bake.blobIds.flatMap((id) => latest.get(id) ?? [])];
          return onBaked(bake);
        },
        onFailed: (_, error) => {
          this.failure = error;
          return onBaked();
        },
        onReady,
      },
      signal,
    );
    this.ready = Promise.race([firstTry, this.stopped]);
  }

  file(folder: string, name: string): BakedFile | undefined {
    const filesOf = (set: ServedSet) =>
      [set.blob, ...set.pages, ...(set.sounds ?? [])].filter((file) => file.name === name && set.folder === folder);
    return [...this.sets, ...this.#earlierSets].flatMap(filesOf)[0];
  }
}
