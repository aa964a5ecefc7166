/** Reads from a file's path whose art it is, and what it shows. */

import { groupedBy } from '../../base/groups.ts';
import { basename, dirname, join } from '../../base/path.ts';
import { saysNothing } from './names.ts';
import {
  actionsIn,
  hasAction,
  isAction,
  isFacing,
  isManner,
  isNumber,
  isPackaging,
  isPackagingFolder,
  nameKey,
  textsIn,
} from './words.ts';

export interface NamedFile {
  path: string;
  /** From its own name. It may be empty. */
  label: string;
  isSequence: boolean;
  /** It was chosen by itself, so little is known of its folder. */
  isLoose: boolean;
  /** Such as `@2x`. It ends the variant. */
  scale?: string;
}

export interface Place {
  /** The character's folder. */
  home: string;
  /** The folders between that and the file that only tell how it is stored, such as `With Outline`. */
  variant: string;
  /** What it shows, from its name and its folders. */
  label: string;
}

const isOnly = (name: string, test: (word: string) => boolean) => textsIn(name).length > 0 && textsIn(name).every(test);
const isFacingName = (name: string) => isOnly(name, isFacing);

/** The nearest folder from `folder` upwards whose name says something. */
function telling(folder: string): string {
  return isPackagingFolder(basename(folder)) ? telling(dirname(folder)) : folder;
}

/** Takes `Shadows/Run.png` for `Run shadow.png` if there is a `Run.png` above it, so that the two share a set's pivots. */
function withShadowsBeside(files: readonly NamedFile[]): NamedFile[] {
  const keyOf = (folder: string, label: string) => `${telling(folder)}/${nameKey(label)}`;
  const keys = new Set(files.map(({ path, label }) => keyOf(dirname(path), label)));
  return files.map((file) => {
    const folder = dirname(file.path);
    const isShadow = /^shadows?$/i.test(basename(folder)) && keys.has(keyOf(dirname(folder), file.label));
    return isShadow
      ? { ...file, path: join(dirname(folder), basename(file.path)), label: `${file.label} shadow` }
      : file;
  });
}

/** Gives a place for each file. They are read together, since a folder's meaning depends on what else it holds. */
export function placesOf(given: readonly NamedFile[]): Place[] {
  const files = withShadowsBeside(given);
  const byFolder = groupedBy(files, ({ path }) => telling(dirname(path)));
  const subfolders = groupedBy([...byFolder.keys()], (folder) => telling(dirname(folder)));
  const filesIn = (folder: string) => byFolder.get(folder) ?? [];

  /** A character may be called `Fly` or `Death`. Its folder then holds several other actions. */
  const actionFolders = new Map<string, boolean>();
  function isActionFolder(folder: string): boolean {
    if (!actionFolders.has(folder)) {
      const own = actionsIn(basename(folder));
      const inside = [
        ...filesIn(folder).map(({ label }) => label),
        ...(subfolders.get(folder) ?? []).map((it) => basename(it)),
      ];
      const others = new Set(inside.flatMap(actionsIn).filter((action) => !own.includes(action)));
      const isPlain = isOnly(basename(folder), (word) =>
        [isAction, isManner, isFacing, isNumber, isPackaging].some((is) => is(word)),
      );
      // `Hero Run` holds one animation, and `Falling Platform` holds `On` and `Off`.
      const holdsOne =
        others.size === 0 && (inside.length === 1 || inside.every((name) => hasAction(name) || saysNothing(name)));
      actionFolders.set(folder, own.length > 0 && (isPlain ? others.size < 2 && !others.has('idle') : holdsOne));
    }
    return actionFolders.get(folder) as boolean;
  }

  /** A GIF beside the frames is a picture of them. */
  const isAloneIn = (folder: string, file: NamedFile) =>
    filesIn(folder).every((other) => other === file || /\.gif$/i.test(other.path));

  /** Whether a folder whose name is no known action is nevertheless one animation's. */
  function isOwnFolder(folder: string, file: NamedFile): boolean {
    if (!isAloneIn(folder, file) || subfolders.has(folder)) return false;
    if (saysNothing(file.label)) return file.isSequence || !file.isLoose;
    if (!file.isSequence || hasAction(file.label)) return false;
    const isAmongActions = subfolders.get(telling(dirname(folder)))?.some(isActionFolder) ?? false;
    return isAmongActions || nameKey(file.label).endsWith(nameKey(basename(folder)));
  }

  return files.map((file) => {
    const nearest = telling(dirname(file.path));
    const named: string[] = [];
    const variant = file.scale ? [file.scale] : [];
    let home = dirname(file.path);
    for (; basename(home); home = dirname(home)) {
      const name = basename(home);
      if (isPackagingFolder(name)) variant.unshift(name);
      else if (isFacingName(name) || isActionFolder(home) || (home === nearest && isOwnFolder(home, file)))
        named.unshift(name);
      else break;
    }
    return { home, variant: variant.join(' '), label: labelIn(named, file, isAloneIn(nearest, file)) };
  });
}

/** Joins a file's label to the names of the `folders` that are its animation's, without saying anything twice. */
function labelIn(folders: string[], { path, label, isLoose }: NamedFile, isAlone: boolean): string {
  const folder = basename(telling(dirname(path)));
  if (saysNothing(label)) return folders.join(' ') || label || folder;
  if (isOnly(label, (word) => isNumber(word) || isFacing(word)))
    return [...(folders.length > 0 || isLoose ? folders : [folder]), label].join(' ');
  if (isLoose) return label;
  const told = folders.flatMap(actionsIn);
  const isToldByFolder = !folders.every(isFacingName) && actionsIn(label).every((action) => told.includes(action));
  if (isAlone && isToldByFolder) return folders.join(' ');
  const adding = folders.filter((name) => !nameKey(label).includes(nameKey(name)));
  return [...(hasAction(label) ? adding.filter(isFacingName) : adding), label].join(' ');
}
