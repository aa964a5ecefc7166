import { create } from 'zustand';

/** The long jobs under way, for the status bar, and the progress of the worker's current call from 0 to 1. */
export const useJobs = create<{ jobs: { label: string }[]; share?: number }>(() => ({ jobs: [] }));

/** Shows `label`, with progress and a way to cancel, while `work` runs. */
export async function asJob<Result>(label: string, work: () => Promise<Result>): Promise<Result> {
  const job = { label };
  useJobs.setState(({ jobs }) => ({ jobs: [...jobs, job], share: undefined }));
  try {
    return await work();
  } finally {
    useJobs.setState(({ jobs }) => ({ jobs: jobs.filter((other) => other !== job), share: undefined }));
  }
}
