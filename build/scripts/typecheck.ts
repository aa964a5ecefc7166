/** `npm run typecheck`. The examples import the package by its name, so they need its built types. */
import { buildTypes } from './build-types.ts';
import { run, toolCommand } from './processes.ts';

buildTypes();
process.exitCode = run(toolCommand('typescript', '-p', '.')) ? 0 : 1;
