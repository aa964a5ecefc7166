/** A file of art, imported as `flipbake import` does it by itself. */
import { readFileSync } from 'node:fs';
import { vi } from 'vitest';
import { importCommand } from '../../electron/cli/import-command.ts';
import { ART_ON_DISK } from '../../electron/disk/art/art-files.ts';
import { join } from '../../shared/base/path.ts';
import { loadSource } from '../../shared/import/load-source.ts';
import { parseProject } from '../../shared/project/file/parse.ts';
import { tempFolder } from './folders.ts';

export async function importFile(path: string, by: 'row' | 'column' = 'row') {
  for (const stream of ['log', 'error']) vi.spyOn(console, stream).mockImplementation(() => {});
  const output = join(tempFolder(), 'art.flipbake');
  await importCommand([path], { output, fps: 12, by });
  const project = parseProject(readFileSync(output), output);
  return { project, art: await loadSource(ART_ON_DISK, project.sources[0]) };
}
