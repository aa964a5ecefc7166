/** Replaces files so that none is ever seen, or left, half written. */
import { randomBytes } from 'node:crypto';
import { chmod, mkdir, open, rename, rm, stat } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { dirname, join } from '../../shared/base/path.ts';
import { codeOf, diskError, mapInBatches, namesIn } from './files.ts';

export interface FileToWrite {
  path: string;
  content: Uint8Array | string;
}

/** With no content, the file is removed in its turn. */
export type FileChange = FileToWrite | { path: string; content: null };

const temporaryName = () => `.flipbake-${randomBytes(6).toString('hex')}.tmp`;
const TEMPORARY_NAME = /^\.flipbake-[0-9a-f]{12}\.tmp$/;

/** A temporary file that is older than this cannot belong to a write that is still running. */
const ABANDONED_AFTER_MS = 10 * 60_000;

/**
 * Writes and flushes every file beside its target, and only then renames them into place, in order. A failure while
 * writing therefore changes nothing, and no reader sees half a file. Unless `canBeMadeAgain` is set, it also flushes
 * the folders, so that the renames survive a power cut.
 */
export async function writeAtomically(files: readonly FileChange[], { canBeMadeAgain = false } = {}): Promise<void> {
  const staged = files.map((file) => ({ ...file, temporary: join(dirname(file.path), temporaryName()) }));
  const folders = new Set(files.map(({ path }) => dirname(path)));
  for (const folder of folders) await removeAbandonedOnce(folder);
  const failure = (path: string) => (error: unknown) => Promise.reject(diskError('write', path, error));
  try {
    await mapInBatches(staged, async ({ path, content, temporary }) => {
      if (content !== null) await stage(path, content, temporary).catch(failure(path));
    });
    for (const { path, content, temporary } of staged)
      await (content === null ? rm(path, { force: true }) : renameWithRetries(temporary, path)).catch(failure(path));
  } catch (error) {
    await Promise.allSettled(staged.map(({ temporary }) => rm(temporary, { force: true })));
    throw error;
  }
  // Windows cannot flush a folder.
  if (!canBeMadeAgain) for (const folder of folders) await flushFolder(folder).catch(() => {});
}

async function stage(path: string, content: FileToWrite['content'], temporary: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  const replaced = await stat(path).catch(() => undefined);
  // A rename would ignore the read-only flag, which version control sets on files that are not checked out.
  if (replaced?.isFile() && !(replaced.mode & 0o222))
    throw new Error('it is marked read-only; unlock it or check it out');
  await writeFlushed(temporary, content);
  if (replaced?.isFile()) await chmod(temporary, replaced.mode).catch(() => {}); // not every disk has modes
}

/** On Windows, a rename fails for a moment while a virus scanner or a game has the target open. */
async function renameWithRetries(from: string, to: string): Promise<void> {
  for (let pause = 10; ; pause *= 2) {
    try {
      return await rename(from, to);
    } catch (error) {
      if (pause > 1000 || !['EBUSY', 'EPERM', 'EACCES'].includes(codeOf(error))) throw error;
      await sleep(pause);
    }
  }
}

const cleanedFolders = new Set<string>();

/** Removes the temporary files that a killed process left. */
async function removeAbandonedOnce(folder: string): Promise<void> {
  if (cleanedFolders.has(folder)) return;
  cleanedFolders.add(folder);
  const names = await namesIn(folder);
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
