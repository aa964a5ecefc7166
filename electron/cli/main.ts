#!/usr/bin/env node
import { parentPort, workerData } from 'node:worker_threads';
import { CommanderError } from 'commander';
import { describeFailure } from '../../shared/base/errors.ts';
import { serveJobs } from '../disk/bake/threads.ts';
import { createProgram } from './program.ts';

const BAD_INPUT = 1;
const BAD_USAGE = 2;

// `flipbake inspect --json | head` closes the pipe early, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : BAD_INPUT));

try {
  // A large bake runs this same script on other threads.
  if (parentPort) serveJobs(parentPort, workerData);
  else await createProgram().parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    // Commander has already printed the reason.
    process.exitCode = error.exitCode === 0 ? 0 : BAD_USAGE;
  } else {
    console.error(describeFailure(error));
    process.exitCode = BAD_INPUT;
  }
}
