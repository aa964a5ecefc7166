import { proxy, wrap } from 'comlink';
import { create } from 'zustand';
import { Cancelled, UserError } from '../../shared/base/errors.ts';
import type { ArtFiles } from '../../shared/import/formats/art.ts';
import type { Project } from '../../shared/project/schema.ts';
import { host } from '../host/host.ts';
import type { PixelWork } from './pixels.worker.ts';
import { projectSender } from './project-mirror.ts';
import { passUserErrors } from './user-errors.ts';

/** The long jobs under way, for the status bar, and how far the worker has got with the one in hand. */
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

const disk: ArtFiles = {
  read: (path) => host.readArt({ path }),
  find: async (description, named, kind) => (await host.findArt({ description, named, kind })) ?? undefined,
};

function startWorker() {
  const worker = new Worker(new URL('./pixels.worker.ts', import.meta.url), { type: 'module' });
  const remote = wrap<PixelWork>(worker);
  void remote.connect(
    proxy(disk.read),
    proxy(disk.find),
    proxy((share: number) => useJobs.setState({ share })),
  );
  // A fault outside any call leaves the worker in an unknown state, and its callers perhaps waiting for ever.
  worker.addEventListener('error', (event) => {
    event.preventDefault();
    if (worker === running?.worker) stopWorker(new UserError('The work on your art stopped unexpectedly; try again.'));
  });
  return { worker, remote, send: projectSender(), rejections: new Set<(error: Error) => void>() };
}

passUserErrors();
let running: ReturnType<typeof startWorker> | undefined = startWorker();

/** One that has failed is replaced only when it is needed, so that one that cannot start is not tried without end. */
function currentWorker() {
  running ??= startWorker();
  return running;
}

function stopWorker(reason: Error): void {
  running?.worker.terminate();
  for (const reject of running?.rejections ?? []) reject(reason);
  running = undefined;
}

/** A busy worker cannot be asked to stop, so it is replaced. Every call that was waiting throws `Cancelled`. */
export function cancelJobs(): void {
  stopWorker(new Cancelled('Reading it was cancelled.'));
}

/** A project as the worker's functions take it. Pass it to one of them at once. */
export const updateFor = (project: Project) => currentWorker().send(project);

/** The worker's functions, on whichever worker is running. */
export const pixels = new Proxy({} as PixelWork, {
  get:
    (_, name: keyof PixelWork) =>
    (...parameters: unknown[]) => {
      const { remote, rejections } = currentWorker();
      return new Promise((resolve, reject) => {
        rejections.add(reject);
        const call = remote[name] as (...all: unknown[]) => Promise<unknown>;
        void call(...parameters)
          .then(resolve, reject)
          .finally(() => rejections.delete(reject));
      });
    },
});
