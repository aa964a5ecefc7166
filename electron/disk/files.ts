/** Reading whole files and finding where paths lead, with failures worded for people. */
import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import nodePath from 'node:path';
import { messageOf, UserError } from '../../shared/base/errors.ts';
import { MAX_FILE_BYTES } from '../../shared/base/limits.ts';
import { basename, contains, dirname, join, normalize } from '../../shared/base/path.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'it does not exist; check the path, or put the file back',
  ENOTDIR: 'part of its path is a file, not a folder; check the path',
  EEXIST: 'part of its path is a file, not a folder; check the path',
  EISDIR: 'it is a folder; name a file',
  EACCES: 'permission is denied; check who may use it and its folder',
  EPERM: 'permission is denied; check who may use it and its folder',
  EROFS: 'the disk is read-only; choose another place',
  ENOSPC: 'the disk is full; make room and try again',
  EDQUOT: 'your share of the disk is full; make room and try again',
  EBUSY: 'another program has it open; close that and try again',
  ENAMETOOLONG: 'its name is too long; choose a shorter one',
};

/** A path as it was typed on a command line, made absolute by the system's own rules. */
export function absolutePath(typed: string, cwd = process.cwd(), system = nodePath): string {
  return normalize(system.resolve(cwd, typed));
}

export function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? '';
}

export function diskError(verb: string, path: string, error: unknown): UserError {
  return new UserError(`Cannot ${verb} ${path}: ${CAUSES[codeOf(error)] ?? messageOf(error)}.`);
}

export async function readBytes(path: string): Promise<Uint8Array> {
  try {
    // Reading a pipe or a device might never end.
    const info = await stat(path);
    if (!info.isFile() && !info.isDirectory()) throw new Error('it is not a regular file');
    if (info.size > MAX_FILE_BYTES)
      throw new Error(`it is over ${MAX_FILE_BYTES / 2 ** 30} GiB; split it, or choose another file`);
    return await readFile(path);
  } catch (error) {
    throw diskError('read', path, error);
  }
}

export async function exists(path: string): Promise<boolean> {
  return (await stat(path).catch(() => undefined)) !== undefined;
}

export async function readIfPresent(path: string): Promise<Uint8Array | undefined> {
  return (await exists(path)) ? readBytes(path) : undefined;
}

/** A folder that cannot be listed has none. */
export const namesIn = (folder: string) => readdir(folder).catch((): string[] => []);

/** Where a path really leads, through any links, whether or not its last parts exist yet. */
export async function realLocation(path: string): Promise<string> {
  try {
    return normalize(await realpath(path));
  } catch {
    const parent = dirname(path);
    if (parent === path) return path;
    // A missing folder followed by `..` leads back to a path that exists, which may itself be a link.
    const joined = join(await realLocation(parent), basename(path));
    return normalize(await realpath(joined).catch(() => joined));
  }
}

/** Whether `path` is `folder` or lies in it, once links are followed. */
export async function isInside(folder: string, path: string): Promise<boolean> {
  return contains(await realLocation(folder), await realLocation(path));
}

/** A key that is equal for two paths to the same file, whether they differ by links or by letter case. */
export async function identityOf(path: string): Promise<string> {
  const info = await stat(path, { bigint: true }).catch(() => undefined);
  return info?.ino ? `${info.dev}:${info.ino}` : realLocation(path);
}

/** A string that changes whenever the file is written, replaced or removed. It is empty for a missing file. */
export async function stampOf(path: string): Promise<string> {
  const info = await stat(path).catch(() => undefined);
  return info ? `${info.ino} ${info.size} ${info.mtimeMs} ${info.ctimeMs}` : '';
}

/** Enough to keep a disk busy, and far below any system's limit on open files. */
const BATCH_SIZE = 16;

/** Maps several items at once. If any fails, it waits for those that are running, and throws the earliest item's error. */
export async function mapInBatches<Item, Result>(items: readonly Item[], work: (item: Item) => Promise<Result>) {
  const results: Result[] = [];
  for (let start = 0; start < items.length; start += BATCH_SIZE) {
    for (const outcome of await Promise.allSettled(items.slice(start, start + BATCH_SIZE).map(work))) {
      if (outcome.status === 'rejected') throw outcome.reason;
      results.push(outcome.value);
    }
  }
  return results;
}
