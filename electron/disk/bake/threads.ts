/** Runs jobs on other threads. Every file is still read by the main one, which knows what may be read. */

import { availableParallelism, totalmem } from 'node:os';
import { MessageChannel, type MessagePort, Worker } from 'node:worker_threads';
import { expose, wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { UserError } from '../../../shared/base/errors.ts';
import { codeOf } from '../files.ts';
import type { Inputs } from './inputs.ts';
import { JobRunner } from './job-runner.ts';
import type { PackedJob } from './packed-job.ts';

/** Starting a thread and warming it up costs about as much as baking this many pixels. */
const PIXELS_PER_THREAD = 3_000_000;
const MAX_THREADS = 8;
/** A generous guess at what a job holds: its art, its drawings and a page. */
const BYTES_PER_PIXEL = 16;

/** A container may allow far less than its machine has. */
const usableMemory = () => Math.min(totalmem(), process.constrainedMemory() || Infinity);

/** How many threads the jobs are worth. With fewer than two, they are better run on this one. */
export function threadsFor(
  jobs: readonly PackedJob[],
  cores = availableParallelism(),
  memory = usableMemory(),
): number {
  const total = jobs.reduce((sum, { pixels }) => sum + pixels, 0);
  const largest = jobs.reduce((most, { pixels }) => Math.max(most, pixels), 1);
  const worthwhile = 1 + (total - largest) / PIXELS_PER_THREAD;
  return Math.floor(Math.min(cores, MAX_THREADS, jobs.length, worthwhile, memory / 2 / (largest * BYTES_PER_PIXEL)));
}

type Run = JobRunner['run'];
type RemoteRun = (...details: Parameters<Run> extends [...infer Own, Inputs] ? Own : never) => ReturnType<Run>;

/** What a thread does. */
export function serveJobs(port: MessagePort, inputsPort: MessagePort): void {
  const [runner, inputs] = [new JobRunner(), wrap<Inputs>(nodeEndpoint(inputsPort))];
  const run: RemoteRun = (...details) => runner.run(...details, inputs);
  expose({ run }, nodeEndpoint(port));
}

/** `program` is a script that calls `serveJobs` when it is not on the main thread. */
export function startThread(program: string, inputs: Inputs): { run: RemoteRun; stop(): Promise<unknown> } {
  const { port1, port2 } = new MessageChannel();
  expose(inputs, nodeEndpoint(port1));
  const worker = new Worker(program, { workerData: port2, transferList: [port2] });
  const ended = new Promise<never>((_, reject) => {
    const tooLarge = new UserError('There is not enough memory for the bake; split its largest set or atlas.');
    worker.on('error', (error) => reject(codeOf(error) === 'ERR_WORKER_OUT_OF_MEMORY' ? tooLarge : error));
    worker.on('exit', () => reject(new Error('A thread of the bake has ended.')));
  });
  ended.catch(() => {}); // it matters only while a job is running
  const remote = wrap<{ run: RemoteRun }>(nodeEndpoint(worker));
  return {
    run: (task, options, keptIds) => Promise.race([remote.run(task, options, keptIds), ended]),
    stop() {
      port1.close();
      return worker.terminate();
    },
  };
}
