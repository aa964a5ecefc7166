import { create } from 'zustand';
import { Cancelled } from '../../../shared/base/errors.ts';

interface Job {
  label: string;
  /** How much is done, from 0 to 1, for a job of many steps. */
  share?: number;
  isCancelled?: boolean;
}

/** The long jobs under way, for the status bar, and the progress of the worker's current call from 0 to 1. */
export const useJobs = create<{ jobs: Job[]; share?: number }>(() => ({ jobs: [] }));

/** The job to show, and its progress. A job of many steps stands for the jobs that its steps start. */
export function shownJob({ jobs, share } = useJobs.getState()): Job | undefined {
  const job = jobs.findLast((each) => each.share !== undefined) ?? jobs.at(-1);
  return job && { label: job.label, share: job.share ?? share };
}

async function run<Result>(job: Job, work: () => Promise<Result>): Promise<Result> {
  useJobs.setState(({ jobs }) => ({ jobs: [...jobs, job], share: undefined }));
  try {
    return await work();
  } finally {
    useJobs.setState(({ jobs }) => ({ jobs: jobs.filter((other) => other !== job), share: undefined }));
  }
}

/** Shows `label`, with progress and a way to cancel, while `work` runs. */
export const asJob = <Result>(label: string, work: () => Promise<Result>) => run({ label }, work);

/** A job with a step for each item. Once cancelled it throws `Cancelled`, even if the step in hand did not. */
export function inSteps<Item>(label: string, items: Item[], step: (item: Item) => Promise<unknown>): Promise<void> {
  const job: Job = { label, share: 0 };
  return run(job, async () => {
    for (const [index, item] of items.entries()) {
      await step(item);
      if (job.isCancelled) throw new Cancelled();
      job.share = (index + 1) / items.length;
      useJobs.setState({});
    }
  });
}

export function markJobsCancelled(): void {
  for (const job of useJobs.getState().jobs) job.isCancelled = true;
}
