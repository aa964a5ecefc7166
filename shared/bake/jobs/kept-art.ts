import { artKey } from '../../import/art-key.ts';
import type { Source } from '../../project/schema.ts';
import type { JobSummary } from './split.ts';

/** Holds art from one job to the next, so that a sheet which many sets show is loaded once, and the rest is let go. */
export class KeptArt<Art> {
  /** By source, and then by link, since a skin gives a source other files. */
  readonly #bySource = new Map<string, Map<string, Art>>();

  get(source: Source): Art | undefined {
    return this.#bySource.get(source.id)?.get(artKey(source));
  }

  set(source: Source, art: Art): Art {
    this.#bySource.set(source.id, (this.#bySource.get(source.id) ?? new Map()).set(artKey(source), art));
    return art;
  }

  keepLinks(links: readonly Source[]): void {
    const kept = new Set(links.map(artKey));
    for (const byLink of this.#bySource.values())
      for (const key of byLink.keys()) if (!kept.has(key)) byLink.delete(key);
  }

  keepSources(sourceIds: readonly string[]): void {
    const kept = new Set(sourceIds);
    for (const id of this.#bySource.keys()) if (!kept.has(id)) this.#bySource.delete(id);
  }
}

export const sourcesNeededBy = (tasks: readonly { job: JobSummary }[]) => tasks.flatMap(({ job }) => job.sourceIds);
