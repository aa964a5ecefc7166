import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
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

/** Starts a command. The function that it returns waits for it, prints its output, and says whether it succeeded. */
export function startInBackground([command, ...commandArguments]: string[]): () => Promise<boolean> {
  // A pipe would fill up and stall the command while this process waits in `run`.
  const folder = mkdtempSync(join(tmpdir(), 'flipbake-output-'));
  const output = openSync(join(folder, 'output'), 'w');
  const child = spawn(command, commandArguments, { cwd: ROOT, stdio: ['ignore', output, output] });
  const exit = once(child, 'exit');
  closeSync(output);
  return async () => {
    const [status] = await exit;
    process.stdout.write(readFileSync(join(folder, 'output')));
    rmSync(folder, { recursive: true });
    return status === 0;
  };
}
