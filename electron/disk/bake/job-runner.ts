import { BakeCache } from '../../../shared/bake/art/cache.ts';
import type { BakeOptions, LoadArt } from '../../../shared/bake/art/follow-art.ts';
import type { Task } from '../../../shared/bake/jobs/bake-jobs.ts';
import { KeptArt } from '../../../shared/bake/jobs/kept-art.ts';
import { type BakedJob, type JobOutcome, runJob } from '../../../shared/bake/jobs/run-job.ts';
import { findWarnings, type Warnings } from '../../../shared/check/warnings/find-warnings.ts';
import { type LoadedArt, loadSource } from '../../../shared/import/load-source.ts';
import { otherArtOf } from '../../../shared/project/other-art.ts';
import type { Project, Source } from '../../../shared/project/schema.ts';
import { filesOf, type Inputs, type Reading } from './inputs.ts';
import { type PackedJob, unpackJob } from './packed-job.ts';

export interface JobOptions extends Pick<BakeOptions, 'acceptCertain' | 'prefer'> {
  warns: boolean;
}

export interface CheckedJob extends BakedJob {
  warnings: Warnings;
  readings: Reading[];
}

/** Runs jobs on this thread, one at a time. */
export class JobRunner {
  readonly cache = new BakeCache();
  readonly #art = new KeptArt<{ art: LoadedArt; readings: Reading[] }>();

  /** Each link is loaded once, and all that was read for it goes into `readings`, even if its art was kept. */
  loader(inputs: Inputs, readings: Reading[]): LoadArt {
    const checked = new WeakSet<LoadedArt>();
    const load = async (source: Source) => {
      const own: Reading[] = [];
      try {
        return this.#art.set(source, { art: await loadSource(filesOf(inputs, own), source), readings: own });
      } catch (error) {
        readings.push(...own); // a warning can depend on art being unreadable
        throw error;
      }
    };
    return async (source) => {
      let known = this.#art.get(source);
      if (known && checked.has(known.art)) return known.art;
      if (!known || !(await inputs.areCurrent(known.readings))) known = await load(source);
      checked.add(known.art);
      readings.push(...known.readings);
      return known.art;
    };
  }

  /** Forgets whatever the project no longer has. */
  keepOnly(project: Project): void {
    this.cache.keepOnly(project);
    this.#art.keepLinks([...project.sources, ...otherArtOf(project)]);
  }

  /** First it lets go of the art of all sources but `keptIds`. */
  run(task: Task<PackedJob>, options: JobOptions, keptIds: string[], inputs: Inputs): Promise<JobOutcome<CheckedJob>> {
    this.#art.keepSources(keptIds);
    const [job, readings] = [unpackJob(task.job), [] as Reading[]];
    const load = this.loader(inputs, readings);
    const loadImages = async (source: Source) => (await load(source)).images;
    return runJob(job, task.sounds, load, { ...options, cache: this.cache }, async (baked, project) => ({
      ...baked,
      warnings: options.warns
        ? await findWarnings(project, loadImages, { roles: job.roles })
        : { open: [], dismissed: [] },
      readings,
    }));
  }
}
