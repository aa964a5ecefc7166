import { run, toolCommand } from './processes.ts';

/** Writes the declarations of the package's entry points into `dist/`. */
export function buildTypes(): void {
  for (const config of ['build/tsconfig.runtime.json', 'build/tsconfig.vite.json']) {
    if (!run(toolCommand('typescript', '-p', config))) throw new Error(`The types of ${config} could not be written.`);
  }
}
