import { isEqual } from '../../base/equality.ts';
import { UserError } from '../../base/errors.ts';
import type { Project } from '../../project/schema.ts';
import type { BakeCache } from '../art/cache.ts';
import { type BakeOptions, createArtLoader, followArt, type LoadArt } from '../art/follow-art.ts';
import { mapNotices } from '../art/load-maps.ts';
import { loadHungArt } from '../art/part-sprites.ts';
import { type Bake, bakeProject } from '../bake.ts';
import type { BakeJob } from './split.ts';

/** A job's files have the names that they would have in a project of its own. It is plain data. */
export interface BakedJob extends Bake {
  is: 'baked';
  notices: string[];
  artFiles: string[];
}

export type JobOutcome<Baked extends BakedJob = BakedJob> =
  | Baked
  | { is: 'failed'; message: string }
  /** Its art has changed in a way that reaches other sets or the project's file, so the whole project must follow it. */
  | { is: 'outgrown' };

/** A job cannot tell whether a tag is new or renamed, since it may be that of an animation in another job. */
const tagsOf = ({ animations }: Project) => animations.map(({ origin }) => origin?.clip);

/**
 * Follows the art of a job, and bakes it. `sounds` gives the baked name of each sound by its id. `finish` can add to
 * the result, from the job's project as it was baked.
 */
export async function runJob<Baked extends BakedJob>(
  { project: original, unfollowedIds, fault }: BakeJob,
  sounds: ReadonlyMap<string, string>,
  load: LoadArt,
  options: BakeOptions & { cache: BakeCache },
  finish: (baked: BakedJob, project: Project) => Baked | Promise<Baked>,
): Promise<JobOutcome<Baked>> {
  if (original.sets.length === 0)
    return finish({ is: 'baked', sets: [], groups: [], notices: [], artFiles: [] }, original);
  const { loadOnce, loadImages, artFilesOf, keyDoubts } = createArtLoader(load);
  try {
    await loadHungArt(original, loadImages);
    const sources = original.sources.filter(({ id }) => unfollowedIds.includes(id));
    const { project, accepted } = await followArt(original, sources, loadOnce, options);
    if (accepted.length > 0 || !isEqual(tagsOf(project), tagsOf(original))) return { is: 'outgrown' };
    if (fault) throw new UserError(fault);
    const bake = await bakeProject(project, loadImages, options.cache, sounds);
    const notices = [...keyDoubts(), ...(await mapNotices(project, loadImages))];
    return await finish({ is: 'baked', ...bake, notices, artFiles: artFilesOf(original) }, project);
  } catch (error) {
    if (error instanceof UserError) return { is: 'failed', message: error.message };
    throw error;
  }
}
