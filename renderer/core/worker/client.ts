import { Cancelled, UserError } from '../../../shared/base/errors.ts';
import { projectSender } from '../../../shared/host/project-mirror.ts';
import type { ArtFiles } from '../../../shared/import/formats/art.ts';
import type { Project } from '../../../shared/project/schema.ts';
import type { PixelWork } from '../../worker/pixel-work.ts';
import { host } from '../host/host.ts';
import { markJobsCancelled, useJobs } from './jobs.ts';

export const artFiles: ArtFiles = {
  read: (path) => host.readArt({ path }),
  find: async (description, named, kind) => (await host.findArt({ description, named, kind })) ?? undefined,
  siblings: (path) => host.findSiblings({ path }),
};

export type { PreparedExport } from '../../worker/export-runtime.ts';
export type { PackedAtlas, PackedPage, TooLarge } from '../../worker/pack-atlas.ts';

/** What a worker needs from the editor. */
export interface WorkerContext {
  disk: ArtFiles;
  /** Reports how much of the current call is done, from 0 to 1. */
  onProgress(share: number): void;
  /** Reports a fault outside any call, after which the worker cannot be trusted. */
  onFault(): void;
}

export interface PixelWorker {
  work: PixelWork;
  terminate(): void;
}

export type StartWorker = (context: WorkerContext) => PixelWorker;

interface RunningWorker extends PixelWorker {
  send: ReturnType<typeof projectSender>;
  /** One for each call that is waiting for its result. */
  rejections: Set<(error: Error) => void>;
}

let startWorker: StartWorker;
let running: RunningWorker | undefined;

/** Starts a worker at once, so that it is ready for the first art. `start` is called again for each replacement. */
export function connectWorker(start: StartWorker): void {
  cancelJobs();
  startWorker = start;
  currentWorker();
}

/** A failed worker is replaced only when one is needed, so a worker that cannot start is not retried for ever. */
function currentWorker(): RunningWorker {
  if (running) return running;
  const started: RunningWorker = {
    ...startWorker({
      disk: artFiles,
      onProgress: (share) => useJobs.setState({ share }),
      onFault() {
        if (started === running) stopWorker(new UserError('The work on your art stopped unexpectedly; try again.'));
      },
    }),
    send: projectSender(),
    rejections: new Set(),
  };
  running = started;
  return started;
}

function stopWorker(reason: Error): void {
  running?.terminate();
  for (const reject of running?.rejections ?? []) reject(reason);
  running = undefined;
}

/** A busy worker cannot be asked to stop, so it is replaced. Every call that was waiting throws `Cancelled`. */
export function cancelJobs(): void {
  markJobsCancelled();
  stopWorker(new Cancelled('Reading it was cancelled.'));
}

/** Encodes a project for the worker, as the changes since the last call. Pass the result to the worker at once. */
export const updateFor = (project: Project) => currentWorker().send(project);

/** The worker's functions, on whichever worker is running. */
export const pixels = new Proxy({} as PixelWork, {
  get:
    (_, name: keyof PixelWork) =>
    (...parameters: unknown[]) => {
      const { work, rejections } = currentWorker();
      return new Promise((resolve, reject) => {
        rejections.add(reject);
        const call = work[name] as (...all: unknown[]) => Promise<unknown>;
        void call(...parameters)
          .then(resolve, reject)
          .finally(() => rejections.delete(reject));
      });
    },
});
