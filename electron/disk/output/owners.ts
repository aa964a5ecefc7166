/**
 * Tells whose a recorded file is. A record names a project by its path from the output folder. That holds in every clone
 * and, unlike an id, differs between a project and its copy.
 */
import { createHash } from 'node:crypto';
import { homedir } from 'node:os';
import { foldCase } from '../../../shared/bake/file-names.ts';
import { basename, dirname, isAbsolute, join, relative } from '../../../shared/base/path.ts';
import { isProjectPath } from '../../../shared/project/paths.ts';
import { exists, identityOf, realLocation } from '../files.ts';
import type { Entry } from './record.ts';

/**
 * `own` files may be replaced and removed. `unclaimed` ones may be replaced, but are never removed: their project is
 * unknown, or is not on this machine. For another project's, `owner` is its path, or its name if its folder is hidden.
 */
export type Ownership = { is: 'own' | 'unclaimed' } | { is: 'other'; owner: string };

const HIDDEN_FOLDER = /^#[0-9a-f]{12}\//;

function withFolderHidden(route: string): string {
  return `#${createHash('sha256').update(dirname(route)).digest('hex').slice(0, 12)}/${basename(route)}`;
}

/** Whether a route would publish an absolute path or the user's name. */
function isRevealing(route: string, project: string): boolean {
  const down = route.split('/').filter((name) => name !== '..');
  const isFromRoot = route.startsWith('../') && down.length > 1 && down.length >= project.split('/').length - 1;
  return isAbsolute(route) || isFromRoot || down.slice(0, -1).includes(basename(homedir()));
}

/** A project that is gone was this one, before it was renamed or moved, if it wrote one of the same files or pictures. */
function hasFileInCommon(recorded: readonly Entry[], made: readonly Pick<Entry, 'name' | 'sha256'>[]): boolean {
  const names = new Set(made.map(({ name }) => foldCase(name)));
  const pictures = new Set(made.filter(({ name }) => /\.(png|webp|gif)$/.test(name)).map(({ sha256 }) => sha256));
  return recorded.some(({ name, sha256 }) => names.has(foldCase(name)) || pictures.has(sha256));
}

/**
 * Sorts the entries `recorded` in a folder, for a project that is about to write `made` there. `ownerName` is what to
 * record for it. An untitled project has no path, and owns nothing.
 */
export async function findOwners(
  folder: string,
  projectPath: string | undefined,
  recorded: readonly Entry[],
  made: readonly Pick<Entry, 'name' | 'sha256'>[],
): Promise<{ ownerName?: string; ownershipOf(entry: Entry): Ownership }> {
  const base = await realLocation(folder);
  const project = projectPath ? await realLocation(projectPath) : '';
  const route = project && relative(base, project).normalize('NFC');
  const identity = project && (await identityOf(project));
  const hidden = withFolderHidden(route);

  async function judge(name: string): Promise<Ownership> {
    if (name === route || name === hidden) return { is: 'own' };
    if (isAbsolute(name) || name.includes('\\') || !isProjectPath(name)) return { is: 'unclaimed' };
    const isHidden = HIDDEN_FOLDER.test(name);
    if (isHidden && dirname(name) !== dirname(hidden)) {
      // It cannot be looked for. If it has this project's name, it is probably this project on another machine.
      return basename(name) === basename(route) ? { is: 'unclaimed' } : { is: 'other', owner: basename(name) };
    }
    const owner = isHidden ? join(dirname(project), basename(name)) : join(base, name);
    if (await exists(owner)) return (await identityOf(owner)) === identity ? { is: 'own' } : { is: 'other', owner };
    const files = recorded.filter((entry) => entry.project === name);
    return { is: project && hasFileInCommon(files, made) ? 'own' : 'unclaimed' };
  }

  const names = [...new Set(recorded.flatMap((entry) => entry.project ?? []))];
  const judged = new Map(await Promise.all(names.map(async (name) => [name, await judge(name)] as const)));
  return {
    ownerName: project ? (isRevealing(route, project) ? hidden : route) : undefined,
    ownershipOf: (entry) => judged.get(entry.project ?? '') ?? { is: 'unclaimed' },
  };
}
