import { createHash } from 'node:crypto';
import type { BakedFile, BakedSet } from '../../shared/bake/bake.ts';
import { bakeInMemory, type MemoryBake } from '../disk/bake-project.ts';
import { watchProjects } from '../disk/bake-watcher.ts';

/** A folder of its own for each version of a set, since a blob names its pages. It holds their checksums too. */
export function folderOf({ blob }: BakedSet): string {
  return `flipbake-${createHash('sha256').update(blob.bytes).digest('hex').slice(0, 12)}`;
}

/** A project that the development server keeps baked, in memory. */
export class ServedProject {
  /** The last good bake. Empty until there has been one. */
  sets: BakedSet[] = [];
  /** Why the latest bake failed, if it did. */
  failure: unknown;
  /** Settles once the first bake has been tried. */
  readonly ready: Promise<void>;
  /** Settles once watching has stopped. */
  readonly stopped: Promise<void>;
  /** A page may still be fetching these. */
  #earlierSets: BakedSet[] = [];

  /** `onBaked` is given nothing after a failure. */
  constructor(path: string, signal: AbortSignal, onBaked: (bake?: MemoryBake) => Promise<void>) {
    let onReady = () => {};
    const firstTry = new Promise<void>((resolve) => {
      onReady = resolve;
    });
    this.stopped = watchProjects(
      [path],
      { bake: bakeInMemory },
      {
        onBaked: (_, bake) => {
          [this.#earlierSets, this.sets, this.failure] = [this.sets, bake.sets, undefined];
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
    const filesOf = (set: BakedSet) =>
      [set.blob, ...set.pages].filter((file) => file.name === name && folderOf(set) === folder);
    return [...this.sets, ...this.#earlierSets].flatMap(filesOf)[0];
  }
}
