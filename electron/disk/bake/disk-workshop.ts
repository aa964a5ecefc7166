/** Bakes a project file. It repeats no work whose inputs have the same content as before, and shares out the rest. */

import type { FollowedArt } from '../../../shared/bake/art/follow-art.ts';
import type { Task, WholeBake, Workshop } from '../../../shared/bake/jobs/bake-jobs.ts';
import { followWhole, rememberOrders } from '../../../shared/bake/jobs/follow-whole.ts';
import { sourcesNeededBy } from '../../../shared/bake/jobs/kept-art.ts';
import type { JobOutcome } from '../../../shared/bake/jobs/run-job.ts';
import { type SplitBake, splitBake } from '../../../shared/bake/jobs/split.ts';
import { Cancelled } from '../../../shared/base/errors.ts';
import type { Project } from '../../../shared/project/schema.ts';
import { mapInBatches } from '../files.ts';
import { digestOf, filesOf, type Inputs, type Reading } from './inputs.ts';
import { type CheckedJob, type JobOptions, JobRunner } from './job-runner.ts';
import { type PackedJob, packJobs } from './packed-job.ts';
import { startThread, threadsFor } from './threads.ts';

/** What one bake leaves for the next. It is plain data. */
export interface PastWork {
  /** The jobs of the project file whose digest is `key`, since parsing a large one is slow. `readings` are of the art that it followed first. */
  split?: { key: string; followedIds: string[]; readings: Reading[]; result: SplitBake<PackedJob> };
  /** By the key of the job. `terms` are whatever else the result depends on. */
  results: Map<string, { terms: string; baked: CheckedJob }>;
}

export interface WorkshopOptions extends JobOptions {
  /** The script of other threads. Without it, none is started. */
  program?: string;
  /** A watcher's runner, which keeps all art and pages for later bakes. */
  runner?: JobRunner;
  onProgress?(done: number, total: number): void;
  /** Stops the bake before its next job, with `Cancelled`. */
  signal?: AbortSignal;
}

export class DiskWorkshop implements Workshop<PackedJob, CheckedJob> {
  /** Whether there is anything new in the `PastWork`, which it updates. */
  hasLearned = false;
  readonly #file: { key: string; parse(): Project };
  readonly #inputs: Inputs;
  readonly #past: PastWork;
  readonly #options: WorkshopOptions;
  readonly #runner: JobRunner;
  #split: NonNullable<PastWork['split']> | undefined;
  #followed: FollowedArt | undefined;

  /** `file.key` must differ for any two projects that `file.parse` could give. */
  constructor(file: { key: string; parse(): Project }, inputs: Inputs, past: PastWork, options: WorkshopOptions) {
    this.#file = file;
    this.#inputs = inputs;
    this.#past = past;
    this.#options = options;
    this.#runner = options.runner ?? new JobRunner();
  }

  readSound = (path: string) => filesOf(this.#inputs).read(path);

  async split(moreIds: string[]): Promise<SplitBake<PackedJob>> {
    const [{ key }, past] = [this.#file, this.#past.split];
    const canReuse = !this.#split && past?.key === key && (await this.#inputs.areCurrent(past.readings));
    this.#split = canReuse ? past : await this.#splitAnew([...(this.#split?.followedIds ?? []), ...moreIds]);
    return this.#split.result;
  }

  async run(tasks: Task<PackedJob>[]): Promise<JobOutcome<CheckedJob>[]> {
    const outcomes = new Map<Task<PackedJob>, JobOutcome<CheckedJob>>();
    const termsOf = ({ sounds }: Task<PackedJob>) => digestOf(JSON.stringify([...sounds, this.#options.warns]));
    await mapInBatches(tasks, async (task) => {
      const past = this.#past.results.get(task.job.key);
      if (past?.terms === termsOf(task) && (await this.#inputs.areCurrent(past.baked.readings)))
        outcomes.set(task, past.baked);
    });

    const due = tasks.filter((task) => !outcomes.has(task));
    await this.#runAll(due, (task, outcome) => {
      outcomes.set(task, outcome);
      if (outcome.is !== 'baked') return;
      this.#past.results.set(task.job.key, { terms: termsOf(task), baked: outcome });
      this.hasLearned = true;
    });
    return tasks.map((task) => outcomes.get(task) as JobOutcome<CheckedJob>);
  }

  /** Forgets the jobs that the project no longer has. `followed` is given if the project has to be saved. */
  async finish(bake: WholeBake): Promise<{ output: string; followed?: FollowedArt }> {
    const { followedIds, result } = this.#split as NonNullable<PastWork['split']>;
    const keys = new Set(result.jobs.map(({ key }) => key));
    for (const key of this.#past.results.keys()) if (!keys.has(key)) this.#past.results.delete(key);
    const followed = this.#followed;
    if (followed) await rememberOrders(followed, followedIds, bake, this.#runner.loader(this.#inputs, []));
    return { output: result.outline.output, followed };
  }

  async #splitAnew(followedIds: string[]) {
    const readings: Reading[] = [];
    const options = { ...this.#options, cache: this.#runner.cache };
    const load = this.#runner.loader(this.#inputs, readings);
    const followed = await followWhole(this.#file.parse(), followedIds, load, options);
    this.#runner.keepOnly(followed.project);
    const { jobs, ...rest } = splitBake(followed.project, followedIds);
    const split = { key: this.#file.key, followedIds, readings, result: { ...rest, jobs: packJobs(jobs) } };
    // What an option accepted must not pass to a bake without that option.
    this.#followed = followed.accepted.length > 0 ? followed : undefined;
    this.#past.split = this.#followed ? undefined : split;
    this.hasLearned = true;
    return split;
  }

  async #runAll(tasks: Task<PackedJob>[], onDone: (task: Task<PackedJob>, outcome: JobOutcome<CheckedJob>) => void) {
    const { program, runner, onProgress, signal, acceptCertain, prefer, warns } = this.#options;
    const count = threadsFor(tasks.map(({ job }) => job));
    const threads = program && count > 1 ? Array.from({ length: count }, () => startThread(program, this.#inputs)) : [];
    // A large job that started last would leave the other threads idle.
    const waiting = tasks.toSorted((a, b) => (threads.length > 0 ? b.job.pixels - a.job.pixels : 0));
    // A watcher's runner keeps all the art, for its next bake.
    const allIds = runner && threads.length === 0 && this.#split?.result.jobs.flatMap(({ sourceIds }) => sourceIds);
    let done = 0;
    const work = async (thread: Pick<JobRunner, 'run'> | (typeof threads)[number]) => {
      while (waiting.length > 0) {
        if (signal?.aborted) throw new Cancelled();
        onProgress?.(done, tasks.length);
        const keptIds = allIds || sourcesNeededBy(waiting);
        const [task] = waiting.splice(0, 1);
        onDone(task, await thread.run(task, { acceptCertain, prefer, warns }, keptIds, this.#inputs));
        done++;
      }
    };
    try {
      await Promise.all((threads.length > 0 ? threads : [this.#runner]).map(work));
    } finally {
      await Promise.all(threads.map((thread) => thread.stop()));
    }
  }
}
