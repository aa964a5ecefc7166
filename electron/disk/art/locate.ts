/** Which file a link to art means. */

import { lstat, readdir, readlink, realpath } from 'node:fs/promises';
import { foldCase } from '../../../shared/bake/file-names.ts';
import { dirname, isAbsolute, isOnShare, join, normalize, relative, rootOf } from '../../../shared/base/path.ts';
import { exists, stampOf } from '../files.ts';

/** Symbolic links that lead through more others than this are taken for a loop. */
const MAX_LINK_DEPTH = 8;

const namesBelowRoot = (path: string) => relative(rootOf(path), path).split('/').filter(Boolean);

/**
 * Every path below `folder` that differs from `names` only in letter case or Unicode form. None passes through a
 * symbolic link, or a project could learn from the result what exists elsewhere.
 */
export async function spellingsOf(folder: string, names: readonly string[]): Promise<string[]> {
  let paths = [folder];
  for (const name of names) {
    const found: string[] = [];
    for (const path of paths) {
      // A folder may let us through and yet refuse to be listed.
      const entries = name === '..' ? [name] : await readdir(path).catch(() => [name]);
      for (const entry of entries.filter((each) => foldCase(each) === foldCase(name))) {
        const info = await lstat(join(path, entry)).catch(() => undefined);
        if (info && !info.isSymbolicLink()) found.push(join(path, entry));
      }
    }
    paths = found;
  }
  return paths;
}

/**
 * The path itself, unless it is missing and exactly one other spelling exists. A link that was made on a disk that
 * ignores case then works on any disk.
 */
export async function spelledOnDisk(path: string): Promise<string> {
  if (await exists(path)) return path;
  const target = await followLinks(path);
  const spellings =
    isOnShare(target) && !isOnShare(path) ? [] : await spellingsOf(rootOf(target), namesBelowRoot(target));
  return spellings.length === 1 ? spellings[0] : path;
}

/** The nearest folder that has an entry of this name, from `folder` upwards. */
export async function folderHolding(name: string, folder: string): Promise<string | undefined> {
  if (await exists(join(folder, name))) return folder;
  return dirname(folder) === folder ? undefined : folderHolding(name, dirname(folder));
}

export const stampOfArt = async (path: string) => (await stampOf(path)) || stampOf(await spelledOnDisk(path));

/** Where a path's symbolic links lead. The result is the same whether or not a file is there. No share is touched. */
export async function followLinks(path: string, depthLeft = MAX_LINK_DEPTH): Promise<string> {
  if (isOnShare(path) || depthLeft === 0) return path;
  let here = rootOf(path);
  // The names are taken one by one, because `..` after a link climbs from where the link leads.
  for (const name of path.slice(here.length).split(/[\\/]/)) {
    const folder = here;
    here = join(folder, name);
    const target = isOnShare(here) ? undefined : await readlink(here).catch(() => undefined);
    if (target)
      here = await followLinks(isAbsolute(target) ? target : `${folder.replace(/\/$/, '')}/${target}`, depthLeft - 1);
  }
  return here;
}

/** The real place of the file that reading `path` as art would open, whether or not it exists. */
export async function locate(path: string): Promise<string> {
  const real = (each: string) => realpath(each).then(normalize, () => undefined);
  const found = await real(path);
  if (found) return found;
  const spelled = await spelledOnDisk(path);
  return (await real(spelled)) ?? followLinks(spelled);
}
