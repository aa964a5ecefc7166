import type { LoadedArt } from '../import/load-source.ts';
import type { Project } from '../project/schema.ts';
import { BakeCache } from './art/cache.ts';
import type { BakeOptions, FollowedArt, LoadArt } from './art/follow-art.ts';
import { bakeJobs, type WholeBake } from './jobs/bake-jobs.ts';
import { followWhole, rememberOrders } from './jobs/follow-whole.ts';
import { KeptArt, sourcesNeededBy } from './jobs/kept-art.ts';
import { type BakedJob, type JobOutcome, runJob } from './jobs/run-job.ts';
import { type BakeJob, splitBake } from './jobs/split.ts';
import type { ReadSound } from './sounds.ts';

export interface BakeFromArtOptions extends BakeOptions {
  /** Without it, the blobs name no sounds. */
  readSound?: ReadSound;
  /** It is called and awaited before each job. To cancel the bake, throw `Cancelled`. */
  onProgress?(done: number, total: number): unknown;
}

/**
 * Bakes a project as its art now is, one job after another on this thread. `project` has the changes in `accepted`, and
 * any new tags. Other changes of art reach only the baked sets.
 */
export async function bakeFromArt(
  original: Project,
  load: LoadArt,
  { cache = new BakeCache(), readSound, onProgress, ...choices }: BakeFromArtOptions = {},
): Promise<WholeBake & FollowedArt> {
  const options = { ...choices, cache };
  const kept = new KeptArt<LoadedArt>();
  const loadKept: LoadArt = async (source) => kept.get(source) ?? kept.set(source, await load(source));
  let followed: FollowedArt = { project: original, accepted: [] };
  let followedIds: string[] = [];
  cache.keepOnly(original);

  const { baked: _, ...bake } = await bakeJobs<BakeJob, BakedJob>({
    readSound,
    async split(ids) {
      [followed, followedIds] = [await followWhole(original, ids, loadKept, options), ids];
      return splitBake(followed.project, ids);
    },
    async run(tasks) {
      const outcomes: JobOutcome[] = [];
      for (const [index, { job, sounds }] of tasks.entries()) {
        await onProgress?.(index, tasks.length);
        kept.keepSources(sourcesNeededBy(tasks.slice(index)));
        outcomes.push(await runJob(job, sounds, loadKept, options, (baked) => baked));
      }
      return outcomes;
    },
  });
  await rememberOrders(followed, followedIds, bake, loadKept);
  return { ...bake, ...followed };
}
