/** Reading and writing whole files, with failures worded for people. */
import { randomBytes } from 'node:crypto';
import { chmod, mkdir, open, readdir, readFile, realpath, rename, rm, stat } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { basename, dirname, isAbsolute, join, relative } from 'pathe';
import { MAX_FILE_BYTES } from '../../shared/project/limits.ts';
import { messageOf, UserError } from '../../shared/project/user-error.ts';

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

function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? '';
}

export function diskError(verb: string, path: string, error: unknown): UserError {
  return new UserError(`Cannot ${verb} ${path}: ${CAUSES[codeOf(error)] ?? messageOf(error)}.`);
}

export async function readBytes(path: string): Promise<Uint8Array> {
  try {
    // A pipe or a device would never end.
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

/** Where a path really leads, through any links, whether or not its last parts exist yet. */
export async function realLocation(path: string): Promise<string> {
  try {
    return join(await realpath(path));
  } catch {
    const parent = dirname(path);
    if (parent === path) return path;
    // After a missing folder and `..`, the path is back among things that exist, and those may be links.
    const joined = join(await realLocation(parent), basename(path));
    return join(await realpath(joined).catch(() => joined));
  }
}

/** Whether `path` is `folder` or lies in it, once links are followed. */
export async function isInside(folder: string, path: string): Promise<boolean> {
  const route = relative(await realLocation(folder), await realLocation(path));
  return route !== '..' && !route.startsWith('../') && !isAbsolute(route);
}

/** Equal for two paths to one file, through links or a disk that ignores letter case. */
export async function identityOf(path: string): Promise<string> {
  const info = await stat(path, { bigint: true }).catch(() => undefined);
  return info?.ino ? `${info.dev}:${info.ino}` : realLocation(path);
}

export interface FileToWrite {
  path: string;
  content: Uint8Array | string;
}

const temporaryName = () => `.flipbake-${randomBytes(6).toString('hex')}.tmp`;
const TEMPORARY_NAME = /^\.flipbake-[0-9a-f]{12}\.tmp$/;

/** No write that is still under way, in any process, has a temporary file as old as this. */
const ABANDONED_AFTER_MS = 10 * 60_000;

/**
 * Writes every file beside its target and flushes it; only then renames them into place, in order. So a failure
 * while writing changes nothing, and no reader ever sees half a file. Unless the files `canBeMadeAgain`, it also waits
 * until the renaming would outlast a power cut.
 */
export async function writeAtomically(files: readonly FileToWrite[], { canBeMadeAgain = false } = {}): Promise<void> {
  const staged = files.map((file) => ({ ...file, temporary: join(dirname(file.path), temporaryName()) }));
  const folders = new Set(files.map(({ path }) => dirname(path)));
  for (const folder of folders) await sweepOnce(folder);
  let current = '';
  try {
    for (const { path, content, temporary } of staged) {
      current = path;
      await mkdir(dirname(path), { recursive: true });
      const replaced = await stat(path).catch(() => undefined);
      // Renaming would get past the mark, which is how version control says that a file is not checked out.
      if (replaced?.isFile() && !(replaced.mode & 0o222))
        throw new Error('it is marked read-only; unlock it or check it out');
      await writeFlushed(temporary, content);
      if (replaced?.isFile()) await chmod(temporary, replaced.mode).catch(() => {}); // not every disk has modes
    }
    for (const { path, temporary } of staged) {
      current = path;
      await renamePatiently(temporary, path);
    }
  } catch (error) {
    await Promise.allSettled(staged.map(({ temporary }) => rm(temporary, { force: true })));
    throw diskError('write', current, error);
  }
  if (!canBeMadeAgain) for (const folder of folders) await flushFolder(folder).catch(() => {}); // Windows cannot
}

/** On Windows, a virus scanner or a game that has the target open refuses the renaming for a moment. */
async function renamePatiently(from: string, to: string): Promise<void> {
  for (let pause = 10; ; pause *= 2) {
    try {
      return await rename(from, to);
    } catch (error) {
      if (pause > 1000 || !['EBUSY', 'EPERM', 'EACCES'].includes(codeOf(error))) throw error;
      await sleep(pause);
    }
  }
}

const swept = new Set<string>();

/** Removes the temporary files that a killed process left. */
async function sweepOnce(folder: string): Promise<void> {
  if (swept.has(folder)) return;
  swept.add(folder);
  const names = await readdir(folder).catch(() => []);
  for (const path of names.filter((name) => TEMPORARY_NAME.test(name)).map((name) => join(folder, name))) {
    const info = await stat(path).catch(() => undefined);
    if (info && Date.now() - info.mtimeMs > ABANDONED_AFTER_MS) await rm(path).catch(() => {});
  }
}

async function flushFolder(folder: string): Promise<void> {
  const handle = await open(folder, 'r');
  await handle.sync().finally(() => handle.close());
}

async function writeFlushed(path: string, content: Uint8Array | string): Promise<void> {
  const handle = await open(path, 'wx');
  try {
    await handle.writeFile(content);
    await handle.sync();
  } finally {
    await handle.close();
  }
}
