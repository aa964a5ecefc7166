import { readdir, stat } from 'node:fs/promises';
import { UserError } from '../../../shared/base/errors.ts';
import { join } from '../../../shared/base/path.ts';
import { compareNames } from '../../../shared/base/sorting.ts';
import { isProjectPath } from '../../../shared/project/paths.ts';
import { PROJECT_EXTENSION } from '../../../shared/project/schema.ts';
import { absolutePath, diskError } from '../files.ts';

/** Skips hidden folders, installed packages and symbolic links. */
async function projectsIn(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch((error) =>
    Promise.reject(diskError('list', folder, error)),
  );
  const found: string[] = [];
  for (const entry of entries.sort((a, b) => compareNames(a.name, b.name))) {
    const path = join(folder, entry.name);
    if (entry.name.startsWith('.') || entry.name === 'node_modules') continue;
    if (entry.isDirectory()) found.push(...(await projectsIn(path)));
    else if (entry.isFile() && isProjectPath(path)) found.push(path);
  }
  return found;
}

/** The absolute paths of the files named, and of the projects anywhere in the folders named, each once. */
export async function findProjects(named: readonly string[]): Promise<string[]> {
  const found: string[] = [];
  for (const path of named.map((each) => absolutePath(each))) {
    const isFolder = (await stat(path).catch(() => undefined))?.isDirectory();
    const projects = isFolder ? await projectsIn(path) : [path];
    if (projects.length === 0) throw new UserError(`There is no ${PROJECT_EXTENSION} file in ${path}; name a project.`);
    found.push(...projects);
  }
  return [...new Set(found)];
}
