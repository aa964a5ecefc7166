/** Gives paths to files and folders that were dropped on the page. A browser hands over only names and bytes. */

import { isBlobPath, parseBlob } from '../../shared/bake/blob/read-blob.ts';
import { equalBytes } from '../../shared/base/bytes.ts';
import { UserError } from '../../shared/base/errors.ts';
import { splitNumber } from '../../shared/base/numbered-names.ts';
import { basename, dirname, extname, join } from '../../shared/base/path.ts';
import { isEngineRecord } from '../../shared/host/art-folders.ts';
import type { Dropped, DroppedFile } from '../../shared/host/messages.ts';
import { notArt } from '../../shared/import/art-kind.ts';
import { isProjectPath } from '../../shared/project/paths.ts';
import { isSoundPath } from '../../shared/project/sounds.ts';
import { checkIsArt } from '../disk/art/check-art.ts';
import { writeAtomically } from '../disk/atomic-write.ts';
import { exists, readBytes } from '../disk/files.ts';
import { type Access, requireAccess } from '../disk/services/access.ts';

/** Dropped files are looked for in this many of the served folder's subfolders, nearest first. */
const FOLDERS_SEARCHED = 500;

export interface ServedFolder {
  root: string;
  access: Access;
  /** What the page may see of a folder. */
  list(folder: string): Promise<{ name: string; isFolder: boolean }[]>;
}

/** What the artist dropped: the file itself, or the outermost folder that it came in. */
const itemOf = ({ name }: DroppedFile) => name.split('/')[0];
const isInFolder = (file: DroppedFile) => itemOf(file) !== file.name;

async function holds({ access }: ServedFolder, folder: string, { name, bytes }: DroppedFile): Promise<boolean> {
  const path = join(folder, name);
  const held = (await access.allows(path, 'read')) && (await readBytes(path).catch(() => undefined));
  return held ? equalBytes(held, bytes) : false;
}

/** The folders that have copies of any of the files, with those that have the most first. */
async function findCopies(served: ServedFolder, files: DroppedFile[]) {
  const [folders, found] = [[served.root], [] as { folder: string; copies: DroppedFile[] }[]];
  async function lookIn(folder: string, names: Set<string>): Promise<boolean> {
    const copies: DroppedFile[] = [];
    for (const file of files) if (names.has(itemOf(file)) && (await holds(served, folder, file))) copies.push(file);
    if (copies.length > 0) found.push({ folder, copies });
    return copies.length === files.length;
  }

  // The served folder itself may be what was dropped.
  const rootName = basename(served.root);
  const isRoot = files.every((file) => isInFolder(file) && itemOf(file) === rootName);
  if (isRoot && (await lookIn(dirname(served.root), new Set([rootName])))) return found;
  for (let at = 0; at < Math.min(folders.length, FOLDERS_SEARCHED); at++) {
    const folder = folders[at];
    const entries = await served.list(folder).catch(() => []);
    folders.push(...entries.filter(({ isFolder }) => isFolder).map(({ name }) => join(folder, name)));
    if (await lookIn(folder, new Set(entries.map(({ name }) => name)))) break;
  }
  return found.sort((a, b) => b.copies.length - a.copies.length);
}

/** Whether one folder has all of the files already. */
export async function isServed(served: ServedFolder, files: DroppedFile[]): Promise<boolean> {
  return (await findCopies(served, files))[0]?.copies.length === files.length;
}

function sequenceOf(name: string): string | undefined {
  const { stem, number } = splitNumber(name);
  return number === undefined ? undefined : `${stem}#${extname(name)}`.toLowerCase();
}

/** Whether the files would neither replace anything in the folder, nor mix with another drop's folder or sequence. */
async function hasRoomFor(served: ServedFolder, folder: string, files: DroppedFile[]): Promise<boolean> {
  const added: DroppedFile[] = [];
  for (const file of files) {
    if (!(await exists(join(folder, file.name)))) added.push(file);
    else if (!(await holds(served, folder, file))) return false;
  }
  if (added.length < files.length) return true;
  for (const item of new Set(added.filter(isInFolder).map(itemOf))) if (await exists(join(folder, item))) return false;
  if (added.length === 1) return true;
  const sequences = new Set((await served.list(folder).catch(() => [])).map(({ name }) => sequenceOf(name)));
  return !added.some(({ name }) => sequenceOf(name) !== undefined && sequences.has(sequenceOf(name)));
}

/** A folder that has some of the files already, or the served folder, or else `dropped`, `dropped 2` and so on. */
async function folderFor(served: ServedFolder, files: DroppedFile[]): Promise<string> {
  for (const { folder } of [...(await findCopies(served, files)), { folder: served.root }]) {
    if (await hasRoomFor(served, folder, files)) return folder;
  }
  for (let count = 1; ; count++) {
    const folder = join(served.root, count === 1 ? 'dropped' : `dropped ${count}`);
    if (await hasRoomFor(served, folder, files)) return folder;
  }
}

/** Writes the files that the folder lacks. One that is replaced is kept, as a hidden file beside the new one. */
async function storeIn(served: ServedFolder, folder: string, files: DroppedFile[]): Promise<string[]> {
  const writes = [];
  for (const file of files) {
    if (await holds(served, folder, file)) continue;
    const path = join(folder, file.name);
    await requireAccess(served.access, path, 'write');
    if (await exists(path)) {
      writes.push({ path: join(dirname(path), `.${basename(path)}.previous`), content: await readBytes(path) });
    }
    writes.push({ path, content: file.bytes });
  }
  await writeAtomically(writes);
  return [...new Set(files.map(itemOf))].map((item) => join(folder, item));
}

function checkStorable({ access }: ServedFolder, file: DroppedFile): void {
  const { name, bytes } = file;
  // A folder is dropped for its art, so its sounds would be copied for nothing.
  if (isInFolder(file) && isSoundPath(name)) throw notArt(name, bytes);
  // A project is never copied in, because the copy's links to its art would break.
  if (isProjectPath(name)) throw new UserError(`${name} ${access.refusal}.`);
  if (isBlobPath(name)) parseBlob(bytes, name);
  else checkIsArt(bytes, name);
}

/**
 * Keeps the files of a drop in one folder and under their own names, by which an atlas finds its pictures and a frame its
 * sequence. They replace other files only in `replaceIn`.
 */
export async function storeDropped(served: ServedFolder, files: DroppedFile[], replaceIn?: string): Promise<Dropped> {
  const dropped: Dropped = { paths: [], problems: [], passedOver: [] };
  // Files of one name cannot share a folder, so the second of each goes into a second group.
  const groups: Map<string, DroppedFile>[] = [];
  const others: DroppedFile[] = [];
  for (const file of files) {
    try {
      checkStorable(served, file);
      const name = file.name.toLowerCase();
      if (!groups.find((group) => !group.has(name))?.set(name, file)) groups.push(new Map([[name, file]]));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      if (isInFolder(file)) others.push(file);
      else {
        const [copy] = await findCopies(served, [file]);
        if (copy) dropped.paths.push(join(copy.folder, file.name));
        else dropped.problems.push(error.message);
      }
    }
  }
  let home: string | undefined;
  for (const [index, group] of groups.map((group) => [...group.values()]).entries()) {
    const folder = (index === 0 && replaceIn) || (await folderFor(served, group));
    dropped.paths.push(...(await storeIn(served, folder, group)));
    home ??= folder;
  }
  for (const file of others.filter(({ name }) => !isEngineRecord(name)))
    if (!home || !(await holds(served, home, file))) dropped.passedOver.push(basename(file.name));
  return dropped;
}
