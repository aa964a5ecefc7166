/** `flipbake import` or `flipbake bake` on a folder from `writeArt`, from disk to disk. */
import { rmSync } from 'node:fs';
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
  return { ms, megabytes: (process.resourceUsage().maxRSS * 1024 - before) / 1e6 };
}
