/** Imports and bakes real art with the default settings, and writes its pages. */
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { importCommand } from '../../../electron/cli/import-command.ts';
import { ART_ON_DISK } from '../../../electron/disk/art/art-files.ts';
import { bakeFromArt } from '../../../shared/bake/bake-from-art.ts';
import { join } from '../../../shared/base/path.ts';
import { loadSource } from '../../../shared/import/load-source.ts';
import { parseProject } from '../../../shared/project/file/parse.ts';

export interface PagesInput {
  corpus: string;
  /** Files and folders of the corpus. Each becomes a project with one atlas. */
  art: string[];
  folder: string;
}

/** Returns the pages' paths. */
export default async function bakePages({ corpus, art, folder }: PagesInput): Promise<string[]> {
  rmSync(folder, { recursive: true, force: true });
  const written = new Set<string>();
  for (const path of art) {
    mkdirSync(join(folder, path), { recursive: true });
    const output = join(folder, path, 'art.flipbake');
    await importCommand([join(corpus, path)], { output, fps: 12, atlas: 'page' });
    const project = parseProject(readFileSync(output), output);
    const { sets } = await bakeFromArt(project, (source) => loadSource(ART_ON_DISK, source));
    for (const { name, bytes } of sets.flatMap(({ pages }) => pages)) {
      writeFileSync(join(folder, path, name), bytes);
      written.add(join(folder, path, name));
    }
  }
  return [...written];
}
