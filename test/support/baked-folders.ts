/** Projects in a temporary folder, baked to disk as the command does it. */
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { ProjectBaker } from '../../electron/disk/bake/bake-project.ts';
import { basename, dirname, join } from '../../shared/base/path.ts';
import { addEntry, addSet } from '../../shared/project/edits/sets.ts';
import { serializeProject } from '../../shared/project/file/serialize.ts';
import { fiveSprites, toPng } from './images.ts';
import { sheetProject } from './projects.ts';

/** Saves a project, and its art beside it. Each of `sets` is a name, or a name and those of its skins: "hero green". */
export function saveProject(path: string, sets: string[], change = (_project) => {}): string {
  const project = sheetProject();
  const art = join(dirname(path), 'art.png');
  project.sources[0].path = art;
  project.sets = [];
  for (const [name, ...skins] of sets.map((text) => text.split(' '))) {
    addEntry(project, addSet(project, name), project.animations[0].id);
    const sheets = [{ source: project.sources[0].id, path: art, sequence: [] }];
    Object.assign(project.sets.at(-1), {
      name,
      skins: skins.map((skin) => ({ id: `${name}${skin}`, name: skin, sheets })),
    });
  }
  change(project);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(art, toPng(fiveSprites()));
  writeFileSync(path, serializeProject(project, path));
  return path;
}

export const bakeOnDisk = (path: string, options = {}) => new ProjectBaker(options).bake(path);

/** The names of the files that `--check` calls stale. */
export async function staleIn(path: string, options = {}): Promise<string[]> {
  const { plan } = await bakeOnDisk(path, { ...options, check: true });
  return [...plan.writes.map((write) => write.path), ...plan.removals].map((file) => basename(file));
}

/** The files that are not hidden, with spaces between them. */
export const outputIn = (folder: string) =>
  readdirSync(folder)
    .filter((name) => !name.startsWith('.'))
    .join(' ');
