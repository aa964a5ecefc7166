/** The course of a whole bake. Where its jobs run, and whether they run at all or are remembered, is up to a `Workshop`. */

import { UserError } from '../../base/errors.ts';
import { groupedBy } from '../../base/groups.ts';
import { listed, quoted } from '../../base/wording.ts';
import type { Project } from '../../project/schema.ts';
import type { BakedFile, BakedSet } from '../bake.ts';
import { hasEntries, nameBakedFiles } from '../file-names.ts';
import { type ReadSound, soundReader } from '../sounds.ts';
import { gatherSets, type LeftOut } from './gather.ts';
import type { BakedJob, JobOutcome } from './run-job.ts';
import type { JobSummary, SplitBake } from './split.ts';

/** A job, with the baked name of each of its sounds by its id. */
export interface Task<Job> {
  job: Job;
  sounds: Map<string, string>;
}

export interface Workshop<Job extends JobSummary, Baked extends BakedJob> {
  /** Splits the project, once the whole of it has followed the art of these sources. */
  split(followedIds: string[]): Promise<SplitBake<Job>>;
  run(tasks: Task<Job>[]): Promise<JobOutcome<Baked>[]>;
  /** Without it, the blobs name no sounds. */
  readSound?: ReadSound;
}

export interface WholeBake {
  sets: BakedSet[];
  /** The id of every blob that the project makes, in order. */
  blobIds: string[];
  leftOut: LeftOut[];
  /** A sentence for each cause that kept some sets from baking. */
  failures: string[];
  notices: string[];
  /** The files that the output must not overwrite. */
  artFiles: string[];
}

function chosenJobs<Job extends JobSummary>({ outline, jobs }: SplitBake<Job>, names: readonly string[] | undefined) {
  if (!names) return jobs;
  const ids = names.map((name) => {
    const set = outline.sets.find((each) => each.name.normalize('NFC') === name.normalize('NFC'));
    const all = outline.sets.map((each) => quoted(each.name));
    if (!set) throw new UserError(`There is no set ${quoted(name)}; the project has ${listed(all)}.`);
    if (!hasEntries(set)) throw new UserError(`The set ${quoted(name)} has no animations; add one.`);
    return set.id;
  });
  return jobs.filter(({ setIds }) => setIds.some((id) => ids.includes(id)));
}

function describeFailures({ sets }: Project, failed: { setIds: string[]; message: string }[]): string[] {
  return [...groupedBy(failed, ({ message }) => message)].map(([message, jobs]) => {
    const ids = new Set(jobs.flatMap(({ setIds }) => setIds));
    const names = sets.filter(({ id }) => ids.has(id)).map(({ name }) => quoted(name));
    return `${listed(names)} ${names.length > 1 ? 'were' : 'was'} not baked: ${message}`;
  });
}

async function runRound<Job extends JobSummary, Baked extends BakedJob>(
  workshop: Workshop<Job, Baked>,
  split: SplitBake<Job>,
  jobs: Job[],
) {
  const read = workshop.readSound && soundReader(split.outline.sounds, split.soundNames, workshop.readSound);
  const outcomes = new Map<Job, JobOutcome<Baked>>();
  const sounds = new Set<BakedFile>();
  const tasks: Task<Job>[] = [];
  for (const job of jobs) {
    try {
      const files = [...((await read?.(job.soundIds)) ?? [])];
      for (const [, file] of files) sounds.add(file);
      tasks.push({ job, sounds: new Map(files.map(([id, { name }]) => [id, name])) });
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      outcomes.set(job, { is: 'failed', message: error.message });
    }
  }
  for (const [index, outcome] of (await workshop.run(tasks)).entries()) outcomes.set(tasks[index].job, outcome);
  return { sounds: [...sounds], done: jobs.map((job) => ({ job, outcome: outcomes.get(job) as JobOutcome<Baked> })) };
}

/**
 * Bakes all the sets, or those in `setNames` and whatever shares pages with them. A job that fails does not stop the
 * others. Throws a `UserError` if no set could be baked.
 */
export async function bakeJobs<Job extends JobSummary, Baked extends BakedJob>(
  workshop: Workshop<Job, Baked>,
  setNames?: readonly string[],
  followedIds: string[] = [],
): Promise<WholeBake & { baked: Baked[] }> {
  const split = await workshop.split(followedIds);
  const { outline } = split;
  const { sounds, done } = await runRound(workshop, split, chosenJobs(split, setNames));
  const outgrown = done.flatMap(({ job, outcome }) => (outcome.is === 'outgrown' ? job.sourceIds : []));
  if (outgrown.length > 0) return bakeJobs(workshop, setNames, [...followedIds, ...outgrown]);

  const baked = done.flatMap(({ outcome }) => (outcome.is === 'baked' ? [outcome] : []));
  const failed = done.flatMap(({ job, outcome }) => (outcome.is === 'failed' ? { ...job, ...outcome } : []));
  const gathered = gatherSets(split, baked, sounds);
  if (gathered.sets.length === 0) throw new UserError([...new Set(failed.map(({ message }) => message))].join('\n'));
  const empty = outline.sets.filter((set) => !setNames && !hasEntries(set));
  const hasWebpForCSharp =
    outline.csharp && nameBakedFiles(outline).groups.some(({ extension }) => extension === '.webp');
  return {
    ...gathered,
    baked,
    failures: describeFailures(outline, failed),
    notices: [
      ...empty.map((set) => `The set "${set.name}" has no animations, so it was not baked.`),
      ...(hasWebpForCSharp
        ? ['The pages are WebP, which MonoGame and Unity cannot read; for those, turn it off.']
        : []),
      ...new Set(baked.flatMap(({ notices }) => notices)),
    ],
    artFiles: [...new Set([...split.linkedFiles, ...baked.flatMap(({ artFiles }) => artFiles)])],
  };
}
