import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from './hosts.ts';

/** Runs the built command in a folder. */
export const flipbake = (cwd: string, ...args: string[]) =>
  spawnSync(process.execPath, [join(ROOT, 'dist/cli/flipbake.js'), ...args], { cwd, encoding: 'utf8' });
