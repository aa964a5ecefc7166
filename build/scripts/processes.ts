import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../bundles.ts';

/** The command line that runs a development dependency's program, the same on every system. */
export function toolCommand(packageName: string, ...toolArguments: string[]): string[] {
  const folder = join(ROOT, 'node_modules', packageName);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const script = typeof bin === 'string' ? bin : Object.values<string>(bin)[0];
  return [process.execPath, join(folder, script), ...toolArguments];
}

/** Runs a command on this terminal, and says whether it succeeded. */
export function run([command, ...commandArguments]: string[]): boolean {
  return spawnSync(command, commandArguments, { cwd: ROOT, stdio: 'inherit' }).status === 0;
}
