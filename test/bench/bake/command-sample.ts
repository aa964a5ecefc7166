/** `flipbake import` or `flipbake bake` on a folder from `writeArt`, from disk to disk. */
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { bakeCommand } from '../../../electron/cli/bake-command.ts';
import { timed } from '../support/measure.ts';
import { importArt, projectIn } from './project.ts';

export interface CommandInput {
  folder: string;
  command: 'import' | 'bake';
}

export interface CommandOutput {
  ms: number;
  /** The peak resident size, less what the process had before the command. */
  megabytes: number;
}

export default async function sample({ folder, command }: CommandInput): Promise<CommandOutput> {
  rmSync(join(folder, 'baked'), { recursive: true, force: true });
  const before = process.memoryUsage.rss();
  const ms = await timed(() => (command === 'import' ? importArt(folder) : bakeCommand([projectIn(folder)], {})));
  return { ms, megabytes: (peakResidentBytes() - before) / 1e6 };
}

/** On Linux, `maxRSS` starts from the size of the process that started this one. */
function peakResidentBytes(): number {
  if (process.platform !== 'linux') return process.resourceUsage().maxRSS * 1024;
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))?.[1]) * 1024;
}
