import { basename, dirname } from '../../../../shared/base/path.ts';

/** How many items all the lists start with alike. */
function sharedStart(lists: string[][]): number {
  const unlike = lists[0].findIndex((item, at) => lists.some((list) => list[at] !== item));
  return unlike < 0 ? lists[0].length : unlike;
}

/**
 * For each path whose file name another has too, the folders that tell it apart: `hero` and `orc` for
 * `art/hero/png/Idle.png` and `art/orc/png/idle.png`.
 */
export function tellingFolders(paths: readonly string[]): Map<string, string> {
  const nameOf = (path: string) => basename(path).toLowerCase();
  const namesakes = new Map(paths.map((path) => [nameOf(path), [] as string[]]));
  for (const path of new Set(paths)) namesakes.get(nameOf(path))?.push(path);

  const told = new Map<string, string>();
  for (const alike of namesakes.values()) {
    if (alike.length === 1) continue;
    const folders = alike.map((path) => dirname(path).split('/'));
    const start = sharedStart(folders);
    const end = sharedStart(folders.map((parts) => parts.slice(start).reverse()));
    for (const [index, parts] of folders.entries()) {
      told.set(alike[index], parts.slice(start, parts.length - end).join('/') || (parts.at(-1) ?? ''));
    }
  }
  return told;
}
