/** Runs the cases in a thread and watches it from outside, so that a hang or a full heap is a failure like any other. */
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { build } from 'vite';
import { BUNDLES, ROOT } from '../../build/bundles.ts';

export interface Run {
  seed: number;
  count: number;
  /** The name of one target. */
  only?: string;
  /** The processor time after which a case counts as hung. Time on the clock would depend on the machine's load. */
  patienceMs?: number;
  onProgress?(begun: number): void;
  onFailure(failure: { number: number; cause: string; input: Uint8Array }): void;
}

export type Tallies = Record<string, { cases: number; accepted: number }>;

const MOST_INPUT_BYTES = 2 ** 20;
const HEAP_MEBIBYTES = 512;
const WATCH_EVERY_MS = 100;

const processorMs = () => process.cpuUsage().user / 1000;

/** Gives no tallies if a case ended the run. */
export async function watch(
  script: string,
  { patienceMs = 60_000, onFailure, onProgress, ...cases }: Run,
): Promise<Tallies> {
  /** How many cases have begun, and the length of the last one's input. */
  const progress = new Int32Array(new SharedArrayBuffer(8));
  const input = new Uint8Array(new SharedArrayBuffer(MOST_INPUT_BYTES));
  const resourceLimits = { maxOldGenerationSizeMb: HEAP_MEBIBYTES };
  const worker = new Worker(script, { workerData: { ...cases, progress, input }, resourceLimits, execArgv: [] });

  let tallies: Tallies | undefined;
  let cause = 'It waits for ever.';
  let last = { begun: 0, at: processorMs() };
  const watchdog = setInterval(() => {
    const [begun] = progress;
    onProgress?.(begun);
    if (begun !== last.begun || begun === 0) last = { begun, at: processorMs() };
    else if (processorMs() - last.at > patienceMs) {
      cause = 'It hangs.';
      void worker.terminate();
    }
  }, WATCH_EVERY_MS);

  worker.on('message', (message) => {
    if (message.failure) onFailure(message.failure);
    else tallies = message.tallies;
  });
  worker.on('error', (error) => {
    cause = error.stack;
  });
  await new Promise((resolve) => worker.on('exit', resolve));
  clearInterval(watchdog);
  if (!tallies) onFailure({ number: progress[0] - 1, cause, input: input.slice(0, progress[1]) });
  return tallies ?? {};
}

/** The cases are bundled as the command is, since only the bundler can load the WebP decoder. */
export async function fuzz(run: Run): Promise<Tallies> {
  const cache = join(ROOT, 'node_modules/.cache');
  mkdirSync(cache, { recursive: true });
  const outDir = mkdtempSync(join(cache, 'fuzz-'));
  try {
    const rolldownOptions = { output: { entryFileNames: 'worker.mjs', codeSplitting: false } };
    const ssr = join(ROOT, 'test/fuzz/worker.ts');
    await build({ ...BUNDLES.cli, build: { ssr, outDir, target: 'node20', rolldownOptions } });
    return await watch(join(outDir, 'worker.mjs'), run);
  } finally {
    rmSync(outDir, { recursive: true, force: true });
  }
}
